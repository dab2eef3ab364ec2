scenario: must_fail_no_recipient
description: "Refused at step 5, with a dialog: there is no recipient"
steps:
  - { action: click, label: "Compose" }
  - { action: fill, label: "Subject", value: "For nobody" }
  - { action: click, label: "Responses" }
  - { action: click, label: "Acknowledge" }
  - { action: click, label: "Send" }
