format: 2
name: Zebra
icon: 🦓
cell: A4
words: {luck: {pt: sorte}}
rules: |
  let luck be 9
  attack + luck when number <= 2
scenarios:
  - name: an attacking 1 beats a 9
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board: {B1: {card: 9-9-9-9, owner: red}}
    moves: [play 1-1-1-1 A1]
    expect: {board: {B1: {owner: blue}}}
