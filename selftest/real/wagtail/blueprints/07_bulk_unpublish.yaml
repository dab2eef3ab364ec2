scenario: bulk_unpublish
description: "Tick two rows and unpublish them"
steps:
  - { action: navigate, path: ["Pages", "Home"] }
  - { action: click, label: "Explore child pages of 'News'", note: "The tooltip of the arrow at the end of the row" }
  - { action: hover, label: "Trade fair", note: "The row's box shows under the pointer" }
  - { action: check, label: "Trade fair" }
  - { action: check, label: "Old price notice" }
  - { action: verify, text_contains: "2 pages selected" }
  - { action: click, label: "Unpublish" }
  - { action: click, label: "Yes, unpublish" }
  - { action: verify, text_contains: "2 pages have been unpublished" }
