scenario: disable_from_row
description: "Disable one host by the link in its row"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: click, label: "Enabled", hints: { row: "till-02" } }
  - { action: verify, text_contains: "Disable host?" }
  - { action: click, label: "OK" }
  - { action: verify, text_contains: "Host disabled" }
  - { action: verify, label: "Status", equals: "Disabled", hints: { row: "till-02" } }
