scenario: delete_host
description: "Tick a row and delete it"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: check, label: "till-old" }
  - { action: click, label: "Delete" }
  - { action: click, label: "OK" }
  - { action: verify, text_contains: "Host deleted" }
  - { action: verify, text_absent: "till-old" }
