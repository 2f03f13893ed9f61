format: 2
name: {en: Aftershock, pt: Réplica}
icon: 🏚️
cell: B2
rules: |
  cascade once
scenarios:
  - name: a captured card attacks once, and no further
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board:
      B5: {card: 5-5-5-5, owner: red}
      C5: {card: 3-3-3-3, owner: red}
      D5: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 A5]
    expect: {board: {C5: {owner: blue}, D5: {owner: red}}}
