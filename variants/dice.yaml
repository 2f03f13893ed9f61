format: 2
name: {en: Dice, pt: Dados}
rules: |
  attack + 1d6
  defense + 1d6
scenarios:
  - name: a lucky 3 beats a 5
    hands: {blue: [3-3-3-3], red: [1-1-1-1]}
    board: {B1: {card: 5-5-5-5, owner: red}}
    dice: [6, 2]
    moves: [play 3-3-3-3 A1]
    expect: {board: {B1: {owner: blue}}}
  - name: an unlucky 7 does not
    hands: {blue: [7-7-7-7], red: [1-1-1-1]}
    board: {B1: {card: 5-5-5-5, owner: red}}
    dice: [1, 3]
    moves: [play 7-7-7-7 A1]
    expect: {board: {B1: {owner: red}}}
