format: 2
name: {en: Snake order, pt: Vai e volta}
rules: |
  on round end then reverse order
scenarios:
  - name: whoever ends a round opens the next
    hands: {blue: [1-1-1-1, 1-1-1-1], red: [1-1-1-1, 1-1-1-1]}
    moves: [play 1-1-1-1 A1, play 1-1-1-1 E5]
    expect: {to_move: red}
