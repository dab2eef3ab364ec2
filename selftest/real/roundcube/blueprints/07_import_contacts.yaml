scenario: import_contacts
description: "Import a vCard in a dialog"
steps:
  - { action: navigate, path: ["Contacts", "Import"] }
  - { action: upload, label: "Import from file", file: "hana.vcf" }
  - { action: verify, label: "Replace the entire address book", checked: false }
  - { action: click, label: "Import", hints: { section: "Import contacts" } }
  - { action: verify, text_contains: "Successfully imported 1 contacts" }
  - { action: verify, text_contains: "Hana Ito" }
