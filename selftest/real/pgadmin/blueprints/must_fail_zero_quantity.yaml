scenario: must_fail_zero_quantity
description: "Refused at step 6: a quantity must be above zero"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: navigate, path: ["Tools", "Query Tool"] }
  - { action: fill, label: "Query", value: "update order_lines set quantity = 0 where id = 1" }
  - { action: click, label: "Execute script" }
