format: 2
name: {en: Sanctuary, pt: Santuário}
icon: ⛪
cell: D2
rules: |
  protect when defender next to destiny
scenarios:
  - name: a card beside the destiny is safe
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {D1: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 C1]
    expect: {board: {D1: {owner: red}}}
