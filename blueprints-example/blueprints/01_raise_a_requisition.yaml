scenario: raise_a_requisition
description: A buyer orders office equipment, and the requisition goes for approval.
source: BUY-101
test_key: BUY-T1
tags: [smoke, procurement]
data_profile: buying
steps:
  - action: navigate
    path: ["Navigator", "Procurement", "Purchase Requisitions"]
  - action: click
    label: "Create Requisition"
  - action: capture
    label: "Requisition Number"
    as: requisition
  - action: fill
    label: "Description"
    value: "{{item}}"
  - action: select              # a list of values: types, waits for the list, picks
    label: "Supplier"
    value: "{{supplier}}"
  - action: select
    label: "Category"
    value: "{{category}}"
    mode: dropdown
  - action: fill
    label: "Quantity"
    value: "{{quantity}}"
  - action: fill
    label: "Unit Price"
    value: "{{unit_price}}"
  - action: fill                # the page has two fields called City
    label: "City"
    hints: { section: "Deliver To" }
    value: "{{city}}"
  - action: fill                # this field is in a frame, which a blueprint never has to say
    label: "Justification"
    value: "Four people join the drawing office on {{today(21)}}."
  - action: verify
    label: "Total"
    equals: "{{total}}"
  - action: use                 # the steps of fragments/submit_requisition.yaml
    fragment: submit_requisition
    with: { number: "{{requisition}}" }
