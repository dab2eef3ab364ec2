scenario: connect_cable
description: "Connect two switches with a cable"
steps:
  - { action: navigate, path: ["Devices", "Interfaces"] }
  - { action: click, label: "eth1", hints: { row: "sea-sw2" } }
  - { action: click, label: "Connect" }
  - { action: click, label: "Interface" }
  - { action: select, label: "Device", value: "sea-sw3", hints: { section: "B Side" } }
  - { action: select, label: "Interface", value: "eth0", match: contains, hints: { section: "B Side" } }
  - { action: select, label: "Type", value: "CAT6", hints: { section: "Cable" } }
  - { action: fill, label: "Label", value: "Patch 14" }
  - { action: fill, label: "Length", value: "3" }
  - { action: select, label: "Length", value: "Meters" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, label: "Cable", contains: "Patch 14" }
