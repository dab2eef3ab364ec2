scenario: create_contact
description: "Create a contact over three tabs"
steps:
  - { action: navigate, path: ["Contacts", "Create"] }
  - { action: fill, label: "First Name", value: "Greta" }
  - { action: fill, label: "Last Name", value: "Lindqvist" }
  - { action: fill, label: "Email", value: "greta@example.test" }
  - { action: fill, label: "Phone", value: "555 0142" }
  - { action: fill, label: "City", value: "Malmo" }
  - { action: fill, label: "Country", value: "Sweden" }
  - { action: click, label: "Personal" }
  - { action: fill, label: "Birthday", value: "1988-04-23" }
  - { action: click, label: "Notes" }
  - { action: fill, label: "Notes", value: "Met at the trade fair." }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Greta Lindqvist" }
