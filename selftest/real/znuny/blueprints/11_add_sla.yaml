scenario: add_sla
description: "Add an agreement for two services"
steps:
  - { action: navigate, path: ["Admin", "Service Level Agreements"] }
  - { action: click, label: "Add SLA" }
  - { action: fill, label: "SLA", value: "Express" }
  - { action: select, label: "Service", value: "Printing" }
  - { action: select, label: "Service", value: "Telephones" }
  - { action: fill, label: "Escalation - first response time (minutes)", value: "30" }
  - { action: fill, label: "Escalation - solution time (minutes)", value: "240" }
  - { action: select, label: "Notify by", value: "80%", hints: { index: 2 } }
  - { action: fill, label: "Comment", value: "For the front desk" }
  - { action: click, label: "Save" }
  - { action: verify, table: "List", has_rows: [{ SLA: "Express", COMMENT: "For the front desk", VALIDITY: "valid" }] }
  - { action: click, label: "Express" }
  - { action: verify, label: "Service", contains: "Telephones" }
  - { action: verify, label: "Escalation - solution time (minutes)", equals: "240" }
