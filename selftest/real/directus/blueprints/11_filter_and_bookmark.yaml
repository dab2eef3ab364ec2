scenario: filter_and_bookmark
description: "Filter the returns, and keep the filter as a bookmark"
steps:
  - { action: navigate, path: ["Returns"] }
  - { action: click, label: "Filter" }
  - { action: click, label: "Add Filter" }
  - { action: click, label: "Reason" }
  - { action: fill, label: "Contains", value: "Scratched" }
  - { action: verify, row_count: 2, lacks_rows: [{ Number: "RT-2" }] }
  - { action: click, label: "Create Bookmark" }
  - { action: fill, label: "Bookmark name...", value: "Damaged goods" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Damaged goods" }
