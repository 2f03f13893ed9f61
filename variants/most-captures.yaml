format: 2
name: {en: Captures break ties, pt: Desempate por capturas}
rules: |
  break ties by it.captures
scenarios:
  - name: of two level players, the one who captured wins
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board: {B1: {card: 1-1-1-1, owner: red}, E1: {card: 1-1-1-1, owner: red}}
    moves: [play 9-9-9-9 A1, play 1-1-1-1 E5]
    expect: {scores: {blue: 2, red: 2}, winners: [blue]}
