format: 2
name: {en: Draw as you go, pt: Jogue e compre}
text:
  en: Start with 4 cards, and draw one at the end of each of your turns.
  pt: Comece com 4 cartas e compre uma no fim de cada turno seu.
hands: {2: 4, 3: 4, 4: 4}
rules: |
  on turn end then draw 1
scenarios:
  - name: a play is followed by the top card, while there is one
    hands: {blue: [1-1-1-1], red: [2-2-2-2]}
    pile: [7-7-7-7]
    moves: [play 1-1-1-1 A1, play 2-2-2-2 E5]
    expect: {hands: {blue: [7-7-7-7], red: []}, pile: []}
