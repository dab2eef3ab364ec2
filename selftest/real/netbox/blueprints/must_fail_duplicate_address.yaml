scenario: must_fail_duplicate_address
description: "Refused at the last step: the address is taken"
steps:
  - { action: navigate, path: ["IPAM", "IP Addresses"] }
  - { action: click, label: "Add" }
  - { action: fill, label: "Address", value: "192.0.2.1/24" }
  - { action: fill, label: "DNS name", value: "second.example.test" }
  - { action: click, label: "Create", hints: { index: 1 } }
