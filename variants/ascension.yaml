format: 2
name: {en: Ascension, pt: Ascensão}
text:
  en: A card gets +1 for each card of its kind from an earlier turn, up to 10.
  pt: Uma carta ganha +1 para cada carta do mesmo tipo jogada em um turno anterior, até 10.
for: triple-triad
words: {kin: {pt: parentes}}
rules: |
  let kin be count(cards where it.age > 0 and it.kind = card.kind)
  value + min(kin, 10 - number) when card.kind != ""
scenarios:
  - name: a card of the same kind lends +1
    hands: {blue: [5-5-5-5/fire], red: [1-1-1-1]}
    board:
      B1: {card: 5-5-5-5, owner: red, facing: blue}
      C3: {card: 1-1-1-1/fire, owner: red}
    moves: [play 5-5-5-5/fire A1]
    expect: {board: {B1: {owner: blue}}}
