scenario: save_chart_as
description: "Capture a figure from a chart, and save a copy under it on a dashboard"
steps:
  - { action: click, label: "Charts" }
  - { action: click, label: "Orders by region" }
  - { action: wait_for, text: "3 rows" }
  - { action: capture, label: "COUNT(*)", as: count, hints: { row: "North" } }
  - { action: click, label: "Save" }
  - { action: check, label: "Save as..." }
  - { action: fill, label: "Chart name", value: "North had {{count}} orders" }
  - { action: select, label: "Add to dashboard", value: "Sales overview" }
  - { action: click, label: "Save", hints: { section: "Save chart" } }
  - { action: verify, text_contains: "Added to 1 dashboard" }
