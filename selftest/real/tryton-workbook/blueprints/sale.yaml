scenario: sale
description: "Ten sales of one to five lines, from one workbook"
rows: { file: sales.xlsx, sheet: Sales }
steps:
  - { action: use, fragment: new_document, with: { area: Sales, list: Sales, party: "{{Customer}}" } }
  - { action: fill, label: "Reference", value: "{{case}}" }
  - { action: fill, label: "Sale Date", value: "{{Date}}" }
  - action: for_each
    in: { file: sales.xlsx, sheet: Lines }
    steps:
      - { action: use, fragment: add_line, with: { product: "{{Item}}", quantity: "{{Units}}", price: "{{Each}}" } }
  - action: verify
    table: "Lines"
    row_count: "{{Line Count}}"
    sum: { column: "Amount", equals_number: "{{Sale Total}}" }
  - { action: use, fragment: quote_and_confirm, with: { total: "{{Sale Total}}" } }
