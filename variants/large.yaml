format: 2
name: {en: Large board, pt: Tabuleiro grande}
text:
  en: Seven cells by seven, with the whole deck dealt and the free area in the middle.
  pt: Sete casas por sete, com o baralho inteiro distribuído e a área livre no meio.
extends: advanced
board: {area: "A1:G7"}
hands: {2: 24, 3: 16, 4: 12}
words: {free_area: {pt: área_livre}}
rules: |
  free_area: face freely when card in center
