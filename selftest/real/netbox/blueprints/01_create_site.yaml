scenario: create_site
description: "Create a site with look-ups and two tags, and read it back"
steps:
  - { action: navigate, path: ["Organization", "Sites"] }
  - { action: click, label: "Add" }
  - { action: fill, label: "Name", value: "Quay Lane" }
  - { action: verify, label: "Slug", equals: "quay-lane" }
  - { action: select, label: "Status", value: "Planned" }
  - { action: select, label: "Region", value: "North" }
  - { action: select, label: "Time zone", value: "Europe/Lisbon" }
  - { action: select, label: "Tags", value: "Critical" }
  - { action: select, label: "Tags", value: "Leased" }
  - { action: select, label: "Tenant", value: "Retail" }
  - { action: fill, label: "Physical address", value: "9 Quay Lane, Seaholm" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, label: "Status", equals: "Planned" }
  - { action: verify, label: "Tenant", read_only: true }
  - { action: verify, label: "Region", equals: "North" }
