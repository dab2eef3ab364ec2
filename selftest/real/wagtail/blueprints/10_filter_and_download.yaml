scenario: filter_and_download
description: "Filter the documents in a pop-over, and download the one that is left"
steps:
  - { action: click, label: "Documents" }
  - { action: click, label: "Show filters" }
  - { action: click, label: "Collection", hints: { section: "Filter by" } }
  - { action: select, label: "Collection", value: "Contracts", match: contains, note: "The option starts with an arrow" }
  - { action: verify, text_absent: "Returns policy" }
  - { action: download, label: "lease-2026.txt", contains: "The rent is due quarterly." }
  - { action: verify, text_contains: "There is 1 match" }
