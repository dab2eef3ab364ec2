scenario: must_fail_drop_used_table
description: "Refused at step 8: orders refer to the suppliers"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: expand, label: "Tables" }
  - { action: click, label: "suppliers" }
  - { action: navigate, path: ["Object", "Drop"] }
  - { action: click, label: "Drop" }
