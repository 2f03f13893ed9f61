format: 2
name: {en: Trade Winds, pt: Ventos Alísios}
icon: ⛵
cell: C2
words: {wind: {pt: vento}}
rules: |
  let wind be 3
  attack + wind when direction = west
  attack - wind when direction = east
scenarios:
  - name: the wind helps westward and hinders eastward
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board:
      A5: {card: 7-7-7-7, owner: red}
      C5: {card: 3-3-3-3, owner: red}
    moves: [play 5-5-5-5 B5]
    expect: {board: {A5: {owner: blue}, C5: {owner: red}}}
