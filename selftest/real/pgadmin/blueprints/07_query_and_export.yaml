scenario: query_and_export
description: "Query the lines of two orders, and save the result"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: navigate, path: ["Tools", "Query Tool"] }
  - { action: fill, label: "Query", value: "select item, quantity, quantity * price as amount from order_lines where order_id < 5003" }
  - { action: click, label: "Execute script" }
  - { action: verify, text_contains: "Total rows: 3" }
  - { action: verify, table: "Data Output", row_count: 3, has_rows: [{ item: "Cork mat", quantity: "10" }] }
  - { action: verify, table: "Data Output", sum: { column: "amount", equals_number: 405 } }
  - { action: download, label: "Save results to file", contains: "Silk shade" }
  - { action: click, label: "Messages" }
  - { action: verify, text_contains: "3 rows affected" }
