scenario: virtual_disks
description: "Give a virtual machine two disks, and read their total"
steps:
  - { action: navigate, path: ["Virtualization", "Virtual Machines"] }
  - { action: click, label: "ledger" }
  - { action: click, label: "Add Components" }
  - { action: click, label: "Virtual Disks" }
  - { action: fill, label: "Name", value: "system" }
  - { action: fill, label: "Size (MB)", value: "20000" }
  - { action: click, label: "Create & Add Another" }
  - { action: fill, label: "Name", value: "archive" }
  - { action: fill, label: "Size (MB)", value: "50000" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, row_count: 2, has_rows: [{ Name: "system", Size: "20.00 GB" }, { Name: "archive", Size: "50.00 GB" }] }
  - { action: click, label: "Virtual Machine" }
  - { action: verify, label: "Disk Space", equals: "70.00 GB", hints: { section: "Resources" } }
