format: 1
name: {en: Teams of two, pt: Duplas}
text:
  en: Partners sit opposite each other, never capture each other, and add up their scores.
  pt: Os parceiros se sentam frente a frente, nunca se capturam e somam seus pontos.
extends: advanced
hands: {4: 6}
teams: [[1, 3], [2, 4]]
scenarios:
  - name: a partner's card is not captured
    players: [blue, red, green, yellow]
    hands: {blue: [9-9-9-9], red: [], green: [], yellow: []}
    board: {B1: {card: 1-1-1-1, owner: green}}
    moves: [play 9-9-9-9 A1]
    expect: {board: {B1: {owner: green}}, winners: [blue, green]}
