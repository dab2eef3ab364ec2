scenario: rack_device
description: "Put a new device in a rack, with lists that depend on each other"
steps:
  - { action: navigate, path: ["Devices", "Devices"] }
  - { action: click, label: "Add" }
  - { action: fill, label: "Name", value: "sea-rt1" }
  - { action: select, label: "Device role", value: "Router" }
  - { action: select, label: "Device type", value: "PX-200", match: contains }
  - { action: fill, label: "Serial number", value: "SN-4471" }
  - { action: select, label: "Site", value: "Seaholm" }
  - { action: select, label: "Rack", value: "Rack A2" }
  - { action: select, label: "Face", value: "Front" }
  - { action: select, label: "Position", value: "U7", hints: { section: "Location" } }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, label: "Serial number", equals: "SN-4471" }
  - { action: verify, label: "Rack", contains: "U7" }
  - { action: verify, label: "Role", equals: "Router", hints: { section: "Management" } }
