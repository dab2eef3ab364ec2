scenario: must_fail_duplicate_customer
description: "Refused at step 7: another company has the ID"
steps:
  - { action: click, label: "Admin" }
  - { action: click, label: "Customers", hints: { section: "Users, Groups & Roles" } }
  - { action: click, label: "Add Customer" }
  - { action: fill, label: "CustomerID", value: "QUAY" }
  - { action: fill, label: "Customer", value: "Quay Chandlers" }
  - { action: fill, label: "City", value: "Seaholm" }
  - { action: click, label: "Save" }
