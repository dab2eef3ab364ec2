outcome: was placed
