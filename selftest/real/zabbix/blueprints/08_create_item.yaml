scenario: create_item
description: "Open a host's items from its row, and create one with two drop-downs"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: click, label: "Items", hints: { row: "scanner-02" } }
  - { action: click, label: "Create item" }
  - { action: fill, label: "Name", value: "Battery level" }
  - { action: select, label: "Type", value: "Zabbix trapper", mode: dropdown }
  - { action: fill, label: "Key", value: "battery.level" }
  - { action: select, label: "Type of information", value: "Numeric (float)", mode: dropdown }
  - { action: fill, label: "Units", value: "%" }
  - { action: click, label: "Add" }
  - { action: verify, text_contains: "Item added" }
