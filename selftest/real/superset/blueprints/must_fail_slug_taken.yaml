scenario: must_fail_slug_taken
description: "Refused at step 5, with a notice that says only Must be unique"
steps:
  - { action: click, label: "Dashboards" }
  - { action: hover, label: "Staffing", note: "The row's icons show under the pointer" }
  - { action: click, label: "Edit", hints: { row: "Staffing" } }
  - { action: fill, label: "URL Slug", value: "sales" }
  - { action: click, label: "Save" }
