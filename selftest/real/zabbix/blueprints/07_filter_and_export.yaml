scenario: filter_and_export
description: "Filter the templates, and export the one that is left"
steps:
  - { action: navigate, path: ["Configuration", "Templates"] }
  - { action: fill, label: "Name", value: "Label pr" }
  - { action: click, label: "Apply" }
  - { action: verify, text_contains: "Displaying 1 of 1 found" }
  - { action: check, label: "Label printer" }
  - { action: download, label: "Export", contains: "template: 'Label printer'" }
  - { action: verify, text_contains: "Label printer" }
