format: 1
name: {en: Fallen Ace, pt: Ás Caído}
text:
  en: A played 1 captures a 10, and a played 10 always captures a 1.
  pt: Um 1 jogado captura um 10, e um 10 jogado sempre captura um 1.
for: triple-triad
rules: |
  capture when wave = 1 and attack in [1, 10] and attack + defense = 11
scenarios:
  - name: a 1 captures a 10
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board:
      B1: {card: 10-10-10-10, owner: red, facing: blue}
    moves: [play 1-1-1-1 A1]
    expect: {board: {B1: {owner: blue}}}
