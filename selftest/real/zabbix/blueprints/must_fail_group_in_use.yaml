scenario: must_fail_group_in_use
description: "Refused at step 5, after the browser's confirm box: the group has hosts"
steps:
  - { action: navigate, path: ["Configuration", "Host groups"] }
  - { action: check, label: "Shop tills" }
  - { action: verify, text_contains: "1 selected" }
  - { action: click, label: "Delete" }
  - { action: click, label: "OK" }
