format: 2
name: Sumaúma
icon: 🌳
cell: B5
rules: |
  score +1 when card.flips = 0
scenarios:
  - name: a card that was never captured is worth 2
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {B1: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1]
    expect: {scores: {blue: 3}}
