format: 2
name: {en: Quicksand, pt: Areia Movediça}
icon: ⏳
cell: D5
words: {depth: {pt: profundidade}}
rules: |
  let depth be 5
  on capture when attack - defense >= depth then remove defender
scenarios:
  - name: a card beaten by 5 sinks
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {B1: {card: 4-4-4-4, owner: red}}
    moves: [play 9-9-9-9 A1]
    expect: {board: {B1: null}}
