scenario: add_quotation
description: "Find a page and add a block to its body"
steps:
  - { action: fill, label: "Search all pages…", value: "oak", press_enter: true }
  - { action: click, label: "Caring for oak" }
  - { action: click, label: "Insert a block", hints: { section: "Body" } }
  - { action: click, label: "Quotation" }
  - { action: fill, label: "Words", value: "Oil it twice a year." }
  - { action: fill, label: "Speaker", value: "Erin Walsh" }
  - { action: click, label: "Save draft" }
  - { action: verify, text_contains: "Page 'Caring for oak' has been updated." }
  - { action: verify, label: "Speaker", equals: "Erin Walsh" }
