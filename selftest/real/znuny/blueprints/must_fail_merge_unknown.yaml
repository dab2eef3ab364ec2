scenario: must_fail_merge_unknown
description: "Refused at step 6: no ticket has the number"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "7011" }
  - { action: navigate, path: ["Miscellaneous", "Merge"] }
  - { action: switch_window }
  - { action: fill, label: "Merge to Ticket#", value: "9999" }
  - { action: click, label: "Submit" }
