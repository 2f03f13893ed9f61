format: 2
name: {en: Square Dance, pt: Quadrilha}
text:
  en: The order of play reverses after each round. Cards in an unbroken row or column of 3 or more of one side defend with +1.
  pt: A ordem de jogo se inverte após cada rodada. Cartas numa linha ou coluna contínua de 3 ou mais do mesmo lado defendem com +1.
icon: 🪗
for: folklore
cell: B3
rules: |
  on round end then reverse order
  defense +1 when defender.line >= 3
scenarios:
  - name: three in a line hold, and red opens the next round
    hands: {blue: [5-5-5-5, 1-1-1-1], red: [6-6-6-6, 1-1-1-1]}
    board:
      A1: {card: 1-1-1-1, owner: blue}
      B1: {card: 1-1-1-1, owner: blue}
    moves: [play 5-5-5-5 C1, play 6-6-6-6 D1]
    expect: {board: {C1: {owner: blue}}, to_move: red}
