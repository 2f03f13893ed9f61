format: 3
name: {en: Drizzle, pt: Garoa}
for: serra
cell: C3
rules: |
  counter rain on match
  on round end then add 1 rain to match
  attack + match.rain
  protect when defender.rounds = 0
scenarios:
  - name: a card is safe in the round in which it was played
    hands: {blue: [1-1-1-1], red: [9-9-9-9]}
    moves: [play 1-1-1-1 A1, play 9-9-9-9 B1]
    expect: {scores: {blue: 1, red: 1}}
