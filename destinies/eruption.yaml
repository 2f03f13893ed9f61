format: 2
name: {en: Eruption, pt: Erupção}
icon: 🌋
cell: D4
rules: |
  cascade fully
scenarios:
  - name: captures run to the end of the row
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board:
      B5: {card: 5-5-5-5, owner: red}
      C5: {card: 3-3-3-3, owner: red}
      D5: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 A5]
    expect: {scores: {blue: 4, red: 0}}
