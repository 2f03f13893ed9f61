format: 1
name: {en: Ties capture, pt: Empate captura}
rules: |
  capture when attack = defense
scenarios:
  - name: a 5 captures a 5
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board: {B1: {card: 5-5-5-5, owner: red}}
    moves: [play 5-5-5-5 A1]
    expect: {board: {B1: {owner: blue}}}
