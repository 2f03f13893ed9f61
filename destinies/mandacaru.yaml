format: 2
name: Mandacaru
icon: 🌵
cell: A5
words: {sting: {pt: espinho}}
rules: |
  let sting be 3
  on hold when defense - attack >= sting then give attacker to victim
scenarios:
  - name: a feeble attacker changes sides
    hands: {blue: [2-2-2-2], red: [1-1-1-1]}
    board: {B1: {card: 7-7-7-7, owner: red}}
    moves: [play 2-2-2-2 A1]
    expect: {board: {A1: {owner: red}}}
