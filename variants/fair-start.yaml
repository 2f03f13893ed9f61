format: 2
name: {en: Fair start, pt: Largada justa}
text:
  en: Earlier seats start with a few points. If the first seat ends tied for the lead, it gains 1 more.
  pt: Os primeiros assentos começam com alguns pontos. Se o primeiro assento terminar empatado na liderança, ganha mais 1.
head_start: {2: [1, 0], 3: [1, 1, 0], 4: [2, 2, 1, 0]}
# Whole points are too coarse for four players. Winning ties is worth about half a point.
words: {level: {pt: líderes}}
rules: |
  let level be players where it.score = max(players.score)
  on match end when count(level) > 1 then award 1 to level where it.seat = 1
scenarios:
  - name: the first seat takes a tie
    hands: {blue: [], red: [1-1-1-1]}
    moves: [play 1-1-1-1 A1]
    expect: {scores: {blue: 2, red: 1}}
