format: 1
name: {en: No hiding, pt: Sem esconderijo}
rules: |
  forbid when card not next to cards
scenarios:
  - name: a card must touch another
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board: {A1: {card: 5-5-5-5, owner: red}}
    moves: [play 5-5-5-5 E5]
    expect: {error: true}
