scenario: must_fail_duplicate_supplier
description: "Refused at step 5, with a banner: the name is taken"
steps:
  - { action: click, label: "Suppliers" }
  - { action: click, label: "Add supplier" }
  - { action: fill, label: "Name", value: "Como Silk" }
  - { action: select, label: "Country", value: "Portugal" }
  - { action: click, label: "Save" }
