scenario: import_host
description: "Import a file, with a rule unticked in a grid"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: click, label: "Import" }
  - { action: upload, label: "Import file", file: "door-sensor.xml" }
  - { action: check, label: "Update existing", checked: false, hints: { row: "Hosts" } }
  - { action: click, label: "Import", hints: { section: "Import" } }
  - { action: verify, text_contains: "Imported successfully" }
  - { action: verify, text_contains: "door-sensor" }
