scenario: refuse_an_incomplete_requisition
description: A requisition with no description is refused, and accepted once it has one.
source: BUY-101
test_key: BUY-T2
tags: [procurement]
data_profile: buying
steps:
  - action: navigate
    url: /requisitions/new
  - action: select              # searches by the supplier's number, and picks by its name
    label: "Supplier"
    search: "S-1008"
    value: "Pinion Tooling"
  - action: fill
    label: "Unit Price"
    value: "72"
  - action: press_key
    key: Tab
  - action: fill
    label: "Need-by Date"
    value: "{{today(14)}}"
  - action: check
    label: "Urgent"
  - action: click               # any other step would fail on the application's error
    label: "Submit for Approval"
    expect_error: "You must enter a value for Description"
  - action: verify
    label: "Urgent"
    checked: true
    note: The refusal keeps what was entered.
  - action: verify              # the second City on the page; counting starts at 0
    label: "City"
    hints: { index: 1 }
    equals: "Leeds"
  - action: fill
    label: "Description"
    value: "{{item}}"
  - action: verify
    text_absent: "You must enter a value"
  - action: click
    label: "Submit for Approval"
  - action: wait_for
    text: "was submitted"
