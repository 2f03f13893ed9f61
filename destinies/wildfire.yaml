format: 2
name: {en: Wildfire, pt: Queimada}
icon: 🔥
cell: E2
rules: |
  cascade once
  protect when defender in corners
scenarios:
  - name: the fire spreads but spares the corner
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board:
      C5: {card: 5-5-5-5, owner: red}
      B5: {card: 1-1-1-1, owner: red}
      D4: {card: 5-5-5-5, owner: red}
      D5: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 C4]
    expect: {board: {B5: {owner: blue}, D5: {owner: blue}}}
  - name: a corner cannot be captured
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {A5: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 B5]
    expect: {board: {A5: {owner: red}}}
