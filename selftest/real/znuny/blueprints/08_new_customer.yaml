scenario: new_customer
description: "Add a company and its first contact"
steps:
  - { action: click, label: "Admin" }
  - { action: click, label: "Customers", hints: { section: "Users, Groups & Roles" } }
  - { action: click, label: "Add Customer" }
  - { action: fill, label: "CustomerID", value: "TERN" }
  - { action: fill, label: "Customer", value: "Tern Ferries" }
  - { action: select, label: "Country", value: "Norway" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ "CUSTOMER ID": "TERN", NAME: "Tern Ferries", VALIDITY: "valid" }] }
  - { action: navigate, path: ["Admin", "Customer Users"] }
  - { action: click, label: "Add Customer User" }
  - { action: fill, label: "Firstname", value: "Nils" }
  - { action: fill, label: "Lastname", value: "Harbo" }
  - { action: fill, label: "Username", value: "nils" }
  - { action: fill, label: "Email", value: "nils@tern.test" }
  - { action: select, label: "CustomerID", value: "TERN Tern Ferries" }
  - { action: click, label: "Save" }
  - { action: verify, table: "List", row_count: 4, has_rows: [{ USERNAME: "nils", NAME: "Nils Harbo", "CUSTOMER ID": "TERN" }] }
