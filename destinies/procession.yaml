format: 2
name: {en: Procession, pt: Procissão}
icon: 🕯️
cell: A2
rules: |
  forbid when card not next to opponents.cards
scenarios:
  - name: a card must touch an opposing card
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board: {E5: {card: 1-1-1-1, owner: red}}
    expect: {legal: [play 5-5-5-5 E4, play 5-5-5-5 D5]}
