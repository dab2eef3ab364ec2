scenario: create_database
description: "Create a database for the buyers"
steps:
  - { action: expand, label: "Servers" }
  - { action: click, label: "Head office" }
  - { action: navigate, path: ["Object", "Create", "Database..."] }
  - { action: verify, label: "Save", enabled: false }
  - { action: fill, label: "Database", value: "warehouse" }
  - { action: select, label: "Owner", value: "buyers" }
  - { action: fill, label: "Comment", value: "Stock by shelf" }
  - { action: click, label: "Definition" }
  - { action: verify, label: "Encoding", equals: "UTF8" }
  - { action: select, label: "Template", value: "template0" }
  - { action: fill, label: "Connection limit", value: "25" }
  - { action: click, label: "Save" }
  - { action: click, label: "Databases" }
  - { action: click, label: "Properties" }
  - { action: verify, has_rows: [{ Database: "warehouse", Owner: "buyers", Comment: "Stock by shelf" }] }
