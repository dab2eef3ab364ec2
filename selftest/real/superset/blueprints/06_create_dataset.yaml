scenario: create_dataset
description: "Create a dataset through lists that depend on each other"
steps:
  - { action: click, label: "Dataset" }
  - { action: wait_for, text: "New dataset" }
  - { action: select, label: "Database", value: "Shop", match: contains, note: "The option starts with the badge sqlite" }
  - { action: verify, label: "Schema", equals: "main" }
  - { action: select, label: "Table", value: "returns" }
  - { action: verify, text_contains: "reason" }
  - { action: click, label: "Create and explore dataset" }
  - { action: verify, text_contains: "Create a new chart" }
