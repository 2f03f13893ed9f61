format: 2
name: {en: Will-o'-the-Wisp, pt: Fogo-fátuo}
text:
  en: Cards next to the destiny attack with +2. After each round, a die sends the destiny to a free cell next to it.
  pt: Cartas vizinhas ao Destino atacam com +2. Após cada rodada, um dado leva o Destino a uma casa livre vizinha.
icon: 🔥
for: folklore
cell: D2
rules: |
  attack +2 when attacker next to destiny
  on round end then send destiny to one of empty next to destiny at random
scenarios:
  - name: the flame helps an attack, and then wanders
    hands:
      blue: [5-5-5-5, 5-5-5-5]
      red: [1-1-1-1, 5-5-5-5]
    board:
      E1: {card: 6-6-6-6, owner: red}
    dice: [2]
    moves: [play 5-5-5-5 D1, play 1-1-1-1 A5]
    expect:
      board:
        E1: {card: 6-6-6-6, owner: blue, facing: blue}
        D1: {card: 5-5-5-5, owner: blue, facing: blue}
        A5: {card: 1-1-1-1, owner: red, facing: red}
      scores: {blue: 2, red: 1}
      to_move: blue
      blocked: [E2]
