format: 2
name: {en: Whirlwind, pt: Redemoinho}
icon: 🌪️
cell: E5
rules: |
  on turn end then may rotate one of cards next to card freely
scenarios:
  - name: a neighbour is turned so that its weak side lies open
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board: {B1: {card: 9-9-1-9, owner: red}}
    moves: [play 5-5-5-5 A1, "yes", face blue]
    expect: {board: {B1: {owner: red, facing: blue}}}
