format: 2
name: {en: Advanced match, pt: Partida Avançada}
text:
  en: The players draft a destiny, and a card on C3 may be turned any way.
  pt: Os jogadores escolhem uma Carta de Destino, e a carta na Área C3 pode ser girada como quiser.
extends: basic
destiny: draft
words: {free_area: {pt: área_livre}}
rules: |
  free_area: face freely when card in C3
