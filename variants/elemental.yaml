format: 2
name: Elemental
text:
  en: On an element's cell, a card of that element duels with +1 and any other with −1.
  pt: Na casa de um elemento, uma carta desse elemento duela com +1, e qualquer outra com −1.
for: triple-triad
words: {at_home: {pt: em_casa}, astray: {pt: deslocada}}
rules: |
  let at_home be card.terrain != "" and card.kind = card.terrain
  let astray be card.terrain != "" and card.kind != card.terrain
  attack +1 when at_home
  defense +1 when at_home
  attack -1 when astray
  defense -1 when astray
scenarios:
  - name: a card on its own element gets +1
    variant: {extends: triple-triad, board: {area: "A1:C3", terrain: {fire: [A1]}}}
    hands: {blue: [5-5-5-5/fire], red: [1-1-1-1]}
    board:
      B1: {card: 5-5-5-5, owner: red, facing: blue}
    moves: [play 5-5-5-5/fire A1]
    expect: {board: {B1: {owner: blue}}}
