scenario: create_customer
description: "Create a customer, and open it again"
steps:
  - { action: navigate, path: ["Customers"] }
  - { action: click, label: "Create Item" }
  - { action: fill, label: "Name", value: "Dune Offices" }
  - { action: fill, label: "Email", value: "post@dune.example" }
  - { action: fill, label: "City", value: "Bergen" }
  - { action: select, label: "Country", value: "Norway" }
  - { action: check, label: "Silver" }
  - { action: fill, label: "Credit Limit", value: "2500" }
  - { action: check, label: "On Hold" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Name: "Dune Offices", City: "Bergen", Tier: "Silver" }] }
  - { action: click, label: "Dune Offices" }
  - { action: verify, label: "Country", equals: "Norway" }
  - { action: verify, label: "On Hold", checked: true }
