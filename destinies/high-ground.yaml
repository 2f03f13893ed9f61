format: 2
name: {en: High Ground, pt: Chapada}
icon: ⛰️
cell: B4
words: {bonus: {pt: bônus}}
rules: |
  let bonus be 2
  attack + bonus when attacker in border
scenarios:
  - name: a 5 on the border beats a 6
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board: {B1: {card: 6-6-6-6, owner: red}}
    moves: [play 5-5-5-5 A1]
    expect: {board: {B1: {owner: blue}}}
