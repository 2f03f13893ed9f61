format: 2
name: {en: Fog, pt: Neblina}
text:
  en: Cards are played face down. A card comes up when it duels an enemy.
  pt: As cartas são jogadas viradas para baixo. Uma carta é revelada quando duela com uma inimiga.
rules: |
  on place then hide card
scenarios:
  - name: a card stays down until it is fought over
    hands: {blue: [3-3-3-3, 1-1-1-1], red: [5-5-5-5, 1-1-1-1]}
    moves: [play 3-3-3-3 A1, play 5-5-5-5 B1, play 1-1-1-1 E5]
    expect: {board: {A1: {owner: red, hidden: false}, B1: {hidden: false}, E5: {hidden: true}}}
