# What is being bought. The letters at the end tell this run's requisition from any other.
item: "Standing desks {{random_string(4)}}"
# A supplier's whole name, as the list of values shows it.
supplier: Balance Office Supply
# One of the Category drop-down's entries.
category: Office Equipment
quantity: 4
unit_price: 389.50
# Quantity times unit price, as the application writes it.
total: 1,558.00
# Where the goods go.
city: Bristol
