# Three scenarios end with these steps. If the button is renamed, one repair here mends all three.
takes: { number: }
steps:
  - action: click
    label: "Submit for Approval"
  - action: verify
    text_contains: "Requisition {{number}} was submitted"
  - action: verify
    label: "Status"
    hints: { row: "{{number}}" }
    equals: "Pending Approval"
