format: 2
name: {en: Work Party, pt: Mutirão}
icon: 🤝
cell: A1
rules: |
  defense + defender.allies
scenarios:
  - name: an ally helps a card to hold
    hands: {blue: [6-6-6-6], red: [1-1-1-1]}
    board:
      B5: {card: 5-5-5-5, owner: red}
      C5: {card: 1-1-1-1, owner: red}
    moves: [play 6-6-6-6 A5]
    expect: {board: {B5: {owner: red}}}
