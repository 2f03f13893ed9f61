format: 2
name: {en: Blowpipe, pt: Zarabatana}
icon: 🎯
cell: E1
words: {distance: {pt: raio}}
rules: |
  let distance be 4
  reach distance
scenarios:
  - name: a card captures from the far end of the column
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {A5: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1]
    expect: {board: {A5: {owner: blue}}}
