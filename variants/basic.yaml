format: 2
name: {en: Basic match, pt: Partida Básica}
text:
  en: The recommended first match. The destiny C3 lies in the middle and adds no rule.
  pt: A primeira partida recomendada. A Carta de Destino C3 fica no meio e não traz regra.
deck: standard
board: {area: "A1:E5"}
hands: {2: 12, 3: 8, 4: 6}
destiny: c3
playoff: playoff
words: {duel: {pt: duelo}, turning: {pt: giro}}
rules: |
  duel: capture when attack > defense
  turning: face owner
