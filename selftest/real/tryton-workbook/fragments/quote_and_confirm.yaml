takes: { total: }
steps:
  - { action: click, label: "Quote" }
  - { action: verify, label: "State", equals: "Quotation" }
  - { action: click, label: "Confirm" }
  - { action: verify, label: "Total", equals_number: "{{total}}" }
