scenario: contact_and_comment
description: "Add a contact to a customer, raise its tier, and leave a comment"
steps:
  - { action: navigate, path: ["Customers"] }
  - { action: click, label: "Birch Cafe North" }
  - { action: verify, label: "Email", equals: "north@birch.example" }
  - { action: expand, label: "Comments" }
  - { action: fill, label: "Leave a comment...", value: "Asked for better terms" }
  - { action: click, label: "Submit" }
  - { action: verify, text_absent: "No Comments Yet" }
  - { action: select, label: "Tier", value: "Gold" }
  - { action: click, label: "Create New" }
  - { action: fill, label: "Name", value: "Nils Berg" }
  - { action: fill, label: "Phone", value: "555 0142" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Nils Berg" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Name: "Birch Cafe North", Tier: "Gold" }] }
