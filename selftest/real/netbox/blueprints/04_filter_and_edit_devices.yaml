scenario: filter_and_edit_devices
description: "Filter the devices, and change those that are left"
steps:
  - { action: navigate, path: ["Devices", "Devices"] }
  - { action: click, label: "Filters" }
  - { action: select, label: "Site", value: "Oakhurst" }
  - { action: select, label: "Status", value: "Offline" }
  - { action: click, label: "Search" }
  - { action: verify, row_count: 2, lacks_rows: [{ Name: "oak-rt1" }] }
  - { action: verify, label: "Edit Selected", enabled: false }
  - { action: select_row, hints: { row: "oak-rt2" } }
  - { action: select_row, hints: { row: "oak-sw1" } }
  - { action: click, label: "Edit Selected" }
  - { action: select, label: "Tenant", value: "Finance" }
  - { action: fill, label: "Description", value: "Awaiting repair" }
  - { action: click, label: "Apply" }
  - { action: verify, has_rows: [{ Name: "oak-rt2", Tenant: "Finance" }, { Name: "oak-sw1", Tenant: "Finance" }] }
