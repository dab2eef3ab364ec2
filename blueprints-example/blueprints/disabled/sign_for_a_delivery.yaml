# Nothing in the folder disabled/ runs. Move this file up into blueprints/ to try it.
scenario: sign_for_a_delivery
description: A step that only a person can do.
steps:
  - action: navigate
    url: /suppliers
  - action: by_hand
    do: "Sign the driver's delivery note"
  - action: verify
    label: "Status"
    hints: { row_contains: "Freight" }
    equals: "Active"
