format: 2
name: {en: Mirror Lake, pt: Lagoa do Espelho}
icon: 🪞
cell: C1
rules: |
  duel: capture when attack < defense
scenarios:
  - name: the lower number captures, and the higher does not
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board:
      A5: {card: 9-9-9-9, owner: red}
      C5: {card: 1-1-1-1, owner: red}
    moves: [play 5-5-5-5 B5]
    expect: {board: {A5: {owner: blue}, C5: {owner: red}}}
