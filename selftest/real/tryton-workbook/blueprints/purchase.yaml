scenario: purchase
description: "A purchase, made of the same fragments as the sales"
steps:
  - { action: use, fragment: new_document, with: { area: Purchases, list: Purchases, party: "Paper Supplies Ltd" } }
  - { action: use, fragment: add_line, with: { product: Paper, quantity: 100, price: 3.5 } }
  - { action: use, fragment: quote_and_confirm, with: { total: 350 } }
