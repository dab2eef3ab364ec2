scenario: mail_filter
description: "Add a mail filter with two conditions"
steps:
  - { action: navigate, path: ["Admin", "PostMaster Filters"] }
  - { action: verify, table: "List", row_count: 0 }
  - { action: click, label: "Add PostMaster Filter" }
  - { action: fill, label: "Name", value: "Invoices" }
  - { action: select, label: "Stop after match", value: "Yes" }
  - { action: select, label: "Search header field", value: "Subject", hints: { index: 0 } }
  - { action: fill, label: "for value", value: "invoice", hints: { index: 0 } }
  - { action: select, label: "Search header field", value: "From", hints: { index: 1 } }
  - { action: fill, label: "for value", value: "pinion", hints: { index: 1 } }
  - { action: check, label: "Negate", hints: { index: 1 } }
  - { action: select, label: "Set email header", value: "X-OTRS-Queue", hints: { index: 0 } }
  - { action: fill, label: "with value", value: "Billing", hints: { index: 0 } }
  - { action: click, label: "Save" }
  - { action: verify, table: "List", row_count: 1, has_rows: [{ NAME: "Invoices" }] }
