format: 2
name: {en: Saci's Wager, pt: Aposta do Saci}
icon: 🎲
for: folklore
cell: E2
rules: |
  attack + 1d3
  defense + 2
scenarios:
  - name: a 3 on the die wins between equals
    hands:
      blue: [5-5-5-5, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 5-5-5-5, owner: red}
    dice: [3]
    moves: [play 5-5-5-5 B1]
    expect:
      board:
        A1: {card: 5-5-5-5, owner: blue, facing: blue}
        B1: {card: 5-5-5-5, owner: blue, facing: blue}
      scores: {blue: 2, red: 0}
      to_move: red
