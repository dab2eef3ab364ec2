scenario: schedule_page
description: "Set two dates with times in a dialog of the side panel"
steps:
  - { action: fill, label: "Search all pages…", value: "showroom", press_enter: true }
  - { action: click, label: "New showroom" }
  - { action: click, label: "Status", note: "The tooltip of the i at the top" }
  - { action: click, label: "Set schedule" }
  - { action: fill, label: "Go live date/time", value: "2031-05-01 09:00" }
  - { action: fill, label: "Expiry date/time", value: "2031-06-01 18:00" }
  - { action: click, label: "Save schedule" }
  - { action: verify, text_contains: "Go-live: May 1, 2031, 9 a.m." }
