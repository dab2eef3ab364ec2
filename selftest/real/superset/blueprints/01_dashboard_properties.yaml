scenario: dashboard_properties
description: "Edit a dashboard from its row, and add an owner in a folded section"
steps:
  - { action: click, label: "Dashboards" }
  - { action: hover, label: "Stock levels", note: "The row's icons show under the pointer" }
  - { action: click, label: "Edit", hints: { row: "Stock levels" } }
  - { action: fill, label: "URL Slug", value: "stock" }
  - { action: click, label: "Access & ownership" }
  - { action: select, label: "Owners", search: "Bob", value: "Bob Tanaka" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "The dashboard has been saved" }
