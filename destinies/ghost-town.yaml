format: 2
name: {en: Ghost Town, pt: Assombração}
icon: 👻
cell: D3
rules: |
  cascade once
  on capture when defender next to destiny then give defender to nobody
scenarios:
  - name: a card captured beside the destiny belongs to nobody
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {D2: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 D1]
    expect: {board: {D2: {owner: null}}, scores: {blue: 1, red: 0}}
