format: 2
name: Ciranda
icon: 💃
cell: B1
rules: |
  wrap board
scenarios:
  - name: the top row touches the bottom row
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {A5: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1]
    expect: {board: {A5: {owner: blue}}}
