scenario: delete_contact
description: "Delete a contact, and confirm it"
steps:
  - { action: click, label: "Contacts" }
  - { action: click, label: "Dmitri Olsen" }
  - { action: verify, text_contains: "dmitri.olsen@example.test" }
  - { action: click, label: "Delete" }
  - { action: click, label: "Delete", hints: { section: "Are you sure..." } }
  - { action: verify, text_contains: "Contact(s) deleted successfully." }
  - { action: verify, text_absent: "Dmitri Olsen" }
