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
signs_in_as: Buyer              # the role whose sign-in it uses, never a password
# signed_in_shows: CASEY.BROWN  # a label on the first page that proves who is signed in
# data_profile: buying          # data/buying.yaml, whose values are used as "{{name}}"
# rows: orders.csv              # data/orders.csv: each row is a scenario, and its columns are "{{names}}"
# needs: [another_scenario]     # runs after it, and sees what it captured
# locks: [ledger]               # scenarios that share a lock never run together
# fixture: sandbox              # fixtures/sandbox.yaml gives a clean start

steps:
