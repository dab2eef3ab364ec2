scenario: place_an_order
source: BUY-1
data_profile: buying
steps:
  - action: verify
    text_contains: "{{outcome}}"
  - action: capture
    from: "Order * was placed"
    as: order
