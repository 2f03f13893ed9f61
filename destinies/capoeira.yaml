format: 2
name: Capoeira
icon: 🤸
cell: B3
rules: |
  on capture then may move defender to beyond
scenarios:
  - name: a captured card is pushed back
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {B1: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1, "yes"]
    expect: {board: {B1: null, C1: {owner: blue}}}
