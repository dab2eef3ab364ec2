scenario: must_fail_queue_without_address
description: "Refused at step 5: the system address is required"
steps:
  - { action: navigate, path: ["Admin", "Queues"] }
  - { action: click, label: "Add Queue" }
  - { action: fill, label: "Name", value: "Returns" }
  - { action: fill, label: "Comment", value: "Goods sent back" }
  - { action: click, label: "Save" }
