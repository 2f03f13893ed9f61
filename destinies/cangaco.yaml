format: 2
name: Cangaço
text:
  en: Each capture gives the attacker 1 fame. A card is worth 1 more point for each fame on it.
  pt: Cada captura dá 1 de fama à atacante. Uma carta vale 1 ponto a mais para cada fama que tem.
icon: 🤠
cell: D1
words: {fame: {pt: fama}}
rules: |
  counter fame on cards
  on capture then add 1 fame to attacker
  score + card.fame
scenarios:
  - name: a card is worth more for each card that it captured
    hands: {blue: [9-9-9-9], red: [1-1-1-1]}
    board:
      A5: {card: 1-1-1-1, owner: red}
      C5: {card: 1-1-1-1, owner: red}
    moves: [play 9-9-9-9 B5]
    expect: {counters: {fame: {B5: 2}}, scores: {blue: 5}}
