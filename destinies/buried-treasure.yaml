format: 2
name: {en: Buried Treasure, pt: Botija}
text:
  en: The match begins with a neutral card from the pile in each corner. Cards in a corner are worth 1 more point.
  pt: A partida começa com uma carta neutra do monte em cada canto. Cartas nos cantos valem 1 ponto a mais.
icon: 🏺
for: folklore
cell: C4
rules: |
  on start then deal to corners
  score +1 when card in corners
scenarios:
  - name: a card in a corner is worth 2
    hands:
      blue: [9-9-9-9, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 B1]
    expect:
      board:
        A1: {card: 1-1-1-1, owner: blue, facing: blue}
        B1: {card: 9-9-9-9, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
