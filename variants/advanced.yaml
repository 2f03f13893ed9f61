format: 1
name: {en: Advanced match, pt: Partida Avançada}
text:
  en: The players draft a destiny, and a card on C3 may be turned any way.
  pt: Os jogadores escolhem uma Carta de Destino, e a carta na Área C3 pode ser girada como quiser.
extends: basic
destiny: draft
rules: |
  free_area: face freely when card in C3
