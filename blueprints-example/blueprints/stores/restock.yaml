scenario: restock
description: The stores ask for more of each item that is running low.
source: BUY-120
test_key: BUY-T5
rows: restock.csv               # one scenario for each row: restock[paper] and restock[toner]
steps:
  - action: navigate
    url: /requisitions/new
  - action: capture
    label: "Requisition Number"
    as: requisition
  - action: fill
    label: "Description"
    value: "{{Item}}"
  - action: select
    label: "Supplier"
    value: "{{office_supplier}}" # from data/common.yaml, which every scenario sees
  - action: fill
    label: "Quantity"
    value: "{{Quantity}}"
  - action: fill
    label: "Unit Price"
    value: "{{Price}}"
  - action: use
    fragment: submit_requisition
    with: { number: "{{requisition}}" }
