format: 2
name: {en: Gold Rush, pt: Serra Pelada}
icon: ⛏️
cell: C4
words: {gold: {pt: ouro}}
rules: |
  let gold be 2
  score + gold when card next to destiny
scenarios:
  - name: a card beside the destiny is worth 3
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    moves: [play 5-5-5-5 C5]
    expect: {scores: {blue: 3}}
