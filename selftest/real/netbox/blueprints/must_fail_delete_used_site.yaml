scenario: must_fail_delete_used_site
description: "Refused at the last step: the site has racks and devices"
steps:
  - { action: navigate, path: ["Organization", "Sites"] }
  - { action: click, label: "Oakhurst" }
  - { action: click, label: "Delete" }
