scenario: send_with_attachment
description: "Send a message with a type-ahead recipient, a canned text, a file and options"
steps:
  - { action: click, label: "Compose" }
  - { action: select, label: "To", search: "ali", value: "Alice Morgan <alice.morgan@example.test>" }
  - { action: fill, label: "Subject", value: "Quote for benches" }
  - { action: click, label: "Responses" }
  - { action: click, label: "Acknowledge" }
  - { action: upload, label: "Attach a file", file: "quote.csv" }
  - { action: verify, text_contains: "quote.csv" }
  - { action: check, label: "Return receipt" }
  - { action: select, label: "Priority", value: "High" }
  - { action: click, label: "Send" }
  - { action: verify, text_contains: "Message sent successfully." }
