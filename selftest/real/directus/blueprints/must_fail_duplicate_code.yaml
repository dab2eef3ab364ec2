scenario: must_fail_duplicate_code
description: "Refused at step 6: another product has the code"
steps:
  - { action: navigate, path: ["Products"] }
  - { action: click, label: "Create Item" }
  - { action: fill, label: "Name", value: "Pine chair" }
  - { action: fill, label: "Code", value: "CH-1" }
  - { action: fill, label: "Price", value: "80" }
  - { action: click, label: "Save" }
