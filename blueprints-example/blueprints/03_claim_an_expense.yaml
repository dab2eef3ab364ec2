scenario: claim_an_expense
description: An employee claims a train fare, with its receipt.
source: EXP-204
test_key: EXP-T1
tags: [smoke, expenses]
signs_in_as: Employee
data_profile: travel
steps:
  - action: navigate
    path: ["Navigator", "Me", "Expenses"]
  - action: fill
    label: "Purpose"
    value: "{{purpose}}"
  - action: select
    label: "Expense Type"
    value: "Rail Travel"
    mode: dropdown
  - action: fill
    label: "Amount"
    value: "{{amount}}"
  - action: fill
    label: "Expense Date"
    value: '{{today(-3, "%d/%m/%Y")}}'
  - action: upload
    label: "Receipt"
    file: "{{receipt}}"
  - action: check
    label: "Own Money"
  - action: check
    label: "I accept the travel policy"
  - action: click
    label: "Submit"
  - action: capture             # takes what stands for the star
    from: "Expense report * was sent to your manager"
    as: report
