# yaml-language-server: $schema=../templates/blueprint.schema.json
#
# Every keyword, once. Copy this file into blueprints/, give it a name of its own, and keep the steps that you need.
# A label is the whole text that a person reads. Indent with spaces, and put values in straight quotes.

scenario: my_first_test
description: What this scenario proves.
source: TICKET-1                # evidence is grouped by it
tags: [smoke]
# test_key: TICKET-T1           # the test's key in your test management tool
# area: Procurement             # free text, as are app and ui
signs_in_as: Buyer              # a note for whoever signs in, never a password
# data_profile: buying          # data/buying.yaml, whose values are used as "{{name}}"
# needs: [another_scenario]     # runs after it, and sees what it captured
# locks: [ledger]               # scenarios that share a lock never run together
# fixture: sandbox              # fixtures/sandbox.yaml gives a clean start

steps:
  - action: navigate            # or url: "/orders"
    path: ["Navigator", "Procurement", "Orders"]

  - action: click               # double: true for a double click
    label: "Create"
    note: Shown beside this step in the evidence.

  - action: click
    label: "Submit"
    expect_error: "is required" # passes only if the application refuses

  - action: fill                # press_enter: true to finish with Enter
    label: "Description"
    value: "Test order {{random_string(6)}} of {{today()}}"

  - action: fill
    label: "Quantity"
    hints: { section: "Lines", row: "Desk" }    # also index: 0, and partial: true
    value: "4"

  - action: select              # a list of values: types, then picks
    label: "Supplier"
    value: "Northern Paper"     # search: "North" types that instead; match: contains takes a longer option
    # commit: tab               # takes the typed text without a list; skip_confirm: true does not check the field

  - action: select
    label: "Currency"
    value: "EUR"
    mode: dropdown

  - action: check               # checked: false to untick
    label: "Urgent"

  - action: press_key           # times: 3 repeats it
    key: "Tab"

  - action: hover
    label: "Attachments"

  - action: upload
    label: "Add File"
    file: "quote.pdf"           # in data/

  - action: capture             # or label: "Order Number", to read a field
    from: "Order * was created"
    as: order

  - action: verify              # or contains, or checked
    label: "Order Number"
    equals: "{{order}}"

  - action: verify              # or text_absent
    text_contains: "was created"

  - action: wait_for            # state: hidden waits until it has gone
    text: "Sent for approval"
    timeout_ms: 60000

  - action: wait_for            # a long job: it waits as long as there are signs of life
    label: "Status"
    hints: { row: "{{order}}" }
    equals: "Succeeded"
    fail_on: ["Error", "Canceled"]
    activity: { refresh: "Refresh", every: 20s, stalled_after: 10m }    # the sign of life: watch: "Rows", or probe: true

  - action: switch_window       # follows a pop-up; to: main comes back
    to: new

  - action: download
    label: "Export"
    contains: "{{order}}"

  - action: close_window

  - action: refresh
