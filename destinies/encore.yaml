format: 2
name: {en: Encore, pt: Bis}
icon: 👏
cell: E4
rules: |
  on turn end when count(captured) >= 2 then play again
scenarios:
  - name: a double capture earns another turn
    hands: {blue: [9-9-9-9, 2-2-2-2], red: [1-1-1-1]}
    board:
      A1: {card: 1-1-1-1, owner: red}
      C1: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 B1]
    expect: {to_move: blue}
