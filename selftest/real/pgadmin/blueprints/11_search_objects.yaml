scenario: search_objects
description: "Find a table by searching, and look at what depends on it"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: navigate, path: ["Tools", "Search Objects..."] }
  - { action: fill, label: "Type at least 3 characters", value: "suppliers" }
  - { action: select, label: "All types", value: "Tables" }
  - { action: click, label: "Search" }
  - { action: verify, row_count: 1, has_rows: [{ "Object name": "suppliers", Type: "Tables" }] }
  - { action: click, label: "suppliers", double: true }
  - { action: click, label: "Close", hints: { section: "Search Objects - shop/postgres@Head office" } }
  - { action: click, label: "Dependents" }
  - { action: verify, row_count: 3, has_rows: [{ Type: "Foreign key", Name: "public.orders.orders_supplier_id_fkey" }] }
  - { action: verify, label: "Restriction", equals: "auto", hints: { row: "public.suppliers_pkey" } }
  - { action: click, label: "Properties" }
  - { action: verify, label: "Comment", equals: "Firms that we buy from" }
  - { action: verify, label: "Owner", read_only: true }
