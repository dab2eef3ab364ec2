scenario: group_and_assign
description: "Add a group in a dialog, and switch it on for a contact"
steps:
  - { action: click, label: "Contacts" }
  - { action: click, label: "Addressbook/group options", note: "The tooltip of the three dots" }
  - { action: click, label: "Add group" }
  - { action: fill, label: "Name", value: "Auditors" }
  - { action: click, label: "Save" }
  - { action: click, label: "Carla Singh" }
  - { action: click, label: "Groups" }
  - { action: check, label: "Auditors" }
  - { action: verify, text_contains: "Successfully added the contacts to this group." }
