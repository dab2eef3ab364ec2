scenario: search_and_export
description: "Search the invoices, add them up, export them, and give one a reference"
steps:
  - { action: navigate, path: ["Invoices"] }
  - { action: click, label: "Filter" }
  - { action: fill, label: "Search Items...", value: "Alder" }
  - { action: verify, row_count: 2, lacks_rows: [{ Payer: "Cedar School" }] }
  - { action: verify, sum: { column: "Amount", equals_number: 1336.5 } }
  - { action: expand, label: "Import / Export" }
  - { action: download, label: "Download Page as CSV", contains: "INV-3" }
  - { action: click, label: "INV-3" }
  - { action: verify, label: "Reference", equals: "" }
  - { action: fill, label: "Reference", value: "BANK-88" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "2 Items" }
