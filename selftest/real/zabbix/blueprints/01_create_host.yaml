scenario: create_host
description: "Create a host in a dialog, with two type-ahead lists and a tag on another tab"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: click, label: "Create host" }
  - { action: fill, label: "Host name", value: "kiosk-01" }
  - { action: fill, label: "Visible name", value: "Entrance kiosk" }
  - { action: select, label: "Groups", search: "Shop", value: "Shop tills" }
  - { action: select, label: "Templates", value: "Barcode scanner", hints: { section: "New host" } }
  - { action: click, label: "Tags", hints: { section: "New host" } }
  - { action: fill, label: "Name", value: "site", hints: { section: "New host" } }
  - { action: fill, label: "Value", value: "Leeds", hints: { section: "New host" } }
  - { action: click, label: "Add", hints: { section: "New host", index: 1 }, note: "The button; the first adds a tag" }
  - { action: verify, text_contains: "Host added" }
