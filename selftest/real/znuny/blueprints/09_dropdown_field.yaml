scenario: dropdown_field
description: "Define a drop-down field with two values"
steps:
  - { action: navigate, path: ["Admin", "Dynamic Fields"] }
  - { action: select, label: "Ticket", value: "Dropdown", skip_confirm: true }
  - { action: verify, label: "Field type", equals: "Dropdown" }
  - { action: verify, label: "Object type", read_only: true }
  - { action: fill, label: "Name", value: "Site" }
  - { action: fill, label: "Label", value: "Work site" }
  - { action: click, label: "Add value" }
  - { action: fill, label: "Key", value: "N" }
  - { action: fill, label: "Value", value: "North yard" }
  - { action: click, label: "Add value" }
  - { action: fill, label: "Key", value: "S", hints: { index: 1 } }
  - { action: fill, label: "Value", value: "South yard", hints: { index: 1 } }
  - { action: select, label: "Default value", value: "South yard" }
  - { action: select, label: "Add empty value", value: "Yes" }
  - { action: click, label: "Save" }
  - { action: verify, table: "Dynamic Fields List", row_count: 6, has_rows: [{ NAME: "Site", LABEL: "Work site", TYPE: "Dropdown" }] }
