scenario: upload_document
description: "Upload a document into a collection, then name and tag it"
steps:
  - { action: navigate, path: ["Documents", "Add a document"] }
  - { action: select, label: "Add to collection", value: "Price lists", match: contains, note: "The option starts with an arrow" }
  - { action: upload, label: "Or choose from your computer", file: "prices-2031.csv" }
  - { action: verify, text_contains: "Upload successful." }
  - { action: fill, label: "Title", value: "Prices for 2031" }
  - { action: fill, label: "Tags", value: "wholesale" }
  - { action: click, label: "Update" }
  - { action: verify, text_contains: "Document updated." }
