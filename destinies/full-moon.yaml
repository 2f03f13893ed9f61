format: 2
name: {en: Full Moon, pt: Lua Cheia}
icon: 🌕
for: folklore
cell: C2
rules: |
  fight all around when even(round)
scenarios:
  - name: in the second round the corners fall too
    hands:
      blue: [9-9-9-9, 1-1-1-1, 5-5-5-5]
      red: [1-1-1-1, 5-5-5-5]
    board:
      A1: {card: 1-1-1-1, owner: red}
    moves: [play 1-1-1-1 E5, play 1-1-1-1 E1, play 9-9-9-9 B2]
    expect:
      board:
        A1: {card: 1-1-1-1, owner: blue, facing: blue}
        E1: {card: 1-1-1-1, owner: red, facing: red}
        B2: {card: 9-9-9-9, owner: blue, facing: blue}
        E5: {card: 1-1-1-1, owner: blue, facing: blue}
      scores: {blue: 3, red: 1}
      to_move: red
