scenario: phone_ticket
description: "Take a call, and open the new ticket"
steps:
  - { action: navigate, path: ["Tickets", "New phone ticket"] }
  - { action: select, label: "Customer user", value: "Edda Marlowe", match: contains, search: "Marlowe" }
  - { action: verify, label: "Customer ID", equals: "PINION" }
  - { action: verify, label: "Email", equals: "edda@pinion.test", hints: { section: "Customer Information" } }
  - { action: select, label: "To queue", value: "Hardware" }
  - { action: select, label: "Service", value: "Laptops" }
  - { action: select, label: "Service Level Agreement", value: "Standard" }
  - { action: fill, label: "Subject", value: "Keyboard is sticky" }
  - { action: fill, label: "Text", value: "Tea was spilt on it." }
  - { action: select, label: "Priority", value: "4 high" }
  - { action: click, label: "Create" }
  - { action: capture, from: 'Ticket "*" created!', as: number }
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "{{number}}" }
  - { action: verify, label: "Priority", equals: "4 high", hints: { section: "Ticket Information" } }
  - { action: verify, label: "Service", equals: "Laptops" }
