scenario: group_rights
description: "Give an agent rights in two groups"
steps:
  - { action: navigate, path: ["Admin", "Agents ↔ Groups"] }
  - { action: click, label: "dara (Dara Finch)" }
  - { action: verify, label: "RW", checked: true, hints: { row: "users" } }
  - { action: verify, label: "NOTE", enabled: false, hints: { row: "users" } }
  - { action: check, label: "RO", hints: { row: "finance" } }
  - { action: check, label: "NOTE", hints: { row: "finance" } }
  - { action: check, label: "CREATE", hints: { row: "workshop" } }
  - { action: click, label: "Save and finish" }
  - { action: click, label: "finance" }
  - { action: verify, label: "NOTE", checked: true, hints: { row: "dara (Dara Finch)" } }
  - { action: verify, label: "NOTE", checked: false, hints: { row: "clara (Clara Voss)" } }
