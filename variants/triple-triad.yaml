format: 2
name: Triple Triad
text:
  en: Nine cells, and cards that never turn. The second player's spare card counts as a point.
  pt: Nove casas, e cartas que nunca giram. A carta que sobra ao segundo jogador vale um ponto.
deck: elements
board: {area: "A1:C3"}
hands: {2: 5}
head_start: {2: [0, 1]}
words: {duel: {pt: duelo}}
rules: |
  duel: capture when attack > defense
scenarios:
  - name: a captured card is not turned
    hands: {blue: [1-1-1-1], red: [9-9-9-9]}
    moves: [play 1-1-1-1 A1, play 9-9-9-9 B1]
    expect: {board: {A1: {owner: red, facing: blue}}}
