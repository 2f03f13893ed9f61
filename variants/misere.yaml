format: 1
name: {en: Misère, pt: Perde-ganha}
rules: |
  lowest wins
scenarios:
  - name: the player with fewer cards wins
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    moves: [play 9-9-9-9 A1, play 1-1-1-1 E5]
    board: {B1: {card: 1-1-1-1, owner: red}}
    expect: {winners: [red]}
