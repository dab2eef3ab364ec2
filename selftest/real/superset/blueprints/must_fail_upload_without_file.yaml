scenario: must_fail_upload_without_file
description: "Refused at step 5, with red text under a field: there is no file"
steps:
  - { action: navigate, path: ["Settings", "Database Connections"] }
  - { action: navigate, path: ["Upload file to database", "Upload CSV"] }
  - { action: select, label: "Database", value: "Shop" }
  - { action: fill, label: "Table name", value: "nothing" }
  - { action: click, label: "Upload" }
