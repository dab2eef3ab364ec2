scenario: user_roles
description: "Change a user on two tabs"
steps:
  - { action: navigate, path: ["Settings", "Users"] }
  - { action: click, label: "Bob Tanaka" }
  - { action: fill, label: "Email", value: "b.tanaka@example.test" }
  - { action: click, label: "Roles" }
  - { action: check, label: "Editors" }
  - { action: verify, label: "Administrator", checked: false }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "User 'bob' updated." }
