scenario: next_free_address
description: "Take the next free address of a prefix, and give it to a router"
steps:
  - { action: navigate, path: ["IPAM", "Prefixes"] }
  - { action: click, label: "192.0.2.0/24" }
  - { action: verify, label: "Description", equals: "Office network", hints: { section: "Prefix" } }
  - { action: click, label: "192.0.2.2/24" }
  - { action: verify, label: "Address", equals: "192.0.2.2/24" }
  - { action: select, label: "Status", value: "Reserved" }
  - { action: fill, label: "DNS name", value: "router2.example.test" }
  - { action: select, label: "Interface", value: "oak-rt2", search: "eth0", match: contains }
  - { action: check, label: "Make this the primary IP for the device/VM" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, label: "DNS Name", equals: "router2.example.test" }
  - { action: verify, label: "Assignment", contains: "oak-rt2" }
  - { action: verify, table: "Parent prefixes", row_count: 1, has_rows: [{ Prefix: "192.0.2.0/24" }] }
