format: 1
name: {en: Globe, pt: Globo}
text:
  en: The board has no edges, so no card has a safe side.
  pt: O tabuleiro não tem bordas, e nenhuma carta tem um lado seguro.
extends: basic
rules: |
  wrap board
scenarios:
  - name: the left edge touches the right edge
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {E1: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1]
    expect: {board: {E1: {owner: blue}}}
