format: 2
name: Sertão
extends: standard
cards:
  - id: lampião
    values: [7, 3, 6, 2]
    kind: cangaço
    rules: attack + card.enemies
  - id: maria-bonita
    values: [4, 7, 3, 6]
    kind: cangaço
    rules: aura value +1 when card.kind = "cangaço" and card != this and card.owner = this.owner
  - {id: corisco, values: [2, 7, 3, 5], kind: cangaço, rules: reach 5}
  - {id: dadá, values: [5, 2, 7, 4], kind: cangaço, rules: on captured then award 1 to victim}
  - {id: mandacaru, values: [4, 4, 4, 4], kind: caatinga, rules: on hold then award 1 to victim}
  - {id: juazeiro, values: [3, 5, 3, 5], kind: caatinga, rules: score + card.allies}
  - {id: umbuzeiro, values: [5, 3, 5, 3], kind: caatinga, rules: "protect when defender in [B2, D4]"}
  - id: asa-branca
    values: [5, 2, 2, 6]
    kind: caatinga
    rules: on place then may move one of cards next to card to one of empty
  - id: vaqueiro
    values: [6, 6, 2, 3]
    kind: povo
    rules: on place then may swap card with one of cards next to card
  - id: rezadeira
    values: [2, 3, 6, 6]
    kind: povo
    rules: aura defense +2 when card next to this and card.owner = this.owner
  - id: repentista
    values: [3, 6, 6, 5]
    kind: povo
    rules: on turn end when placed = this and count(captured) >= 2 then play again
  - {id: carranca, values: [5, 5, 1, 2], kind: povo, rules: cascade once}
