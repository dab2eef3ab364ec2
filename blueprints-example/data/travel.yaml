# Drawn once, so the manager looks for the same words that the employee typed.
purpose: "Supplier audit {{random_number(4)}}"
# Over 75.00, so a receipt is needed.
amount: 184.60
# A file in this folder.
receipt: rail-ticket.txt
