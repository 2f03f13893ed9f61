format: 2
name: {en: Folklore, pt: Folclore}
text:
  en: The twelve legends gain abilities, and four more join them.
  pt: As doze lendas ganham habilidades, e outras quatro se juntam a elas.
for: folklore
extends: standard
cards:
  - id: saci
    rules: |
      on place then may swap card with one of cards next to card
    text:
      en: When you play Saci, you may swap it with a card next to it. The card on the cell you played attacks, if yours.
      pt: Ao jogar o Saci, você pode trocá-lo com uma vizinha. A carta que ficar na casa jogada ataca, se for sua.
  - id: curupira
    rules: |
      fight diagonally
  - id: iara
    rules: |
      on place then may move one of opponents.cards to one of empty next to card
  - id: boitata
    rules: |
      reach 4
  - id: cuca
    rules: |
      aura silence when card next to this
  - id: headless-mule
    values: [2, 1, 3, 3]
    rules: |
      cascade once
  - id: caipora
    rules: |
      attack +1 for each of cards where it.kind = "land" and it.owner = this.owner
  - id: mapinguari
    values: [4, 5, 5, 5]
    rules: |
      fight all around
  - id: werewolf
    values: [7, 7, 2, 1]
    rules: |
      value +2 when even(round)
  - id: boiuna
    values: [9, 9, 3, 2]
    rules: |
      on capture once per match then remove defender, block defender
    text:
      en: Once per match, the first card that Boiúna captures leaves the match, and its cell closes.
      pt: Uma vez por partida, a primeira carta que a Boiúna captura sai da partida, e a casa dela se fecha.
  - id: matinta
    rules: |
      on place then draw 1, discard 1
  - id: boi-bumba
    values: [4, 2, 2, 4]
    rules: |
      on captured once per match then return this to victim
    text:
      en: The first time that this card is captured, it goes back to the hand of the player who lost it.
      pt: Na primeira vez em que for capturada, esta carta volta para a mão de quem a perdeu.
  - id: corpo-seco
    name: {en: Dry Corpse, pt: Corpo-seco}
    values: [5, 4, 5, 4]
    kind: legend
    icon: 💀
    rules: |
      protect when defender.allies = 0
  - id: mãe-do-ouro
    name: {en: Mother of Gold, pt: Mãe-do-Ouro}
    values: [5, 2, 5, 5]
    kind: legend
    icon: 🌟
    rules: |
      score +1 when card.line >= 3
    text:
      en: Worth 1 more point in an unbroken row or column of 3 or more cards of your side.
      pt: Vale 1 ponto a mais numa linha ou coluna contínua de 3 ou mais cartas do seu lado.
  - id: fulozinha
    name: Fulozinha
    values: [5, 4, 5, 4]
    kind: legend
    icon: 🌼
    rules: |
      on place then may copy numbers of one of cards next to card onto card
  - id: uirapuru
    name: Uirapuru
    values: [4, 5, 3, 6]
    kind: legend
    icon: 🎶
    rules: |
      aura value +1 when card next to this and card.owner = this.owner
scenarios:
  - name: Saci swaps places with a neighbour
    destiny: none
    hands:
      blue: [saci, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 9-9-9-9, owner: red}
      B1: {card: 1-1-1-1, owner: red}
    moves: [play saci A2, 'yes']
    expect:
      board:
        A1: {card: saci, owner: blue, facing: blue}
        A2: {card: 9-9-9-9, owner: red, facing: red}
      scores: {blue: 1, red: 2}
      to_move: red
  - name: Curupira attacks at the corners only
    destiny: none
    hands:
      blue: [curupira, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 1-1-1-1, owner: red}
      B1: {card: 1-1-1-1, owner: red}
    moves: [play curupira B2]
    expect:
      board:
        A1: {card: 1-1-1-1, owner: blue, facing: blue}
        B2: {card: curupira, owner: blue, facing: blue}
      scores: {blue: 2, red: 1}
      to_move: red
  - name: Iara lures a far card within reach
    destiny: none
    hands:
      blue: [iara, 5-5-5-5]
      red: [5-5-5-5]
    board:
      E5: {card: 1-1-1-1, owner: red}
    moves: [play iara A1, 'yes', choose B1]
    expect:
      board:
        E5: null
        A1: {card: iara, owner: blue, facing: blue}
        B1: {card: 1-1-1-1, owner: blue, facing: blue}
      scores: {blue: 2, red: 0}
      to_move: red
  - name: Boitatá burns across the board
    destiny: none
    hands:
      blue: [boitata, 5-5-5-5]
      red: [5-5-5-5]
    board:
      E1: {card: 1-1-1-1, owner: red}
    moves: [play boitata A1]
    expect:
      board:
        E1: {card: 1-1-1-1, owner: blue, facing: blue}
        A1: {card: boitata, owner: blue, facing: blue}
      scores: {blue: 2, red: 0}
      to_move: red
  - name: beside Cuca, Corpo-seco can be captured
    destiny: none
    hands:
      blue: [cuca, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: corpo-seco, owner: red}
    moves: [play cuca B1]
    expect:
      board:
        A1: {card: corpo-seco, owner: blue, facing: blue}
        B1: {card: cuca, owner: blue, facing: blue}
      scores: {blue: 2, red: 0}
      to_move: red
  - name: what the Mule captures attacks in its turn
    destiny: none
    hands:
      blue: [headless-mule, 5-5-5-5]
      red: [5-5-5-5]
    board:
      B2: {card: 2-2-2-2, owner: red}
      C2: {card: 1-1-1-1, owner: red}
    moves: [play headless-mule B1]
    expect:
      board:
        B2: {card: 2-2-2-2, owner: blue, facing: blue}
        C2: {card: 1-1-1-1, owner: blue, facing: blue}
        B1: {card: headless-mule, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
  - name: the animals lend Caipora their strength
    destiny: none
    hands:
      blue: [caipora, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 6-6-6-6, owner: red}
      E5: {card: jaguar, owner: blue}
    moves: [play caipora B1]
    expect:
      board:
        A1: {card: 6-6-6-6, owner: blue, facing: blue}
        B1: {card: caipora, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
  - name: Mapinguari attacks at the sides and the corners
    destiny: none
    hands:
      blue: [mapinguari, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 1-1-1-1, owner: red}
      B1: {card: 1-1-1-1, owner: red}
    moves: [play mapinguari B2]
    expect:
      board:
        A1: {card: 1-1-1-1, owner: blue, facing: blue}
        B1: {card: 1-1-1-1, owner: blue, facing: blue}
        B2: {card: mapinguari, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
  - name: the Werewolf is stronger in the second round
    destiny: none
    hands:
      blue: [1-1-1-1, werewolf, 5-5-5-5]
      red: [1-1-1-1, 5-5-5-5]
    board:
      A1: {card: 8-8-8-8, owner: red}
    moves: [play 1-1-1-1 E5, play 1-1-1-1 E1, play werewolf A2]
    expect:
      board:
        A1: {card: 8-8-8-8, owner: blue, facing: blue}
        E1: {card: 1-1-1-1, owner: red, facing: red}
        A2: {card: werewolf, owner: blue, facing: blue}
        E5: {card: 1-1-1-1, owner: blue, facing: blue}
      scores: {blue: 3, red: 1}
      to_move: red
  - name: Boiúna swallows one card and its cell
    destiny: none
    hands:
      blue: [boiuna, 5-5-5-5]
      red: [boiuna, 5-5-5-5]
    board:
      B1: {card: 1-1-1-1, owner: red}
      C2: {card: 1-1-1-1, owner: red}
    moves: [play boiuna B2]
    expect:
      board:
        B1: null
        C2: {card: 1-1-1-1, owner: blue, facing: blue}
        B2: {card: boiuna, owner: blue, facing: blue}
      scores: {blue: 2, red: 0}
      to_move: red
      blocked: [B1]
  - name: Matinta trades a card for the top of the pile
    destiny: none
    hands:
      blue: [matinta, 5-5-5-5]
      red: [5-5-5-5]
    pile: [jaguar, tapir]
    moves: [play matinta A1, discard 5-5-5-5]
    expect: {hands: {blue: [jaguar]}, pile: [tapir]}
  - name: the ox comes back to life in the hand
    destiny: none
    hands:
      blue: [9-9-9-9, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: boi-bumba, owner: red}
    moves: [play 9-9-9-9 B1]
    expect:
      board:
        A1: null
        B1: {card: 9-9-9-9, owner: blue, facing: blue}
      scores: {blue: 1, red: 0}
      to_move: red
      hands: {red: [5-5-5-5, boi-bumba]}
  - name: alone, Corpo-seco cannot be captured
    destiny: none
    hands:
      blue: [9-9-9-9, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: corpo-seco, owner: red}
    moves: [play 9-9-9-9 B1]
    expect:
      board:
        A1: {card: corpo-seco, owner: red, facing: red}
        B1: {card: 9-9-9-9, owner: blue, facing: blue}
      scores: {blue: 1, red: 1}
      to_move: red
  - name: in a line of three she is worth 2
    destiny: none
    hands:
      blue: [mãe-do-ouro, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 1-1-1-1, owner: blue}
      B1: {card: 1-1-1-1, owner: blue}
    moves: [play mãe-do-ouro C1]
    expect:
      board:
        C1: {card: mãe-do-ouro, owner: blue, facing: blue}
      scores: {blue: 4, red: 0}
      to_move: red
  - name: Fulozinha borrows the numbers beside her
    destiny: none
    hands:
      blue: [fulozinha, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: 9-9-9-9, owner: blue}
      C1: {card: 8-8-8-8, owner: red}
    moves: [play fulozinha B1, 'yes', choose A1]
    expect:
      board:
        C1: {card: 8-8-8-8, owner: blue, facing: blue}
        B1: {card: fulozinha, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
  - name: its song strengthens the ally beside it
    destiny: none
    hands:
      blue: [5-5-5-5, 5-5-5-5]
      red: [5-5-5-5]
    board:
      A1: {card: uirapuru, owner: blue}
      C1: {card: 5-5-5-5, owner: red}
    moves: [play 5-5-5-5 B1]
    expect:
      board:
        C1: {card: 5-5-5-5, owner: blue, facing: blue}
        B1: {card: 5-5-5-5, owner: blue, facing: blue}
      scores: {blue: 3, red: 0}
      to_move: red
