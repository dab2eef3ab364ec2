scenario: edit_role
description: "Read a login's properties, and change them"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Login/Group Roles" }
  - { action: click, label: "mara" }
  - { action: click, label: "Properties" }
  - { action: verify, label: "Name", equals: "mara" }
  - { action: verify, label: "OID", read_only: true }
  - { action: verify, label: "Can login?", checked: true }
  - { action: verify, label: "Connection limit", equals_number: -1 }
  - { action: navigate, path: ["Object", "Properties..."] }
  - { action: fill, label: "Comments", value: "Leaves in spring", hints: { section: "Login Role - mara" } }
  - { action: click, label: "Definition", hints: { section: "Login Role - mara" } }
  - { action: fill, label: "Connection limit", value: "7", hints: { section: "Login Role - mara" } }
  - { action: click, label: "Save" }
  - { action: verify, label: "Connection limit", equals: "7" }
  - { action: verify, label: "Comments", equals: "Leaves in spring" }
