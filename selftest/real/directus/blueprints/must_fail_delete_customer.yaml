scenario: must_fail_delete_customer
description: "Refused at step 5: the customer has orders"
steps:
  - { action: navigate, path: ["Customers"] }
  - { action: click, label: "Cedar School" }
  - { action: verify, label: "City", equals: "Lyon" }
  - { action: click, label: "Delete" }
  - { action: click, label: "Delete" }
