format: 1
name: {en: Playoff, pt: Desempate}
text:
  en: A short match on the nine central cells, to settle a tie.
  pt: Uma partida curta nas nove casas centrais, para decidir um empate.
extends: basic
board: {area: "B2:D4"}
hands: {2: 5, 3: 3}
head_start: {2: [0, 1]}
destiny: none
