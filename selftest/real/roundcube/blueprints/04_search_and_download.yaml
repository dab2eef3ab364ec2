scenario: search_and_download
description: "Search the inbox, and download an attachment"
steps:
  - { action: fill, label: "Search...", value: "stock", press_enter: true }
  - { action: verify, text_absent: "Canteen menu" }
  - { action: click, label: "Stock count" }
  - { action: download, label: "stock.csv", contains: "Stool,418" }
  - { action: verify, text_contains: "The count is attached." }
