scenario: post_journals
description: A scheduled process only says "Running" until the page is refreshed.
source: FIN-330
test_key: FIN-T2
tags: [processes]
locks: [ledger]
steps:
  - action: navigate
    url: /processes
  - action: click
    label: "Schedule New Process"
  - action: select
    label: "Process Name"
    value: "Post Journals"
    mode: dropdown
  - action: click
    label: "Submit"
  - action: capture
    from: "Process * was submitted"
    as: process
  - action: wait_for            # there is no sign of life to watch, so a time limit bounds it
    label: "Status"
    hints: { row: "{{process}}" }
    equals: "Succeeded"
    fail_on: ["Error", "Canceled"]
    timeout_ms: 60000
    activity:
      refresh: { fragment: reopen_processes }   # for a single button, write refresh: "Refresh"
      every: 2s
