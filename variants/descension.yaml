format: 2
name: {en: Descension, pt: Declínio}
text:
  en: A card gets −1 for each card of its kind from an earlier turn, down to 1.
  pt: Uma carta recebe −1 para cada carta do mesmo tipo jogada em um turno anterior, até 1.
for: triple-triad
words: {kin: {pt: parentes}}
rules: |
  let kin be count(cards where it.age > 0 and it.kind = card.kind)
  value - min(kin, number - 1) when card.kind != ""
scenarios:
  - name: a card with a kind is weakened
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board:
      B1: {card: 5-5-5-5/fire, owner: red, facing: blue}
    moves: [play 5-5-5-5 A1]
    expect: {board: {B1: {owner: blue}}}
