scenario: must_fail_privacy_without_group
description: "Refused at step 6, inside a dialog: no group is ticked"
steps:
  - { action: fill, label: "Search all pages…", value: "measuring", press_enter: true }
  - { action: click, label: "Measuring a room" }
  - { action: click, label: "Status" }
  - { action: click, label: "Change privacy" }
  - { action: check, label: "Private, accessible to users in specific groups" }
  - { action: click, label: "Save" }
