scenario: must_fail_not_an_image
description: "Refused at step 5, with red text beside the file: it is no picture"
steps:
  - { action: click, label: "Images" }
  - { action: click, label: "Add an image" }
  - { action: verify, text_contains: "Supported formats" }
  - { action: verify, label: "Add to collection", equals: "Root" }
  - { action: upload, label: "Or choose from your computer", file: "notes.png" }
