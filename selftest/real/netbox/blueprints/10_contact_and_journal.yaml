scenario: contact_and_journal
description: "Give a circuit a contact and a journal entry"
steps:
  - { action: navigate, path: ["Circuits", "Circuits"] }
  - { action: click, label: "BT-1001" }
  - { action: click, label: "Contacts" }
  - { action: verify, row_count: 0 }
  - { action: click, label: "Add a contact" }
  - { action: select, label: "Contact", value: "Orla Finch" }
  - { action: select, label: "Role", value: "Emergency" }
  - { action: select, label: "Priority", value: "Primary" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, row_count: 1, has_rows: [{ Contact: "Orla Finch", Role: "Emergency", Priority: "Primary" }] }
  - { action: click, label: "Journal" }
  - { action: select, label: "Kind", value: "Warning" }
  - { action: fill, label: "Comments", value: "Roadworks near the duct in May" }
  - { action: click, label: "Save" }
  - { action: verify, row_count: 1, has_rows: [{ Kind: "Warning", Comments: "Roadworks near the duct in May" }] }
