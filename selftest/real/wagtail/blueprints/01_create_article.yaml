scenario: create_article
description: "Create a page with a date, rich text and a chooser dialog"
steps:
  - { action: fill, label: "Search all pages…", value: "showroom", press_enter: true }
  - { action: click, label: "News" }
  - { action: click, label: "Add child page", hints: { index: 0 }, note: "The plus beside the heading; a row shows another under the pointer" }
  - { action: click, label: "Article page" }
  - { action: fill, label: "Page title", value: "Autumn collection" }
  - { action: fill, label: "Post date", value: "2031-03-14" }
  - { action: fill, label: "Introduction", value: "Twelve new chairs in oak." }
  - { action: click, label: "Choose supplier" }
  - { action: click, label: "Braga Cork" }
  - { action: click, label: "Save draft" }
  - { action: verify, text_contains: "Page 'Autumn collection' created." }
