scenario: approve_the_expense
description: The employee's manager approves the claim in a pop-up window.
source: EXP-204
test_key: EXP-T2
tags: [expenses]
needs: [claim_an_expense]       # runs after it, and sees its {{report}} and its {{purpose}}
signs_in_as: Line Manager
data_profile: travel
steps:
  - action: click               # the whole label is "Notifications (1 unread)", and the count changes
    label: "Notifications"
    hints: { partial: true }
  - action: click
    label: "Review"
    hints: { row: "{{report}}" }
  - action: switch_window
    to: new
  - action: verify
    label: "Purpose"
    equals: "{{purpose}}"
  - action: fill
    label: "Comment"
    value: "Agreed before the trip."
  - action: click
    label: "Approve"
  - action: verify
    text_contains: "{{report}} was approved"
  - action: close_window
  - action: refresh
  - action: verify
    label: "Status"
    hints: { row: "{{report}}" }
    equals: "Approved"
