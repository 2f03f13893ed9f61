format: 2
name: {en: Deep Forest, pt: Mata Fechada}
icon: 🌳
for: folklore
cell: B4
rules: |
  on place when card in border then hide card
  defense +1 when defender.hidden
scenarios:
  - name: a card on the border lies face down
    hands:
      blue: [5-5-5-5, 5-5-5-5]
      red: [1-1-1-1, 5-5-5-5]
    moves: [play 5-5-5-5 A1, play 1-1-1-1 C2]
    expect:
      board:
        A1: {card: 5-5-5-5, owner: blue, facing: blue, hidden: true}
        C2: {card: 1-1-1-1, owner: red, facing: red}
      scores: {blue: 1, red: 1}
      to_move: blue
