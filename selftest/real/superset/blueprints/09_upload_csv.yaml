scenario: upload_csv
description: "Upload a file as a table"
steps:
  - { action: navigate, path: ["Settings", "Database Connections"] }
  - { action: navigate, path: ["Upload file to database", "Upload CSV"] }
  - { action: upload, label: "CSV file", file: "targets.csv" }
  - { action: verify, text_contains: "targets.csv" }
  - { action: select, label: "Database", value: "Shop" }
  - { action: select, label: "Schema", value: "main" }
  - { action: fill, label: "Table name", value: "targets" }
  - { action: click, label: "Upload" }
  - { action: verify, text_contains: "Data imported" }
