# Brings back the list of processes, with today's statuses.
steps:
  - action: click
    label: "Home"
  - action: click
    label: "Run a process"
