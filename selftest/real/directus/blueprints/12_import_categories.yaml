scenario: import_categories
description: "Import two categories from a file, and rename one"
steps:
  - { action: navigate, path: ["Categories"] }
  - { action: verify, row_count: 3 }
  - { action: expand, label: "Import / Export" }
  - { action: verify, label: "Start Import", enabled: false }
  - { action: upload, label: "CSV or JSON...", file: "categories.csv" }
  - { action: click, label: "Start Import" }
  - { action: verify, row_count: 5, has_rows: [{ Name: "Storage" }, { Name: "Outdoor" }] }
  - { action: click, label: "Outdoor" }
  - { action: fill, label: "Name", value: "Garden" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Name: "Garden" }], lacks_rows: [{ Name: "Outdoor" }] }
