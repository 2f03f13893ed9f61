format: 2
name: {en: Crossroads, pt: Encruzilhada}
icon: 🪧
for: folklore
cell: C3
rules: |
  on match end then for each lane in rows do award 1 to players with most count(it.cards in lane)
scenarios:
  - name: a row goes to whoever has most cards in it, and an empty one to everyone
    hands: {blue: [5-5-5-5], red: []}
    board:
      A1: {card: 9-9-9-9, owner: blue}
      E1: {card: 9-9-9-9, owner: red}
    moves: [play 5-5-5-5 B1]
    expect: {scores: {blue: 7, red: 5}}
