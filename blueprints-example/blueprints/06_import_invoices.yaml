scenario: import_invoices
description: A scheduled process counts its rows, so the wait can tell slow from stuck.
source: FIN-330
test_key: FIN-T1
tags: [processes]
locks: [ledger]                 # never runs together with post_journals
steps:
  - action: navigate
    path: ["Navigator", "Tools", "Scheduled Processes"]
  - action: click
    label: "Schedule New Process"
  - action: select
    label: "Process Name"
    value: "Import Payables"
    match: contains
    mode: dropdown
  - action: click
    label: "Submit"
    hints: { section: "New Process" }
  - action: capture
    from: "Process * was submitted"
    as: process
  - action: wait_for            # goes on for as long as the counter moves
    label: "Status"
    hints: { row: "{{process}}" }
    equals: "Succeeded"
    fail_on: ["Error", "Canceled"]
    activity:
      watch: "Rows Processed"
      every: 1s
      stalled_after: 20s
  - action: verify
    label: "Rows Processed"
    hints: { row: "{{process}}" }
    equals: "1200"
