scenario: must_fail_rack_too_low
description: "Refused at the last step: a device stands above the new height"
steps:
  - { action: navigate, path: ["Racks", "Racks"] }
  - { action: click, label: "Rack A1" }
  - { action: click, label: "Edit" }
  - { action: fill, label: "Height (U)", value: "2" }
  - { action: click, label: "Save" }
