scenario: grant_wizard
description: "Let the auditors read two tables"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: navigate, path: ["Tools", "Grant Wizard..."] }
  - { action: verify, label: "Next", enabled: false }
  - { action: select_row, hints: { row: "orders" } }
  - { action: select_row, hints: { row: "order_lines" } }
  - { action: click, label: "Next" }
  - { action: click, label: "Add row" }
  - { action: select, label: "Grantee", value: "auditors", hints: { row_number: 1 } }
  - { action: verify, label: "Grantor", equals: "postgres", hints: { row_number: 1 } }
  - { action: click, label: "Privileges", hints: { row_number: 1 } }
  - { action: check, label: "SELECT" }
  - { action: click, label: "Next" }
  - { action: verify, text_contains: "GRANT SELECT ON TABLE public.orders TO auditors" }
  - { action: click, label: "Finish" }
  - { action: verify, text_absent: "Grant Wizard" }
