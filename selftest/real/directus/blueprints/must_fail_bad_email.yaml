scenario: must_fail_bad_email
description: "Refused at step 4: the address is not valid"
steps:
  - { action: navigate, path: ["Customers"] }
  - { action: click, label: "Alder Hotels" }
  - { action: fill, label: "Email", value: "alder.example" }
  - { action: click, label: "Save" }
