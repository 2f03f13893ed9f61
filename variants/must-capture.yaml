format: 2
name: {en: Must capture, pt: Captura obrigatória}
rules: |
  forbid unless any(targets)
scenarios:
  - name: only the plays that capture are left
    destiny: none
    hands: {blue: [1-1-1-1, 9-9-9-9], red: [1-1-1-1]}
    board: {A1: {card: 5-5-5-5, owner: red}}
    expect: {legal: [play 9-9-9-9 B1, play 9-9-9-9 A2]}
  - name: with no capture to make, any play will do
    destiny: none
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board: {A1: {card: 5-5-5-5, owner: red}}
    moves: [play 1-1-1-1 E5]
    expect: {to_move: red}
