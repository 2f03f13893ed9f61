format: 2
name: {en: Ambush, pt: Tocaia}
icon: 🪤
cell: E3
rules: |
  capture when beyond.owner = player
scenarios:
  - name: a card caught between two of yours falls
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board:
      B1: {card: 9-9-9-9, owner: red}
      C1: {card: 1-1-1-1, owner: blue}
    moves: [play 1-1-1-1 A1]
    expect: {board: {B1: {owner: blue}}}
