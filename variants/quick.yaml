format: 1
name: {en: Quick board, pt: Tabuleiro rápido}
text:
  en: Twelve cells, for a match of a few minutes.
  pt: Doze casas, para uma partida de poucos minutos.
extends: basic
board: {area: "A1:D3"}
hands: {2: 6, 3: 4, 4: 3}
destiny: none
