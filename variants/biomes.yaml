format: 2
name: {en: Biomes, pt: Biomas}
text:
  en: A card on the terrain of its own kind gets +{habitat} on every side.
  pt: Uma carta no terreno do seu próprio tipo ganha +{habitat} em todos os lados.
extends: advanced
board:
  area: "A1:E5"
  terrain:
    land: [A1, B1, A2, B2]
    sky: [D1, E1, D2, E2]
    water: [A4, B4, A5, B5]
    legend: [D4, E4, D5, E5]
words: {habitat: {pt: hábitat}}
rules: |
  let habitat be 2
  value + habitat when card.kind = card.terrain and card.kind != ""
scenarios:
  - name: a card at home is stronger
    hands: {blue: [5-5-5-5/land], red: [1-1-1-1]}
    board: {B1: {card: 6-6-6-6, owner: red}}
    moves: [play 5-5-5-5/land A1]
    expect: {board: {B1: {owner: blue}}}
