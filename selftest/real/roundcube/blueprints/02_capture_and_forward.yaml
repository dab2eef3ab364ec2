scenario: capture_and_forward
description: "Capture a number from a message, and forward it to a contact picked in a dialog"
steps:
  - { action: click, label: "Order confirmation" }
  - { action: capture, from: "Your order number is * and it ships", as: order }
  - { action: click, label: "Forward" }
  - { action: click, label: "Add contact", note: "The tooltip of the people beside To" }
  - { action: click, label: "Personal Addresses" }
  - { action: click, label: "Erin Walsh" }
  - { action: click, label: "Insert" }
  - { action: fill, label: "Subject", value: "Please book {{order}}" }
  - { action: click, label: "Send" }
  - { action: wait_for, text: "Parking permits", note: "Back in the inbox" }
  - { action: click, label: "Sent" }
  - { action: verify, text_contains: "Please book PO-48213" }
