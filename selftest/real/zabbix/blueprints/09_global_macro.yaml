scenario: global_macro
description: "Capture a value from one line of a grid, and use it in a new line"
steps:
  - { action: navigate, path: ["Administration", "General", "Macros"] }
  - { action: capture, label: "Value", as: community }
  - { action: click, label: "Add" }
  - { action: fill, label: "Macro", value: "{$SHOP_COMMUNITY}", hints: { index: 1 } }
  - { action: fill, label: "Value", value: "{{community}}", hints: { index: 1 } }
  - { action: fill, label: "Description", value: "Copied for the shops", hints: { index: 1 } }
  - { action: click, label: "Update" }
  - { action: verify, text_contains: "Macros updated" }
