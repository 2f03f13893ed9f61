format: 1
name: {en: Kinship, pt: Parentesco}
rules: |
  protect when attacker.kind = defender.kind and defender.kind != ""
scenarios:
  - name: a card spares its own kind
    hands: {blue: [9-9-9-9/sky], red: [1-1-1-1]}
    board: {B1: {card: 1-1-1-1/sky, owner: red}}
    moves: [play 9-9-9-9/sky A1]
    expect: {board: {B1: {owner: red}}}
