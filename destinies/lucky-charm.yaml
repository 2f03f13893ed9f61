format: 2
name: {en: Lucky Charm, pt: Patuá}
text:
  en: Gain 1 luck for each attack on your cards that fails. At the end, whoever has the most luck gains 2 points.
  pt: Ganhe 1 de sorte a cada ataque às suas cartas que falhar. No fim, quem tiver mais sorte ganha 2 pontos.
icon: 🧿
for: folklore
words: {luck: {pt: sorte}}
cell: A2
rules: |
  counter luck on players
  on hold then add 1 luck to victim
  on match end then award 2 to players with most it.luck
scenarios:
  - name: an attack that fails brings luck to the defender
    hands:
      blue: [1-1-1-1, 5-5-5-5]
      red: [5-5-5-5]
    board:
      B1: {card: 9-9-9-9, owner: red}
    moves: [play 1-1-1-1 C1]
    expect:
      board:
        B1: {card: 9-9-9-9, owner: red, facing: red}
        C1: {card: 1-1-1-1, owner: blue, facing: blue}
      counters:
        luck: {red: 1}
      scores: {blue: 1, red: 1}
      to_move: red
