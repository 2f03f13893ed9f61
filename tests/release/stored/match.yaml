format: 1
players: [blue, red]
seed: 11
hands:
  blue: [turtle, turtle, tubarão, turtle, turtle]
  red: [tubarão, tubarão, tubarão, tubarão, tubarão]
moves: [play tubarão C1, 'yes', play tubarão A1, 'yes', choose C1, play turtle B3, 'yes', choose C1, play tubarão A2, 'no', play turtle A3, 'no', play tubarão C2, 'no', play turtle B1, 'yes', choose C2, play tubarão C3, 'no', play turtle D2, 'no', play tubarão D1, 'yes', choose A3]
destiny:
  id: tide
  name: Tide
  text: {en: The water rises., pt: A água sobe.}
  rules: |
    let depth be 1
    counter wet on cells
    on place then may add depth wet to one of cards
    defense - card.wet
  cell: B2
variant:
  id: lagoon
  name: Lagoon
  extends:
    id: basic
    name: {en: Basic match, pt: Partida Básica}
    text:
      en: The recommended first match. The destiny C3 lies in the middle and adds no rule.
      pt: A primeira partida recomendada. A Carta de Destino C3 fica no meio e não traz regra.
    rules: |
      duel: capture when attack > defense
      turning: face owner
    board:
      area: A1:D3
      blocked: [D3]
      terrain:
        sand: [A1]
    hands: {2: 5}
    head_start:
      2: [1, 0]
with:
  - {id: lagoon-house-rule-1, rules: cascade once}
set: {depth: 2}
deck:
  id: reef
  name: {en: Reef, pt: Recife}
  rules: |
    attack + 1 when attacker.id = "tubarão"
  colors: [red, blue, green, yellow]
  cards:
    - {id: turtle, name: {en: Turtle, pt: Tartaruga}, values: [3, 8, 3, 6], kind: water, copies: 8}
    - {id: tubarão, values: [9, 2, 6, 3], copies: 8, colors: [blue, red, green, yellow]}
