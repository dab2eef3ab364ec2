scenario: import_vlans
description: "Import VLANs from a file, export them and search for one"
steps:
  - { action: navigate, path: ["IPAM", "VLANs"] }
  - { action: click, label: "Import" }
  - { action: click, label: "Upload File" }
  - { action: upload, label: "Data file", file: "vlans.csv" }
  - { action: select, label: "Format", value: "CSV" }
  - { action: click, label: "Submit" }
  - { action: verify, row_count: 3, has_rows: [{ VID: "120", Name: "Scanners", Status: "Reserved" }, { VID: "130", Tenant: "Finance" }] }
  - { action: click, label: "Export" }
  - { action: download, label: "Current View", contains: "Payroll" }
  - { action: fill, label: "Quick search", value: "Payroll" }
  - { action: verify, row_count: 1, lacks_rows: [{ Name: "Scanners" }] }
