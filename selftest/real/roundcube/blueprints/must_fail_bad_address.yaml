scenario: must_fail_bad_address
description: "Refused at step 5, with a yellow notice: the address is not valid"
steps:
  - { action: navigate, path: ["Contacts", "Create"] }
  - { action: fill, label: "First Name", value: "Ivan" }
  - { action: fill, label: "Last Name", value: "Novak" }
  - { action: fill, label: "Email", value: "ivan.at.example" }
  - { action: click, label: "Save" }
