format: 2
name: {en: Same, pt: Igual}
text:
  en: A played card that equals two or more neighbours captures them, and they attack on.
  pt: A carta jogada que iguala duas ou mais vizinhas as captura, e elas seguem atacando.
for: triple-triad
words: {level: {pt: empates}, same: {pt: idêntica}}
rules: |
  let level be count(duels where it.base_attack = it.base_defense)
  let same be wave = 1 and base_attack = base_defense and level >= 2
  capture when same
  cascade fully when same or wave > 1
scenarios:
  - name: two equal sides capture
    hands: {blue: [3-3-3-3], red: [1-1-1-1]}
    board:
      B1: {card: 3-3-3-3, owner: red, facing: blue}
      A2: {card: 3-3-3-3, owner: red, facing: blue}
    moves: [play 3-3-3-3 A1]
    expect: {board: {B1: {owner: blue}, A2: {owner: blue}}}
