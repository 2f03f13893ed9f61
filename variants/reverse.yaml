format: 1
name: {en: Reverse, pt: Inverso}
for: triple-triad
rules: |
  duel: capture when attack < defense
scenarios:
  - name: the lower number captures
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board:
      B1: {card: 9-9-9-9, owner: red, facing: blue}
    moves: [play 1-1-1-1 A1]
    expect: {board: {B1: {owner: blue}}}
