format: 2
name: {en: Same Wall, pt: Muro Igual}
text:
  en: As Same, and the board's edge counts as a neighbour that shows 10.
  pt: Como Igual, e a borda do tabuleiro conta como uma vizinha que mostra 10.
for: triple-triad
with: [same]
words: {ten_at_wall: {pt: dez_na_parede}, walled: {pt: emparedada}}
rules: |
  let ten_at_wall be any(walls where it.base_attack = 10)
  let walled be wave = 1 and base_attack = base_defense and ten_at_wall
  capture when walled
  cascade fully when walled or wave > 1
scenarios:
  - name: a 10 against the edge completes a Same
    hands: {blue: [10-3-1-1], red: [1-1-1-1]}
    board:
      B1: {card: 3-3-3-3, owner: red, facing: blue}
    moves: [play 10-3-1-1 A1]
    expect: {board: {B1: {owner: blue}}}
