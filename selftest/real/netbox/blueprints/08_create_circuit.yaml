scenario: create_circuit
description: "Create a circuit with dates, and add its type in a dialog"
steps:
  - { action: navigate, path: ["Circuits", "Circuits"] }
  - { action: click, label: "Add" }
  - { action: select, label: "Provider", value: "Vejle Fibre" }
  - { action: fill, label: "Circuit ID", value: "VF-77" }
  - { action: click, label: "Quick add", hints: { index: 1 } }
  - { action: fill, label: "Name", value: "Dark fibre" }
  - { action: click, label: "Create" }
  - { action: verify, label: "Type", equals: "Dark fibre" }
  - { action: fill, label: "Installed", value: "2031-03-01" }
  - { action: fill, label: "Terminates", value: "2033-02-28" }
  - { action: fill, label: "Commit rate (Kbps)", value: "100000" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, label: "Commit rate", equals: "100 Mbps" }
  - { action: verify, label: "Termination date", equals: "2033-02-28" }
