format: 2
name: Pororoca
icon: 🌊
cell: A3
words: {surge: {pt: ímpeto}}
rules: |
  let surge be 2
  cascade once
  attack + surge when wave = 2
scenarios:
  - name: the second wave hits harder
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board:
      B5: {card: 4-4-4-4, owner: red}
      C5: {card: 5-5-5-5, owner: red}
    moves: [play 9-9-9-9 A5]
    expect: {board: {C5: {owner: blue}}}
