format: 2
for: brejo
cell: B2
icon: 🌫️
words: {bonus: {en: bonus, pt: bônus}}
text: {en: "Attacks get {bonus} and a die.", pt: "Ataques ganham {bonus} e um dado."}
rules: |
  seja bônus igual a 1
  ataque + bônus + 1d6
  ao jogar então esconda a carta, compre 1
scenarios:
  - name: a six wins
    dice: [6]
    pile: [sapo]
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    board: {B1: {card: 7-7-7-7, owner: red, hidden: true}}
    moves: [play 1-1-1-1 A1]
    expect: {board: {B1: {owner: blue}}, hands: {blue: [sapo]}}
