scenario: filter_and_export
description: "Filter the charts, and export the one that is left"
steps:
  - { action: click, label: "Charts" }
  - { action: wait_for, text: "Orders by region" }
  - { action: fill, label: "Name", value: "product", press_enter: true }
  - { action: verify, text_absent: "Orders by region" }
  - { action: click, label: "Bulk select" }
  - { action: check, label: "Orders by product" }
  - { action: download, label: "Export", hints: { index: 0 }, note: "The button; a row shows an icon under the pointer" }
  - { action: verify, text_contains: "1 Selected" }
