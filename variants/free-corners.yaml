format: 1
name: {en: Free corners, pt: Cantos livres}
rules: |
  face freely when card in corners
scenarios:
  - name: a corner card is turned at will
    hands: {blue: [1-2-3-4], red: [1-1-1-1]}
    moves: [play 1-2-3-4 A1, face green]
    expect: {board: {A1: {owner: blue, facing: green}}}
