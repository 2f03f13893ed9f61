cell: A1
rules: attack + 1d4
