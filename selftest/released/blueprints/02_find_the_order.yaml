scenario: find_the_order
needs: [place_an_order]
steps:
  - action: verify
    text_contains: "Order {{order}}"
