format: 1
name: {en: Dig in, pt: Trincheira}
rules: |
  defense + defender.flips
scenarios:
  - name: a card captured before is harder to take
    hands: {blue: [6-6-6-6], red: [1-1-1-1]}
    board: {B1: {card: 5-5-5-5, owner: red, flips: 1}}
    moves: [play 6-6-6-6 A1]
    expect: {board: {B1: {owner: red}}}
