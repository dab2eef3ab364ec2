scenario: rich_signature
description: "Add an identity whose signature is rich text"
steps:
  - { action: navigate, path: ["Settings", "Identities", "Create"] }
  - { action: fill, label: "Display Name", value: "Sales Desk" }
  - { action: fill, label: "Email", value: "sales@example.test" }
  - { action: fill, label: "Organization", value: "Harbour Furniture" }
  - { action: click, label: "HTML", note: "The tooltip of the picture above the signature" }
  - { action: fill, label: "Signature", value: "Kind regards from Sales" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Sales Desk <sales@example.test>" }
