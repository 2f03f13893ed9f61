format: 2
name: {en: Plus, pt: Soma}
text:
  en: A played card that makes the same sum with two or more neighbours captures them, and they attack on.
  pt: A carta jogada que faz a mesma soma com duas ou mais vizinhas as captura, e elas seguem atacando.
for: triple-triad
words: {pair: {pt: dupla}, plus: {pt: somada}}
rules: |
  let pair be base_attack + base_defense
  let plus be wave = 1 and count(duels where it.base_attack + it.base_defense = pair) >= 2
  capture when plus
  cascade fully when plus or wave > 1
scenarios:
  - name: two equal sums capture
    hands: {blue: [1-2-3-1], red: [1-1-1-1]}
    board:
      B1: {card: 7-7-7-7, owner: red, facing: blue}
      A2: {card: 6-6-6-6, owner: red, facing: blue}
    moves: [play 1-2-3-1 A1]
    expect: {board: {B1: {owner: blue}, A2: {owner: blue}}}
