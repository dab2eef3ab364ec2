scenario: security_rule
description: "Add a rule with two lists that take several values"
steps:
  - { action: navigate, path: ["Settings", "Row Level Security"] }
  - { action: click, label: "Rule", hints: { index: 0 }, note: "An empty list has the button twice" }
  - { action: fill, label: "Rule Name", value: "North only" }
  - { action: select, label: "Datasets", value: "main.orders", mode: dropdown }
  - { action: select, label: "Roles", value: "Gamma" }
  - { action: fill, label: "Clause", value: "region = 'North'" }
  - { action: click, label: "Add" }
  - { action: verify, text_contains: "Rule added" }
