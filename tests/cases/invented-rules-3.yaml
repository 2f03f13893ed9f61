# Random matches under random rules that use the words of format 3.
name: later third 0
variant:
  board:
    area: E5:H8
    terrain:
      fire: [F8, G8]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture when beyond.left not next to captured then may steal 1 from victim.left
    on round start then may capture flanked(placed)
deck:
  cards:
  - id: k1
    values: [2, 2, 1, 4]
    kind: fire
  - id: k2
    values: [5, 6, 6, 5]
    kind: water
    rules: on turn end when placed.owner = player then opponents must add this.rounds mana to opponents
  - id: k3
    values: [5, 3, 2, 4]
    kind: water
    rules: aura silence when this.kind in ["fire", "water"]
  - id: k4
    values: [5, 6, 6, 6]
    kind: fire
    rules: aura on round start when any(flanked(placed.left)) then push previous away from northeast
  - id: k5
    values: [3, 2, 3, 4]
    kind: water
  - id: k6
    values: [3, 1, 5, 2]
    kind: fire
players: [red, blue, yellow]
hands:
  red: [k4, k3, k5, k5, k2, k1]
  blue: [k2, k2, k5, k1, k4, k4]
  yellow: [k3, k6, k5, k4, k6, k5]
pile: [k4, k6, k2, k2, k4, k1, k5, k3]
dice: [1]
moves: [play k3 H7, play k2 G6, play k4 H5, play k5 F6, play k1 G8, play k6 F7, play k4 G7, 'no', play k2 E8, play
    k3 F8, 'no', 'yes', play k2 E7, play k4 E5, play k6 H8, play k5 E6, play k4 F5, play k5 G5, 'no', play k1 H6]
expect:
  board:
    E5: {card: k4, owner: blue, facing: blue}
    F5: {card: k4, owner: blue, facing: blue}
    G5: {card: k5, owner: yellow, facing: yellow}
    H5: {card: k4, owner: yellow, facing: yellow}
    E6: {card: k5, owner: red, facing: red}
    F6: {card: k5, owner: blue, facing: blue}
    G6: {card: k2, owner: blue, facing: blue}
    H6: {card: k1, owner: red, facing: red}
    E7: {card: k2, owner: red, facing: red}
    F7: {card: k6, owner: red, facing: red}
    G7: {card: k4, owner: red, facing: red}
    H7: {card: k3, owner: red, facing: red}
    E8: {card: k2, owner: blue, facing: blue}
    F8: {card: k3, owner: yellow, facing: yellow}
    G8: {card: k1, owner: yellow, facing: yellow}
    H8: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: []
    blue: []
    yellow: [k5, k5]
  scores: {red: 6, blue: 5, yellow: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k4, k6, k2, k2, k4, k1, k5, k3]
  blocked: []
---
name: later third 1
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B1, A3]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end when (any(previous) or even(4)) then for each x in (players with least it.hand) when destiny.below next to cards do choose one of opponents, award 2 to chosen_player, may capture flanked(placed)
    on match end once per round then swap hands with one of opponents at random, for each x in rows do player may set rank of flanked(chosen) to wave
    reach 2 when card not in (cards in row(destiny))
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [1, 3, 4, 3]
    kind: fire
  - id: k2
    values: [6, 3, 4, 3]
    kind: water
  - id: k3
    values: [5, 6, 1, 2]
    kind: fire
  - id: k4
    values: [1, 4, 3, 5]
    kind: fire
    rules: value + turn
  - id: k5
    values: [1, 1, 2, 3]
    kind: fire
  - id: k6
    values: [6, 1, 3, 6]
    kind: fire
    rules: aura fight all around
players: [yellow, green, blue]
hands:
  yellow: [k6, k1, k1]
  green: [k6, k5, k6]
  blue: [k4, k4, k1]
pile: [k4, k4, k6]
dice: [1]
moves: [play k6 B3, play k5 B2, play k1 C3, play k1 A3, play k6 C2, play k4 A1, play k1 C1, play k6 A2, play k4
    B1]
expect:
  board:
    A1: {card: k4, owner: blue, facing: blue}
    B1: {card: k4, owner: blue, facing: blue}
    C1: {card: k1, owner: blue, facing: blue}
    A2: {card: k6, owner: blue, facing: blue}
    B2: {card: k5, owner: blue, facing: blue}
    C2: {card: k6, owner: blue, facing: blue}
    A3: {card: k1, owner: green, facing: green}
    B3: {card: k6, owner: yellow, facing: yellow}
    C3: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    yellow: []
    green: []
    blue: []
  scores: {yellow: 1, green: 2, blue: 6}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k4, k4, k6]
  blocked: []
---
name: later third 2
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B4, C4]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense + defender.rank
    score - card.boost
    cascade fully
deck:
  cards:
  - id: k1
    values: [5, 6, 3, 2]
    kind: fire
  - id: k2
    values: [4, 3, 2, 4]
    kind: water
  - id: k3
    values: [4, 6, 5, 5]
    kind: water
    rules: on turn start then for each x in rows when this.owner != player.right do one of opponents may draw 1,
      one of player.left may discard 1
  - id: k4
    values: [5, 4, 2, 1]
    kind: water
  - id: k5
    values: [6, 5, 5, 6]
    kind: water
    rules: reach 2
  - id: k6
    values: [5, 3, 4, 2]
    kind: fire
players: [green, yellow, blue]
hands:
  green: [k6, k3, k2]
  yellow: [k4, k1, k1]
  blue: [k1, k5, k2]
pile: []
destiny: {id: rock, cell: D4}
moves: [play k6 C3, play k4 B3, play k5 D2, play k3 B2, play k1 C4, play k1 C2, play k2 B4, play k1 D3]
expect:
  board:
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k1, owner: blue, facing: blue}
    D2: {card: k5, owner: blue, facing: blue}
    B3: {card: k4, owner: blue, facing: blue}
    C3: {card: k6, owner: blue, facing: blue}
    D3: {card: k1, owner: yellow, facing: yellow}
    B4: {card: k2, owner: green, facing: green}
    C4: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: []
    blue: [k2]
  scores: {green: 2, yellow: 1, blue: 5}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: [D4]
---
name: later third 3
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A2, E1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end when placed.owner = player.right then one of opponents must discard 1
deck:
  cards:
  - id: k1
    values: [2, 5, 6, 2]
    kind: fire
  - id: k2
    values: [6, 3, 4, 6]
    kind: water
  - id: k3
    values: [4, 6, 5, 6]
    kind: water
    rules: protect when direction in [east, southwest, northeast, southeast]
  - id: k4
    values: [1, 1, 1, 2]
    kind: water
  - id: k5
    values: [6, 4, 5, 1]
    kind: water
  - id: k6
    values: [1, 6, 1, 1]
    kind: water
players: [blue, red]
hands:
  blue: [k2, k2, k2, k4, k5]
  red: [k1, k2, k3, k2, k5]
pile: []
moves: [play k2 D2, play k2 D1, play k5 B2, play k5 A1, play k4 C2, play k1 C1, play k2 E2, play k3 E1, play k2
    B1, play k2 A2]
expect:
  board:
    A1: {card: k5, owner: blue, facing: blue}
    B1: {card: k2, owner: blue, facing: blue}
    C1: {card: k1, owner: blue, facing: blue}
    D1: {card: k2, owner: red, facing: red}
    E1: {card: k3, owner: red, facing: red}
    A2: {card: k2, owner: red, facing: red}
    B2: {card: k5, owner: red, facing: red}
    C2: {card: k4, owner: red, facing: red}
    D2: {card: k2, owner: blue, facing: blue}
    E2: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    red: []
  scores: {blue: 5, red: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue, red]
  pile: []
  blocked: []
---
name: later third 4
variant:
  board:
    area: A1:E2
    terrain:
      fire: [B1, B2]
    blocked: [B2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start once per round then reverse order
    forbid when not not any(card)
    on place once per round when (min([players.cards].row) > match.tide or any(captured)) then for each x in rows do swap hands with one of opponents at random, capture flanked(card)
    cascade fully
    break ties by it.mana
    break ties by sum(it.cards.total)
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [5, 3, 1, 6]
    kind: fire
  - id: k2
    values: [3, 2, 4, 4]
    kind: fire
    rules: fight all around when placed.hidden
  - id: k3
    values: [6, 4, 3, 4]
    kind: water
  - id: k4
    values: [2, 6, 2, 3]
    kind: water
  - id: k5
    values: [2, 2, 4, 5]
    kind: fire
  - id: k6
    values: [1, 4, 5, 2]
    kind: fire
players: [blue, yellow, red, green]
hands:
  blue: [k3, k1, k6]
  yellow: [k6, k4, k2]
  red: [k2, k3, k6]
  green: [k1, k2, k5]
pile: []
dice: [2, 2, 2, 1, 2, 1, 2, 2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 2]
moves: [play k3 D2, play k4 C1, play k6 E2, play k2 C2, play k6 A1, play k3 D1, play k1 E1, play k2 B1, play k1
    A2]
expect:
  board:
    A1: {card: k6, owner: yellow, facing: yellow}
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k4, owner: red, facing: red}
    D1: {card: k3, owner: yellow, facing: yellow}
    E1: {card: k1, owner: green, facing: green}
    A2: {card: k1, owner: yellow, facing: yellow}
    C2: {card: k2, owner: green, facing: green}
    D2: {card: k3, owner: blue, facing: blue}
    E2: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    blue: [k2, k5]
    yellow: [k6]
    red: []
    green: []
  scores: {blue: 1, yellow: 3, red: 2, green: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow, green]
  pile: []
  blocked: [B2]
---
name: later third 5
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C4, B3]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture then one of opponents must discard 1
    on turn start when not odd(1d4) then unblock A1:H8
deck:
  cards:
  - id: k1
    values: [5, 6, 6, 2]
    kind: water
  - id: k2
    values: [5, 3, 3, 6]
    kind: fire
  - id: k3
    values: [5, 6, 4, 1]
    kind: fire
  - id: k4
    values: [3, 2, 3, 6]
    kind: fire
  - id: k5
    values: [4, 3, 6, 4]
    kind: fire
  - id: k6
    values: [5, 6, 4, 3]
    kind: fire
players: [green, red, yellow, blue]
hands:
  green: [k4, k2, k6]
  red: [k3, k3, k5]
  yellow: [k1, k3, k4]
  blue: [k3, k5, k3]
pile: []
dice: [2, 3, 4, 3, 1, 3, 2, 1, 3]
moves: [play k2 D4, play k3 C3, play k4 C4, choose green, discard k4, play k3 B4, choose red, discard k3, play k6
    D2, play k5 D3, choose yellow, discard k3, play k1 B3, choose red, play k3 B2, choose green, play k5 C2, choose
    red]
expect:
  board:
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k5, owner: blue, facing: blue}
    D2: {card: k6, owner: green, facing: green}
    B3: {card: k1, owner: blue, facing: blue}
    C3: {card: k3, owner: blue, facing: blue}
    D3: {card: k5, owner: red, facing: red}
    B4: {card: k3, owner: yellow, facing: yellow}
    C4: {card: k4, owner: blue, facing: blue}
    D4: {card: k2, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: []
    yellow: []
    blue: []
  scores: {green: 1, red: 2, yellow: 1, blue: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: []
---
name: later third 6
variant:
  board:
    area: A1:F1
    terrain:
      fire: [F1, C1]
  hands: {4: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start then may boost cards by -1
    cascade fully
    on turn end then (players with most count(it.cards)) must push cards next to destiny toward placed fully, block one of empty at random
deck:
  cards:
  - id: k1
    values: [6, 3, 5, 1]
    kind: water
    rules: face unchanged
  - id: k2
    values: [2, 3, 1, 1]
    kind: fire
    rules: capture when defender.hidden
  - id: k3
    values: [6, 1, 3, 6]
    kind: water
  - id: k4
    values: [6, 1, 6, 4]
    kind: water
    rules: on turn end once per turn then (players with least it.hand) may set mine of (F1 where it.enemies < 5)
      to card.flips
  - id: k5
    values: [1, 3, 5, 5]
    kind: water
  - id: k6
    values: [3, 4, 5, 4]
    kind: fire
players: [green, blue, yellow, red]
hands:
  green: [k3, k2]
  blue: [k1, k5]
  yellow: [k6, k2]
  red: [k4, k1]
pile: []
dice: [4, 2]
moves: [play k2 F1, play k5 E1, play k2 A1]
expect:
  board:
    A1: {card: k2, owner: yellow, facing: yellow}
    E1: {card: k5, owner: blue, facing: blue}
    F1: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    green: [k3]
    blue: [k1]
    yellow: [k6]
    red: [k4, k1]
  scores: {green: 1, blue: 1, yellow: 1, red: 0}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, blue, yellow]
  pile: []
  blocked: [B1, C1, D1]
---
name: later third 7
variant:
  board:
    area: A1:C3
    terrain:
      fire: [C3, A1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 2
    fight all around when card.owner.right in player
    wrap board
deck:
  cards:
  - id: k1
    values: [3, 3, 5, 2]
    kind: fire
  - id: k2
    values: [2, 6, 4, 6]
    kind: fire
  - id: k3
    values: [3, 2, 4, 2]
    kind: fire
  - id: k4
    values: [5, 1, 5, 1]
    kind: fire
  - id: k5
    values: [6, 5, 2, 2]
    kind: fire
  - id: k6
    values: [3, 1, 3, 1]
    kind: fire
players: [blue, green]
hands:
  blue: [k1, k4, k1, k4, k3]
  green: [k1, k4, k5, k6, k3]
pile: [k2, k1, k2]
moves: [play k4 B2, play k5 C1, play k4 B3, play k1 C2, play k1 A2, play k4 A3, play k3 B1, play k6 A1, play k1
    C3]
expect:
  board:
    A1: {card: k6, owner: green, facing: green}
    B1: {card: k3, owner: blue, facing: blue}
    C1: {card: k5, owner: blue, facing: blue}
    A2: {card: k1, owner: green, facing: green}
    B2: {card: k4, owner: blue, facing: blue}
    C2: {card: k1, owner: green, facing: green}
    A3: {card: k4, owner: blue, facing: blue}
    B3: {card: k4, owner: blue, facing: blue}
    C3: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    green: [k3]
  scores: {blue: 6, green: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k2, k1, k2]
  blocked: []
---
name: later third 8
variant:
  board:
    area: A1:F1
    terrain:
      fire: [D1, E1]
    blocked: [A1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    cascade fully
    on place when player.right in (players where it.seat > 2) then draw 2
    on turn end then one of players at random must boost one of cards by 1
    lowest wins
    cascade fully
deck:
  cards:
  - id: k1
    values: [1, 4, 4, 4]
    kind: water
  - id: k2
    values: [6, 1, 2, 2]
    kind: fire
  - id: k3
    values: [6, 2, 5, 1]
    kind: water
  - id: k4
    values: [1, 3, 3, 6]
    kind: fire
    rules: on round start once per round then for each x in (players where it.score > 2) when E1.right next to (players
      where it.hand > 2).cards do (players with most it.hand) may steal 1 from player, one of players at random
      must discard 1
  - id: k5
    values: [1, 4, 6, 4]
    kind: water
    rules: aura on start then for each x in (players with least count(it.cards)) do for each y in [center, D1] when
      chosen.right diagonal to captured do return one of (cards diagonal to captured) to chosen.owner
  - id: k6
    values: [1, 2, 3, 1]
    kind: water
players: [yellow, blue]
hands:
  yellow: [k5, k4, k2]
  blue: [k1, k4, k4]
pile: [k2, k6, k3]
dice: [2, 1, 2]
moves: [play k4 F1, play k1 C1, choose F1, play k5 B1, choose B1]
expect:
  board:
    B1: {card: k5, owner: yellow, facing: yellow, boost: 1}
    C1: {card: k1, owner: blue, facing: blue}
    F1: {card: k4, owner: yellow, facing: yellow, boost: 2}
  counters: {}
  hands:
    yellow: [k2]
    blue: [k4, k4]
  scores: {yellow: 2, blue: 1}
  destiny: null
  to_move: blue
  legal: [play k4 D1, play k4 E1]
  finished: false
  winners: []
  pile: [k2, k6, k3]
  blocked: [A1]
---
name: later third 9
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A2, A1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    capture when direction = north
deck:
  cards:
  - id: k1
    values: [3, 2, 1, 2]
    kind: water
  - id: k2
    values: [4, 1, 3, 1]
    kind: fire
  - id: k3
    values: [3, 4, 1, 1]
    kind: fire
    rules: on start when destiny next to (cards not in opponents.cards) then choose one of opponents at random,
      award 2 to chosen_player
  - id: k4
    values: [5, 6, 2, 5]
    kind: fire
  - id: k5
    values: [4, 6, 5, 6]
    kind: fire
    rules: fight straight when even(card.below.rounds)
  - id: k6
    values: [2, 2, 5, 4]
    kind: water
players: [yellow, red]
hands:
  yellow: [k2, k5]
  red: [k4, k2]
pile: []
moves: [play k5 A1, play k2 A2, play k2 B1, play k4 B2]
expect:
  board:
    A1: {card: k5, owner: red, facing: red}
    B1: {card: k2, owner: red, facing: red}
    A2: {card: k2, owner: red, facing: red}
    B2: {card: k4, owner: red, facing: red}
  counters: {}
  hands:
    yellow: []
    red: []
  scores: {yellow: 0, red: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: []
  blocked: []
---
name: later third 10
variant:
  board:
    area: A1:C3
    terrain:
      fire: [A1, C3]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight diagonally
    on round start once per round when placed.above.terrain = "fire" then for each x in (cards where it.hidden) do capture flanked(destiny), push cards next to placed away from x fully
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [6, 4, 2, 1]
    kind: water
  - id: k2
    values: [3, 4, 6, 3]
    kind: fire
  - id: k3
    values: [4, 4, 4, 3]
    kind: fire
    rules: aura value - abs(-opposite + round) when any(flanked(this.right))
  - id: k4
    values: [1, 5, 4, 5]
    kind: water
  - id: k5
    values: [2, 4, 2, 1]
    kind: water
    rules: capture when C3.owner = player
  - id: k6
    values: [6, 4, 1, 1]
    kind: water
players: [red, green, blue, yellow]
hands:
  red: [k1, k1, k2]
  green: [k5, k3, k2]
  blue: [k1, k3, k3]
  yellow: [k1, k1, k3]
pile: [k2, k2, k4, k2, k4, k2, k3, k3]
moves: [play k2 A1, play k3 B2, play k1 A3, play k3 B3, play k1 B1, play k5 C2, play k3 A2, play k1 C3, play k1
    C1]
expect:
  board:
    A1: {card: k2, owner: red, facing: red}
    B1: {card: k1, owner: green, facing: green}
    C1: {card: k1, owner: red, facing: red}
    A2: {card: k3, owner: blue, facing: blue}
    B2: {card: k3, owner: red, facing: red}
    C2: {card: k5, owner: green, facing: green}
    A3: {card: k1, owner: blue, facing: blue}
    B3: {card: k3, owner: yellow, facing: yellow}
    C3: {card: k1, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: []
    green: [k2]
    blue: [k3]
    yellow: [k1]
  scores: {red: 3, green: 2, blue: 2, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k2, k2, k4, k2, k4, k2, k3, k3]
  blocked: []
---
name: later third 11
variant:
  board:
    area: A1:D4
    terrain:
      fire: [A3, B4]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 5
    fight all around when card.owner = previous.owner
    on match end then one of (players where it.score > 2) may boost one of cards by 1
    wrap board
deck:
  cards:
  - id: k1
    values: [4, 6, 3, 5]
    kind: water
  - id: k2
    values: [3, 2, 2, 1]
    kind: water
  - id: k3
    values: [2, 2, 3, 3]
    kind: fire
  - id: k4
    values: [1, 6, 3, 3]
    kind: water
  - id: k5
    values: [3, 4, 2, 2]
    kind: water
  - id: k6
    values: [2, 4, 5, 3]
    kind: water
players: [red, yellow]
hands:
  red: [k1, k3, k1, k5, k1, k3, k6, k3]
  yellow: [k3, k3, k3, k2, k6, k5, k6, k2]
pile: [k5, k3, k4, k5, k1, k5, k2, k5]
destiny: {id: rock, cell: C4}
moves: [play k5 D4, play k2 A2, play k1 D1, play k5 C2, play k6 B3, play k6 A1, play k3 A3, play k6 D2, play k1
    D3, play k2 B1, play k1 C3, play k3 B2, play k3 A4, play k3 B4, play k3 C1, choose red, 'yes', choose A2]
expect:
  board:
    A1: {card: k6, owner: yellow, facing: yellow}
    B1: {card: k2, owner: yellow, facing: yellow}
    C1: {card: k3, owner: red, facing: red}
    D1: {card: k1, owner: yellow, facing: yellow}
    A2: {card: k2, owner: yellow, facing: yellow, boost: 1}
    B2: {card: k3, owner: yellow, facing: yellow}
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k6, owner: red, facing: red}
    A3: {card: k3, owner: red, facing: red}
    B3: {card: k6, owner: red, facing: red}
    C3: {card: k1, owner: red, facing: red}
    D3: {card: k1, owner: red, facing: red}
    A4: {card: k3, owner: red, facing: red}
    B4: {card: k3, owner: yellow, facing: yellow}
    D4: {card: k5, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    yellow: [k3]
  scores: {red: 9, yellow: 6}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k5, k3, k4, k5, k1, k5, k2, k5]
  blocked: [C4]
---
name: later third 12
variant:
  board:
    area: E5:H8
    terrain:
      fire: [F8, E8]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then may choose one of opponents at random, award 2 to chosen_player
    score + 3 when card.owner.right in players
    on match end once per round when player.right in opponents then for each x in (players with least count(it.cards)) do one of (players with least it.hand) may boost one of cards by 1, boost one of cards by 2
deck:
  cards:
  - id: k1
    values: [5, 1, 5, 6]
    kind: fire
  - id: k2
    values: [2, 1, 2, 6]
    kind: water
  - id: k3
    values: [3, 5, 1, 4]
    kind: water
  - id: k4
    values: [6, 5, 2, 4]
    kind: fire
  - id: k5
    values: [3, 6, 4, 1]
    kind: water
  - id: k6
    values: [2, 1, 4, 2]
    kind: water
players: [green, yellow]
hands:
  green: [k2, k6, k4, k2, k6, k1, k5, k6]
  yellow: [k2, k1, k4, k3, k2, k1, k1, k3]
pile: [k5, k5, k1, k1, k5, k2, k5, k6]
destiny: {id: rock, cell: F5}
moves: [play k4 H8, 'yes', play k4 H5, 'yes', play k6 E5, 'yes', play k2 F8, 'yes', play k5 G7, 'no', play k3 G8,
  'no', play k1 F6, 'yes', play k1 E6, 'no', play k6 H6, 'yes', play k3 E7, 'yes', play k6 H7, 'no', play k1 E8,
  'yes', play k2 G6, 'yes', play k2 G5, 'no', play k2 F7, 'no', 'no']
expect:
  board:
    E5: {card: k6, owner: yellow, facing: yellow}
    G5: {card: k2, owner: yellow, facing: yellow}
    H5: {card: k4, owner: yellow, facing: yellow}
    E6: {card: k1, owner: yellow, facing: yellow}
    F6: {card: k1, owner: green, facing: green}
    G6: {card: k2, owner: green, facing: green}
    H6: {card: k6, owner: green, facing: green}
    E7: {card: k3, owner: yellow, facing: yellow}
    F7: {card: k2, owner: green, facing: green}
    G7: {card: k5, owner: green, facing: green}
    H7: {card: k6, owner: green, facing: green}
    E8: {card: k1, owner: yellow, facing: yellow}
    F8: {card: k2, owner: yellow, facing: yellow}
    G8: {card: k3, owner: yellow, facing: yellow}
    H8: {card: k4, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: [k1]
  scores: {green: 36, yellow: 42}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k5, k5, k1, k1, k5, k2, k5, k6]
  blocked: [F5]
---
name: later third 13
variant:
  board:
    area: A1:D4
    terrain:
      fire: [D3, A2]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per round when destiny.owner = placed.owner.left then for each x in (players where it.captures > 2) do opponents may reveal one of cards at random
    on place then may push cards next to D2.below toward placed fully, boost one of cards by 1
    wrap board
    lowest wins
    cascade fully
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [6, 5, 1, 4]
    kind: water
  - id: k2
    values: [3, 3, 4, 4]
    kind: fire
    rules: on turn end then for each x in opponents do one of (players with least it.hand) may draw 1
  - id: k3
    values: [2, 5, 4, 6]
    kind: water
  - id: k4
    values: [3, 1, 3, 1]
    kind: fire
  - id: k5
    values: [5, 4, 1, 3]
    kind: fire
    rules: on place then boost cards by 2, order by it.mana - it.hand
  - id: k6
    values: [4, 1, 5, 2]
    kind: water
players: [red, blue]
hands:
  red: [k1, k5, k2, k3, k6, k3, k5, k6]
  blue: [k4, k3, k5, k6, k1, k2, k2, k2]
pile: []
destiny: {id: rock, cell: D3}
moves: [play k2 A4, play k4 B3, play k6 C3, 'yes', choose A4, play k1 D1, 'yes', choose C3, play k1 D2, 'yes', choose
    A4, play k5 A3, 'no', play k3 C1, 'no', play k3 A2, 'yes', choose D1, play k3 C2, 'no', play k2 D2, 'yes', choose
    C2, choose red, play k6 D4, 'no', play k6 B1, 'no', choose blue, play k5 B4, 'yes', choose A4, play k2 A1, 'no',
  choose red, choose red, play k2 D4, 'yes', choose C3]
expect:
  board:
    A1: {card: k2, owner: blue, facing: blue}
    B1: {card: k6, owner: blue, facing: blue, boost: 2}
    C1: {card: k3, owner: red, facing: red, boost: 2}
    D1: {card: k1, owner: red, facing: red, boost: 5}
    A2: {card: k3, owner: blue, facing: blue, boost: 2}
    B2: {card: k1, owner: red, facing: red, boost: 4}
    C2: {card: k3, owner: red, facing: red, boost: 3}
    D2: {card: k2, owner: blue, facing: blue, boost: 2}
    A3: {card: k5, owner: blue, facing: blue, boost: 4}
    B3: {card: k4, owner: blue, facing: blue, boost: 4}
    C3: {card: k6, owner: red, facing: red, boost: 6}
    A4: {card: k2, owner: red, facing: red, boost: 7}
    B4: {card: k5, owner: red, facing: red, boost: 2}
    C4: {card: k6, owner: red, facing: red, boost: 2}
    D4: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    red: [k5]
    blue: []
  scores: {red: 8, blue: 7}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: [D3]
---
name: later third 14
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A2, A1]
    blocked: [A2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 2 when card next to captured
    on hold when any(cards) then boost cards next to beyond by -1
    on captured then for each x in (empty next to placed) do (players where it.mana > 2) may swap hands with one of players at random, opponents may capture flanked(attacker)
deck:
  cards:
  - id: k1
    values: [6, 5, 5, 5]
    kind: water
    rules: on match end when any((cards where it.hidden)) then one of (players where it.hand > 2) at random must
      boost one of cards by 1
  - id: k2
    values: [5, 2, 5, 2]
    kind: water
  - id: k3
    values: [4, 1, 2, 3]
    kind: fire
  - id: k4
    values: [6, 3, 1, 2]
    kind: water
    rules: on start when this.right not in (this where it next to captured) then steal 1 from player.left, (players
      with least it.hand) must push this toward placed fully
  - id: k5
    values: [6, 3, 5, 3]
    kind: water
  - id: k6
    values: [4, 3, 1, 3]
    kind: fire
    rules: on round start when player.left in (players where it.largest_group > 2) then placed.owner.left may unblock
      one of A1:H8 at random, one of players must boost one of cards by 1
players: [yellow, green]
hands:
  yellow: [k5, k6]
  green: [k1, k1]
pile: [k4, k6, k5, k3, k3, k2, k1, k6]
moves: [play k6 B1, play k1 A1, play k5 B2]
expect:
  board:
    A1: {card: k1, owner: green, facing: green}
    B1: {card: k6, owner: green, facing: green}
    B2: {card: k5, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: []
    green: [k1]
  scores: {yellow: 1, green: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k4, k6, k5, k3, k3, k2, k1, k6]
  blocked: [A2]
---
name: later third 15
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C2, D4]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start then (players with least it.hand) must push cards next to previous toward previous.right fully, opponents must give one of between(D4.right, placed) to one of players
    on hold once per match when placed.terrain = "fire" then one of players must boost one of cards by 1
deck:
  cards:
  - id: k1
    values: [5, 6, 2, 6]
    kind: fire
  - id: k2
    values: [3, 6, 6, 1]
    kind: fire
  - id: k3
    values: [6, 1, 6, 6]
    kind: fire
  - id: k4
    values: [3, 5, 4, 5]
    kind: fire
  - id: k5
    values: [5, 4, 5, 4]
    kind: fire
  - id: k6
    values: [3, 5, 5, 1]
    kind: water
players: [red, blue]
hands:
  red: [k6, k1, k6, k5, k5, k6, k2, k6]
  blue: [k2, k5, k4, k4, k4, k2, k4, k4]
pile: []
destiny: {id: rock, cell: A1}
moves: [play k5 B1, play k5 B2, play k1 A4, play k4 D1, play k5 B3, play k4 D2, play k6 C4, play k4 C2, play k2
    D3, play k2 A2, play k6 A3, play k4 C1, play k6 D4, play k4 C3]
expect:
  board:
    B1: {card: k5, owner: blue, facing: blue}
    C1: {card: k4, owner: blue, facing: blue}
    D1: {card: k4, owner: blue, facing: blue}
    A2: {card: k2, owner: blue, facing: blue}
    B2: {card: k5, owner: blue, facing: blue}
    C2: {card: k4, owner: blue, facing: blue}
    D2: {card: k4, owner: red, facing: red}
    A3: {card: k6, owner: red, facing: red}
    B3: {card: k5, owner: red, facing: red}
    C3: {card: k4, owner: blue, facing: blue}
    D3: {card: k2, owner: blue, facing: blue}
    A4: {card: k1, owner: red, facing: red}
    C4: {card: k6, owner: red, facing: red}
    D4: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    red: [k6]
    blue: [k2]
  scores: {red: 6, blue: 8}
  destiny: rock
  to_move: red
  legal: [play k6 B4]
  finished: false
  winners: []
  pile: []
  blocked: [A1]
---
name: later third 16
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A2, A1]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then for each x in (players where it.captures > 2) do one of (players where it.score > 2) at random may draw 1, one of opponents may discard 1
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [2, 6, 6, 1]
    kind: fire
    rules: defense - 1 for each of (defender with least count(group(it)))
  - id: k2
    values: [6, 2, 4, 3]
    kind: water
  - id: k3
    values: [2, 6, 4, 4]
    kind: water
  - id: k4
    values: [4, 4, 2, 5]
    kind: water
  - id: k5
    values: [3, 6, 4, 5]
    kind: fire
  - id: k6
    values: [6, 3, 2, 3]
    kind: fire
    rules: aura on place then one of players at random must discard 1
players: [green, blue, yellow, red]
hands:
  green: [k4]
  blue: [k6]
  yellow: [k6]
  red: [k4]
pile: [k6, k3, k2, k6, k1, k3, k3, k1]
dice: [2, 1, 3, 4, 2]
moves: [play k4 A1, play k6 B2, play k6 A2, play k4 B1]
expect:
  board:
    A1: {card: k4, owner: green, facing: green}
    B1: {card: k4, owner: red, facing: red}
    A2: {card: k6, owner: yellow, facing: yellow}
    B2: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    blue: []
    yellow: []
    red: []
  scores: {green: 1, blue: 0, yellow: 1, red: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, blue, yellow, red]
  pile: [k6, k3, k2, k6, k1, k3, k3, k1]
  blocked: []
---
name: later third 17
variant:
  board:
    area: A1:E2
    terrain:
      fire: [E2, D2]
    blocked: [D1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense + 2d3 when defender.rounds >= placed.rounds
deck:
  cards:
  - id: k1
    values: [1, 5, 6, 4]
    kind: water
  - id: k2
    values: [2, 1, 4, 6]
    kind: water
  - id: k3
    values: [2, 3, 4, 3]
    kind: fire
    rules: on place when previous not next to B1:C3 then player may rotate one of (cards not next to targets) freely,
      push card.above toward this fully
  - id: k4
    values: [4, 2, 2, 4]
    kind: water
  - id: k5
    values: [4, 1, 2, 6]
    kind: water
  - id: k6
    values: [6, 1, 1, 4]
    kind: water
players: [green, yellow]
hands:
  green: [k5, k4, k5, k4, k6]
  yellow: [k4, k6, k2, k3, k1]
pile: [k1, k2, k2]
dice: [2, 3, 3, 3, 1, 3, 3, 1, 1, 2, 1, 2]
moves: [play k5 E2, play k1 C1, play k4 A1, play k2 E1, play k4 D2, play k4 A2, play k5 C2, play k3 B2, play k6
    B1]
expect:
  board:
    A1: {card: k4, owner: green, facing: green}
    B1: {card: k6, owner: green, facing: green}
    C1: {card: k1, owner: yellow, facing: yellow}
    E1: {card: k2, owner: yellow, facing: yellow}
    A2: {card: k4, owner: yellow, facing: yellow}
    B2: {card: k3, owner: yellow, facing: yellow}
    C2: {card: k5, owner: green, facing: green}
    D2: {card: k4, owner: green, facing: green}
    E2: {card: k5, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: [k6]
  scores: {green: 5, yellow: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k1, k2, k2]
  blocked: [D1]
---
name: later third 18
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A1, B4]
    blocked: [D1]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end when placed.kind = "fire" then steal 1 from player
    on turn start when (player in opponents and player in (players with least it.mana)) then opponents may swap hands with one of (players with least it.hand)
    on match end once per turn when not placed.terrain != "" then capture flanked(destiny)
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [1, 6, 5, 3]
    kind: water
    rules: aura on place when previous.owner in destiny.owner then for each x in [border, this] when any(B1:C3)
      do card.right.owner must push cards toward card.right
  - id: k2
    values: [5, 5, 2, 2]
    kind: water
  - id: k3
    values: [1, 2, 1, 4]
    kind: water
    rules: attack - this.allies when direction = east
  - id: k4
    values: [3, 4, 5, 1]
    kind: water
  - id: k5
    values: [2, 6, 1, 5]
    kind: water
  - id: k6
    values: [1, 2, 4, 1]
    kind: water
players: [red, green, yellow, blue]
hands:
  red: [k1, k5, k2, k5]
  green: [k6, k2, k4, k1]
  yellow: [k4, k3, k1, k2]
  blue: [k3, k5, k6, k1]
pile: []
moves: [play k2 A4, play k6 C4, play k2 B1, play k5 D3, play k5 B4, play k4 A2, play k3 A1, play k1 E5, play k1
    D2, play k1 C3, play k4 C5, play k6 B2, play k5 E4, play k2 A5, play k1 B5, play k3 D5]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    B1: {card: k2, owner: yellow, facing: yellow}
    A2: {card: k4, owner: green, facing: green}
    B2: {card: k6, owner: blue, facing: blue}
    D2: {card: k1, owner: red, facing: red}
    C3: {card: k1, owner: green, facing: green}
    D3: {card: k5, owner: green, facing: green}
    A4: {card: k2, owner: red, facing: red}
    B4: {card: k5, owner: red, facing: red}
    C4: {card: k6, owner: green, facing: green}
    E4: {card: k5, owner: red, facing: red}
    A5: {card: k2, owner: yellow, facing: yellow}
    B5: {card: k1, owner: yellow, facing: yellow}
    C5: {card: k4, owner: blue, facing: blue}
    D5: {card: k3, owner: blue, facing: blue}
    E5: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    red: []
    green: []
    yellow: []
    blue: []
  scores: {red: 4, green: 4, yellow: 4, blue: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: []
  blocked: [D1]
---
name: later third 19
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C2, D2]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start when player.right in opponents then capture flanked(B1), one of players at random must draw 1
    on round end when previous.above.kind != "" then may award destiny.column to opponents
    wrap board
deck:
  cards:
  - id: k1
    values: [5, 5, 6, 5]
    kind: fire
    rules: fight all around
  - id: k2
    values: [3, 3, 3, 1]
    kind: water
    rules: forbid when any([captured, card])
  - id: k3
    values: [2, 4, 3, 2]
    kind: water
  - id: k4
    values: [6, 5, 6, 6]
    kind: water
  - id: k5
    values: [3, 4, 2, 3]
    kind: water
  - id: k6
    values: [2, 6, 2, 4]
    kind: water
    rules: score - 5
players: [yellow, blue, red]
hands:
  yellow: [k4, k5, k4, k2, k1, k3]
  blue: [k6, k5, k6, k2, k5, k1]
  red: [k2, k2, k1, k1, k6, k1]
pile: []
dice: [3]
moves: [play k3 B2, play k6 D4, play k1 C4, play k1 B1, play k6 B4, play k6 A3, play k5 C2, play k5 A1, play k1
    A2, play k4 B3, play k5 C3, play k1 A4, 'no', play k4 D2]
expect:
  board:
    A1: {card: k5, owner: red, facing: red}
    B1: {card: k1, owner: yellow, facing: yellow}
    A2: {card: k1, owner: yellow, facing: yellow}
    B2: {card: k3, owner: yellow, facing: yellow}
    C2: {card: k5, owner: yellow, facing: yellow}
    D2: {card: k4, owner: yellow, facing: yellow}
    A3: {card: k6, owner: yellow, facing: yellow}
    B3: {card: k4, owner: yellow, facing: yellow}
    C3: {card: k5, owner: blue, facing: blue}
    A4: {card: k1, owner: red, facing: red}
    B4: {card: k6, owner: red, facing: red}
    C4: {card: k1, owner: blue, facing: blue}
    D4: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    yellow: [k2]
    blue: [k2, k1]
    red: [k2, k2]
  scores: {yellow: 2, blue: 2, red: -6}
  destiny: null
  to_move: blue
  legal: [play k1 C1, play k1 D1, play k1 D3]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 20
variant:
  board:
    area: E5:H8
    terrain:
      fire: [F5, G8]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture once per match when victim.right in opponents then boost one of cards at random by -1, for each x in (players with most it.mana) do award 2d3 to one of players
    capture when direction = west
    wrap board
    lowest wins
deck:
  cards:
  - id: k1
    values: [2, 2, 5, 1]
    kind: water
  - id: k2
    values: [3, 1, 1, 6]
    kind: fire
  - id: k3
    values: [6, 4, 1, 2]
    kind: fire
  - id: k4
    values: [3, 1, 4, 3]
    kind: fire
  - id: k5
    values: [3, 2, 2, 6]
    kind: fire
  - id: k6
    values: [3, 1, 3, 1]
    kind: fire
players: [red, blue, green]
hands:
  red: [k1, k4, k5, k4, k3, k3]
  blue: [k5, k3, k5, k2, k4, k4]
  green: [k4, k1, k3, k3, k4, k3]
pile: []
dice: [14, 3, 2, 2, 2, 1, 3, 6, 3, 2, 1, 1, 1, 2, 3, 2, 3, 1, 2, 1, 2]
moves: [play k1 G6, play k4 F6, play k3 E6, play k5 H5, play k5 F8, play k3 G7, play k4 F7, play k2 E8, play k3
    E5, play k4 E7, play k3 H8, play k4 H7, play k3 G5, play k4 H6, choose blue, choose green, choose red, play
    k4 F5, choose red, choose red, choose green, play k3 G8, choose blue, choose green, choose red]
expect:
  board:
    E5: {card: k3, owner: green, facing: green}
    F5: {card: k4, owner: green, facing: green}
    G5: {card: k3, owner: red, facing: red, boost: -1}
    H5: {card: k5, owner: green, facing: green}
    E6: {card: k3, owner: green, facing: green}
    F6: {card: k4, owner: blue, facing: blue, boost: -1}
    G6: {card: k1, owner: blue, facing: blue}
    H6: {card: k4, owner: blue, facing: blue}
    E7: {card: k4, owner: red, facing: red}
    F7: {card: k4, owner: red, facing: red}
    G7: {card: k3, owner: green, facing: green}
    H7: {card: k4, owner: green, facing: green}
    E8: {card: k2, owner: blue, facing: blue}
    F8: {card: k5, owner: red, facing: red}
    G8: {card: k3, owner: red, facing: red}
    H8: {card: k3, owner: blue, facing: blue, boost: -1}
  counters: {}
  hands:
    red: []
    blue: [k5]
    green: [k1]
  scores: {red: 19, blue: 15, green: 16}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: []
---
name: later third 21
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B3, C2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture once per turn then may choose one of cards
    fight all around when any(flanked(destiny))
    capture when direction != south
    break ties by sum(it.cards.total)
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [5, 6, 6, 1]
    kind: fire
  - id: k2
    values: [2, 4, 5, 5]
    kind: water
  - id: k3
    values: [6, 6, 2, 4]
    kind: water
  - id: k4
    values: [4, 6, 3, 6]
    kind: fire
  - id: k5
    values: [6, 4, 6, 2]
    kind: fire
  - id: k6
    values: [4, 2, 4, 3]
    kind: water
players: [green, red, yellow, blue]
hands:
  green: [k2, k3, k1]
  red: [k1, k1, k1]
  yellow: [k3, k6, k2]
  blue: [k2, k6, k4]
pile: []
moves: [play k3 A2, play k1 C3, play k2 C1, play k4 A3, 'yes', choose A2, play k1 C2, play k1 A1, play k3 B2, 'no',
  play k2 B3, 'no', play k2 B1, 'yes']
expect:
  board:
    A1: {card: k1, owner: green, facing: green}
    B1: {card: k2, owner: green, facing: green}
    C1: {card: k2, owner: yellow, facing: yellow}
    A2: {card: k3, owner: yellow, facing: yellow}
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k1, owner: green, facing: green}
    A3: {card: k4, owner: blue, facing: blue}
    B3: {card: k2, owner: blue, facing: blue}
    C3: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: [k1]
    yellow: [k6]
    blue: [k6]
  scores: {green: 3, red: 1, yellow: 2, blue: 3}
  destiny: null
  to_move: green
  legal: [choose A1, choose B1, choose C1, choose A2, choose B2, choose C2, choose A3, choose B3, choose C3]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 22
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, A2]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack + min([A1].highest)
    face freely when any(cards)
    on place then for each x in rows when chosen.hidden do for each y in columns when chosen not in targets do one of opponents may boost one of cards by 1
    lowest wins
    break ties by it.mana
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [1, 3, 1, 2]
    kind: water
  - id: k2
    values: [1, 5, 3, 2]
    kind: water
    rules: protect when direction in [west, south, northwest, north]
  - id: k3
    values: [1, 3, 1, 5]
    kind: water
  - id: k4
    values: [5, 1, 6, 5]
    kind: fire
  - id: k5
    values: [5, 5, 2, 1]
    kind: fire
  - id: k6
    values: [2, 2, 3, 4]
    kind: water
players: [green, blue, red]
hands:
  green: [k1, k1]
  blue: [k3, k6]
  red: [k6, k6]
pile: [k3, k4, k3]
destiny: {id: rock, cell: A2}
moves: [play k1 B1, face red, play k6 A1, face blue, face yellow, play k6 B2, face blue, face yellow]
expect:
  board:
    A1: {card: k6, owner: blue, facing: blue}
    B1: {card: k1, owner: red, facing: yellow}
    B2: {card: k6, owner: red, facing: blue}
  counters: {}
  hands:
    green: [k1]
    blue: [k3]
    red: [k6]
  scores: {green: 0, blue: 1, red: 2}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k3, k4, k3]
  blocked: [A2]
---
name: later third 23
variant:
  board:
    area: A1:E5
    terrain:
      fire: [D2, D3]
    blocked: [B3]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when direction in [east, south, southwest, northeast] then add defense tide to match
    cascade once
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [2, 3, 3, 5]
    kind: water
    rules: aura on place then for each x in (players where it.score > 2) do give this to one of players at random,
      for each y in rows when any(targets) do player.left may discard 1
  - id: k2
    values: [6, 3, 2, 6]
    kind: fire
    rules: aura silence when card.owner in (players with most it.hand)
  - id: k3
    values: [4, 5, 2, 6]
    kind: fire
    rules: fight straight
  - id: k4
    values: [2, 3, 3, 2]
    kind: water
  - id: k5
    values: [2, 1, 5, 4]
    kind: water
  - id: k6
    values: [3, 4, 2, 4]
    kind: fire
players: [red, blue, yellow]
hands:
  red: [k2, k3, k2, k5, k1, k4]
  blue: [k3, k5, k1, k2, k5, k1]
  yellow: [k6, k6, k1, k6, k2, k5]
pile: [k6, k5, k1]
dice: [2, 3, 1, 3, 3, 1, 3, 3, 2, 3, 2, 2, 1, 1, 3, 1, 1]
moves: [play k1 C1, play k1 D1, play k1 A2, play k5 C2, play k2 A1, play k6 B1, play k4 D5, play k3 C5, 'no', 'no',
  'yes', discard k6, 'yes', discard k2, 'yes', discard k6, 'no', 'no', 'yes', play k2 E2, play k1 E5, play k3 C4,
  'no', 'yes', 'yes', play k2 D2]
expect:
  board:
    A1: {card: k2, owner: blue, facing: blue}
    B1: {card: k6, owner: yellow, facing: yellow}
    C1: {card: k1, owner: blue, facing: blue}
    D1: {card: k1, owner: blue, facing: blue}
    A2: {card: k1, owner: yellow, facing: yellow}
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k2, owner: red, facing: red}
    E2: {card: k2, owner: red, facing: red}
    C4: {card: k3, owner: red, facing: red}
    C5: {card: k3, owner: red, facing: red}
    D5: {card: k4, owner: blue, facing: blue}
    E5: {card: k1, owner: red, facing: red}
  counters:
    tide: {match: 12}
  hands:
    red: []
    blue: []
    yellow: []
  scores: {red: 6, blue: 4, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k6, k5, k1]
  blocked: [B3]
---
name: later third 24
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B1, A3]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then play again
deck:
  cards:
  - id: k1
    values: [3, 4, 1, 2]
    kind: fire
    rules: on round end then one of opponents may boost one of cards by 1
  - id: k2
    values: [5, 4, 1, 4]
    kind: water
  - id: k3
    values: [5, 3, 3, 4]
    kind: fire
    rules: aura protect when this.owner != victim
  - id: k4
    values: [3, 4, 6, 3]
    kind: water
    rules: score - 5 when odd((turn * 3))
  - id: k5
    values: [2, 3, 2, 3]
    kind: fire
  - id: k6
    values: [6, 4, 2, 3]
    kind: water
players: [red, yellow]
hands:
  red: [k6, k5, k1, k5, k4]
  yellow: [k3, k3, k4, k4, k1]
pile: [k6, k6, k4, k4, k4, k6, k2, k4]
moves: [play k4 C1, play k4 A2, play k6 C2, play k1 A3, 'no', play k1 B3, play k5 A1, play k5 B2, play k4 C3]
expect:
  board:
    A1: {card: k5, owner: red, facing: red}
    C1: {card: k4, owner: red, facing: red}
    A2: {card: k4, owner: yellow, facing: yellow}
    B2: {card: k5, owner: red, facing: red}
    C2: {card: k6, owner: red, facing: red}
    A3: {card: k1, owner: yellow, facing: yellow}
    B3: {card: k1, owner: yellow, facing: yellow}
    C3: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: []
    yellow: [k3, k3]
  scores: {red: -1, yellow: -6}
  destiny: null
  to_move: yellow
  legal: [play k3 B1]
  finished: false
  winners: []
  pile: [k6, k6, k4, k4, k4, k6, k2, k4]
  blocked: []
---
name: later third 25
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, A1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture then attacker.owner must return one of (cards in column(B2)) to defender.owner
    cascade fully
deck:
  cards:
  - id: k1
    values: [2, 3, 5, 6]
    kind: water
  - id: k2
    values: [5, 3, 2, 2]
    kind: water
    rules: aura fight diagonally
  - id: k3
    values: [1, 3, 4, 3]
    kind: water
    rules: on round start then boost cards by 1, player must steal 2 from player
  - id: k4
    values: [2, 1, 5, 5]
    kind: fire
  - id: k5
    values: [4, 6, 1, 6]
    kind: water
  - id: k6
    values: [5, 1, 4, 1]
    kind: water
    rules: aura forbid when even(placed.boost)
players: [yellow, blue]
hands:
  yellow: [k3, k3]
  blue: [k2, k6]
pile: [k3, k4, k1]
destiny: {id: rock, cell: A2}
moves: [play k3 B2, play k2 B1, play k3 A1]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    B1: {card: k2, owner: blue, facing: blue, boost: 1}
    B2: {card: k3, owner: yellow, facing: yellow, boost: 1}
  counters: {}
  hands:
    yellow: []
    blue: [k6]
  scores: {yellow: 2, blue: 1}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k3, k4, k1]
  blocked: [A2]
---
name: later third 26
variant:
  board:
    area: A1:F1
    terrain:
      fire: [E1, F1]
    blocked: [C1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 2
    reach 4
    break ties by it.mana
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [3, 4, 2, 6]
    kind: water
  - id: k2
    values: [6, 6, 1, 6]
    kind: fire
  - id: k3
    values: [5, 4, 4, 5]
    kind: water
  - id: k4
    values: [2, 3, 1, 5]
    kind: water
  - id: k5
    values: [1, 6, 2, 2]
    kind: water
  - id: k6
    values: [2, 1, 5, 2]
    kind: water
players: [blue, red]
hands:
  blue: [k3, k2, k6]
  red: [k2, k4, k5]
pile: [k6, k5, k4]
destiny: {id: rock, cell: F1}
moves: [play k3 A1, play k5 E1, play k2 D1, play k4 B1]
expect:
  board:
    A1: {card: k3, owner: blue, facing: blue}
    B1: {card: k4, owner: red, facing: red}
    D1: {card: k2, owner: blue, facing: blue}
    E1: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: [k6]
    red: [k2]
  scores: {blue: 3, red: 1}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k6, k5, k4]
  blocked: [C1, F1]
---
name: later third 27
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, A2]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per turn then steal 1 from player
    on round end when player in (players with least count(it.cards)) then push cards next to placed toward destiny fully
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [6, 2, 3, 1]
    kind: water
    rules: aura silence when A1 not diagonal to flanked(card.below)
  - id: k2
    values: [4, 2, 6, 5]
    kind: water
    rules: aura silence when any((board in column(card)))
  - id: k3
    values: [5, 2, 5, 5]
    kind: fire
    rules: aura silence when this.kind = this.kind
  - id: k4
    values: [4, 5, 6, 5]
    kind: fire
  - id: k5
    values: [5, 2, 5, 1]
    kind: water
  - id: k6
    values: [5, 2, 5, 1]
    kind: fire
players: [yellow, green, blue]
hands:
  yellow: [k1, k1]
  green: [k2, k1]
  blue: [k1, k4]
pile: [k2, k2, k6, k3, k4, k3, k6, k3]
moves: [play k1 B2, play k2 A2, play k1 B1, play k1 A1]
expect:
  board:
    A1: {card: k1, owner: yellow, facing: yellow}
    B1: {card: k1, owner: yellow, facing: yellow}
    A2: {card: k2, owner: green, facing: green}
    B2: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    yellow: []
    green: [k1]
    blue: [k4]
  scores: {yellow: 2, green: 2, blue: 0}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k2, k2, k6, k3, k4, k3, k6, k3]
  blocked: []
---
name: later third 28
variant:
  board:
    area: A1:D4
    terrain:
      fire: [B1, C1]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then push cards away from placed
deck:
  cards:
  - id: k1
    values: [1, 4, 2, 2]
    kind: fire
  - id: k2
    values: [6, 2, 1, 3]
    kind: fire
    rules: on round end then add placed.mine mana to opponents, for each x in group(chosen) do choose one of (players
      where it.mana > 2), award 2 to chosen_player, player may capture flanked(D4)
  - id: k3
    values: [2, 5, 5, 4]
    kind: water
    rules: on match end when wave != 1d6 then player.right may set tide of match to placed.flips
  - id: k4
    values: [5, 4, 4, 1]
    kind: fire
    rules: aura protect when direction in [east, southeast, southwest, west]
  - id: k5
    values: [2, 2, 4, 6]
    kind: water
  - id: k6
    values: [3, 1, 3, 3]
    kind: fire
players: [red, green, blue]
hands:
  red: [k4, k4, k5, k5, k1, k3]
  green: [k4, k2, k5, k3, k1, k3]
  blue: [k4, k2, k5, k1, k5, k2]
pile: [k4, k1, k5, k2, k6, k4, k4, k2]
destiny: {id: rock, cell: C1}
moves: [play k5 D2, play k1 D1, play k4 B1, play k5 C4, play k4 C3]
expect:
  board:
    B1: {card: k4, owner: blue, facing: blue}
    D1: {card: k1, owner: green, facing: green}
    C3: {card: k4, owner: green, facing: green}
    D3: {card: k5, owner: red, facing: red}
    C4: {card: k5, owner: green, facing: green}
  counters: {}
  hands:
    red: [k4, k4, k1, k3]
    green: [k2, k5, k3, k3]
    blue: [k2, k5, k1, k5, k2]
  scores: {red: 1, green: 3, blue: 1}
  destiny: rock
  to_move: blue
  legal: [play k2 A1, play k2 A2, play k2 B2, play k2 C2, play k2 D2, play k2 A3, play k2 B3, play k2 A4, play k2
      B4, play k2 D4, play k5 A1, play k5 A2, play k5 B2, play k5 C2, play k5 D2, play k5 A3, play k5 B3, play k5
      A4, play k5 B4, play k5 D4, play k1 A1, play k1 A2, play k1 B2, play k1 C2, play k1 D2, play k1 A3, play k1
      B3, play k1 A4, play k1 B4, play k1 D4]
  finished: false
  winners: []
  pile: [k4, k1, k5, k2, k6, k4, k4, k2]
  blocked: [C1]
---
name: later third 29
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C4, C1]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start then capture flanked(placed)
    on hold when placed.hidden then attack with placed
    on round start then attack with [empty, destiny]
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [2, 6, 6, 4]
    kind: fire
  - id: k2
    values: [5, 2, 3, 6]
    kind: water
  - id: k3
    values: [5, 2, 5, 5]
    kind: water
  - id: k4
    values: [1, 6, 1, 5]
    kind: water
  - id: k5
    values: [5, 1, 3, 3]
    kind: fire
    rules: aura on captured then swap hands with one of players
  - id: k6
    values: [3, 6, 2, 4]
    kind: fire
players: [green, yellow]
hands:
  green: [k3, k1, k6, k4, k5, k3, k3, k3]
  yellow: [k4, k3, k3, k4, k4, k1, k2, k4]
pile: [k1, k4, k3]
destiny: {id: rock, cell: A3}
moves: [play k3 D5, play k4 C2, play k5 E1, play k3 C3, play k1 A4]
expect:
  board:
    E1: {card: k5, owner: green, facing: green}
    C2: {card: k4, owner: yellow, facing: yellow}
    C3: {card: k3, owner: yellow, facing: yellow}
    A4: {card: k1, owner: green, facing: green}
    D5: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: [k6, k4, k3, k3, k3]
    yellow: [k3, k4, k4, k1, k2, k4]
  scores: {green: 3, yellow: 2}
  destiny: rock
  to_move: yellow
  legal: [play k3 A1, play k3 B1, play k3 C1, play k3 D1, play k3 A2, play k3 B2, play k3 D2, play k3 E2, play k3
      B3, play k3 D3, play k3 E3, play k3 B4, play k3 C4, play k3 D4, play k3 E4, play k3 A5, play k3 B5, play k3
      C5, play k3 E5, play k4 A1, play k4 B1, play k4 C1, play k4 D1, play k4 A2, play k4 B2, play k4 D2, play k4
      E2, play k4 B3, play k4 D3, play k4 E3, play k4 B4, play k4 C4, play k4 D4, play k4 E4, play k4 A5, play k4
      B5, play k4 C5, play k4 E5, play k1 A1, play k1 B1, play k1 C1, play k1 D1, play k1 A2, play k1 B2, play k1
      D2, play k1 E2, play k1 B3, play k1 D3, play k1 E3, play k1 B4, play k1 C4, play k1 D4, play k1 E4, play k1
      A5, play k1 B5, play k1 C5, play k1 E5, play k2 A1, play k2 B1, play k2 C1, play k2 D1, play k2 A2, play k2
      B2, play k2 D2, play k2 E2, play k2 B3, play k2 D3, play k2 E3, play k2 B4, play k2 C4, play k2 D4, play k2
      E4, play k2 A5, play k2 B5, play k2 C5, play k2 E5]
  finished: false
  winners: []
  pile: [k1, k4, k3]
  blocked: [A3]
---
name: later third 30
variant:
  board:
    area: A1:E2
    terrain:
      fire: [E1, D2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    value - 5 when side != north
    fight all around when odd(5)
    cascade fully
deck:
  cards:
  - id: k1
    values: [1, 6, 2, 6]
    kind: fire
  - id: k2
    values: [4, 2, 3, 2]
    kind: water
  - id: k3
    values: [3, 6, 6, 1]
    kind: fire
    rules: on round end when even(this.below.boost) then (players with least count(it.cards)) must capture flanked(placed),
      may boost cards next to this by 2
  - id: k4
    values: [1, 6, 3, 1]
    kind: water
  - id: k5
    values: [5, 1, 3, 3]
    kind: water
  - id: k6
    values: [6, 1, 1, 5]
    kind: fire
    rules: on start when not player in opponents then add 1 mana to one of players at random
players: [blue, yellow]
hands:
  blue: [k2, k6, k2, k5, k1]
  yellow: [k5, k4, k2, k1, k2]
pile: [k4, k5, k2]
destiny: {id: rock, cell: A2}
moves: [play k2 E2, play k5 B1, play k6 D2, play k2 A1, play k5 C2, play k2 D1, play k1 C1, play k4 B2, play k2
    E1]
expect:
  board:
    A1: {card: k2, owner: yellow, facing: yellow}
    B1: {card: k5, owner: yellow, facing: yellow}
    C1: {card: k1, owner: blue, facing: blue}
    D1: {card: k2, owner: blue, facing: blue}
    E1: {card: k2, owner: blue, facing: blue}
    B2: {card: k4, owner: yellow, facing: yellow}
    C2: {card: k5, owner: blue, facing: blue}
    D2: {card: k6, owner: blue, facing: blue}
    E2: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    yellow: [k1]
  scores: {blue: 6, yellow: 3}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k4, k5, k2]
  blocked: [A2]
---
name: later third 31
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C4, A2]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    silence when card.hidden
    wrap board
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [2, 2, 1, 3]
    kind: fire
  - id: k2
    values: [5, 3, 4, 2]
    kind: fire
    rules: on round start when placed.owner != player.right then give one of cards to one of players at random,
      for each x in between(placed, placed) do player must push cards next to x.above toward destiny.left fully
  - id: k3
    values: [2, 1, 3, 3]
    kind: water
  - id: k4
    values: [4, 3, 1, 2]
    kind: fire
  - id: k5
    values: [6, 2, 3, 3]
    kind: water
  - id: k6
    values: [1, 4, 5, 6]
    kind: water
players: [green, yellow, blue, red]
hands:
  green: [k3, k4, k2, k3]
  yellow: [k4, k6, k3, k4]
  blue: [k6, k6, k2, k2]
  red: [k2, k4, k1, k5]
pile: [k6, k3, k5, k6, k4, k1, k6, k4]
destiny: {id: rock, cell: E1}
dice: [3, 4]
moves: [play k4 A1, play k3 A5, play k2 E5, play k2 D2, choose E5, choose E5, play k3 B3, play k4 E3, play k6 D4]
expect:
  board:
    A1: {card: k4, owner: green, facing: green}
    D2: {card: k2, owner: red, facing: red}
    B3: {card: k3, owner: green, facing: green}
    E3: {card: k4, owner: yellow, facing: yellow}
    D4: {card: k6, owner: blue, facing: blue}
    A5: {card: k3, owner: yellow, facing: yellow}
    E5: {card: k2, owner: red, facing: red}
  counters: {}
  hands:
    green: [k2, k3]
    yellow: [k6, k4]
    blue: [k6, k2]
    red: [k4, k1, k5]
  scores: {green: 2, yellow: 2, blue: 1, red: 2}
  destiny: rock
  to_move: red
  legal: [play k4 B1, play k4 C1, play k4 D1, play k4 A2, play k4 B2, play k4 C2, play k4 E2, play k4 A3, play k4
      C3, play k4 D3, play k4 A4, play k4 B4, play k4 C4, play k4 E4, play k4 B5, play k4 C5, play k4 D5, play k1
      B1, play k1 C1, play k1 D1, play k1 A2, play k1 B2, play k1 C2, play k1 E2, play k1 A3, play k1 C3, play k1
      D3, play k1 A4, play k1 B4, play k1 C4, play k1 E4, play k1 B5, play k1 C5, play k1 D5, play k5 B1, play k5
      C1, play k5 D1, play k5 A2, play k5 B2, play k5 C2, play k5 E2, play k5 A3, play k5 C3, play k5 D3, play k5
      A4, play k5 B4, play k5 C4, play k5 E4, play k5 B5, play k5 C5, play k5 D5]
  finished: false
  winners: []
  pile: [k6, k3, k5, k6, k4, k1, k6, k4]
  blocked: [E1]
---
name: later third 32
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A3, A4]
    blocked: [B1]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then choose one of opponents at random, award 2 to chosen_player
    on turn start once per round then may skip one of opponents at random
    on hold then opponents must steal 1 from (players with most it.mana)
deck:
  cards:
  - id: k1
    values: [5, 6, 3, 3]
    kind: fire
  - id: k2
    values: [5, 2, 2, 3]
    kind: fire
  - id: k3
    values: [6, 4, 3, 6]
    kind: fire
  - id: k4
    values: [1, 2, 4, 1]
    kind: fire
  - id: k5
    values: [4, 5, 2, 1]
    kind: fire
  - id: k6
    values: [6, 5, 6, 2]
    kind: water
players: [green, red]
hands:
  green: [k3, k6, k2, k2, k2, k2, k3, k1]
  red: [k4, k2, k2, k6, k5, k3, k5, k2]
pile: [k4, k2, k2]
moves: ['yes', play k3 A5, 'no', play k6 C3, 'no', play k6 E3, 'yes', play k1 D4, 'no', play k3 B4, 'yes', play
    k3 E1, 'yes', play k4 A1, 'no', play k2 D2, 'no', play k2 C5, 'yes', play k5 A2, 'no', play k5 B2, 'no', play
    k2 D5, 'yes', play k2 E2, 'no', play k2 C2, 'no', play k2 B3, 'yes', play k2 E4]
expect:
  board:
    A1: {card: k4, owner: red, facing: red}
    E1: {card: k3, owner: red, facing: red}
    A2: {card: k5, owner: red, facing: red}
    B2: {card: k5, owner: green, facing: green}
    C2: {card: k2, owner: red, facing: red}
    D2: {card: k2, owner: red, facing: red}
    E2: {card: k2, owner: red, facing: red}
    B3: {card: k2, owner: green, facing: green}
    C3: {card: k6, owner: green, facing: green}
    E3: {card: k6, owner: red, facing: red}
    B4: {card: k3, owner: green, facing: green}
    D4: {card: k1, owner: green, facing: green}
    E4: {card: k2, owner: green, facing: green}
    A5: {card: k3, owner: green, facing: green}
    C5: {card: k2, owner: green, facing: green}
    D5: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    red: []
  scores: {green: 25, red: 23}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k4, k2, k2]
  blocked: [B1]
---
name: later third 33
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, B1]
    blocked: [B1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start then one of opponents may discard 1, for each x in columns do (players where it.largest_group > 2) must boost cards by wave
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [3, 1, 1, 2]
    kind: water
  - id: k2
    values: [5, 6, 3, 2]
    kind: fire
  - id: k3
    values: [2, 3, 2, 5]
    kind: fire
    rules: on hold once per match then player must push (players with most count(it.cards)).cards toward direction
      fully
  - id: k4
    values: [4, 6, 2, 3]
    kind: fire
    rules: on hold when placed.above not diagonal to flanked(beyond) then boost one of (placed with most distance(it,
      attacker)) by -1, boost (board in row(defender)) by wave
  - id: k5
    values: [2, 3, 5, 6]
    kind: water
  - id: k6
    values: [5, 1, 6, 5]
    kind: fire
    rules: aura silence when any((cards in row(this)))
players: [yellow, blue]
hands:
  yellow: [k3, k1]
  blue: [k4, k3]
pile: [k2, k3, k2]
destiny: {id: rock, cell: A2}
moves: ['no', play k1 A1, play k3 B2]
expect:
  board:
    A1: {card: k1, owner: yellow, facing: yellow}
    B2: {card: k3, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: [k3]
    blue: [k4]
  scores: {yellow: 1, blue: 1}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow, blue]
  pile: [k2, k3, k2]
  blocked: [B1, A2]
---
name: later third 34
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D3, C4]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when count((cards in row(attacker))) > match.tide then for each x in columns do capture flanked(defender)
    on round end then may boost cards next to B4.above by 1
deck:
  cards:
  - id: k1
    values: [3, 1, 1, 4]
    kind: fire
    rules: on match end when placed.terrain = destiny.kind then boost placed by -1
  - id: k2
    values: [2, 6, 4, 2]
    kind: water
  - id: k3
    values: [3, 1, 1, 4]
    kind: water
  - id: k4
    values: [3, 3, 1, 5]
    kind: water
  - id: k5
    values: [6, 5, 4, 4]
    kind: fire
    rules: reach 2
  - id: k6
    values: [4, 5, 4, 3]
    kind: water
players: [blue, red, green, yellow]
hands:
  blue: [k6, k5, k1]
  red: [k1, k4, k2]
  green: [k1, k5, k6]
  yellow: [k1, k1, k4]
pile: [k5, k4, k4, k4, k5, k3, k4, k3]
moves: [play k1 C2, play k1 C3, play k5 D4, play k4 B2, 'yes', play k5 D2, play k2 B3, play k1 D3, play k1 B4, 'no',
  play k6 C4, 'yes']
expect:
  board:
    B2: {card: k4, owner: red, facing: red, boost: 2}
    C2: {card: k1, owner: blue, facing: blue}
    D2: {card: k5, owner: blue, facing: blue}
    B3: {card: k2, owner: yellow, facing: yellow}
    C3: {card: k1, owner: red, facing: red, boost: 2}
    D3: {card: k1, owner: green, facing: green}
    B4: {card: k1, owner: yellow, facing: yellow, boost: 1}
    C4: {card: k6, owner: blue, facing: blue}
    D4: {card: k5, owner: green, facing: green}
  counters: {}
  hands:
    blue: []
    red: [k4]
    green: [k6]
    yellow: [k1]
  scores: {blue: 3, red: 2, green: 2, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k5, k4, k4, k4, k5, k3, k4, k3]
  blocked: []
---
name: later third 35
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B2, A2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    capture when placed.owner.left in (players where it.seat > 2)
    defense + card.line
    cascade fully
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [4, 3, 1, 5]
    kind: fire
  - id: k2
    values: [1, 4, 3, 5]
    kind: fire
  - id: k3
    values: [4, 6, 6, 5]
    kind: water
  - id: k4
    values: [6, 4, 2, 6]
    kind: fire
  - id: k5
    values: [5, 3, 3, 6]
    kind: fire
  - id: k6
    values: [6, 6, 3, 1]
    kind: water
players: [red, yellow, blue, green]
hands:
  red: [k4, k4, k3]
  yellow: [k1, k2, k6]
  blue: [k5, k5, k2]
  green: [k4, k2, k1]
pile: [k1, k2, k5, k2, k2, k5, k4, k4]
moves: [play k3 B2, play k2 A3, play k2 B1, play k1 C1, play k4 A1]
expect:
  board:
    A1: {card: k4, owner: red, facing: red}
    B1: {card: k2, owner: blue, facing: blue}
    C1: {card: k1, owner: green, facing: green}
    B2: {card: k3, owner: red, facing: red}
    A3: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: [k4]
    yellow: [k1, k6]
    blue: [k5, k5]
    green: [k4, k2]
  scores: {red: 2, yellow: 1, blue: 1, green: 1}
  destiny: null
  to_move: yellow
  legal: [play k1 A2, play k1 C2, play k1 B3, play k1 C3, play k6 A2, play k6 C2, play k6 B3, play k6 C3]
  finished: false
  winners: []
  pile: [k1, k2, k5, k2, k2, k5, k4, k4]
  blocked: []
---
name: later third 36
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A5, B1]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start then hide one of cards at random
deck:
  cards:
  - id: k1
    values: [4, 6, 1, 5]
    kind: water
    rules: on match end then for each x in columns when placed.column > wave do boost cards by turn, (players with
      least it.hand) may boost cards next to placed by -1
  - id: k2
    values: [3, 6, 5, 2]
    kind: water
  - id: k3
    values: [2, 6, 5, 3]
    kind: water
  - id: k4
    values: [2, 2, 3, 4]
    kind: fire
  - id: k5
    values: [6, 1, 1, 3]
    kind: fire
    rules: on round start when any(flanked(placed)) then one of players at random may boost one of cards by 1
  - id: k6
    values: [1, 5, 3, 2]
    kind: fire
players: [blue, red]
hands:
  blue: [k5, k4, k3, k4, k2, k2, k6, k4]
  red: [k1, k5, k5, k6, k1, k2, k5, k6]
pile: []
destiny: {id: rock, cell: A2}
dice: [2, 1, 4, 3, 4, 3, 8, 2, 3, 10, 9, 5, 6, 11]
moves: [play k4 E5, play k2 B2, play k2 D2, play k5 B3, play k3 D4, play k6 A4, play k6 E3, play k1 D1, play k2
    C2, play k5 C4, play k5 A1, play k6 C1, play k4 A3, play k1 B5, play k4 D5, play k5 C3, 'no', 'yes', 'yes',
  'yes', 'no', 'no', 'no', 'no', 'no', 'yes', 'no', 'yes', 'yes', 'no', 'yes', 'yes', 'no', 'no', 'yes', 'no']
expect:
  board:
    A1: {card: k5, owner: blue, facing: blue, boost: 170}
    C1: {card: k6, owner: red, facing: red, boost: 170}
    D1: {card: k1, owner: red, facing: red, boost: 170}
    B2: {card: k2, owner: red, facing: red, hidden: true, boost: 170}
    C2: {card: k2, owner: blue, facing: blue, boost: 161}
    D2: {card: k2, owner: blue, facing: blue, hidden: true, boost: 170}
    A3: {card: k4, owner: blue, facing: blue, boost: 170}
    B3: {card: k5, owner: red, facing: red, boost: 161}
    C3: {card: k5, owner: red, facing: red, boost: 170}
    E3: {card: k6, owner: blue, facing: blue, boost: 170}
    A4: {card: k6, owner: red, facing: red, boost: 170}
    C4: {card: k5, owner: red, facing: red, hidden: true, boost: 161}
    D4: {card: k3, owner: blue, facing: blue, hidden: true, boost: 170}
    B5: {card: k1, owner: red, facing: red, boost: 170}
    D5: {card: k4, owner: blue, facing: blue, boost: 170}
    E5: {card: k4, owner: blue, facing: blue, hidden: true, boost: 170}
  counters: {}
  hands:
    blue: []
    red: []
  scores: {blue: 8, red: 8}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue, red]
  pile: []
  blocked: [A2]
---
name: later third 37
variant:
  board:
    area: A1:D4
    terrain:
      fire: [B4, C2]
    blocked: [C3]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    face freely when placed.owner = player
    on start when placed.kind in ["fire", "water"] then for each x in [B1:C3, placed.above] when B4.owner = player do x.owner.right must swap hands with one of opponents
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [1, 6, 4, 1]
    kind: water
  - id: k2
    values: [6, 1, 4, 1]
    kind: fire
  - id: k3
    values: [1, 3, 3, 3]
    kind: fire
  - id: k4
    values: [5, 5, 6, 1]
    kind: water
  - id: k5
    values: [3, 2, 5, 5]
    kind: fire
  - id: k6
    values: [1, 1, 6, 3]
    kind: fire
players: [red, yellow, green]
hands:
  red: [k6, k4, k1, k1, k5, k6]
  yellow: [k2, k6, k1, k1, k3, k3]
  green: [k4, k4, k1, k1, k4, k5]
pile: [k4, k3, k2, k1, k3, k6, k4, k3]
destiny: {id: rock, cell: A3}
moves: [play k1 B1, face blue, play k1 D3, face green, play k4 B3]
expect:
  board:
    B1: {card: k1, owner: red, facing: blue}
    B3: {card: k4, owner: green, facing: blue}
    D3: {card: k1, owner: yellow, facing: green}
  counters: {}
  hands:
    red: [k6, k4, k1, k5, k6]
    yellow: [k2, k6, k1, k3, k3]
    green: [k4, k1, k1, k4, k5]
  scores: {red: 1, yellow: 1, green: 1}
  destiny: rock
  to_move: green
  legal: [face blue, face red, face green, face yellow]
  finished: false
  winners: []
  pile: [k4, k3, k2, k1, k3, k6, k4, k3]
  blocked: [A3, C3]
---
name: later third 38
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C2, C4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end then player must copy numbers of one of cards onto one of cards, for each x in opponents when destiny.kind != "" do x must deal to chosen.below, push one of cards away from placed
    attack - match.tide
    on captured when (victim in (players with least it.hand) or victim in opponents) then choose one of opponents, award 2 to chosen_player, attack with one of cards at random
deck:
  cards:
  - id: k1
    values: [1, 3, 4, 4]
    kind: water
  - id: k2
    values: [1, 1, 1, 1]
    kind: water
    rules: aura attack + distance(previous, placed)
  - id: k3
    values: [2, 4, 6, 4]
    kind: fire
  - id: k4
    values: [6, 3, 6, 3]
    kind: water
  - id: k5
    values: [6, 4, 4, 2]
    kind: fire
  - id: k6
    values: [6, 1, 1, 6]
    kind: fire
players: [red, blue]
hands:
  red: [k6, k4, k6, k6, k6]
  blue: [k1, k2, k6, k5, k6]
pile: [k3, k2, k4]
destiny: {id: rock, cell: D2}
dice: [5, 2, 6, 2, 5, 6]
moves: [play k6 D3, play k2 B2, play k4 C4, play k1 B3, play k6 C2, play k5 C3, play k6 D4, play k6 B4, choose B3,
  choose B4]
expect:
  board:
    B2: {card: k2, owner: blue, facing: blue}
    C2: {card: k6, owner: blue, facing: blue}
    B3: {card: k1, owner: blue, facing: blue}
    C3: {card: k5, owner: red, facing: red}
    D3: {card: k6, owner: red, facing: red}
    B4: {card: k6, owner: blue, facing: blue}
    C4: {card: k4, owner: red, facing: red}
    D4: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    red: [k6]
    blue: [k6]
  scores: {red: 10, blue: 10}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red, blue]
  pile: [k3, k2, k4]
  blocked: [D2]
---
name: later third 39
variant:
  board:
    area: A1:F1
    terrain:
      fire: [E1, C1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end once per match then may choose one of players, award 2 to chosen_player
    protect when placed.left not next to [border, placed]
    attack + 2d3
    wrap board
deck:
  cards:
  - id: k1
    values: [2, 4, 1, 1]
    kind: fire
  - id: k2
    values: [5, 4, 3, 2]
    kind: fire
  - id: k3
    values: [2, 2, 4, 4]
    kind: water
  - id: k4
    values: [5, 5, 1, 5]
    kind: water
  - id: k5
    values: [2, 1, 4, 1]
    kind: water
  - id: k6
    values: [6, 2, 5, 3]
    kind: fire
players: [blue, green]
hands:
  blue: [k3, k1, k4]
  green: [k3, k6, k1]
pile: [k5, k1, k1]
destiny: {id: rock, cell: C1}
dice: [1, 3, 2, 1, 2, 3]
moves: [play k1 B1, 'yes', choose green, play k3 D1, 'no', play k4 E1, play k1 A1, 'yes', choose blue, play k3 F1]
expect:
  board:
    A1: {card: k1, owner: blue, facing: blue}
    B1: {card: k1, owner: green, facing: green}
    D1: {card: k3, owner: blue, facing: blue}
    E1: {card: k4, owner: blue, facing: blue}
    F1: {card: k3, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    green: [k6]
  scores: {blue: 6, green: 3}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k5, k1, k1]
  blocked: [C1]
---
name: later third 40
variant:
  board:
    area: A1:E2
    terrain:
      fire: [D2, B2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then set mine of E2 to ((attack - 2) / 3), swap hands with victim.left
    cascade fully
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [4, 6, 1, 4]
    kind: water
  - id: k2
    values: [5, 5, 3, 2]
    kind: fire
  - id: k3
    values: [6, 1, 4, 6]
    kind: fire
  - id: k4
    values: [4, 3, 4, 3]
    kind: fire
  - id: k5
    values: [4, 5, 5, 6]
    kind: water
  - id: k6
    values: [2, 6, 1, 1]
    kind: water
    rules: aura on round start then steal 1 from one of opponents at random
players: [red, blue, yellow, green]
hands:
  red: [k6, k6, k3]
  blue: [k5, k5, k2]
  yellow: [k3, k5, k5]
  green: [k5, k2, k1]
pile: [k4, k3, k2]
dice: [1]
moves: [play k3 A2, play k5 A1, play k3 E1, play k5 B2, play k6 C1, play k2 C2, play k5 D2, play k2 B1, play k5
    E2, play k5 D1]
expect:
  board:
    A1: {card: k5, owner: blue, facing: blue}
    B1: {card: k2, owner: green, facing: green}
    C1: {card: k6, owner: blue, facing: blue}
    D1: {card: k5, owner: yellow, facing: yellow}
    E1: {card: k3, owner: blue, facing: blue}
    A2: {card: k3, owner: blue, facing: blue}
    B2: {card: k5, owner: green, facing: green}
    C2: {card: k2, owner: blue, facing: blue}
    D2: {card: k5, owner: yellow, facing: yellow}
    E2: {card: k5, owner: blue, facing: blue}
  counters:
    mine: {E2: 1}
  hands:
    red: []
    blue: []
    yellow: []
    green: [k1, k6]
  scores: {red: 0, blue: 6, yellow: 2, green: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue, green]
  pile: [k4, k3, k2]
  blocked: []
---
name: later third 41
variant:
  board:
    area: A1:D4
    terrain:
      fire: [D2, C4]
    blocked: [A4]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture then for each x in (players with most it.mana) do may choose one of players, award 2 to chosen_player, for each y in [border, defender] do one of players at random may draw 1, opponents may hide chosen
    on turn end once per round then for each x in (players where it.largest_group > 2) do for each y in (border with most it.age) do add 1 mana to one of opponents at random
deck:
  cards:
  - id: k1
    values: [4, 1, 3, 1]
    kind: water
  - id: k2
    values: [3, 1, 6, 4]
    kind: water
  - id: k3
    values: [3, 1, 1, 1]
    kind: fire
  - id: k4
    values: [1, 4, 2, 5]
    kind: water
  - id: k5
    values: [4, 1, 2, 4]
    kind: fire
    rules: on turn start once per turn then for each x in flanked(destiny) when this.left in board do capture flanked(this.below)
  - id: k6
    values: [6, 2, 3, 1]
    kind: water
players: [blue, green, red, yellow]
hands:
  blue: [k4, k2, k1, k4]
  green: [k2, k4, k2, k1]
  red: [k6, k1, k2, k6]
  yellow: [k1, k6, k3, k6]
pile: [k4, k3, k3]
moves: [play k2 A3, play k1 D2, play k1 A2, play k1 D1, play k1 D4]
expect:
  board:
    D1: {card: k1, owner: yellow, facing: yellow}
    A2: {card: k1, owner: red, facing: red}
    D2: {card: k1, owner: green, facing: green}
    A3: {card: k2, owner: blue, facing: blue}
    D4: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: [k4, k4]
    green: [k2, k4, k2]
    red: [k6, k2, k6]
    yellow: [k6, k3, k6]
  scores: {blue: 2, green: 1, red: 1, yellow: 1}
  destiny: null
  to_move: green
  legal: [play k2 A1, play k2 B1, play k2 C1, play k2 B2, play k2 C2, play k2 B3, play k2 C3, play k2 D3, play k2
      B4, play k2 C4, play k4 A1, play k4 B1, play k4 C1, play k4 B2, play k4 C2, play k4 B3, play k4 C3, play k4
      D3, play k4 B4, play k4 C4]
  finished: false
  winners: []
  pile: [k4, k3, k3]
  blocked: [A4]
---
name: later third 42
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, B1]
    blocked: [A1]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end when any((cards with least it.total)) then push corners away from northeast
deck:
  cards:
  - id: k1
    values: [6, 3, 6, 2]
    kind: fire
  - id: k2
    values: [1, 2, 4, 5]
    kind: fire
  - id: k3
    values: [5, 1, 3, 5]
    kind: fire
  - id: k4
    values: [4, 2, 3, 6]
    kind: fire
    rules: aura face freely
  - id: k5
    values: [6, 6, 3, 4]
    kind: water
  - id: k6
    values: [4, 6, 1, 3]
    kind: water
players: [yellow, green, blue]
hands:
  yellow: [k2, k5]
  green: [k1, k6]
  blue: [k5, k4]
pile: [k4, k3, k6, k2, k1, k1, k2, k4]
destiny: {id: rock, cell: B1}
moves: [play k5 A2, play k1 B2]
expect:
  board:
    A2: {card: k5, owner: yellow, facing: yellow}
    B2: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    yellow: [k2]
    green: [k6]
    blue: [k5, k4]
  scores: {yellow: 1, green: 1, blue: 0}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow, green]
  pile: [k4, k3, k6, k2, k1, k1, k2, k4]
  blocked: [A1, B1]
---
name: later third 43
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B3, B1]
    blocked: [C2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when even(abs(-defender.flips + 2))
    cascade fully
deck:
  cards:
  - id: k1
    values: [6, 3, 6, 3]
    kind: water
  - id: k2
    values: [3, 6, 4, 4]
    kind: water
  - id: k3
    values: [3, 3, 4, 2]
    kind: fire
  - id: k4
    values: [1, 4, 5, 5]
    kind: fire
  - id: k5
    values: [6, 5, 5, 2]
    kind: fire
  - id: k6
    values: [5, 5, 1, 2]
    kind: water
    rules: value + number when (C3.owner.left in players or card.hidden)
players: [blue, yellow]
hands:
  blue: [k3, k1, k2, k1, k3]
  yellow: [k5, k6, k1, k2, k3]
pile: [k5, k5, k6, k4, k3, k5, k5, k1]
destiny: {id: rock, cell: C3}
moves: [play k1 C1, play k2 B2, play k2 A2, play k3 B3, play k1 A3, play k6 B1, play k3 A1]
expect:
  board:
    A1: {card: k3, owner: blue, facing: blue}
    B1: {card: k6, owner: yellow, facing: yellow}
    C1: {card: k1, owner: blue, facing: blue}
    A2: {card: k2, owner: blue, facing: blue}
    B2: {card: k2, owner: yellow, facing: yellow}
    A3: {card: k1, owner: blue, facing: blue}
    B3: {card: k3, owner: yellow, facing: yellow}
  counters: {}
  hands:
    blue: [k3]
    yellow: [k5, k1]
  scores: {blue: 4, yellow: 3}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k5, k5, k6, k4, k3, k5, k5, k1]
  blocked: [C2, C3]
---
name: later third 44
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C3, A2]
    blocked: [E3]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end once per match then player may attack with one of cards at random
    score - 1 for each of [cards, destiny] when destiny.terrain != ""
    lowest wins
    cascade fully
deck:
  cards:
  - id: k1
    values: [5, 2, 5, 1]
    kind: water
  - id: k2
    values: [6, 5, 5, 2]
    kind: fire
  - id: k3
    values: [5, 3, 6, 4]
    kind: fire
  - id: k4
    values: [4, 1, 1, 1]
    kind: water
  - id: k5
    values: [3, 3, 1, 5]
    kind: water
    rules: aura value - match.tide when card.right.owner = this.above.owner.right
  - id: k6
    values: [4, 4, 1, 1]
    kind: water
players: [red, blue]
hands:
  red: [k2, k4, k6, k4, k3, k5, k2, k3]
  blue: [k1, k1, k1, k6, k6, k3, k4, k2]
pile: [k5, k4, k2, k4, k4, k3, k1, k5]
destiny: {id: rock, cell: D1}
dice: [1]
moves: [play k3 A3, 'yes', play k3 E4, 'yes', play k4 D2, play k4 A5, play k6 C1, play k2 C4, play k2 C2, play k6
    A4, play k3 B5, play k1 C5, play k5 A1, play k1 B3, play k4 B2, play k6 B4, play k2 E2, play k1 D5]
expect:
  board:
    A1: {card: k5, owner: red, facing: red}
    C1: {card: k6, owner: red, facing: red}
    B2: {card: k4, owner: red, facing: red}
    C2: {card: k2, owner: red, facing: red}
    D2: {card: k4, owner: red, facing: red}
    E2: {card: k2, owner: red, facing: red}
    A3: {card: k3, owner: red, facing: red}
    B3: {card: k1, owner: blue, facing: blue}
    A4: {card: k6, owner: blue, facing: blue}
    B4: {card: k6, owner: blue, facing: blue}
    C4: {card: k2, owner: blue, facing: blue}
    E4: {card: k3, owner: blue, facing: blue}
    A5: {card: k4, owner: red, facing: red}
    B5: {card: k3, owner: red, facing: red}
    C5: {card: k1, owner: blue, facing: blue}
    D5: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    red: []
    blue: []
  scores: {red: 9, blue: 7}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k5, k4, k2, k4, k4, k3, k1, k5]
  blocked: [D1, E3]
---
name: later third 45
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, A1]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place once per turn then push cards next to destiny away from north fully
    silence when card.left diagonal to board
    cascade fully
deck:
  cards:
  - id: k1
    values: [5, 4, 4, 1]
    kind: fire
  - id: k2
    values: [6, 3, 1, 4]
    kind: water
  - id: k3
    values: [1, 6, 5, 2]
    kind: fire
  - id: k4
    values: [2, 6, 4, 5]
    kind: fire
  - id: k5
    values: [1, 1, 2, 2]
    kind: fire
  - id: k6
    values: [3, 1, 6, 6]
    kind: fire
players: [green, blue, red, yellow]
hands:
  green: [k2]
  blue: [k5]
  red: [k3]
  yellow: [k5]
pile: [k6, k3, k1, k2, k1, k5, k2, k6]
moves: [play k2 B1, play k5 A2, play k3 B2, play k5 A1]
expect:
  board:
    A1: {card: k5, owner: yellow, facing: yellow}
    B1: {card: k2, owner: green, facing: green}
    A2: {card: k5, owner: blue, facing: blue}
    B2: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    blue: []
    red: []
    yellow: []
  scores: {green: 1, blue: 1, red: 1, yellow: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, blue, red, yellow]
  pile: [k6, k3, k1, k2, k1, k5, k2, k6]
  blocked: []
---
name: later third 46
variant:
  board:
    area: A1:D3
    terrain:
      fire: [A1, D2]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then may boost beyond by -1
    on turn end when odd(placed.diagonal_line) then for each x in between(card.left, placed.below) do award sum(it.age for each of captured) to (players where it.seat > 2)
    on place then reveal (cards next to opponents.cards), for each x in (players with least count(it.cards)) do add wave tide to match, for each y in opponents do may swap hands with one of players at random
    wrap board
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [2, 5, 6, 1]
    kind: water
  - id: k2
    values: [1, 5, 6, 6]
    kind: water
    rules: aura on round end when even(max(it.total for each of captured)) then player.right must boost this.above
      by 2
  - id: k3
    values: [1, 1, 4, 4]
    kind: water
  - id: k4
    values: [5, 5, 5, 3]
    kind: fire
  - id: k5
    values: [5, 5, 6, 4]
    kind: fire
  - id: k6
    values: [4, 2, 5, 3]
    kind: fire
players: [red, green]
hands:
  red: [k3, k3, k3, k6, k5, k1]
  green: [k5, k5, k4, k1, k3, k6]
pile: []
destiny: {id: rock, cell: D1}
moves: [play k6 C1, 'no', play k1 B3, 'yes', 'no', play k6 B2, 'no', play k5 C3, 'yes', 'yes', play k3 A2, 'no',
  play k3 A3, 'no']
expect:
  board:
    C1: {card: k6, owner: green, facing: green}
    A2: {card: k3, owner: red, facing: red}
    B2: {card: k6, owner: red, facing: red}
    A3: {card: k3, owner: green, facing: green}
    B3: {card: k1, owner: green, facing: green}
    C3: {card: k5, owner: green, facing: green}
  counters: {}
  hands:
    red: [k5, k5, k4]
    green: [k3, k3, k1]
  scores: {red: 2, green: 4}
  destiny: rock
  to_move: red
  legal: [play k5 A1, play k5 B1, play k5 C2, play k5 D2, play k5 D3, play k4 A1, play k4 B1, play k4 C2, play k4
      D2, play k4 D3]
  finished: false
  winners: []
  pile: []
  blocked: [D1]
---
name: later third 47
variant:
  board:
    area: A1:E2
    terrain:
      fire: [C1, E1]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when not player in placed.owner then player may push one of cards at random toward destiny
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [3, 2, 6, 3]
    kind: water
  - id: k2
    values: [6, 3, 2, 6]
    kind: water
  - id: k3
    values: [5, 5, 5, 5]
    kind: water
  - id: k4
    values: [3, 2, 6, 4]
    kind: water
  - id: k5
    values: [4, 3, 5, 1]
    kind: water
  - id: k6
    values: [4, 3, 1, 5]
    kind: water
players: [yellow, blue, red, green]
hands:
  yellow: [k1, k4, k1]
  blue: [k3, k4, k5]
  red: [k3, k5, k6]
  green: [k5, k4, k6]
pile: [k6, k6, k2, k3, k1, k2, k1, k3]
dice: [2, 1, 5, 5, 1, 6]
moves: [play k4 D2, 'no', play k5 E1, 'yes', play k3 A2, 'yes', play k5 C2, 'no', play k1 C1, 'yes', play k3 A1,
  'yes', play k6 E2, 'yes', play k6 B2, 'no', play k1 B1, 'yes', play k4 D1]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    B1: {card: k1, owner: yellow, facing: yellow}
    C1: {card: k1, owner: blue, facing: blue}
    D1: {card: k4, owner: blue, facing: blue}
    E1: {card: k5, owner: blue, facing: blue}
    A2: {card: k3, owner: red, facing: red}
    B2: {card: k6, owner: yellow, facing: yellow}
    C2: {card: k5, owner: green, facing: green}
    D2: {card: k4, owner: blue, facing: blue}
    E2: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    yellow: []
    blue: []
    red: [k5]
    green: [k4]
  scores: {yellow: 3, blue: 4, red: 2, green: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k6, k6, k2, k3, k1, k2, k1, k3]
  blocked: []
---
name: later third 48
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A1]
    blocked: [B2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then one of players at random must draw 1
    reach turn when card.kind = "fire"
    on captured when max(players.seat) >= wave then push one of between(attacker, attacker) away from direction
deck:
  cards:
  - id: k1
    values: [3, 4, 3, 2]
    kind: water
    rules: on place then boost one of cards at random by placed.allies, (players with least count(it.cards)) must
      push flanked(placed) toward this
  - id: k2
    values: [4, 5, 6, 5]
    kind: fire
  - id: k3
    values: [4, 5, 3, 4]
    kind: fire
    rules: on turn start once per match then capture flanked(destiny)
  - id: k4
    values: [2, 3, 3, 1]
    kind: water
  - id: k5
    values: [2, 4, 3, 2]
    kind: water
  - id: k6
    values: [4, 4, 5, 3]
    kind: fire
players: [green, red]
hands:
  green: [k5, k4]
  red: [k6, k3]
pile: [k1, k3, k1]
dice: [2, 1]
moves: [play k5 A1, play k6 B1, play k3 A2]
expect:
  board:
    A1: {card: k5, owner: green, facing: green}
    B1: {card: k6, owner: red, facing: red}
    A2: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: [k4]
    red: [k3, k1]
  scores: {green: 2, red: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k1]
  blocked: [B2]
---
name: later third 49
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, B1]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end when any((B1:C3 where it.allies <= it.flips)) then player must add 1 mana to opponents, one of (players where it.largest_group > 2) at random may boost one of cards by 1
    on round start once per round when not placed not in empty then set rank of (cards where it.hidden) to placed.west
deck:
  cards:
  - id: k1
    values: [3, 3, 3, 4]
    kind: water
    rules: aura protect when beyond.right.owner = victim
  - id: k2
    values: [5, 1, 2, 4]
    kind: fire
  - id: k3
    values: [6, 6, 3, 6]
    kind: fire
    rules: on turn start then (players where it.largest_group > 2) may push one of cards away from placed fully
  - id: k4
    values: [3, 1, 4, 5]
    kind: water
  - id: k5
    values: [4, 1, 3, 1]
    kind: fire
  - id: k6
    values: [4, 4, 5, 5]
    kind: water
players: [red, green, blue, yellow]
hands:
  red: [k3]
  green: [k3]
  blue: [k5]
  yellow: [k1]
pile: [k5, k2, k5]
moves: [play k3 A1, play k3 A2, play k5 B1, play k1 B2]
expect:
  board:
    A1: {card: k3, owner: red, facing: red}
    B1: {card: k5, owner: yellow, facing: yellow}
    A2: {card: k3, owner: green, facing: green}
    B2: {card: k1, owner: yellow, facing: yellow}
  counters:
    mana: {blue: 1, green: 1, red: 1}
  hands:
    red: []
    green: []
    blue: []
    yellow: []
  scores: {red: 1, green: 1, blue: 0, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k5, k2, k5]
  blocked: []
---
name: later third 50
variant:
  board:
    area: A1:D3
    terrain:
      fire: [A2, C3]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per match when match.tide != match.tide then boost cards by 2, push cards next to previous.above away from destiny fully
    on capture then push (corners with most count(group(it))) away from D3
    wrap board
deck:
  cards:
  - id: k1
    values: [2, 4, 5, 1]
    kind: fire
  - id: k2
    values: [1, 1, 6, 1]
    kind: fire
  - id: k3
    values: [5, 1, 1, 6]
    kind: water
  - id: k4
    values: [2, 1, 4, 1]
    kind: water
  - id: k5
    values: [3, 1, 1, 6]
    kind: water
  - id: k6
    values: [1, 3, 6, 3]
    kind: water
players: [blue, yellow]
hands:
  blue: [k4, k6, k1, k2, k5, k1]
  yellow: [k3, k5, k5, k2, k1, k6]
pile: [k5, k6, k3, k2, k3, k4, k2, k1]
destiny: {id: rock, cell: B1}
moves: [play k1 C1, play k3 B2, play k5 A3, play k5 A1, play k2 A2, play k5 D2, play k6 D3, play k6 C2, play k1
    B3, play k1 C3, play k4 D1]
expect:
  board:
    A1: {card: k5, owner: yellow, facing: yellow}
    C1: {card: k1, owner: yellow, facing: yellow}
    D1: {card: k4, owner: blue, facing: blue}
    A2: {card: k2, owner: yellow, facing: yellow}
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k6, owner: yellow, facing: yellow}
    D2: {card: k5, owner: yellow, facing: yellow}
    A3: {card: k5, owner: blue, facing: blue}
    B3: {card: k1, owner: yellow, facing: yellow}
    C3: {card: k1, owner: yellow, facing: yellow}
    D3: {card: k6, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    yellow: [k2]
  scores: {blue: 4, yellow: 7}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k5, k6, k3, k2, k3, k4, k2, k1]
  blocked: [B1]
---
name: later third 51
variant:
  board:
    area: A1:C3
    terrain:
      fire: [A1, B2]
    blocked: [A2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    score + A3.rounds when card not next to border
    wrap board
    lowest wins
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [2, 5, 2, 4]
    kind: water
    rules: on round start then discard 1, copy numbers of one of cards onto placed
  - id: k2
    values: [3, 2, 4, 3]
    kind: water
  - id: k3
    values: [3, 1, 2, 2]
    kind: water
    rules: on start when match.tide > this.above.boost then push cards next to B1 away from placed, for each x in
      (players where it.mana > 2) when odd(1d4) do one of opponents may boost one of cards by 1
  - id: k4
    values: [1, 1, 3, 5]
    kind: fire
  - id: k5
    values: [3, 6, 6, 3]
    kind: fire
    rules: aura on place then add max(players.hand) tide to match
  - id: k6
    values: [1, 5, 6, 3]
    kind: water
players: [yellow, blue, green, red]
hands:
  yellow: [k4, k5, k6]
  blue: [k1, k6, k1]
  green: [k3, k4, k1]
  red: [k5, k2, k1]
pile: [k3, k5, k6]
moves: [play k6 B1, play k6 A3, play k3 B2, play k2 C2, play k5 C1, play k1 C3, play k1 A1, play k5 B3]
expect:
  board:
    A1: {card: k1, owner: green, facing: green}
    B1: {card: k6, owner: yellow, facing: yellow}
    C1: {card: k5, owner: green, facing: green}
    B2: {card: k3, owner: red, facing: red}
    C2: {card: k2, owner: yellow, facing: yellow}
    A3: {card: k6, owner: blue, facing: blue}
    B3: {card: k5, owner: red, facing: red}
    C3: {card: k1, owner: red, facing: red}
  counters:
    tide: {match: 8}
  hands:
    yellow: [k4]
    blue: [k1]
    green: [k4]
    red: [k1]
  scores: {yellow: 2, blue: 1, green: 2, red: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k3, k5, k6]
  blocked: [A2]
---
name: later third 52
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C2, D4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then player.right must capture flanked(placed)
    value + turn
    lowest wins
deck:
  cards:
  - id: k1
    values: [4, 6, 1, 1]
    kind: water
  - id: k2
    values: [1, 4, 6, 4]
    kind: water
    rules: on turn end once per match then push cards next to placed away from card fully
  - id: k3
    values: [3, 3, 2, 4]
    kind: water
  - id: k4
    values: [1, 1, 2, 1]
    kind: fire
  - id: k5
    values: [3, 3, 2, 1]
    kind: fire
    rules: on place then (players where it.captures > 2) must push cards next to placed away from card, one of players
      at random must discard 1
  - id: k6
    values: [6, 5, 2, 2]
    kind: water
    rules: aura on round end when destiny not in (board in row(placed)) then return one of (empty with most distance(it,
      it)) to B3.owner
players: [blue, green]
hands:
  blue: [k5, k1, k1, k4, k5]
  green: [k4, k4, k3, k2, k5]
pile: []
dice: [2, 1, 1]
moves: [play k5 D4, discard k2, play k3 B3, play k1 C4, play k4 C3, play k5 C2, discard k1, play k4 D3, play k4
    B2, play k5 B4]
expect:
  board:
    B2: {card: k4, owner: blue, facing: blue}
    C2: {card: k5, owner: blue, facing: blue}
    B3: {card: k3, owner: green, facing: green}
    C3: {card: k4, owner: green, facing: green}
    D3: {card: k4, owner: green, facing: green}
    B4: {card: k5, owner: green, facing: green}
    C4: {card: k1, owner: blue, facing: blue}
    D4: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    green: []
  scores: {blue: 4, green: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue, green]
  pile: []
  blocked: []
---
name: later third 53
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C3, A3]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    forbid when odd(round)
    on hold once per round when direction in [southwest, northeast, southeast, west] then player may boost flanked(placed.below) by 2
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [1, 4, 2, 1]
    kind: fire
    rules: attack + match.tide when defender.owner != player.left
  - id: k2
    values: [3, 4, 6, 6]
    kind: fire
  - id: k3
    values: [2, 6, 1, 5]
    kind: water
    rules: on capture then push cards next to placed toward east fully, push one of cards toward direction
  - id: k4
    values: [2, 2, 6, 6]
    kind: fire
  - id: k5
    values: [5, 2, 1, 5]
    kind: fire
  - id: k6
    values: [2, 2, 5, 4]
    kind: fire
    rules: aura on hold when 1d6 != beyond.rounds then skip one of opponents at random
players: [yellow, green, blue]
hands:
  yellow: [k5, k1, k3, k1, k4, k1]
  green: [k4, k1, k2, k5, k5, k4]
  blue: [k4, k2, k1, k2, k6, k5]
pile: [k3, k6, k6]
destiny: {id: rock, cell: A1}
moves: [play k5 A2, play k1 A4, play k5 C2, play k1 A3, play k4 D1, play k1 B1, play k4 D4, play k5 B4, play k2
    B2]
expect:
  board:
    B1: {card: k1, owner: blue, facing: blue}
    D1: {card: k4, owner: green, facing: green}
    A2: {card: k5, owner: blue, facing: blue}
    B2: {card: k2, owner: blue, facing: blue}
    C2: {card: k5, owner: blue, facing: blue}
    A3: {card: k1, owner: yellow, facing: yellow}
    A4: {card: k1, owner: green, facing: green}
    B4: {card: k5, owner: green, facing: green}
    D4: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k3, k1, k1]
    green: [k2, k5, k4]
    blue: [k4, k2, k6]
  scores: {yellow: 2, green: 3, blue: 4}
  destiny: rock
  to_move: yellow
  legal: [play k3 C1, play k3 D2, play k3 B3, play k3 C3, play k3 D3, play k3 C4, play k1 C1, play k1 D2, play k1
      B3, play k1 C3, play k1 D3, play k1 C4]
  finished: false
  winners: []
  pile: [k3, k6, k6]
  blocked: [A1]
---
name: later third 54
variant:
  board:
    area: A1:E5
    terrain:
      fire: [D5, E2]
    blocked: [B3]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    value - 3 when card.owner = B4.owner
    on hold once per turn then reveal one of cards at random, attacker.left.owner may capture flanked(attacker)
deck:
  cards:
  - id: k1
    values: [3, 3, 5, 1]
    kind: water
    rules: fight all around
  - id: k2
    values: [4, 3, 3, 2]
    kind: fire
    rules: on round end once per match then add distance(this, C4) mana to opponents
  - id: k3
    values: [2, 1, 2, 2]
    kind: water
  - id: k4
    values: [5, 4, 2, 3]
    kind: water
    rules: cascade fully
  - id: k5
    values: [4, 4, 4, 4]
    kind: water
  - id: k6
    values: [6, 3, 1, 4]
    kind: water
players: [red, blue]
hands:
  red: [k3, k1, k4, k6, k4, k3, k2, k2]
  blue: [k4, k5, k5, k6, k2, k5, k1, k3]
pile: []
destiny: {id: rock, cell: C4}
dice: [2, 3, 9, 3]
moves: [play k2 C1, play k6 C3, play k2 C2, play k5 A2, play k1 B1, play k5 B4, play k4 A1, play k3 E4, play k6
    E1, play k1 A5, play k4 D1, play k2 E2, play k3 E3, play k4 D4, play k3 C5, play k5 A4]
expect:
  board:
    A1: {card: k4, owner: red, facing: red}
    B1: {card: k1, owner: red, facing: red}
    C1: {card: k2, owner: red, facing: red}
    D1: {card: k4, owner: red, facing: red}
    E1: {card: k6, owner: red, facing: red}
    A2: {card: k5, owner: red, facing: red}
    C2: {card: k2, owner: red, facing: red}
    E2: {card: k2, owner: red, facing: red}
    C3: {card: k6, owner: blue, facing: blue}
    E3: {card: k3, owner: red, facing: red}
    A4: {card: k5, owner: blue, facing: blue}
    B4: {card: k5, owner: blue, facing: blue}
    D4: {card: k4, owner: blue, facing: blue}
    E4: {card: k3, owner: red, facing: red}
    A5: {card: k1, owner: blue, facing: blue}
    C5: {card: k3, owner: red, facing: red}
  counters:
    mana: {red: 3}
  hands:
    red: []
    blue: []
  scores: {red: 11, blue: 5}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: []
  blocked: [B3, C4]
---
name: later third 55
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, C2]
    blocked: [D3]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per match then for each x in opponents when placed in B1:C3 do one of (players with most count(it.cards)) at random may draw 1
    forbid when destiny.terrain in ["fire", "water"]
    attack + opposite when odd(2)
    wrap board
deck:
  cards:
  - id: k1
    values: [5, 3, 6, 4]
    kind: water
  - id: k2
    values: [2, 1, 4, 6]
    kind: fire
  - id: k3
    values: [3, 6, 4, 6]
    kind: fire
    rules: aura on hold then for each x in (players with least it.mana) do for each y in rows when odd(1d6) do choose
      one of players at random, award 2 to chosen_player, capture flanked(beyond.right)
  - id: k4
    values: [4, 5, 3, 6]
    kind: fire
  - id: k5
    values: [5, 6, 4, 2]
    kind: fire
  - id: k6
    values: [6, 4, 5, 6]
    kind: fire
players: [yellow, blue]
hands:
  yellow: [k6, k4, k1, k3, k6]
  blue: [k3, k2, k6, k5, k2]
pile: [k1, k5, k3]
moves: [play k6 B4, play k6 C3, play k1 D2, play k2 B2, play k4 C2, play k5 C4, play k6 B3, play k2 D4]
expect:
  board:
    B2: {card: k2, owner: yellow, facing: yellow}
    C2: {card: k4, owner: yellow, facing: yellow}
    D2: {card: k1, owner: blue, facing: blue}
    B3: {card: k6, owner: yellow, facing: yellow}
    C3: {card: k6, owner: blue, facing: blue}
    B4: {card: k6, owner: yellow, facing: yellow}
    C4: {card: k5, owner: blue, facing: blue}
    D4: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: [k3]
    blue: [k3]
  scores: {yellow: 4, blue: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow, blue]
  pile: [k1, k5, k3]
  blocked: [D3]
---
name: later third 56
variant:
  board:
    area: A1:C3
    terrain:
      fire: [C3, A3]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then capture one of cards
    cascade once when not direction != west
    cascade fully
deck:
  cards:
  - id: k1
    values: [4, 5, 3, 1]
    kind: water
  - id: k2
    values: [2, 6, 2, 5]
    kind: fire
  - id: k3
    values: [1, 6, 4, 3]
    kind: fire
  - id: k4
    values: [4, 3, 1, 5]
    kind: fire
    rules: fight diagonally
  - id: k5
    values: [5, 4, 4, 3]
    kind: fire
  - id: k6
    values: [4, 3, 1, 2]
    kind: water
players: [red, blue]
hands:
  red: [k1, k1, k6, k5, k6]
  blue: [k3, k6, k1, k3, k1]
pile: []
destiny: {id: rock, cell: C2}
moves: [play k5 A2, play k1 B3, play k1 C3, choose B3, play k6 C1, play k6 A3, play k1 B2, choose A2, choose A3,
  play k6 B1, choose A2, choose C1, play k3 A1, choose C1]
expect:
  board:
    A1: {card: k3, owner: blue, facing: blue}
    B1: {card: k6, owner: blue, facing: blue}
    C1: {card: k6, owner: blue, facing: blue}
    A2: {card: k5, owner: red, facing: red}
    B2: {card: k1, owner: blue, facing: blue}
    A3: {card: k6, owner: blue, facing: blue}
    B3: {card: k1, owner: red, facing: red}
    C3: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    red: [k1]
    blue: [k3]
  scores: {red: 3, blue: 5}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: [C2]
---
name: later third 57
variant:
  board:
    area: A1:E5
    terrain:
      fire: [D5, A2]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    value - match.tide when not side = north
    on hold then may capture flanked(defender), draw 1
    forbid when not (placed.owner = player.right and placed.kind = destiny.kind)
deck:
  cards:
  - id: k1
    values: [5, 5, 2, 1]
    kind: water
  - id: k2
    values: [3, 6, 5, 6]
    kind: fire
  - id: k3
    values: [1, 3, 2, 1]
    kind: water
  - id: k4
    values: [1, 4, 5, 2]
    kind: fire
  - id: k5
    values: [6, 1, 3, 5]
    kind: fire
  - id: k6
    values: [6, 6, 4, 5]
    kind: water
players: [yellow, red]
hands:
  yellow: [k4, k5, k5, k3, k2, k4, k1, k5]
  red: [k3, k1, k5, k2, k5, k2, k3, k4]
pile: [k4, k3, k4]
moves: [play k3 C1, play k2 E1, play k2 B5, play k1 D1, play k1 D4, play k4 C2, play k4 B4, play k2 B1, play k5
    B2, play k5 D3, play k4 E3, play k5 A5, play k5 E2, play k3 E5, play k5 A4, play k3 D5]
expect:
  board:
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k3, owner: red, facing: red}
    D1: {card: k1, owner: red, facing: red}
    E1: {card: k2, owner: red, facing: red}
    B2: {card: k5, owner: yellow, facing: yellow}
    C2: {card: k4, owner: yellow, facing: yellow}
    E2: {card: k5, owner: yellow, facing: yellow}
    D3: {card: k5, owner: yellow, facing: yellow}
    E3: {card: k4, owner: yellow, facing: yellow}
    A4: {card: k5, owner: yellow, facing: yellow}
    B4: {card: k4, owner: yellow, facing: yellow}
    D4: {card: k1, owner: red, facing: red}
    A5: {card: k5, owner: red, facing: red}
    B5: {card: k2, owner: yellow, facing: yellow}
    D5: {card: k3, owner: red, facing: red}
    E5: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    yellow: []
    red: []
  scores: {yellow: 8, red: 8}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow, red]
  pile: [k4, k3, k4]
  blocked: []
---
name: later third 58
variant:
  board:
    area: A1:D3
    terrain:
      fire: [D2, C2]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    face freely
    break ties by it.mana
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [1, 5, 6, 1]
    kind: water
  - id: k2
    values: [2, 1, 4, 3]
    kind: fire
  - id: k3
    values: [5, 1, 4, 1]
    kind: water
  - id: k4
    values: [5, 5, 3, 5]
    kind: water
  - id: k5
    values: [5, 5, 6, 4]
    kind: water
  - id: k6
    values: [2, 3, 1, 4]
    kind: water
players: [red, blue, green]
hands:
  red: [k4, k3, k1, k1]
  blue: [k5, k6, k4, k5]
  green: [k4, k3, k3, k2]
pile: []
moves: [play k3 D2, face yellow, play k6 B2, face yellow, play k2 A2, face yellow, face red, play k1 B3, face green,
  face green, play k5 D3, face blue, face green, play k4 D1, face green, face red, play k1 A3, face green, face
    blue, play k5 C2, face blue, play k3 C1, face yellow, play k4 B1, face green, face blue, play k4 C3, face red,
  face green, play k3 A1, face green, face blue]
expect:
  board:
    A1: {card: k3, owner: green, facing: green}
    B1: {card: k4, owner: red, facing: green}
    C1: {card: k3, owner: red, facing: blue}
    D1: {card: k4, owner: green, facing: green}
    A2: {card: k2, owner: green, facing: blue}
    B2: {card: k6, owner: red, facing: green}
    C2: {card: k5, owner: blue, facing: blue}
    D2: {card: k3, owner: green, facing: red}
    A3: {card: k1, owner: red, facing: green}
    B3: {card: k1, owner: blue, facing: green}
    C3: {card: k4, owner: blue, facing: red}
    D3: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    red: []
    blue: []
    green: []
  scores: {red: 4, blue: 4, green: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: []
---
name: later third 59
variant:
  board:
    area: E5:H8
    terrain:
      fire: [H5, G7]
    blocked: [F5]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight all around
    attack + max(it.line for each of opponents.cards) when card.hidden
    on match end then may boost cards next to placed by -1
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [3, 1, 3, 6]
    kind: water
    rules: aura silence when card.owner.left in card.owner.left
  - id: k2
    values: [3, 2, 1, 5]
    kind: water
  - id: k3
    values: [2, 4, 6, 4]
    kind: fire
  - id: k4
    values: [1, 2, 4, 6]
    kind: fire
    rules: on hold when direction in [east, southwest, southeast, northwest] then give (board next to placed) to
      victim
  - id: k5
    values: [4, 6, 6, 6]
    kind: fire
    rules: on match end when distance(placed, placed) < 3 then choose one of players, award 2 to chosen_player,
      push (cards where it.hidden) toward this
  - id: k6
    values: [6, 4, 5, 3]
    kind: fire
players: [blue, red]
hands:
  blue: [k1, k2, k6, k6, k6, k4, k3, k1]
  red: [k1, k6, k3, k3, k6, k5, k4, k1]
pile: []
destiny: {id: rock, cell: E5}
moves: [play k4 F7, play k3 G7, play k1 G8, play k6 G5, play k6 G6, play k5 E6, play k3 H6, play k6 H5, play k1
    H7, play k4 E7, play k6 F6, play k3 F8, play k2 E8, play k1 H8]
expect:
  board:
    G5: {card: k6, owner: red, facing: red}
    H5: {card: k6, owner: red, facing: red}
    E6: {card: k5, owner: red, facing: red}
    F6: {card: k6, owner: blue, facing: blue}
    G6: {card: k6, owner: blue, facing: blue}
    H6: {card: k3, owner: red, facing: red}
    E7: {card: k4, owner: blue, facing: blue}
    F7: {card: k4, owner: blue, facing: blue}
    G7: {card: k3, owner: blue, facing: blue}
    H7: {card: k1, owner: blue, facing: blue}
    E8: {card: k2, owner: blue, facing: blue}
    F8: {card: k3, owner: red, facing: red}
    G8: {card: k1, owner: red, facing: red}
    H8: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    blue: [k6]
    red: [k1]
  scores: {blue: 7, red: 7}
  destiny: rock
  to_move: red
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: [E5, F5]
---
name: later third 60
variant:
  board:
    area: A1:D4
    terrain:
      fire: [B3, A4]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight diagonally when placed.hidden
    capture when direction in [southwest, northeast, southeast, east]
deck:
  cards:
  - id: k1
    values: [2, 3, 2, 6]
    kind: water
    rules: on round end when any(flanked(placed)) then one of opponents may draw 1, boost cards next to this by
      -1
  - id: k2
    values: [3, 2, 6, 6]
    kind: water
    rules: on place then boost chosen by chosen.rank, for each x in opponents do for each y in players do y.right
      must capture flanked(placed.right)
  - id: k3
    values: [1, 1, 1, 5]
    kind: water
  - id: k4
    values: [4, 6, 4, 2]
    kind: fire
    rules: aura on hold once per turn then (players with least count(it.cards)) must steal 2 from players
  - id: k5
    values: [6, 6, 3, 2]
    kind: fire
  - id: k6
    values: [4, 2, 6, 2]
    kind: water
players: [green, yellow, red]
hands:
  green: [k3, k4, k6, k5, k6, k2]
  yellow: [k6, k2, k3, k2, k5, k4]
  red: [k2, k5, k6, k2, k6, k5]
pile: [k1, k3, k1]
dice: [3, 2, 2, 3, 2, 7, 3, 1, 2, 1, 5, 1, 2, 1, 1, 3, 2, 2]
moves: [play k2 B1, play k2 A3, play k5 C2, play k3 C3, play k4 B2, play k2 B3, play k4 D4, play k2 A4, play k3
    A1, play k5 D2, play k5 C1, play k6 B4, play k5 C4, play k2 A2, play k6 D1, play k6 D3]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    B1: {card: k2, owner: green, facing: green}
    C1: {card: k5, owner: yellow, facing: yellow}
    D1: {card: k6, owner: yellow, facing: yellow}
    A2: {card: k2, owner: yellow, facing: yellow}
    B2: {card: k4, owner: yellow, facing: yellow}
    C2: {card: k5, owner: green, facing: green}
    D2: {card: k5, owner: red, facing: red}
    A3: {card: k2, owner: yellow, facing: yellow}
    B3: {card: k2, owner: red, facing: red}
    C3: {card: k3, owner: red, facing: red}
    D3: {card: k6, owner: red, facing: red}
    A4: {card: k2, owner: red, facing: red}
    B4: {card: k6, owner: green, facing: green}
    C4: {card: k5, owner: green, facing: green}
    D4: {card: k4, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: []
    red: [k6, k6]
  scores: {green: 5, yellow: 6, red: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k1, k3, k1]
  blocked: []
---
name: later third 61
variant:
  board:
    area: A1:D3
    terrain:
      fire: [B3, A1]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 2
    on hold when previous.kind in ["fire", "water"] then may capture flanked(previous)
deck:
  cards:
  - id: k1
    values: [2, 1, 4, 6]
    kind: fire
    rules: fight all around
  - id: k2
    values: [4, 2, 1, 6]
    kind: fire
  - id: k3
    values: [3, 5, 2, 2]
    kind: fire
  - id: k4
    values: [2, 5, 1, 2]
    kind: fire
  - id: k5
    values: [5, 1, 4, 4]
    kind: fire
  - id: k6
    values: [2, 2, 6, 6]
    kind: fire
players: [red, blue, yellow]
hands:
  red: [k6, k1, k2, k3]
  blue: [k2, k5, k1, k6]
  yellow: [k6, k4, k3, k6]
pile: []
moves: [play k2 B2, play k5 D3, play k6 B3, play k1 C2, play k6 B1, play k3 A3, play k3 C3, play k1 D2, play k6
    D1]
expect:
  board:
    B1: {card: k6, owner: yellow, facing: yellow}
    D1: {card: k6, owner: yellow, facing: yellow}
    B2: {card: k2, owner: blue, facing: blue}
    C2: {card: k1, owner: blue, facing: blue}
    D2: {card: k1, owner: blue, facing: blue}
    A3: {card: k3, owner: yellow, facing: yellow}
    B3: {card: k6, owner: red, facing: red}
    C3: {card: k3, owner: blue, facing: blue}
    D3: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    red: [k6]
    blue: [k2]
    yellow: [k4]
  scores: {red: 1, blue: 5, yellow: 3}
  destiny: null
  to_move: red
  legal: [play k6 A1, play k6 C1, play k6 A2]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 62
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C2, B3]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    value - match.tide
    fight diagonally
    on round end then for each x in columns do for each y in (destiny where it diagonal to corners) when previous.owner != player do players may set mana of opponents to 5, boost cards next to chosen by 2
    cascade fully
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [3, 1, 6, 5]
    kind: fire
  - id: k2
    values: [4, 6, 6, 2]
    kind: water
    rules: attack + base_attack
  - id: k3
    values: [3, 2, 5, 6]
    kind: water
  - id: k4
    values: [3, 6, 6, 6]
    kind: water
  - id: k5
    values: [2, 5, 5, 4]
    kind: water
  - id: k6
    values: [1, 1, 5, 3]
    kind: water
    rules: on round end once per round then remove this, push cards next to this away from this.above
players: [green, red]
hands:
  green: [k1, k6, k5, k5, k3, k4, k4, k3]
  red: [k6, k3, k6, k3, k1, k4, k1, k4]
pile: []
moves: [play k5 B1, play k1 A1, play k3 C1, play k1 C3, play k5 A5, play k4 C2, play k1 A4, play k4 B2, play k4
    D1, play k6 B5, play k3 D3, play k3 B4, play k6 D4, play k6 C5, play k4 B3, play k3 E2]
expect:
  board:
    A1: {card: k1, owner: red, facing: red}
    B1: {card: k5, owner: red, facing: red}
    C1: {card: k3, owner: red, facing: red}
    D1: {card: k4, owner: green, facing: green}
    B2: {card: k4, owner: red, facing: red}
    C2: {card: k4, owner: red, facing: red}
    E2: {card: k3, owner: red, facing: red}
    B3: {card: k4, owner: green, facing: green}
    C3: {card: k1, owner: red, facing: red}
    D3: {card: k3, owner: green, facing: green}
    A4: {card: k1, owner: green, facing: green}
    B4: {card: k3, owner: red, facing: red}
    A5: {card: k5, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: []
  scores: {green: 4, red: 9}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: []
  blocked: []
---
name: later third 63
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C2, D4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when direction != east then for each x in players do for each y in (captured where it.column = attack) do pass hands
deck:
  cards:
  - id: k1
    values: [6, 3, 1, 2]
    kind: water
    rules: on hold then one of players at random must draw 1, give one of between(destiny, attacker) to one of defender.owner
      at random
  - id: k2
    values: [3, 3, 4, 4]
    kind: water
  - id: k3
    values: [6, 1, 5, 4]
    kind: water
  - id: k4
    values: [6, 4, 3, 5]
    kind: water
    rules: aura on place once per round when odd(((1d4 - 2) / 2)) then push cards next to this away from this fully,
      may swap one of (cards where it.hidden) with placed
  - id: k5
    values: [6, 2, 6, 4]
    kind: water
  - id: k6
    values: [6, 1, 1, 6]
    kind: fire
players: [green, red]
hands:
  green: [k6, k6, k1, k2, k1]
  red: [k5, k5, k6, k6, k3]
pile: [k5, k1, k2]
dice: [1, 1]
moves: [play k1 C4, play k3 D4, play k1 C2, play k5 B4, play k6 D2, play k6 D3, play k6 B3, play k6 B2, play k2
    C3]
expect:
  board:
    B2: {card: k6, owner: red, facing: red}
    C2: {card: k1, owner: green, facing: green}
    D2: {card: k6, owner: green, facing: green}
    B3: {card: k6, owner: green, facing: green}
    C3: {card: k2, owner: green, facing: green}
    D3: {card: k6, owner: red, facing: red}
    B4: {card: k5, owner: green, facing: green}
    C4: {card: k1, owner: red, facing: red}
    D4: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    green: [k5, k1]
    red: [k5]
  scores: {green: 5, red: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k2]
  blocked: []
---
name: later third 64
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C3, B2]
    blocked: [C3]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when player in opponents
    on round end when any(captured) then one of opponents at random must draw 1, may set mana of players to 1d4
    silence when card.boost >= card.above.mine
    lowest wins
deck:
  cards:
  - id: k1
    values: [3, 3, 4, 3]
    kind: fire
  - id: k2
    values: [6, 6, 2, 4]
    kind: water
  - id: k3
    values: [2, 3, 5, 4]
    kind: water
  - id: k4
    values: [2, 3, 2, 6]
    kind: fire
  - id: k5
    values: [3, 3, 5, 1]
    kind: water
  - id: k6
    values: [4, 5, 3, 4]
    kind: water
players: [blue, red, yellow]
hands:
  blue: [k5, k2, k3]
  red: [k2, k1, k2]
  yellow: [k4, k4, k3]
pile: []
dice: [2]
moves: [play k3 C4, play k1 C2, play k3 B4, play k5 D4, play k2 D3, play k4 B2, play k2 D2, play k2 B3, 'no']
expect:
  board:
    B2: {card: k4, owner: red, facing: red}
    C2: {card: k1, owner: red, facing: red}
    D2: {card: k2, owner: blue, facing: blue}
    B3: {card: k2, owner: red, facing: red}
    D3: {card: k2, owner: red, facing: red}
    B4: {card: k3, owner: yellow, facing: yellow}
    C4: {card: k3, owner: blue, facing: blue}
    D4: {card: k5, owner: red, facing: red}
  counters: {}
  hands:
    blue: []
    red: []
    yellow: [k4]
  scores: {blue: 2, red: 5, yellow: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: []
  blocked: [C3]
---
name: later third 65
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A1]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    silence when not card.right.terrain in ["fire", "water"]
    on place when card.right.kind in ["fire", "water"] then destiny.owner must swap hands with one of players at random
    cascade fully
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [4, 1, 2, 4]
    kind: fire
    rules: on round start once per match then boost destiny by placed.right.column
  - id: k2
    values: [3, 5, 2, 2]
    kind: fire
  - id: k3
    values: [1, 3, 1, 2]
    kind: water
    rules: on round start then (players with most it.hand) must push cards next to this toward this
  - id: k4
    values: [5, 4, 5, 6]
    kind: fire
    rules: on match end then may push cards away from placed fully
  - id: k5
    values: [4, 3, 2, 1]
    kind: water
  - id: k6
    values: [5, 6, 6, 6]
    kind: water
players: [green, yellow, blue]
hands:
  green: [k4, k2]
  yellow: [k3, k6]
  blue: [k5, k2]
pile: [k4, k6, k1]
moves: [play k4 A2, play k3 B1, play k2 A1, play k2 B2]
expect:
  board:
    A1: {card: k2, owner: blue, facing: blue}
    B1: {card: k3, owner: green, facing: green}
    A2: {card: k4, owner: green, facing: green}
    B2: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: [k6]
    blue: [k5]
  scores: {green: 3, yellow: 0, blue: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k4, k6, k1]
  blocked: []
---
name: later third 66
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A3, A5]
    blocked: [B1]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then player.right must push one of cards at random toward card fully
    on match end once per turn when odd(count((board in row(placed)))) then capture flanked(placed.above)
    face freely when odd(count((previous where it.owner != player)))
deck:
  cards:
  - id: k1
    values: [1, 5, 5, 1]
    kind: water
    rules: aura attack + wave when (even(3) or even(5))
  - id: k2
    values: [4, 2, 5, 5]
    kind: fire
  - id: k3
    values: [2, 3, 1, 4]
    kind: water
  - id: k4
    values: [3, 1, 3, 2]
    kind: water
  - id: k5
    values: [5, 4, 5, 2]
    kind: water
  - id: k6
    values: [5, 1, 3, 3]
    kind: water
    rules: on turn start when B4.owner != this.owner.left then push one of cards toward northeast
players: [blue, green]
hands:
  blue: [k6, k1, k5, k1, k6, k1, k6, k1]
  green: [k6, k4, k5, k3, k2, k1, k4, k2]
pile: []
destiny: {id: rock, cell: C3}
dice: [1, 1, 4, 4, 5, 1, 1, 9, 3, 4, 10, 1, 11, 2, 16]
moves: [play k6 E3, play k1 A2, face red, choose A2, play k1 E1, face red, play k3 D1, face blue, choose A2, play
    k6 E5, face blue, play k4 D5, face blue, choose E4, choose D5, play k6 A1, face green, play k4 B2, face red,
  choose E4, choose D5, choose E1, play k1 B5, face green, play k6 C2, face blue, choose D1, choose C2, choose B2,
  play k5 D2, face blue, play k5 B3, face blue, choose B3, choose A2, choose C1, choose E1, play k1 B5, face red,
  play k2 A5, face yellow, choose D1, choose A1, choose A1, choose B3, play k1 D4, face yellow, face yellow, play
    k2 D3, face green]
expect:
  board:
    A1: {card: k6, owner: blue, facing: green}
    C1: {card: k4, owner: green, facing: red}
    D1: {card: k3, owner: blue, facing: blue}
    E1: {card: k1, owner: green, facing: green}
    A2: {card: k1, owner: green, facing: red}
    C2: {card: k6, owner: blue, facing: blue}
    D2: {card: k5, owner: blue, facing: blue}
    B3: {card: k5, owner: green, facing: blue}
    D3: {card: k2, owner: green, facing: green}
    B4: {card: k1, owner: blue, facing: green}
    D4: {card: k1, owner: green, facing: green}
    E4: {card: k6, owner: blue, facing: blue}
    A5: {card: k2, owner: green, facing: yellow}
    B5: {card: k1, owner: green, facing: green}
    D5: {card: k4, owner: blue, facing: yellow}
    E5: {card: k6, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    green: []
  scores: {blue: 8, green: 8}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue, green]
  pile: []
  blocked: [B1, C3]
---
name: later third 67
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D2, C2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then may unblock A1:H8
    on hold when direction != west then boost cards by 2
deck:
  cards:
  - id: k1
    values: [1, 4, 1, 6]
    kind: fire
  - id: k2
    values: [5, 5, 1, 2]
    kind: water
    rules: on hold then hide one of cards at random, may push cards away from chosen fully
  - id: k3
    values: [5, 4, 5, 5]
    kind: water
  - id: k4
    values: [6, 4, 1, 3]
    kind: fire
  - id: k5
    values: [4, 3, 6, 5]
    kind: fire
  - id: k6
    values: [1, 5, 3, 6]
    kind: water
players: [green, blue]
hands:
  green: [k6, k1, k2, k5, k2]
  blue: [k6, k4, k6, k4, k6]
pile: []
destiny: {id: rock, cell: C2}
moves: [play k1 D3, play k6 D2, play k6 B2, play k4 B4, play k2 D4]
expect:
  board:
    B2: {card: k6, owner: green, facing: green, boost: 2}
    D2: {card: k6, owner: blue, facing: blue, boost: 2}
    D3: {card: k1, owner: blue, facing: blue, boost: 2}
    B4: {card: k4, owner: blue, facing: blue, boost: 2}
    D4: {card: k2, owner: green, facing: green, boost: 2}
  counters: {}
  hands:
    green: [k5, k2]
    blue: [k6, k4, k6]
  scores: {green: 2, blue: 3}
  destiny: rock
  to_move: blue
  legal: [play k6 B3, play k6 C3, play k6 C4, play k4 B3, play k4 C3, play k4 C4]
  finished: false
  winners: []
  pile: []
  blocked: [C2]
---
name: later third 68
variant:
  board:
    area: A1:E2
    terrain:
      fire: [C2, B1]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end when pile <= match.tide then swap hands with one of players
    on turn start then push one of (cards in row(destiny)) away from northeast
deck:
  cards:
  - id: k1
    values: [4, 2, 1, 3]
    kind: water
  - id: k2
    values: [6, 4, 2, 3]
    kind: fire
  - id: k3
    values: [2, 6, 2, 4]
    kind: water
  - id: k4
    values: [3, 1, 3, 5]
    kind: fire
  - id: k5
    values: [6, 1, 4, 6]
    kind: water
  - id: k6
    values: [4, 4, 5, 3]
    kind: water
    rules: on start when this not next to placed then push one of cards away from north
players: [green, red, blue]
hands:
  green: [k6, k3, k5, k4]
  red: [k6, k4, k2, k3]
  blue: [k1, k6, k3, k2]
pile: []
destiny: {id: rock, cell: D1}
moves: [play k6 E2, choose red, play k4 C1, choose green, play k6 B1, choose red, play k5 C2, choose red, play k3
    E1, choose blue, play k1 E1, choose red, play k2 C1, choose blue, choose E1, play k3 A1, choose red, choose
    A1, play k2 B1, choose red]
expect:
  board:
    A1: {card: k3, owner: blue, facing: blue}
    B1: {card: k2, owner: green, facing: green}
    C1: {card: k2, owner: red, facing: red}
    E1: {card: k1, owner: green, facing: green}
    A2: {card: k6, owner: blue, facing: blue}
    B2: {card: k4, owner: green, facing: green}
    C2: {card: k5, owner: green, facing: green}
    D2: {card: k3, owner: red, facing: red}
    E2: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    red: [k6, k4, k3]
    blue: []
  scores: {green: 5, red: 2, blue: 2}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: []
  blocked: [D1]
---
name: later third 69
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C2, A4]
    blocked: [C1]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place then push cards next to placed toward east fully, may boost cards by match.tide
deck:
  cards:
  - id: k1
    values: [4, 4, 1, 2]
    kind: fire
  - id: k2
    values: [4, 4, 2, 3]
    kind: fire
  - id: k3
    values: [5, 1, 5, 4]
    kind: water
  - id: k4
    values: [3, 4, 4, 1]
    kind: fire
    rules: defense - this.boost
  - id: k5
    values: [5, 5, 3, 5]
    kind: water
    rules: on turn end when destiny.kind in ["fire", "water"] then for each x in (cards where it.hidden) when player.right
      in opponents do player.right may unblock A1:H8
  - id: k6
    values: [6, 5, 1, 4]
    kind: water
players: [yellow, red]
hands:
  yellow: [k2, k1, k1, k5, k2, k5, k1, k1]
  red: [k5, k5, k1, k1, k1, k5, k1, k3]
pile: [k3, k4, k5]
moves: [play k1 C2, 'no', play k1 C3, 'no', play k2 D4]
expect:
  board:
    D2: {card: k1, owner: yellow, facing: yellow}
    C3: {card: k1, owner: red, facing: red}
    D4: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k1, k5, k2, k5, k1, k1]
    red: [k5, k5, k1, k1, k5, k1, k3]
  scores: {yellow: 2, red: 1}
  destiny: null
  to_move: yellow
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: [k3, k4, k5]
  blocked: [C1]
---
name: later third 70
variant:
  board:
    area: A1:D4
    terrain:
      fire: [B1, B2]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place once per turn when card.below.owner = player.left then player must boost cards next to card by 2, for each x in player do may push cards next to card away from card
    wrap board
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [3, 4, 6, 1]
    kind: water
  - id: k2
    values: [1, 4, 1, 5]
    kind: water
  - id: k3
    values: [1, 2, 4, 4]
    kind: fire
  - id: k4
    values: [2, 4, 5, 1]
    kind: fire
  - id: k5
    values: [3, 3, 6, 1]
    kind: fire
  - id: k6
    values: [2, 4, 6, 6]
    kind: fire
players: [red, blue, yellow]
hands:
  red: [k5, k6, k4, k4, k5, k6]
  blue: [k1, k2, k3, k5, k4, k2]
  yellow: [k6, k4, k4, k6, k5, k4]
pile: [k6, k1, k3, k5, k2, k1, k2, k4]
destiny: {id: rock, cell: A4}
moves: [play k5 A3, play k1 B1, play k4 C1, play k4 D2, play k5 C3, play k4 D4, play k4 A2, play k3 B4, 'yes']
expect:
  board:
    B1: {card: k1, owner: blue, facing: blue, boost: 2}
    C1: {card: k4, owner: yellow, facing: yellow}
    A2: {card: k4, owner: red, facing: red}
    D2: {card: k4, owner: red, facing: red}
    A3: {card: k5, owner: red, facing: red}
    C3: {card: k5, owner: blue, facing: blue}
    B4: {card: k3, owner: blue, facing: blue}
    D4: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: [k6, k5, k6]
    blue: [k2, k4, k2]
    yellow: [k6, k6, k5, k4]
  scores: {red: 3, blue: 3, yellow: 2}
  destiny: rock
  to_move: yellow
  legal: [play k6 A1, play k6 D1, play k6 B2, play k6 C2, play k6 B3, play k6 D3, play k6 C4, play k5 A1, play k5
      D1, play k5 B2, play k5 C2, play k5 B3, play k5 D3, play k5 C4, play k4 A1, play k4 D1, play k4 B2, play k4
      C2, play k4 B3, play k4 D3, play k4 C4]
  finished: false
  winners: []
  pile: [k6, k1, k3, k5, k2, k1, k2, k4]
  blocked: [A4]
---
name: later third 71
variant:
  board:
    area: A1:D3
    terrain:
      fire: [D3, C2]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on captured then may swap hands with victim.right
    on round start then for each x in group(previous) when player in opponents do capture flanked(previous), boost one of cards by 1 for each of (empty next to x.right)
    lowest wins
deck:
  cards:
  - id: k1
    values: [6, 2, 1, 2]
    kind: water
  - id: k2
    values: [6, 3, 5, 5]
    kind: fire
    rules: on captured then push placed toward northwest fully, for each x in (captured where it.owner != victim.right)
      when direction = south do (players where it.score > 2) may boost cards by 1, players must steal 1 from one
      of opponents
  - id: k3
    values: [2, 6, 4, 2]
    kind: water
  - id: k4
    values: [3, 4, 5, 1]
    kind: water
    rules: on start then player must capture flanked(this), may return one of cards to player
  - id: k5
    values: [1, 1, 2, 5]
    kind: water
  - id: k6
    values: [4, 2, 1, 3]
    kind: water
    rules: on turn end once per turn then boost cards next to card by 1 for each of (empty next to placed), for
      each x in columns do push cards next to A3 away from this.left fully
players: [red, green]
hands:
  red: [k3, k3, k3, k1, k1, k4]
  green: [k2, k3, k5, k4, k5, k4]
pile: [k1, k6, k6]
moves: [play k1 A1, play k3 A3, play k3 D2, play k4 C3, play k1 B2, play k4 C1, play k3 A2, play k5 C2, play k3
    D3, play k2 D1, play k4 B1, play k5 B3]
expect:
  board:
    A1: {card: k1, owner: red, facing: red}
    B1: {card: k4, owner: red, facing: red}
    C1: {card: k4, owner: red, facing: red}
    D1: {card: k2, owner: green, facing: green}
    A2: {card: k3, owner: red, facing: red}
    B2: {card: k1, owner: red, facing: red}
    C2: {card: k5, owner: green, facing: green}
    D2: {card: k3, owner: red, facing: red}
    A3: {card: k3, owner: green, facing: green}
    B3: {card: k5, owner: green, facing: green}
    C3: {card: k4, owner: green, facing: green}
    D3: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    green: []
  scores: {red: 7, green: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k1, k6, k6]
  blocked: []
---
name: later third 72
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, A2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    cascade once when attacker in ([board, placed] where it.south < 5)
    on round start once per match when placed.owner in opponents then may attack with flanked(chosen), for each x in opponents do players may boost cards next to chosen by -1
deck:
  cards:
  - id: k1
    values: [2, 5, 5, 3]
    kind: water
  - id: k2
    values: [4, 3, 2, 1]
    kind: water
    rules: aura on round start when not this.owner != this.left.owner.left then discard 1
  - id: k3
    values: [5, 5, 5, 6]
    kind: water
  - id: k4
    values: [4, 4, 5, 1]
    kind: water
    rules: fight all around when placed not in flanked(destiny)
  - id: k5
    values: [1, 1, 4, 5]
    kind: water
  - id: k6
    values: [3, 2, 1, 2]
    kind: water
    rules: aura on start then push one of cards toward this fully
players: [red, blue]
hands:
  red: [k3, k3]
  blue: [k6, k1]
pile: []
moves: [play k3 B2, play k6 B1, play k3 A2, play k1 A1]
expect:
  board:
    A1: {card: k1, owner: blue, facing: blue}
    B1: {card: k6, owner: blue, facing: blue}
    A2: {card: k3, owner: red, facing: red}
    B2: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    blue: []
  scores: {red: 2, blue: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red, blue]
  pile: []
  blocked: []
---
name: later third 73
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A2]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end when ((wave - 2) / match.tide) != 1d6 then award placed.boost to (players with least count(it.cards))
    on turn end when not B2.terrain in ["fire", "water"] then for each x in rows when placed.right.owner = player do opponents must discard 1 at random
    on turn start once per round when B2.hidden then boost one of (board where it.owner != player.left) by 2
deck:
  cards:
  - id: k1
    values: [2, 4, 3, 2]
    kind: water
  - id: k2
    values: [1, 3, 1, 5]
    kind: fire
  - id: k3
    values: [1, 4, 3, 4]
    kind: water
  - id: k4
    values: [3, 5, 2, 1]
    kind: water
  - id: k5
    values: [4, 4, 2, 1]
    kind: water
  - id: k6
    values: [3, 3, 2, 3]
    kind: water
players: [red, blue, yellow]
hands:
  red: [k6, k1]
  blue: [k1, k2]
  yellow: [k2, k4]
pile: [k6, k5, k2, k4, k1, k5, k2, k1]
dice: [5, 3]
moves: [play k1 B2, play k1 A1, play k2 A2, play k6 B1]
expect:
  board:
    A1: {card: k1, owner: red, facing: red}
    B1: {card: k6, owner: red, facing: red}
    A2: {card: k2, owner: yellow, facing: yellow}
    B2: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    blue: [k2]
    yellow: [k4]
  scores: {red: 3, blue: 0, yellow: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k6, k5, k2, k4, k1, k5, k2, k1]
  blocked: []
---
name: later third 74
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B1, C2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    silence when card.hidden
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [1, 1, 2, 4]
    kind: water
  - id: k2
    values: [5, 3, 4, 3]
    kind: fire
  - id: k3
    values: [3, 6, 1, 6]
    kind: water
    rules: aura on place then capture flanked(placed)
  - id: k4
    values: [1, 2, 2, 1]
    kind: water
    rules: score + this.column when (not card.left.hidden and even(4))
  - id: k5
    values: [6, 5, 4, 6]
    kind: water
    rules: on capture then opponents may set tide of match to match.tide, steal 1 from victim.right
  - id: k6
    values: [6, 2, 3, 4]
    kind: fire
players: [green, blue, yellow, red]
hands:
  green: [k1, k3, k1]
  blue: [k2, k3, k6]
  yellow: [k3, k3, k3]
  red: [k1, k1, k2]
pile: [k6, k3, k6, k4, k3, k4, k2, k3]
moves: [play k3 C3, play k3 C2, play k3 B1, play k2 A1, play k1 B2, play k6 B3, play k3 C1, play k1 A2, play k1
    A3]
expect:
  board:
    A1: {card: k2, owner: red, facing: red}
    B1: {card: k3, owner: red, facing: red}
    C1: {card: k3, owner: yellow, facing: yellow}
    A2: {card: k1, owner: red, facing: red}
    B2: {card: k1, owner: blue, facing: blue}
    C2: {card: k3, owner: yellow, facing: yellow}
    A3: {card: k1, owner: green, facing: green}
    B3: {card: k6, owner: green, facing: green}
    C3: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    blue: [k2]
    yellow: [k3]
    red: [k1]
  scores: {green: 3, blue: 1, yellow: 2, red: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow]
  pile: [k6, k3, k6, k4, k3, k4, k2, k3]
  blocked: []
---
name: later third 75
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C5, E4]
    blocked: [A5]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when (placed.owner = player.right and 4 = previous.above.flips) then may unblock A1:H8, for each x in [previous, placed] when x next to empty do for each y in players do capture chosen
    fight all around
    protect when previous.hidden
    lowest wins
    cascade fully
deck:
  cards:
  - id: k1
    values: [3, 4, 5, 2]
    kind: fire
  - id: k2
    values: [3, 2, 2, 3]
    kind: water
  - id: k3
    values: [4, 5, 4, 5]
    kind: water
  - id: k4
    values: [3, 1, 3, 4]
    kind: water
  - id: k5
    values: [5, 1, 1, 3]
    kind: water
    rules: face unchanged when this.left not next to [captured, card]
  - id: k6
    values: [3, 4, 5, 6]
    kind: water
players: [yellow, red]
hands:
  yellow: [k6, k1, k3, k4, k1, k6, k4, k5]
  red: [k5, k5, k3, k5, k5, k2, k1, k3]
pile: [k4, k5, k6, k2, k5, k3, k2, k5]
destiny: {id: rock, cell: B5}
moves: [play k1 D1, play k2 D5, play k6 A4, play k1 B4, play k3 C2, play k3 E2, play k6 E5, play k3 C1, play k5
    D2]
expect:
  board:
    C1: {card: k3, owner: yellow, facing: yellow}
    D1: {card: k1, owner: yellow, facing: yellow}
    C2: {card: k3, owner: yellow, facing: yellow}
    D2: {card: k5, owner: yellow, facing: yellow}
    E2: {card: k3, owner: yellow, facing: yellow}
    A4: {card: k6, owner: yellow, facing: yellow}
    B4: {card: k1, owner: red, facing: red}
    D5: {card: k2, owner: yellow, facing: yellow}
    E5: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k4, k1, k4]
    red: [k5, k5, k5, k5]
  scores: {yellow: 8, red: 1}
  destiny: rock
  to_move: red
  legal: [play k5 A1, play k5 B1, play k5 E1, play k5 A2, play k5 B2, play k5 A3, play k5 B3, play k5 C3, play k5
      D3, play k5 E3, play k5 C4, play k5 D4, play k5 E4, play k5 C5]
  finished: false
  winners: []
  pile: [k4, k5, k6, k2, k5, k3, k2, k5]
  blocked: [A5, B5]
---
name: later third 76
variant:
  board:
    area: A1:F1
    terrain:
      fire: [D1, A1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    silence when D1.owner.right in players
    cascade fully
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [2, 6, 3, 3]
    kind: water
  - id: k2
    values: [3, 5, 5, 2]
    kind: water
    rules: on start once per match then (players with least it.mana) may reveal one of (cards not diagonal to captured),
      players must add this.age tide to match
  - id: k3
    values: [2, 4, 2, 6]
    kind: fire
  - id: k4
    values: [6, 2, 5, 4]
    kind: fire
  - id: k5
    values: [3, 5, 6, 4]
    kind: fire
  - id: k6
    values: [2, 6, 5, 4]
    kind: fire
players: [yellow, red]
hands:
  yellow: [k1, k2, k1]
  red: [k4, k4, k4]
pile: [k2, k6, k3, k6, k6, k6, k4, k1]
moves: [play k1 F1, play k4 E1, play k1 A1, play k4 D1, play k2 C1]
expect:
  board:
    A1: {card: k1, owner: yellow, facing: yellow}
    C1: {card: k2, owner: yellow, facing: yellow}
    D1: {card: k4, owner: red, facing: red}
    E1: {card: k4, owner: red, facing: red}
    F1: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    yellow: []
    red: [k4]
  scores: {yellow: 2, red: 3}
  destiny: null
  to_move: red
  legal: [play k4 B1]
  finished: false
  winners: []
  pile: [k2, k6, k3, k6, k6, k6, k4, k1]
  blocked: []
---
name: later third 77
variant:
  board:
    area: A1:D3
    terrain:
      fire: [C2, B2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then player may reveal one of cards
    on turn end then push one of cards at random away from placed, push cards away from west fully
    on round start then for each x in opponents do (players with least count(it.cards)) may push between(placed, placed) away from B3, for each y in (players with least it.hand) do may push cards toward northwest fully
deck:
  cards:
  - id: k1
    values: [2, 3, 6, 1]
    kind: water
  - id: k2
    values: [1, 6, 4, 6]
    kind: water
  - id: k3
    values: [4, 1, 5, 4]
    kind: water
  - id: k4
    values: [2, 5, 1, 4]
    kind: fire
  - id: k5
    values: [5, 1, 1, 2]
    kind: fire
  - id: k6
    values: [6, 5, 1, 2]
    kind: fire
players: [red, green, yellow, blue]
hands:
  red: [k3, k4, k5]
  green: [k6, k2, k6]
  yellow: [k1, k5, k2]
  blue: [k2, k2, k6]
pile: []
dice: [2, 2, 3]
moves: [play k3 B1, 'no', play k2 C3, 'no', play k2 B3, 'no', play k2 C2, 'no', play k5 B1]
expect:
  board:
    B1: {card: k5, owner: red, facing: red}
    D1: {card: k3, owner: red, facing: red}
    D2: {card: k2, owner: blue, facing: blue}
    C3: {card: k2, owner: yellow, facing: yellow}
    D3: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    red: [k4]
    green: [k6, k6]
    yellow: [k1, k5]
    blue: [k2, k6]
  scores: {red: 2, green: 1, yellow: 1, blue: 1}
  destiny: null
  to_move: red
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 78
variant:
  board:
    area: A1:F1
    terrain:
      fire: [C1, E1]
    blocked: [A1]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then set tide of match to 1 for each of flanked(card), destiny.owner.left may add wave tide to match
    fight straight when player.left in player
    on round start then (players with most it.hand) may return D1 to one of opponents, may boost cards by -1
    wrap board
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [3, 1, 6, 1]
    kind: fire
  - id: k2
    values: [4, 2, 1, 6]
    kind: fire
  - id: k3
    values: [4, 1, 5, 1]
    kind: water
  - id: k4
    values: [4, 3, 4, 2]
    kind: fire
  - id: k5
    values: [4, 3, 6, 1]
    kind: fire
  - id: k6
    values: [2, 3, 4, 1]
    kind: fire
players: [green, red, blue]
hands:
  green: [k1, k5]
  red: [k5, k1]
  blue: [k3, k3]
pile: [k5, k1, k3, k4, k5, k2, k2, k5]
moves: [play k1 B1, play k5 C1, play k3 D1, 'no', 'yes', choose red, 'no', play k5 D1, play k3 F1, play k3 E1]
expect:
  board:
    B1: {card: k1, owner: red, facing: red}
    C1: {card: k5, owner: red, facing: red}
    D1: {card: k5, owner: green, facing: green}
    E1: {card: k3, owner: blue, facing: blue}
    F1: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: [k1]
    blue: []
  scores: {green: 1, red: 3, blue: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k5, k1, k3, k4, k5, k2, k2, k5]
  blocked: [A1]
---
name: later third 79
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A4, D2]
    blocked: [A4]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then draw 2, may give defender to one of players
    on capture then for each x in players when any(captured) do player may draw base_attack
deck:
  cards:
  - id: k1
    values: [2, 1, 4, 5]
    kind: water
  - id: k2
    values: [1, 4, 2, 4]
    kind: water
  - id: k3
    values: [4, 6, 2, 1]
    kind: water
  - id: k4
    values: [3, 3, 5, 4]
    kind: water
    rules: on round end when any(players.cards) then set tide of match to match.tide, may skip one of players at
      random
  - id: k5
    values: [1, 4, 6, 1]
    kind: water
    rules: aura silence when card.below not in corners
  - id: k6
    values: [3, 1, 1, 2]
    kind: water
players: [red, yellow, green]
hands:
  red: [k2, k3, k3, k2, k4, k4]
  yellow: [k4, k2, k3, k5, k1, k4]
  green: [k4, k5, k3, k4, k5, k3]
pile: []
moves: [play k3 B5, play k2 D3, play k5 A2, play k4 D2, 'no', play k5 E3, play k4 D4, play k4 D5, 'no', play k3
    C2, play k4 C1, play k2 D1, 'no', 'yes', choose red, play k4 B2, 'no', play k5 B3, play k2 C4, 'no', play k4
    B1, 'no', 'yes', choose green, play k3 E1, play k3 A3, 'yes', choose red, play k1 A1, 'no', play k3 C5, 'no',
  'yes', choose yellow]
expect:
  board:
    A1: {card: k1, owner: yellow, facing: yellow}
    B1: {card: k4, owner: yellow, facing: yellow}
    C1: {card: k4, owner: red, facing: red}
    D1: {card: k2, owner: green, facing: green}
    E1: {card: k3, owner: green, facing: green}
    A2: {card: k5, owner: red, facing: red}
    B2: {card: k4, owner: green, facing: green}
    C2: {card: k3, owner: green, facing: green}
    D2: {card: k4, owner: yellow, facing: yellow}
    A3: {card: k3, owner: red, facing: red}
    B3: {card: k5, owner: red, facing: red}
    D3: {card: k2, owner: green, facing: green}
    E3: {card: k5, owner: yellow, facing: yellow}
    C4: {card: k2, owner: red, facing: red}
    D4: {card: k4, owner: green, facing: green}
    B5: {card: k3, owner: green, facing: green}
    C5: {card: k3, owner: green, facing: green}
    D5: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: []
    yellow: []
    green: []
  scores: {red: 5, yellow: 5, green: 8}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: []
  blocked: [A4]
---
name: later third 80
variant:
  board:
    area: A1:C3
    terrain:
      fire: [C2, C3]
    blocked: [C1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack + wave
    defense - number
    reach 4 when card.terrain = "fire"
deck:
  cards:
  - id: k1
    values: [2, 2, 3, 4]
    kind: fire
  - id: k2
    values: [1, 5, 1, 1]
    kind: fire
    rules: protect when any((cards where it.hidden))
  - id: k3
    values: [4, 2, 4, 3]
    kind: fire
    rules: aura silence when this.above.owner != card.owner
  - id: k4
    values: [1, 2, 2, 1]
    kind: fire
  - id: k5
    values: [5, 1, 2, 6]
    kind: fire
  - id: k6
    values: [5, 6, 2, 3]
    kind: fire
    rules: aura on start once per round when player in (players where it.seat > 2) then boost one of (captured with
      least distance(it, destiny)) by 2
players: [red, green]
hands:
  red: [k3, k2, k5, k5, k2]
  green: [k4, k3, k2, k3, k4]
pile: [k5, k6, k5, k5, k5, k3, k3, k4]
destiny: {id: rock, cell: C3}
moves: [play k3 A2, play k2 B3, play k2 A1, play k4 C2, play k5 A3, play k3 B2, play k2 B1]
expect:
  board:
    A1: {card: k2, owner: red, facing: red}
    B1: {card: k2, owner: red, facing: red}
    A2: {card: k3, owner: green, facing: green}
    B2: {card: k3, owner: red, facing: red}
    C2: {card: k4, owner: green, facing: green}
    A3: {card: k5, owner: red, facing: red}
    B3: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    red: [k5]
    green: [k3, k4]
  scores: {red: 4, green: 3}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k5, k6, k5, k5, k5, k3, k3, k4]
  blocked: [C1, C3]
---
name: later third 81
variant:
  board:
    area: A1:E2
    terrain:
      fire: [C2, B2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when direction != east
    cascade fully when victim.right in (players with least count(it.cards))
    cascade fully
deck:
  cards:
  - id: k1
    values: [1, 3, 1, 3]
    kind: fire
  - id: k2
    values: [5, 6, 4, 1]
    kind: water
  - id: k3
    values: [2, 2, 1, 4]
    kind: fire
    rules: defense + attacker.rounds
  - id: k4
    values: [2, 5, 3, 6]
    kind: water
  - id: k5
    values: [2, 1, 1, 3]
    kind: fire
  - id: k6
    values: [5, 4, 4, 1]
    kind: water
    rules: value - round when this.left.owner.right in card.owner.right
players: [red, green]
hands:
  red: [k6, k2, k2, k6, k6]
  green: [k1, k2, k5, k1, k6]
pile: [k1, k5, k6, k3, k6, k3, k3, k2]
destiny: {id: rock, cell: E1}
moves: [play k2 B1, play k2 A1, play k6 D2, play k6 A2, play k2 B2, play k1 C2, play k6 E2, play k1 C1, play k6
    D1]
expect:
  board:
    A1: {card: k2, owner: green, facing: green}
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k1, owner: green, facing: green}
    D1: {card: k6, owner: red, facing: red}
    A2: {card: k6, owner: green, facing: green}
    B2: {card: k2, owner: red, facing: red}
    C2: {card: k1, owner: green, facing: green}
    D2: {card: k6, owner: red, facing: red}
    E2: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    green: [k5]
  scores: {red: 5, green: 4}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k1, k5, k6, k3, k6, k3, k3, k2]
  blocked: [E1]
---
name: later third 82
variant:
  board:
    area: A1:E2
    terrain:
      fire: [C2, C1]
    blocked: [A2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when direction in [west, southwest, east, north]
    wrap board
    break ties by it.mana
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [1, 2, 4, 2]
    kind: fire
  - id: k2
    values: [3, 3, 1, 2]
    kind: fire
  - id: k3
    values: [6, 6, 5, 1]
    kind: water
  - id: k4
    values: [1, 3, 6, 6]
    kind: fire
  - id: k5
    values: [6, 6, 4, 1]
    kind: fire
  - id: k6
    values: [4, 2, 6, 5]
    kind: water
players: [red, green, blue, yellow]
hands:
  red: [k3, k1, k4]
  green: [k6, k2, k1]
  blue: [k5, k2, k3]
  yellow: [k3, k2, k3]
pile: [k2, k4, k6]
moves: [play k4 B1, play k2 A1, play k3 C1, play k3 C2, play k3 E2]
expect:
  board:
    A1: {card: k2, owner: green, facing: green}
    B1: {card: k4, owner: red, facing: red}
    C1: {card: k3, owner: blue, facing: blue}
    C2: {card: k3, owner: yellow, facing: yellow}
    E2: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    red: [k1]
    green: [k6, k1]
    blue: [k5, k2]
    yellow: [k2, k3]
  scores: {red: 2, green: 1, blue: 1, yellow: 1}
  destiny: null
  to_move: green
  legal: [play k6 D1, play k6 E1, play k6 B2, play k6 D2, play k1 D1, play k1 E1, play k1 B2, play k1 D2]
  finished: false
  winners: []
  pile: [k2, k4, k6]
  blocked: [A2]
---
name: later third 83
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C3, A3]
    blocked: [C2]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start when previous.hidden then one of opponents at random must discard 1, for each x in rows when chosen.below.terrain != "" do opponents must swap hands with player.right
    on turn start when player.right in opponents then for each x in flanked(placed) do one of players at random must draw 1, return placed to one of (players with least it.mana)
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [6, 5, 6, 5]
    kind: fire
    rules: aura on start then for each x in opponents do one of opponents at random must boost one of cards by 1,
      may boost (cards where it in (players with most it.mana).cards) by 2
  - id: k2
    values: [4, 2, 4, 5]
    kind: water
  - id: k3
    values: [1, 4, 1, 2]
    kind: water
    rules: capture when direction != east
  - id: k4
    values: [5, 5, 2, 5]
    kind: fire
  - id: k5
    values: [3, 6, 5, 3]
    kind: fire
  - id: k6
    values: [1, 1, 6, 5]
    kind: water
players: [yellow, red, green, blue]
hands:
  yellow: [k3, k3, k6, k6]
  red: [k6, k4, k3, k4]
  green: [k1, k6, k5, k2]
  blue: [k6, k5, k6, k6]
pile: [k2, k1, k4]
destiny: {id: rock, cell: C3}
moves: [play k6 B1, play k6 D3, play k6 D2, play k6 B3, play k6 B2, play k3 A2, play k2 C1, play k6 A3, play k3
    A1]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    B1: {card: k6, owner: yellow, facing: yellow}
    C1: {card: k2, owner: green, facing: green}
    A2: {card: k3, owner: yellow, facing: yellow}
    B2: {card: k6, owner: yellow, facing: yellow}
    D2: {card: k6, owner: green, facing: green}
    A3: {card: k6, owner: blue, facing: blue}
    B3: {card: k6, owner: blue, facing: blue}
    D3: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    yellow: [k3]
    red: [k4, k4]
    green: [k1, k5]
    blue: [k5, k6]
  scores: {yellow: 4, red: 1, green: 2, blue: 2}
  destiny: rock
  to_move: red
  legal: [play k4 D1, play k4 A4, play k4 B4, play k4 C4, play k4 D4]
  finished: false
  winners: []
  pile: [k2, k1, k4]
  blocked: [C2, C3]
---
name: later third 84
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, C4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start once per turn then may capture flanked(placed.above), push between(placed, placed) away from placed
    on capture when count((board next to attacker)) < attack then one of players may draw 1
    on round start then for each x in flanked(placed.right) when any(cards) do push one of cards at random away from C3 fully, for each y in columns do may boost chosen by -1, push cards next to x away from placed fully
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [3, 3, 3, 2]
    kind: water
  - id: k2
    values: [5, 6, 4, 1]
    kind: fire
  - id: k3
    values: [6, 2, 5, 3]
    kind: fire
    rules: aura on turn end then choose one of opponents, award 2 to chosen_player, (players where it.mana > 2)
      may choose one of opponents at random, award 2 to chosen_player
  - id: k4
    values: [4, 6, 5, 3]
    kind: water
  - id: k5
    values: [6, 3, 2, 3]
    kind: fire
    rules: aura on start then discard 1
  - id: k6
    values: [5, 6, 4, 5]
    kind: water
players: [green, yellow]
hands:
  green: [k3, k5, k3, k1, k2]
  yellow: [k2, k2, k3, k5, k4]
pile: []
moves: [play k3 C2, play k4 B3, play k1 D2, play k3 C4, play k5 D3, play k2 D4, play k3 B2, choose yellow, play
    k2 C3]
expect:
  board:
    B2: {card: k3, owner: green, facing: green}
    C2: {card: k3, owner: green, facing: green}
    D2: {card: k1, owner: green, facing: green}
    B3: {card: k4, owner: yellow, facing: yellow}
    C3: {card: k2, owner: yellow, facing: yellow}
    D3: {card: k5, owner: yellow, facing: yellow}
    C4: {card: k3, owner: yellow, facing: yellow}
    D4: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    green: [k2]
    yellow: [k5]
  scores: {green: 13, yellow: 19}
  destiny: null
  to_move: yellow
  legal: [choose green, choose yellow]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 85
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A2]
    blocked: [A2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when placed.kind in ["fire", "water"] then steal 1 from one of (players with most count(it.cards)) at random, for each x in players do may steal 2 from players
    on round end then for each x in (players with most it.mana) do x.left must push one of (cards next to previous) toward south, one of opponents may boost one of cards by 1
    on match end once per match when placed not diagonal to (board in column(destiny.left)) then for each x in player do may push one of cards at random toward south fully, for each y in opponents when chosen.boost != placed.mine do one of players at random must draw 1
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [4, 2, 2, 1]
    kind: water
    rules: forbid when any(corners)
  - id: k2
    values: [2, 5, 1, 6]
    kind: fire
  - id: k3
    values: [1, 6, 2, 3]
    kind: water
  - id: k4
    values: [5, 2, 2, 4]
    kind: water
  - id: k5
    values: [1, 3, 6, 6]
    kind: water
    rules: aura fight all around
  - id: k6
    values: [5, 5, 3, 4]
    kind: water
    rules: on turn start when not placed.terrain != "" then for each x in opponents do push cards next to destiny
      away from placed
players: [green, blue]
hands:
  green: [k3, k6]
  blue: [k2, k4]
pile: []
destiny: {id: rock, cell: B1}
dice: [1, 1]
moves: [play k3 B2, play k6 A1, 'no', 'yes', choose A1, 'yes']
expect:
  board:
    A1: {card: k6, owner: blue, facing: blue, boost: 1}
    B2: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    blue: [k2, k4]
  scores: {green: 1, blue: 1}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: []
  blocked: [B1, A2]
---
name: later third 86
variant:
  board:
    area: A1:D4
    terrain:
      fire: [C2, B2]
    blocked: [A3]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start then return one of (empty where it.total = placed.north) to placed.owner.left, player must choose one of opponents at random, award 2 to chosen_player
    attack - card.rounds
    on match end when any((empty next to placed)) then reveal destiny.left, push flanked(placed) away from placed fully
deck:
  cards:
  - id: k1
    values: [4, 3, 1, 3]
    kind: fire
    rules: face owner when B3.right.terrain = this.kind
  - id: k2
    values: [1, 4, 3, 2]
    kind: water
  - id: k3
    values: [2, 4, 5, 2]
    kind: water
  - id: k4
    values: [2, 4, 4, 4]
    kind: fire
  - id: k5
    values: [2, 6, 6, 5]
    kind: fire
  - id: k6
    values: [2, 1, 6, 2]
    kind: fire
    rules: aura fight all around when card.owner = player
players: [green, yellow]
hands:
  green: [k2, k2, k2, k4, k4, k1, k1, k6]
  yellow: [k6, k2, k1, k4, k4, k6, k4, k3]
pile: [k3, k4, k3, k3, k1, k3, k5, k5]
moves: [play k2 A4, play k3 B1, play k6 B3, play k4 B4, play k4 D4, play k2 A2, play k1 C2, play k6 A1, play k2
    B2, play k4 D2, play k2 C4, play k6 C1, play k1 D3, play k1 C3, play k4 D1]
expect:
  board:
    A1: {card: k6, owner: green, facing: green}
    B1: {card: k3, owner: yellow, facing: yellow}
    C1: {card: k6, owner: green, facing: green}
    D1: {card: k4, owner: green, facing: green}
    A2: {card: k2, owner: green, facing: green}
    B2: {card: k2, owner: yellow, facing: yellow}
    C2: {card: k1, owner: yellow, facing: yellow}
    D2: {card: k4, owner: yellow, facing: yellow}
    B3: {card: k6, owner: green, facing: green}
    C3: {card: k1, owner: yellow, facing: yellow}
    D3: {card: k1, owner: yellow, facing: yellow}
    A4: {card: k2, owner: yellow, facing: yellow}
    B4: {card: k4, owner: green, facing: green}
    C4: {card: k2, owner: green, facing: green}
    D4: {card: k4, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: [k4]
  scores: {green: 8, yellow: 9}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k3, k4, k3, k3, k1, k3, k5, k5]
  blocked: [A3]
---
name: later third 87
variant:
  board:
    area: A1:E2
    terrain:
      fire: [B1, A2]
    blocked: [E1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end then may capture flanked(A1)
    on start when 1d4 > match.tide then player must push one of cards at random away from B2, (players with least it.mana) must add 1 for each of (board in row(previous)) mana to opponents
    on turn start then for each x in rows when player.right in chosen.owner.left do one of opponents at random may draw 1, one of opponents at random may discard 1
    cascade fully
deck:
  cards:
  - id: k1
    values: [4, 3, 5, 5]
    kind: fire
    rules: attack + pile when direction in [northeast, south, southeast, northwest]
  - id: k2
    values: [2, 6, 1, 1]
    kind: water
    rules: protect when not any(captured)
  - id: k3
    values: [4, 1, 4, 6]
    kind: water
  - id: k4
    values: [6, 5, 4, 5]
    kind: water
  - id: k5
    values: [3, 2, 3, 4]
    kind: water
    rules: protect when not previous.owner != this.owner
  - id: k6
    values: [6, 1, 4, 1]
    kind: water
players: [green, yellow]
hands:
  green: [k3, k4, k4, k3, k5]
  yellow: [k6, k5, k2, k4, k3]
pile: []
destiny: {id: rock, cell: C1}
dice: [2]
moves: [play k4 A2, play k6 B1, play k3 D2, play k5 A1, play k5 D1, play k4 C2, play k3 E2, play k3 B2]
expect:
  board:
    A1: {card: k5, owner: yellow, facing: yellow}
    B1: {card: k6, owner: yellow, facing: yellow}
    D1: {card: k5, owner: green, facing: green}
    A2: {card: k4, owner: green, facing: green}
    B2: {card: k3, owner: yellow, facing: yellow}
    C2: {card: k4, owner: yellow, facing: yellow}
    D2: {card: k3, owner: yellow, facing: yellow}
    E2: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: [k4]
    yellow: [k2]
  scores: {green: 3, yellow: 5}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: []
  blocked: [C1, E1]
---
name: later third 88
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A2, D2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight all around when card.above.owner != player
    on turn start once per round when 1 != destiny.age then skip one of players, rotate one of (empty next to E1) freely
deck:
  cards:
  - id: k1
    values: [1, 4, 2, 2]
    kind: water
  - id: k2
    values: [2, 4, 1, 6]
    kind: water
    rules: on turn end when not any(captured) then player may boost cards next to card by 1
  - id: k3
    values: [3, 6, 1, 2]
    kind: fire
  - id: k4
    values: [4, 1, 4, 4]
    kind: fire
  - id: k5
    values: [5, 5, 6, 5]
    kind: water
  - id: k6
    values: [6, 2, 6, 1]
    kind: fire
players: [blue, yellow, red, green]
hands:
  blue: [k5, k4, k1]
  yellow: [k1, k5, k1]
  red: [k3, k6, k5]
  green: [k2, k2, k6]
pile: []
moves: [choose blue, play k5 D1, choose yellow, play k1 A2, choose yellow, play k3 B1, choose yellow, play k6 A1,
  choose yellow]
expect:
  board:
    A1: {card: k6, owner: green, facing: green}
    B1: {card: k3, owner: red, facing: red}
    D1: {card: k5, owner: blue, facing: blue}
    A2: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    blue: [k4, k1]
    yellow: [k5, k1]
    red: [k6, k5]
    green: [k2, k2]
  scores: {blue: 1, yellow: 0, red: 1, green: 2}
  destiny: null
  to_move: red
  legal: [play k6 C1, play k6 E1, play k6 B2, play k6 C2, play k6 D2, play k6 E2, play k5 C1, play k5 E1, play k5
      B2, play k5 C2, play k5 D2, play k5 E2]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 89
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, C4]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place once per round then placed.owner.left must choose one of opponents, award 2 to chosen_player, push cards next to destiny away from B4 fully
    on round start once per match then award 1d4 to opponents
    cascade fully
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [1, 6, 1, 6]
    kind: fire
  - id: k2
    values: [3, 5, 5, 1]
    kind: fire
  - id: k3
    values: [6, 5, 6, 4]
    kind: water
  - id: k4
    values: [1, 5, 1, 1]
    kind: fire
  - id: k5
    values: [6, 5, 5, 3]
    kind: fire
  - id: k6
    values: [5, 6, 6, 2]
    kind: water
    rules: score + 2 when this.hidden
players: [yellow, red, green, blue]
hands:
  yellow: [k2, k4, k5]
  red: [k3, k1, k3]
  green: [k3, k5, k5]
  blue: [k1, k5, k5]
pile: [k2, k1, k1, k4, k4, k2, k3, k4]
destiny: {id: rock, cell: D2}
dice: [1]
moves: [play k5 B3, choose red, play k1 B4, choose green, play k3 D4, choose blue, play k5 C3, choose green, play
    k4 D3, choose blue, play k3 B2, choose yellow, play k5 C2, choose red]
expect:
  board:
    B2: {card: k3, owner: red, facing: red}
    C2: {card: k5, owner: green, facing: green}
    B3: {card: k5, owner: red, facing: red}
    C3: {card: k5, owner: blue, facing: blue}
    D3: {card: k4, owner: yellow, facing: yellow}
    B4: {card: k1, owner: red, facing: red}
    D4: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    yellow: [k2]
    red: [k3]
    green: [k5]
    blue: [k1, k5]
  scores: {yellow: 3, red: 8, green: 6, blue: 6}
  destiny: rock
  to_move: blue
  legal: [play k1 C4, play k5 C4]
  finished: false
  winners: []
  pile: [k2, k1, k1, k4, k4, k2, k3, k4]
  blocked: [D2]
---
name: later third 90
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D3, D4]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    cascade fully when beyond diagonal to (board in column(placed))
    on turn start when placed.owner in (players with most it.mana) then one of opponents at random may draw 1
    forbid when previous.owner != player.right
deck:
  cards:
  - id: k1
    values: [6, 3, 6, 4]
    kind: water
  - id: k2
    values: [3, 4, 5, 1]
    kind: water
  - id: k3
    values: [6, 4, 1, 3]
    kind: fire
    rules: capture when victim.right in (players where it.largest_group > 2)
  - id: k4
    values: [3, 5, 5, 3]
    kind: fire
  - id: k5
    values: [4, 1, 2, 3]
    kind: water
    rules: aura silence when odd(match.tide)
  - id: k6
    values: [2, 5, 1, 6]
    kind: fire
    rules: fight straight
players: [yellow, red, green, blue]
hands:
  yellow: [k4, k2, k3]
  red: [k3, k1, k6]
  green: [k1, k6, k5]
  blue: [k1, k4, k4]
pile: [k2, k6, k5]
dice: [2, 3, 2, 2, 1]
moves: [play k4 D2, 'no', play k1 B4, 'no', play k5 C3, 'no', play k1 B2, 'no', play k3 C4]
expect:
  board:
    B2: {card: k1, owner: blue, facing: blue}
    D2: {card: k4, owner: yellow, facing: yellow}
    C3: {card: k5, owner: green, facing: green}
    B4: {card: k1, owner: red, facing: red}
    C4: {card: k3, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k2]
    red: [k3, k6]
    green: [k1, k6]
    blue: [k4, k4]
  scores: {yellow: 2, red: 1, green: 1, blue: 1}
  destiny: null
  to_move: yellow
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: [k2, k6, k5]
  blocked: []
---
name: later third 91
variant:
  board:
    area: E5:H8
    terrain:
      fire: [F7, F5]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then boost placed.above by 1
    on round end when placed.hidden then for each x in (border with most it.total) do one of players may draw 1
deck:
  cards:
  - id: k1
    values: [5, 5, 4, 3]
    kind: water
  - id: k2
    values: [4, 1, 2, 1]
    kind: water
  - id: k3
    values: [3, 5, 6, 4]
    kind: fire
  - id: k4
    values: [3, 4, 4, 2]
    kind: fire
  - id: k5
    values: [5, 1, 2, 4]
    kind: fire
    rules: face unchanged when not odd(wave)
  - id: k6
    values: [3, 5, 1, 6]
    kind: fire
players: [yellow, blue]
hands:
  yellow: [k4, k3, k4, k4, k2, k3, k2, k3]
  blue: [k3, k1, k1, k3, k1, k2, k2, k1]
pile: [k6, k1, k2]
moves: [play k2 F8, play k1 H8, play k2 E5, play k3 F7, play k3 G6]
expect:
  board:
    E5: {card: k2, owner: yellow, facing: yellow}
    G6: {card: k3, owner: yellow, facing: yellow}
    F7: {card: k3, owner: blue, facing: blue}
    F8: {card: k2, owner: blue, facing: blue}
    H8: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: [k4, k4, k4, k3, k3]
    blue: [k1, k3, k1, k2, k2, k1]
  scores: {yellow: 2, blue: 3}
  destiny: null
  to_move: blue
  legal: [play k1 F5, play k1 G5, play k1 H5, play k1 E6, play k1 F6, play k1 H6, play k1 E7, play k1 G7, play k1
      H7, play k1 E8, play k1 G8, play k3 F5, play k3 G5, play k3 H5, play k3 E6, play k3 F6, play k3 H6, play k3
      E7, play k3 G7, play k3 H7, play k3 E8, play k3 G8, play k2 F5, play k2 G5, play k2 H5, play k2 E6, play k2
      F6, play k2 H6, play k2 E7, play k2 G7, play k2 H7, play k2 E8, play k2 G8]
  finished: false
  winners: []
  pile: [k6, k1, k2]
  blocked: []
---
name: later third 92
variant:
  board:
    area: A1:D3
    terrain:
      fire: [B2, A1]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end then player may attack with placed
deck:
  cards:
  - id: k1
    values: [3, 1, 3, 1]
    kind: water
  - id: k2
    values: [4, 1, 4, 6]
    kind: water
    rules: aura on round start then for each x in (cards in column(destiny)) when previous.owner = player.right
      do unblock one of A1:H8 at random, set tide of match to player.seat
  - id: k3
    values: [3, 3, 3, 5]
    kind: water
    rules: aura on captured then for each x in columns when this not diagonal to empty do victim.right may boost
      one of (chosen.below where it.owner != victim.right) by 1
  - id: k4
    values: [3, 1, 5, 6]
    kind: fire
    rules: on capture when direction = west then boost one of (empty where it not next to center) by -1
  - id: k5
    values: [5, 4, 5, 5]
    kind: fire
  - id: k6
    values: [1, 5, 3, 6]
    kind: water
players: [green, red]
hands:
  green: [k1, k1, k1, k1, k6, k4]
  red: [k6, k2, k6, k6, k2, k6]
pile: [k4, k2, k1]
destiny: {id: rock, cell: A1}
moves: [play k1 A3, play k6 A2, 'no', play k4 C2, play k6 D1, 'no', play k6 C1, play k6 C3, 'yes', play k1 B3, play
    k2 B1, 'no', play k1 D2, play k6 D3]
expect:
  board:
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k6, owner: green, facing: green}
    D1: {card: k6, owner: green, facing: green}
    A2: {card: k6, owner: red, facing: red}
    C2: {card: k4, owner: red, facing: red}
    D2: {card: k1, owner: red, facing: red}
    A3: {card: k1, owner: red, facing: red}
    B3: {card: k1, owner: green, facing: green}
    C3: {card: k6, owner: red, facing: red}
    D3: {card: k6, owner: red, facing: red}
  counters:
    tide: {match: 2}
  hands:
    green: [k1]
    red: [k2]
  scores: {green: 3, red: 7}
  destiny: rock
  to_move: red
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: [k4, k2, k1]
  blocked: [A1]
---
name: later third 93
variant:
  board:
    area: A1:D4
    terrain:
      fire: [D4, A1]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start when (placed not in (border where it.owner = player) or placed.above.owner = B1.below.owner) then choose one of opponents, award 2 to chosen_player
deck:
  cards:
  - id: k1
    values: [5, 5, 6, 2]
    kind: water
  - id: k2
    values: [6, 4, 4, 3]
    kind: water
  - id: k3
    values: [2, 1, 6, 3]
    kind: water
  - id: k4
    values: [1, 6, 3, 2]
    kind: fire
  - id: k5
    values: [1, 4, 3, 3]
    kind: fire
  - id: k6
    values: [4, 5, 3, 6]
    kind: water
players: [red, blue, green, yellow]
hands:
  red: [k2, k3, k5, k3]
  blue: [k5, k6, k6, k5]
  green: [k2, k6, k2, k5]
  yellow: [k5, k6, k4, k6]
pile: []
moves: [choose green, play k3 A3, play k6 D1, play k2 B2, play k4 B3, play k5 C1, play k5 C4, play k5 A2, play k6
    A4, play k2 B1, play k6 D3, play k2 C2, play k5 D2, play k3 D4, play k5 C3, play k6 B4, play k6 A1]
expect:
  board:
    A1: {card: k6, owner: yellow, facing: yellow}
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k5, owner: green, facing: green}
    D1: {card: k6, owner: blue, facing: blue}
    A2: {card: k5, owner: yellow, facing: yellow}
    B2: {card: k2, owner: green, facing: green}
    C2: {card: k2, owner: green, facing: green}
    D2: {card: k5, owner: yellow, facing: yellow}
    A3: {card: k3, owner: yellow, facing: yellow}
    B3: {card: k4, owner: blue, facing: blue}
    C3: {card: k5, owner: blue, facing: blue}
    D3: {card: k6, owner: blue, facing: blue}
    A4: {card: k6, owner: green, facing: green}
    B4: {card: k6, owner: green, facing: green}
    C4: {card: k5, owner: green, facing: green}
    D4: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    blue: []
    green: []
    yellow: []
  scores: {red: 2, blue: 4, green: 8, yellow: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: []
  blocked: []
---
name: later third 94
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    forbid when odd(min(it.age for each of targets))
    on round start when not (wave >= 4 and previous.owner = player) then push cards next to placed away from previous fully
deck:
  cards:
  - id: k1
    values: [6, 2, 3, 1]
    kind: water
  - id: k2
    values: [2, 3, 2, 6]
    kind: water
    rules: on turn end when any(group(placed)) then player.left must push placed toward north, for each x in opponents
      do swap hands with one of players at random
  - id: k3
    values: [2, 6, 2, 5]
    kind: fire
  - id: k4
    values: [6, 6, 3, 5]
    kind: water
  - id: k5
    values: [3, 3, 3, 6]
    kind: fire
  - id: k6
    values: [6, 6, 3, 1]
    kind: water
players: [yellow, blue]
hands:
  yellow: [k3, k6]
  blue: [k4, k5]
pile: [k2, k3, k6, k5, k2, k6, k5, k6]
moves: [play k3 B1, play k4 A2, play k6 A1, play k5 B2]
expect:
  board:
    A1: {card: k6, owner: yellow, facing: yellow}
    B1: {card: k3, owner: yellow, facing: yellow}
    A2: {card: k4, owner: blue, facing: blue}
    B2: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: []
    blue: []
  scores: {yellow: 2, blue: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow, blue]
  pile: [k2, k3, k6, k5, k2, k6, k5, k6]
  blocked: []
---
name: later third 95
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C4, B3]
    blocked: [D3]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    face freely when placed.owner in opponents
    on hold when not wave < defender.rounds then one of players at random must boost one of cards by 1
    on captured then hide one of cards at random
    cascade fully
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [5, 2, 1, 5]
    kind: water
  - id: k2
    values: [5, 5, 3, 1]
    kind: fire
  - id: k3
    values: [2, 5, 5, 5]
    kind: fire
  - id: k4
    values: [5, 5, 1, 4]
    kind: water
    rules: score + 1 for each of (center with most distance(it, card.below))
  - id: k5
    values: [4, 5, 5, 4]
    kind: water
    rules: protect when this.terrain in ["fire", "water"]
  - id: k6
    values: [2, 3, 6, 3]
    kind: fire
players: [blue, green, red, yellow]
hands:
  blue: [k1, k3, k5]
  green: [k6, k3, k5]
  red: [k2, k5, k6]
  yellow: [k3, k6, k2]
pile: [k5, k2, k2, k6, k5, k6, k3, k4]
dice: [3, 4, 4, 6, 4, 3, 2]
moves: [play k3 C3, play k6 C2, choose C2, play k2 B2, choose C3, play k6 C4, choose C3, play k1 B3, play k5 B4,
  choose B4, choose C3, play k6 D2, choose B2, play k2 D4]
expect:
  board:
    B2: {card: k2, owner: red, facing: red, boost: 1}
    C2: {card: k6, owner: green, facing: green, boost: 1}
    D2: {card: k6, owner: red, facing: red}
    B3: {card: k1, owner: green, facing: green}
    C3: {card: k3, owner: blue, facing: blue, boost: 3}
    B4: {card: k5, owner: green, facing: green, boost: 1}
    C4: {card: k6, owner: yellow, facing: yellow, hidden: true}
    D4: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    blue: [k5]
    green: [k3]
    red: [k5]
    yellow: [k3]
  scores: {blue: 1, green: 3, red: 2, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow]
  pile: [k5, k2, k2, k6, k5, k6, k3, k4]
  blocked: [D3]
---
name: later third 96
variant:
  board:
    area: E5:H8
    terrain:
      fire: [G5, G7]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when player in opponents then choose one of players, award 2 to chosen_player
    lowest wins
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [3, 4, 5, 1]
    kind: fire
    rules: aura cascade fully
  - id: k2
    values: [4, 4, 6, 1]
    kind: water
    rules: score + abs(-this.rounds + match.tide) when even(card.allies)
  - id: k3
    values: [2, 3, 1, 3]
    kind: fire
  - id: k4
    values: [2, 5, 2, 6]
    kind: water
  - id: k5
    values: [3, 6, 6, 1]
    kind: water
  - id: k6
    values: [5, 5, 5, 4]
    kind: fire
players: [green, yellow, blue, red]
hands:
  green: [k2, k3, k1, k2]
  yellow: [k4, k4, k2, k1]
  blue: [k2, k5, k1, k3]
  red: [k5, k2, k1, k3]
pile: [k2, k5, k1]
destiny: {id: rock, cell: E6}
moves: [play k1 G7, play k2 H8, play k3 G6, play k3 E5, play k3 F7, play k1 H6, play k1 E8, play k1 F6, play k2
    G5, play k4 F5, play k5 F8, play k5 H5, play k2 H7, play k4 E7, play k2 G8]
expect:
  board:
    E5: {card: k3, owner: yellow, facing: yellow}
    F5: {card: k4, owner: red, facing: red}
    G5: {card: k2, owner: blue, facing: blue}
    H5: {card: k5, owner: green, facing: green}
    F6: {card: k1, owner: red, facing: red}
    G6: {card: k3, owner: blue, facing: blue}
    H6: {card: k1, owner: green, facing: green}
    E7: {card: k4, owner: yellow, facing: yellow}
    F7: {card: k3, owner: yellow, facing: yellow}
    G7: {card: k1, owner: blue, facing: blue}
    H7: {card: k2, owner: green, facing: green}
    E8: {card: k1, owner: yellow, facing: yellow}
    F8: {card: k5, owner: yellow, facing: yellow}
    G8: {card: k2, owner: blue, facing: blue}
    H8: {card: k2, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: []
    blue: []
    red: [k2]
  scores: {green: 5, yellow: 5, blue: 4, red: 2}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k2, k5, k1]
  blocked: [E6]
---
name: later third 97
variant:
  board:
    area: A1:E2
    terrain:
      fire: [E2, C2]
    blocked: [E1]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round end when (player in (players with least count(it.cards)) and player.right in (players with most count(it.cards))) then player must steal 1 from one of player at random
    forbid when placed next to empty
    on round end then boost cards next to placed by 1
    break ties by it.mana
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [1, 5, 1, 4]
    kind: water
  - id: k2
    values: [2, 6, 6, 6]
    kind: water
  - id: k3
    values: [1, 2, 5, 3]
    kind: water
    rules: fight all around when card.line >= 4
  - id: k4
    values: [1, 4, 2, 2]
    kind: water
    rules: attack - 1d4 when even(max(players.mana))
  - id: k5
    values: [5, 3, 6, 6]
    kind: water
  - id: k6
    values: [3, 6, 6, 4]
    kind: fire
    rules: on place once per turn then one of player.right at random must discard 1
players: [green, yellow, blue, red]
hands:
  green: [k3, k2, k2]
  yellow: [k5, k4, k5]
  blue: [k2, k5, k1]
  red: [k1, k1, k1]
pile: []
destiny: {id: rock, cell: D1}
dice: [4, 2]
moves: [play k3 B1, play k5 C1, play k1 D2, play k1 E2, play k2 B2, play k4 C2, play k5 A2, play k1 A1]
expect:
  board:
    A1: {card: k1, owner: red, facing: red}
    B1: {card: k3, owner: green, facing: green, boost: 1}
    C1: {card: k5, owner: yellow, facing: yellow}
    A2: {card: k5, owner: blue, facing: blue, boost: 1}
    B2: {card: k2, owner: green, facing: green}
    C2: {card: k4, owner: yellow, facing: yellow}
    D2: {card: k1, owner: blue, facing: blue, boost: 1}
    E2: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    green: [k2]
    yellow: [k5]
    blue: [k2]
    red: [k1]
  scores: {green: 2, yellow: 2, blue: 2, red: 2}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow, blue, red]
  pile: []
  blocked: [D1, E1]
---
name: later third 98
variant:
  board:
    area: A1:D3
    terrain:
      fire: [B1, B2]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold then one of opponents may boost one of cards by 1, return one of cards to one of players at random
    on capture once per turn then attack with one of group(placed), may boost cards next to beyond by match.tide
    fight all around
    lowest wins
deck:
  cards:
  - id: k1
    values: [2, 3, 2, 2]
    kind: water
  - id: k2
    values: [2, 4, 1, 6]
    kind: fire
  - id: k3
    values: [4, 3, 1, 2]
    kind: water
  - id: k4
    values: [4, 1, 1, 2]
    kind: water
  - id: k5
    values: [6, 1, 2, 4]
    kind: water
    rules: aura on match end when placed.hidden then one of players at random may draw 1, boost cards next to placed.right
      by 2
  - id: k6
    values: [5, 6, 1, 4]
    kind: fire
players: [red, yellow]
hands:
  red: [k6, k3, k6, k3, k5, k6]
  yellow: [k4, k5, k6, k4, k5, k5]
pile: []
moves: [play k5 C1, play k6 B3, play k3 A1, play k5 B2, 'no', choose B3, play k6 D1, play k4 C2, 'yes']
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    C1: {card: k5, owner: red, facing: red}
    D1: {card: k6, owner: red, facing: red}
    B2: {card: k5, owner: yellow, facing: yellow}
    C2: {card: k4, owner: yellow, facing: yellow}
    B3: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: [k6, k3, k6]
    yellow: [k4, k5, k5]
  scores: {red: 2, yellow: 4}
  destiny: null
  to_move: red
  legal: [choose A1, choose C1, choose D1, choose B2, choose C2, choose B3]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 99
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, A2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on capture then player may hide one of cards
    on match end when previous.terrain = previous.left.kind then players must award previous.allies to one of players at random, for each x in (cards next to placed) when placed.owner in (players with least it.hand) do one of players may discard 1
    on round end then capture flanked(B2)
    lowest wins
deck:
  cards:
  - id: k1
    values: [6, 3, 1, 3]
    kind: fire
  - id: k2
    values: [4, 6, 5, 5]
    kind: water
    rules: on hold when pile >= this.boost then push one of cards away from attacker fully, players must boost flanked(placed)
      by 1
  - id: k3
    values: [6, 4, 6, 5]
    kind: water
  - id: k4
    values: [3, 1, 3, 5]
    kind: fire
    rules: on hold once per turn when direction = west then victim.right may boost one of (cards where it.hidden)
      by -1
  - id: k5
    values: [2, 5, 2, 2]
    kind: water
  - id: k6
    values: [4, 2, 1, 1]
    kind: water
players: [green, yellow]
hands:
  green: [k2, k3]
  yellow: [k6, k2]
pile: []
moves: [play k3 A2, play k6 B1, play k2 A1, 'yes', choose A2]
expect:
  board:
    A1: {card: k2, owner: green, facing: green}
    B1: {card: k6, owner: green, facing: green}
    A2: {card: k3, owner: green, facing: green, hidden: true}
  counters: {}
  hands:
    green: []
    yellow: [k2]
  scores: {green: 3, yellow: 0}
  destiny: null
  to_move: yellow
  legal: [play k2 B2]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 100
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A2, B1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold once per match when attacker.owner != player then boost cards next to placed by victim.largest_group
    on turn end when placed.right.kind = "fire" then opponents may push placed away from A2
    lowest wins
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [1, 3, 3, 3]
    kind: fire
  - id: k2
    values: [3, 4, 5, 3]
    kind: fire
  - id: k3
    values: [2, 5, 5, 1]
    kind: fire
  - id: k4
    values: [2, 1, 3, 2]
    kind: water
  - id: k5
    values: [4, 4, 3, 4]
    kind: water
  - id: k6
    values: [1, 1, 1, 5]
    kind: water
players: [red, green]
hands:
  red: [k1, k3, k5, k6, k6]
  green: [k1, k4, k4, k4, k4]
pile: [k3, k3, k4, k2, k1, k5, k5, k5]
moves: [play k5 E1, play k4 B2, play k6 D1, play k1 C1, play k1 A2]
expect:
  board:
    C1: {card: k1, owner: green, facing: green}
    D1: {card: k6, owner: green, facing: green}
    E1: {card: k5, owner: red, facing: red}
    A2: {card: k1, owner: red, facing: red}
    B2: {card: k4, owner: red, facing: red}
  counters: {}
  hands:
    red: [k3, k6]
    green: [k4, k4, k4]
  scores: {red: 3, green: 2}
  destiny: null
  to_move: green
  legal: [play k4 A1, play k4 B1, play k4 C2, play k4 D2, play k4 E2]
  finished: false
  winners: []
  pile: [k3, k3, k4, k2, k1, k5, k5, k5]
  blocked: []
---
name: later third 101
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C4, B3]
    blocked: [B2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end then set tide of match to B2.rounds
    on hold then push destiny away from direction fully
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [4, 4, 5, 2]
    kind: fire
    rules: face unchanged
  - id: k2
    values: [4, 1, 3, 3]
    kind: water
  - id: k3
    values: [2, 2, 6, 6]
    kind: water
  - id: k4
    values: [2, 3, 6, 6]
    kind: water
  - id: k5
    values: [5, 1, 2, 5]
    kind: fire
  - id: k6
    values: [4, 5, 3, 5]
    kind: fire
players: [yellow, green]
hands:
  yellow: [k5, k2, k3, k5, k3]
  green: [k4, k6, k4, k2, k5]
pile: [k3, k6, k3, k4, k6, k6, k2, k4]
moves: [play k5 B3, play k2 C2, play k2 C3, play k5 B4, play k3 C4, play k6 D2, play k3 D3, play k4 D4]
expect:
  board:
    C2: {card: k2, owner: green, facing: green}
    D2: {card: k6, owner: yellow, facing: yellow}
    B3: {card: k5, owner: green, facing: green}
    C3: {card: k2, owner: yellow, facing: yellow}
    D3: {card: k3, owner: green, facing: green}
    B4: {card: k5, owner: yellow, facing: yellow}
    C4: {card: k3, owner: green, facing: green}
    D4: {card: k4, owner: green, facing: green}
  counters: {}
  hands:
    yellow: [k5]
    green: [k4]
  scores: {yellow: 3, green: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k3, k6, k3, k4, k6, k6, k2, k4]
  blocked: [B2]
---
name: later third 102
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, C3]
    blocked: [B2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when (any(empty) and placed.owner != player.right) then player must swap hands with one of players at random, opponents must push one of cards at random away from D3 fully
    silence when B3.above.hidden
    face freely
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [6, 3, 5, 5]
    kind: water
  - id: k2
    values: [4, 2, 5, 2]
    kind: fire
    rules: forbid when this.terrain = placed.below.kind
  - id: k3
    values: [1, 5, 6, 2]
    kind: water
  - id: k4
    values: [4, 6, 3, 6]
    kind: fire
    rules: aura silence when this.owner = card.owner.right
  - id: k5
    values: [1, 4, 2, 5]
    kind: water
  - id: k6
    values: [4, 2, 1, 5]
    kind: fire
    rules: aura on hold then victim.left may boost cards by 2
players: [red, yellow]
hands:
  red: [k5, k3, k1, k2, k5]
  yellow: [k6, k6, k1, k3, k2]
pile: [k2, k5, k6, k2, k1, k3, k5, k1]
destiny: {id: rock, cell: B4}
moves: [play k1 D3, face yellow, play k1 C3, face yellow, face green, play k6 C2, face blue, 'no', play k5 C4, face
    yellow, play k3 D4, face red, 'no', 'no', play k3 D2, face blue, 'no', play k6 B3, face red, 'no', 'yes']
expect:
  board:
    C2: {card: k6, owner: red, facing: blue, boost: 2}
    D2: {card: k3, owner: yellow, facing: blue, boost: 2}
    B3: {card: k6, owner: red, facing: red, boost: 2}
    C3: {card: k1, owner: yellow, facing: yellow, boost: 2}
    D3: {card: k1, owner: yellow, facing: green, boost: 2}
    C4: {card: k5, owner: yellow, facing: yellow, boost: 2}
    D4: {card: k3, owner: red, facing: red, boost: 2}
  counters: {}
  hands:
    red: [k2]
    yellow: [k2, k5]
  scores: {red: 3, yellow: 4}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k2, k5, k6, k2, k1, k3, k5, k1]
  blocked: [B2, B4]
---
name: later third 103
variant:
  board:
    area: E5:H8
    terrain:
      fire: [G8, G6]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack + 1 for each of (cards where it.hidden)
    on match end then one of players at random may boost one of cards by 1, for each x in opponents when even(wave) do push cards toward placed.right, capture flanked(placed)
deck:
  cards:
  - id: k1
    values: [4, 4, 6, 5]
    kind: water
    rules: cascade fully
  - id: k2
    values: [4, 3, 5, 4]
    kind: water
  - id: k3
    values: [3, 3, 2, 5]
    kind: fire
  - id: k4
    values: [2, 6, 6, 4]
    kind: fire
  - id: k5
    values: [1, 5, 2, 6]
    kind: fire
  - id: k6
    values: [5, 5, 1, 1]
    kind: water
players: [green, red, yellow]
hands:
  green: [k3, k2, k3, k6, k6, k6]
  red: [k3, k1, k2, k3, k6, k2]
  yellow: [k2, k2, k5, k5, k6, k2]
pile: [k2, k4, k5, k5, k3, k1, k1, k3]
dice: [2]
moves: [play k3 E7, play k3 G8, play k5 F5, play k2 G7, play k1 H6, play k6 F6, play k6 F8, play k2 H5, play k2
    G6, play k6 E8, play k3 H8, play k5 F7, play k6 E5, play k6 H7, play k2 G5, play k3 E6, 'no']
expect:
  board:
    E5: {card: k6, owner: green, facing: green}
    F5: {card: k5, owner: yellow, facing: yellow}
    G5: {card: k2, owner: yellow, facing: yellow}
    H5: {card: k2, owner: red, facing: red}
    E6: {card: k3, owner: green, facing: green}
    F6: {card: k6, owner: green, facing: green}
    G6: {card: k2, owner: yellow, facing: yellow}
    H6: {card: k1, owner: red, facing: red}
    E7: {card: k3, owner: green, facing: green}
    F7: {card: k5, owner: yellow, facing: yellow}
    G7: {card: k2, owner: red, facing: red}
    H7: {card: k6, owner: red, facing: red}
    E8: {card: k6, owner: green, facing: green}
    F8: {card: k6, owner: yellow, facing: yellow}
    G8: {card: k3, owner: green, facing: green}
    H8: {card: k3, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: [k2]
    yellow: [k2]
  scores: {green: 6, red: 5, yellow: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k2, k4, k5, k5, k3, k1, k1, k3]
  blocked: []
---
name: later third 104
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, B2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when any(((B1:C3 with least it.line) where it in flanked(defender)))
    value - turn
    on place when any((cards next to destiny)) then players must push cards away from south fully, opponents must push card away from B2 fully
deck:
  cards:
  - id: k1
    values: [1, 1, 3, 1]
    kind: water
  - id: k2
    values: [3, 2, 4, 2]
    kind: fire
  - id: k3
    values: [4, 5, 1, 1]
    kind: water
    rules: aura silence when any(flanked(card))
  - id: k4
    values: [1, 5, 1, 5]
    kind: water
  - id: k5
    values: [2, 1, 3, 1]
    kind: water
  - id: k6
    values: [6, 4, 2, 5]
    kind: fire
    rules: fight diagonally
players: [red, yellow]
hands:
  red: [k2, k3]
  yellow: [k4, k2]
pile: [k5, k5, k2, k6, k5, k1, k2, k4]
moves: [play k3 B1, play k2 A2, play k2 B2, play k4 A1]
expect:
  board:
    A1: {card: k4, owner: yellow, facing: yellow}
    B1: {card: k3, owner: red, facing: red}
    A2: {card: k2, owner: yellow, facing: yellow}
    B2: {card: k2, owner: red, facing: red}
  counters: {}
  hands:
    red: []
    yellow: []
  scores: {red: 2, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red, yellow]
  pile: [k5, k5, k2, k6, k5, k1, k2, k4]
  blocked: []
---
name: later third 105
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B4, C4]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight diagonally
    face freely
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [5, 6, 5, 5]
    kind: water
  - id: k2
    values: [1, 4, 3, 1]
    kind: water
  - id: k3
    values: [1, 6, 3, 2]
    kind: water
  - id: k4
    values: [3, 1, 1, 4]
    kind: water
    rules: on capture once per match when this diagonal to between(beyond, attacker) then players must copy numbers
      of one of cards onto placed
  - id: k5
    values: [3, 4, 4, 6]
    kind: fire
    rules: on turn start once per turn when placed.owner.right in opponents then may push cards away from previous
      fully, one of players must boost one of cards by 1
  - id: k6
    values: [2, 5, 2, 4]
    kind: fire
    rules: aura cascade once when defender.owner = player
players: [green, blue, yellow, red]
hands:
  green: [k2, k5, k1]
  blue: [k2, k6, k4]
  yellow: [k2, k6, k2]
  red: [k3, k6, k4]
pile: [k3, k4, k6]
moves: [play k5 B3, face blue, play k6 D2, face yellow, play k6 B4, face green, play k6 C2, face yellow, face blue,
  play k1 C4, face green, face yellow, play k4 D3, face yellow]
expect:
  board:
    C2: {card: k6, owner: red, facing: yellow}
    D2: {card: k6, owner: blue, facing: yellow}
    B3: {card: k5, owner: green, facing: yellow}
    D3: {card: k4, owner: blue, facing: yellow}
    B4: {card: k6, owner: yellow, facing: green}
    C4: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    green: [k2]
    blue: [k2]
    yellow: [k2, k2]
    red: [k3, k4]
  scores: {green: 2, blue: 2, yellow: 1, red: 1}
  destiny: null
  to_move: yellow
  legal: [play k2 B2, play k2 C3, play k2 D4]
  finished: false
  winners: []
  pile: [k3, k4, k6]
  blocked: []
---
name: later third 106
variant:
  board:
    area: A1:D3
    terrain:
      fire: [A2, D3]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when direction != east then boost one of cards by 1
    silence when card.owner != A3.owner
    wrap board
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [4, 6, 5, 4]
    kind: water
  - id: k2
    values: [5, 4, 2, 2]
    kind: fire
    rules: on start then for each x in flanked(chosen) do player must discard 1
  - id: k3
    values: [5, 6, 2, 5]
    kind: fire
  - id: k4
    values: [3, 6, 3, 1]
    kind: fire
  - id: k5
    values: [3, 1, 1, 6]
    kind: water
    rules: on round start then player may set tide of match to match.tide, may push cards away from placed
  - id: k6
    values: [2, 2, 1, 2]
    kind: fire
players: [blue, yellow, red, green]
hands:
  blue: [k1, k2, k5]
  yellow: [k4, k6, k2]
  red: [k3, k3, k4]
  green: [k4, k2, k5]
pile: []
destiny: {id: rock, cell: A2}
moves: [play k1 D2, play k4 C2, play k3 C3, choose D2, play k5 D3, choose D3, choose C3, play k5 A1, play k2 D1,
  choose D1, choose C2, play k3 B2, play k4 A3, choose D1]
expect:
  board:
    A1: {card: k5, owner: blue, facing: blue}
    D1: {card: k2, owner: yellow, facing: yellow, boost: 2}
    B2: {card: k3, owner: red, facing: red}
    C2: {card: k4, owner: yellow, facing: yellow, boost: 1}
    D2: {card: k1, owner: blue, facing: blue, boost: 1}
    A3: {card: k4, owner: green, facing: green}
    C3: {card: k3, owner: red, facing: red, boost: 1}
    D3: {card: k5, owner: green, facing: green, boost: 1}
  counters: {}
  hands:
    blue: [k2]
    yellow: [k6]
    red: [k4]
    green: [k2]
  scores: {blue: 2, yellow: 2, red: 2, green: 2}
  destiny: rock
  to_move: green
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: [A2]
---
name: later third 107
variant:
  board:
    area: E5:H8
    terrain:
      fire: [E6, E5]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then for each x in flanked(placed) do boost cards by 1
    fight all around
    score - 5 when card.owner != card.owner.left
deck:
  cards:
  - id: k1
    values: [2, 2, 6, 1]
    kind: water
  - id: k2
    values: [3, 5, 5, 6]
    kind: water
  - id: k3
    values: [5, 4, 4, 6]
    kind: water
  - id: k4
    values: [3, 1, 5, 1]
    kind: fire
  - id: k5
    values: [2, 1, 3, 1]
    kind: fire
  - id: k6
    values: [2, 6, 2, 1]
    kind: water
players: [yellow, blue]
hands:
  yellow: [k3, k1, k2, k6, k2, k6, k5, k2]
  blue: [k6, k5, k4, k3, k5, k4, k3, k5]
pile: [k6, k1, k5, k5, k1, k1, k3, k6]
moves: [play k1 H7, play k3 E5, play k3 H5, play k5 E8, play k5 G6, play k5 H8, play k6 G8, play k6 E6, play k6
    H6, play k4 F8, play k2 E7, play k4 G7, play k2 F7, play k5 F5, play k2 G5, play k3 F6]
expect:
  board:
    E5: {card: k3, owner: blue, facing: blue}
    F5: {card: k5, owner: blue, facing: blue}
    G5: {card: k2, owner: yellow, facing: yellow}
    H5: {card: k3, owner: yellow, facing: yellow}
    E6: {card: k6, owner: blue, facing: blue}
    F6: {card: k3, owner: blue, facing: blue}
    G6: {card: k5, owner: blue, facing: blue}
    H6: {card: k6, owner: yellow, facing: yellow}
    E7: {card: k2, owner: yellow, facing: yellow}
    F7: {card: k2, owner: yellow, facing: yellow}
    G7: {card: k4, owner: yellow, facing: yellow}
    H7: {card: k1, owner: yellow, facing: yellow}
    E8: {card: k5, owner: yellow, facing: yellow}
    F8: {card: k4, owner: yellow, facing: yellow}
    G8: {card: k6, owner: yellow, facing: yellow}
    H8: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: []
    blue: []
  scores: {yellow: -40, blue: -24}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k6, k1, k5, k5, k1, k1, k3, k6]
  blocked: []
---
name: later third 108
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, B2]
    blocked: [B2]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place when player in opponents then may boost cards next to B1 by -1
    wrap board
deck:
  cards:
  - id: k1
    values: [1, 5, 3, 6]
    kind: water
  - id: k2
    values: [6, 5, 5, 5]
    kind: water
  - id: k3
    values: [5, 3, 5, 1]
    kind: fire
    rules: reach 4
  - id: k4
    values: [6, 6, 4, 2]
    kind: fire
    rules: aura face owner when player.right in opponents
  - id: k5
    values: [2, 2, 2, 6]
    kind: water
  - id: k6
    values: [1, 6, 4, 6]
    kind: fire
    rules: aura on round start then for each x in (cards next to this) do push one of cards at random away from
      west fully
players: [blue, green, red, yellow]
hands:
  blue: [k2]
  green: [k1]
  red: [k1]
  yellow: [k4]
pile: [k5, k5, k3, k5, k4, k1, k3, k4]
moves: [play k2 A1, play k1 B1, play k1 A2]
expect:
  board:
    A1: {card: k2, owner: red, facing: red}
    B1: {card: k1, owner: green, facing: green}
    A2: {card: k1, owner: red, facing: red}
  counters: {}
  hands:
    blue: []
    green: []
    red: []
    yellow: [k4]
  scores: {blue: 0, green: 1, red: 2, yellow: 0}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [red]
  pile: [k5, k5, k3, k5, k4, k1, k3, k4]
  blocked: [B2]
---
name: later third 109
variant:
  board:
    area: A1:F1
    terrain:
      fire: [C1, D1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack - turn
    silence when card.above.owner in (players with least it.hand)
    on hold when victim in players then beyond.owner must swap hands with player
deck:
  cards:
  - id: k1
    values: [4, 1, 3, 5]
    kind: water
  - id: k2
    values: [6, 2, 6, 4]
    kind: fire
  - id: k3
    values: [4, 4, 6, 6]
    kind: fire
  - id: k4
    values: [1, 1, 1, 6]
    kind: water
  - id: k5
    values: [1, 2, 6, 4]
    kind: water
    rules: value - number
  - id: k6
    values: [4, 1, 2, 5]
    kind: fire
players: [green, red]
hands:
  green: [k3, k4, k1]
  red: [k6, k2, k5]
pile: [k1, k3, k6, k3, k5, k2, k1, k3]
destiny: {id: rock, cell: D1}
moves: [play k1 B1, play k2 F1, play k3 A1, play k5 E1, play k4 C1]
expect:
  board:
    A1: {card: k3, owner: green, facing: green}
    B1: {card: k1, owner: green, facing: green}
    C1: {card: k4, owner: green, facing: green}
    E1: {card: k5, owner: red, facing: red}
    F1: {card: k2, owner: red, facing: red}
  counters: {}
  hands:
    green: []
    red: [k6]
  scores: {green: 3, red: 2}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k1, k3, k6, k3, k5, k2, k1, k3]
  blocked: [D1]
---
name: later third 110
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D4, B2]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense + 1 for each of (cards where it.hidden)
    silence when C4.owner.left in (players where it.seat > 2)
deck:
  cards:
  - id: k1
    values: [1, 2, 1, 6]
    kind: water
  - id: k2
    values: [5, 5, 4, 1]
    kind: fire
    rules: aura defense + previous.boost
  - id: k3
    values: [3, 2, 2, 2]
    kind: water
  - id: k4
    values: [3, 1, 4, 2]
    kind: fire
  - id: k5
    values: [1, 2, 3, 6]
    kind: fire
    rules: aura on hold then for each x in opponents do (players with least it.hand) must capture flanked(attacker.above)
  - id: k6
    values: [2, 3, 4, 5]
    kind: water
players: [red, yellow, blue]
hands:
  red: [k4, k2, k3]
  yellow: [k6, k4, k3]
  blue: [k6, k4, k5]
pile: [k2, k2, k1, k1, k1, k4, k2, k1]
destiny: {id: rock, cell: C3}
moves: [play k4 D4, play k6 B2, play k5 C4, play k2 C2, play k3 D2]
expect:
  board:
    B2: {card: k6, owner: red, facing: red}
    C2: {card: k2, owner: red, facing: red}
    D2: {card: k3, owner: yellow, facing: yellow}
    C4: {card: k5, owner: blue, facing: blue}
    D4: {card: k4, owner: red, facing: red}
  counters: {}
  hands:
    red: [k3]
    yellow: [k4]
    blue: [k6, k4]
  scores: {red: 3, yellow: 1, blue: 1}
  destiny: rock
  to_move: blue
  legal: [play k6 B3, play k6 D3, play k6 B4, play k4 B3, play k4 D3, play k4 B4]
  finished: false
  winners: []
  pile: [k2, k2, k1, k1, k1, k4, k2, k1]
  blocked: [C3]
---
name: later third 111
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A2, B2]
    blocked: [B2]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense - match.tide when destiny.left.kind = card.kind
    on hold when defender next to (defender.left with least count(group(it))) then boost cards by 2
    break ties by sum(it.cards.total)
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [5, 1, 1, 6]
    kind: fire
  - id: k2
    values: [3, 6, 6, 4]
    kind: water
    rules: aura on place when (odd(((wave - 2) / card.boost)) or any(cards)) then one of players at random may discard
      1, pass hands
  - id: k3
    values: [2, 3, 3, 5]
    kind: water
    rules: on turn end then push cards next to this away from placed.below, add 1 mana to one of opponents at random
  - id: k4
    values: [1, 5, 6, 1]
    kind: fire
    rules: on place when card.hidden then one of (players with most count(it.cards)) must discard 1
  - id: k5
    values: [6, 5, 3, 1]
    kind: water
  - id: k6
    values: [3, 1, 6, 2]
    kind: fire
players: [green, blue, red, yellow]
hands:
  green: [k6]
  blue: [k5]
  red: [k1]
  yellow: [k4]
pile: []
destiny: {id: rock, cell: A2}
moves: [play k6 B1, play k5 A1]
expect:
  board:
    A1: {card: k5, owner: blue, facing: blue}
    B1: {card: k6, owner: blue, facing: blue}
  counters: {}
  hands:
    green: []
    blue: []
    red: [k1]
    yellow: [k4]
  scores: {green: 0, blue: 2, red: 0, yellow: 0}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue, yellow]
  pile: []
  blocked: [A2, B2]
---
name: later third 112
variant:
  board:
    area: A1:E2
    terrain:
      fire: [E1, D1]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then choose one of opponents, award 2 to chosen_player
    on turn start then opponents may push cards toward placed
    protect when attacker.owner = victim.left
    lowest wins
deck:
  cards:
  - id: k1
    values: [4, 4, 4, 5]
    kind: water
  - id: k2
    values: [4, 3, 3, 1]
    kind: fire
  - id: k3
    values: [1, 5, 2, 5]
    kind: water
  - id: k4
    values: [5, 2, 6, 1]
    kind: fire
  - id: k5
    values: [2, 1, 2, 2]
    kind: fire
  - id: k6
    values: [5, 1, 6, 3]
    kind: water
players: [blue, yellow, green]
hands:
  blue: [k4, k4, k1, k1]
  yellow: [k1, k4, k4, k5]
  green: [k6, k6, k6, k1]
pile: []
destiny: {id: rock, cell: A2}
moves: [play k1 E1, choose yellow, 'yes', 'no', play k5 D1, choose green, 'yes', 'yes', play k6 A1, choose blue,
  'yes', 'no', play k1 B1, choose yellow, 'yes', 'yes', play k1 D2, choose blue, 'yes', 'yes', play k1 E1, choose
    blue, 'yes', 'no', play k4 C2, choose yellow, 'yes', 'no', play k4 B2, choose green, 'no', 'no', play k6 E2,
  choose yellow]
expect:
  board:
    A1: {card: k6, owner: green, facing: green}
    B1: {card: k1, owner: blue, facing: blue}
    C1: {card: k5, owner: blue, facing: blue}
    D1: {card: k1, owner: blue, facing: blue}
    E1: {card: k1, owner: green, facing: green}
    B2: {card: k4, owner: yellow, facing: yellow}
    C2: {card: k4, owner: blue, facing: blue}
    D2: {card: k1, owner: yellow, facing: yellow}
    E2: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    blue: [k4]
    yellow: [k4]
    green: [k6]
  scores: {blue: 10, yellow: 10, green: 7}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: []
  blocked: [A2]
---
name: later third 113
variant:
  board:
    area: B2:D4
    terrain:
      fire: [C2, B3]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start once per round then swap hands with one of players at random
    on place when (destiny diagonal to B1:C3 and any(players.cards)) then capture between(card, card)
    forbid when card.kind = placed.kind
    wrap board
deck:
  cards:
  - id: k1
    values: [5, 3, 6, 2]
    kind: water
  - id: k2
    values: [5, 4, 4, 3]
    kind: water
  - id: k3
    values: [4, 1, 1, 3]
    kind: water
  - id: k4
    values: [1, 2, 2, 1]
    kind: fire
  - id: k5
    values: [6, 2, 5, 4]
    kind: water
  - id: k6
    values: [4, 4, 6, 3]
    kind: water
players: [green, yellow, red]
hands:
  green: [k5, k2, k2]
  yellow: [k4, k2, k5]
  red: [k5, k4, k1]
pile: []
dice: [1, 1, 2, 2, 1, 1, 1, 1, 1, 2]
moves: [play k5 B3, play k2 C2, play k4 D4, play k4 D3, play k2 B4]
expect:
  board:
    C2: {card: k2, owner: yellow, facing: yellow}
    B3: {card: k5, owner: green, facing: green}
    D3: {card: k4, owner: red, facing: red}
    B4: {card: k2, owner: red, facing: red}
    D4: {card: k4, owner: red, facing: red}
  counters: {}
  hands:
    green: [k5, k2]
    yellow: []
    red: [k5, k1]
  scores: {green: 1, yellow: 1, red: 3}
  destiny: null
  to_move: green
  legal: [play k5 B2, play k5 D2, play k5 C3, play k5 C4, play k2 B2, play k2 D2, play k2 C3, play k2 C4]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 114
variant:
  board:
    area: A1:E2
    terrain:
      fire: [E2, B1]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    value + 5
    lowest wins
    cascade fully
deck:
  cards:
  - id: k1
    values: [5, 6, 6, 4]
    kind: water
  - id: k2
    values: [5, 1, 5, 6]
    kind: fire
    rules: aura defense - wave when attacker not next to (empty next to attacker.left)
  - id: k3
    values: [2, 5, 4, 5]
    kind: fire
  - id: k4
    values: [4, 4, 6, 2]
    kind: water
  - id: k5
    values: [4, 4, 1, 4]
    kind: water
  - id: k6
    values: [6, 5, 4, 5]
    kind: water
players: [red, blue, green]
hands:
  red: [k4, k3, k4, k6]
  blue: [k5, k6, k5, k2]
  green: [k6, k3, k4, k6]
pile: [k1, k3, k4, k3, k3, k1, k5, k3]
moves: [play k3 C2, play k5 A2, play k3 E2, play k6 B2, play k5 C1, play k4 D2, play k4 B1, play k2 A1, play k6
    D1]
expect:
  board:
    A1: {card: k2, owner: green, facing: green}
    B1: {card: k4, owner: green, facing: green}
    C1: {card: k5, owner: green, facing: green}
    D1: {card: k6, owner: green, facing: green}
    A2: {card: k5, owner: green, facing: green}
    B2: {card: k6, owner: green, facing: green}
    C2: {card: k3, owner: green, facing: green}
    D2: {card: k4, owner: green, facing: green}
    E2: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    red: [k4]
    blue: [k6]
    green: [k6]
  scores: {red: 0, blue: 0, green: 9}
  destiny: null
  to_move: red
  legal: [play k4 E1]
  finished: false
  winners: []
  pile: [k1, k3, k4, k3, k3, k1, k5, k3]
  blocked: []
---
name: later third 115
variant:
  board:
    area: A1:E5
    terrain:
      fire: [C4, D4]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on captured once per turn then for each x in columns when direction != north do for each y in rows do add placed.mine tide to match
    on start once per match when placed not next to (cards where it.hidden) then may steal 2 from one of players, for each x in opponents do push cards next to E5 toward C4.left
    on turn end when (any(B1:C3) and destiny.owner = player.left) then opponents must copy numbers of one of (captured where it.owner = player) onto previous
    cascade fully
deck:
  cards:
  - id: k1
    values: [5, 4, 3, 4]
    kind: water
    rules: value + number when C1.owner != this.owner.right
  - id: k2
    values: [6, 1, 2, 1]
    kind: fire
  - id: k3
    values: [4, 6, 3, 4]
    kind: water
  - id: k4
    values: [6, 2, 2, 6]
    kind: water
  - id: k5
    values: [2, 5, 2, 6]
    kind: water
    rules: on round end when any(cards) then may capture flanked(this), for each x in columns do steal 1 from one
      of (players with most count(it.cards)) at random
  - id: k6
    values: [4, 6, 1, 1]
    kind: water
players: [green, red, yellow]
hands:
  green: [k2, k1, k6, k3, k2, k3]
  red: [k1, k2, k3, k1, k2, k5]
  yellow: [k1, k2, k3, k2, k4, k6]
pile: [k6, k6, k5, k6, k5, k4, k4, k5]
dice: [3, 5]
moves: ['yes', choose red, play k6 A5, play k2 E4, play k2 D3]
expect:
  board:
    D3: {card: k2, owner: yellow, facing: yellow}
    E4: {card: k2, owner: red, facing: red}
    A5: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    green: [k2, k1, k3, k2, k3, k3, k5]
    red: [k1, k1, k2]
    yellow: [k1, k3, k2, k4, k6]
  scores: {green: 1, red: 1, yellow: 1}
  destiny: null
  to_move: green
  legal: [play k2 A1, play k2 B1, play k2 C1, play k2 D1, play k2 E1, play k2 A2, play k2 B2, play k2 C2, play k2
      D2, play k2 E2, play k2 A3, play k2 B3, play k2 C3, play k2 E3, play k2 A4, play k2 B4, play k2 C4, play k2
      D4, play k2 B5, play k2 C5, play k2 D5, play k2 E5, play k1 A1, play k1 B1, play k1 C1, play k1 D1, play k1
      E1, play k1 A2, play k1 B2, play k1 C2, play k1 D2, play k1 E2, play k1 A3, play k1 B3, play k1 C3, play k1
      E3, play k1 A4, play k1 B4, play k1 C4, play k1 D4, play k1 B5, play k1 C5, play k1 D5, play k1 E5, play k3
      A1, play k3 B1, play k3 C1, play k3 D1, play k3 E1, play k3 A2, play k3 B2, play k3 C2, play k3 D2, play k3
      E2, play k3 A3, play k3 B3, play k3 C3, play k3 E3, play k3 A4, play k3 B4, play k3 C4, play k3 D4, play k3
      B5, play k3 C5, play k3 D5, play k3 E5, play k5 A1, play k5 B1, play k5 C1, play k5 D1, play k5 E1, play k5
      A2, play k5 B2, play k5 C2, play k5 D2, play k5 E2, play k5 A3, play k5 B3, play k5 C3, play k5 E3, play k5
      A4, play k5 B4, play k5 C4, play k5 D4, play k5 B5, play k5 C5, play k5 D5, play k5 E5]
  finished: false
  winners: []
  pile: [k6, k6, k5, k6, k5, k4, k4, k5]
  blocked: []
---
name: later third 116
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D2, D4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then player.left may award chosen.below.lowest to (players with least it.mana), for each x in rows do (players with least it.hand) may push one of cards toward west fully, for each y in rows when 1d4 < 1d6 do push cards next to chosen.left away from placed fully
    on round start then player.right must award 2 to players
    on round end once per turn then choose one of (players with most it.hand), award 2 to chosen_player
deck:
  cards:
  - id: k1
    values: [2, 2, 3, 2]
    kind: water
    rules: on round start when any((empty next to previous)) then unblock one of A1:H8, (players where it.captures
      > 2) must capture flanked(this)
  - id: k2
    values: [5, 5, 1, 3]
    kind: fire
    rules: fight straight
  - id: k3
    values: [3, 3, 1, 1]
    kind: fire
  - id: k4
    values: [1, 4, 1, 5]
    kind: water
  - id: k5
    values: [6, 3, 4, 4]
    kind: fire
  - id: k6
    values: [6, 1, 1, 4]
    kind: water
    rules: on turn end when 2d3 > C4.right.boost then for each x in (cards where it.owner = player) do choose one
      of opponents at random, award 2 to chosen_player
players: [blue, yellow]
hands:
  blue: [k4, k5, k1, k6, k4]
  yellow: [k2, k5, k3, k1, k6]
pile: []
moves: ['no', play k5 B4, play k1 B3, choose yellow, 'yes']
expect:
  board:
    B3: {card: k1, owner: yellow, facing: yellow}
    B4: {card: k5, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: [k4, k1, k6, k4]
    yellow: [k2, k5, k3, k6]
  scores: {blue: 3, yellow: 5}
  destiny: null
  to_move: blue
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 117
variant:
  board:
    area: A1:F1
    terrain:
      fire: [E1, C1]
    blocked: [B1]
  hands: {3: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per match then choose one of opponents at random, award 2 to chosen_player, may boost cards next to chosen by 2
    cascade fully
deck:
  cards:
  - id: k1
    values: [4, 3, 3, 2]
    kind: water
  - id: k2
    values: [3, 2, 3, 3]
    kind: water
  - id: k3
    values: [3, 3, 1, 1]
    kind: water
    rules: cascade fully
  - id: k4
    values: [2, 4, 2, 1]
    kind: fire
    rules: fight all around
  - id: k5
    values: [4, 5, 6, 5]
    kind: fire
    rules: fight all around when odd(2)
  - id: k6
    values: [2, 6, 6, 4]
    kind: water
players: [yellow, blue, red]
hands:
  yellow: [k6, k3]
  blue: [k2, k6]
  red: [k3, k2]
pile: [k1, k2, k3]
dice: [1]
moves: [play k6 C1, play k6 D1, play k3 E1, play k3 A1, play k2 F1]
expect:
  board:
    A1: {card: k3, owner: yellow, facing: yellow}
    C1: {card: k6, owner: blue, facing: blue}
    D1: {card: k6, owner: blue, facing: blue}
    E1: {card: k3, owner: blue, facing: blue}
    F1: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    yellow: []
    blue: []
    red: [k2]
  scores: {yellow: 3, blue: 4, red: 0}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k1, k2, k3]
  blocked: [B1]
---
name: later third 118
variant:
  board:
    area: A1:F1
    terrain:
      fire: [F1, C1]
  hands: {4: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start when distance(placed, placed.below) >= match.tide then opponents must push one of cards away from west
    on hold when direction in [south, west, northwest, southeast] then victim must unblock one of A1:H8 at random
deck:
  cards:
  - id: k1
    values: [4, 3, 1, 4]
    kind: fire
  - id: k2
    values: [6, 4, 2, 6]
    kind: fire
  - id: k3
    values: [3, 3, 1, 5]
    kind: fire
  - id: k4
    values: [3, 6, 6, 3]
    kind: water
  - id: k5
    values: [4, 1, 2, 4]
    kind: fire
  - id: k6
    values: [6, 3, 5, 1]
    kind: water
players: [blue, green, yellow, red]
hands:
  blue: [k4, k6]
  green: [k4, k5]
  yellow: [k1, k3]
  red: [k4, k5]
pile: []
moves: [play k6 F1, play k5 C1, play k3 E1, play k4 A1, choose F1, choose C1, choose D1, play k4 B1, play k4 C1]
expect:
  board:
    A1: {card: k4, owner: red, facing: red}
    B1: {card: k4, owner: blue, facing: blue}
    C1: {card: k4, owner: green, facing: green}
    D1: {card: k5, owner: green, facing: green}
    E1: {card: k3, owner: yellow, facing: yellow}
    F1: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    blue: []
    green: []
    yellow: [k1]
    red: [k5]
  scores: {blue: 1, green: 2, yellow: 2, red: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow]
  pile: []
  blocked: []
---
name: later third 119
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, A2]
    blocked: [B1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when odd(distance(beyond.left, attacker)) then for each x in victim when attack != match.tide do choose one of opponents at random, award 2 to chosen_player
deck:
  cards:
  - id: k1
    values: [6, 1, 1, 4]
    kind: fire
    rules: aura on start when placed.kind != "" then swap hands with one of players at random
  - id: k2
    values: [5, 5, 2, 4]
    kind: water
  - id: k3
    values: [2, 4, 1, 2]
    kind: fire
  - id: k4
    values: [5, 1, 4, 3]
    kind: water
    rules: on match end then may award match.tide to opponents
  - id: k5
    values: [5, 5, 6, 6]
    kind: water
  - id: k6
    values: [3, 5, 4, 2]
    kind: fire
    rules: aura on start when this.owner in (players with least it.hand) then may draw 1
players: [yellow, blue]
hands:
  yellow: [k4, k1]
  blue: [k1, k3]
pile: []
moves: [play k1 A2, play k1 A1, play k4 B2, 'no']
expect:
  board:
    A1: {card: k1, owner: blue, facing: blue}
    A2: {card: k1, owner: yellow, facing: yellow}
    B2: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: []
    blue: [k3]
  scores: {yellow: 2, blue: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: []
  blocked: [B1]
---
name: later third 120
variant:
  board:
    area: E5:H8
    terrain:
      fire: [G8, E6]
    blocked: [E6]
  hands: {2: 8}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end then may boost cards next to card by 2, for each x in columns when odd(G6.above.age) do one of players may boost one of cards by 1, reveal placed
deck:
  cards:
  - id: k1
    values: [4, 4, 4, 6]
    kind: fire
  - id: k2
    values: [6, 3, 5, 1]
    kind: fire
  - id: k3
    values: [3, 1, 2, 3]
    kind: water
  - id: k4
    values: [4, 3, 2, 5]
    kind: fire
  - id: k5
    values: [4, 2, 6, 3]
    kind: water
  - id: k6
    values: [3, 1, 5, 6]
    kind: water
players: [blue, green]
hands:
  blue: [k2, k4, k1, k3, k5, k1, k1, k1]
  green: [k6, k2, k6, k4, k4, k1, k3, k2]
pile: [k1, k1, k5, k2, k3, k5, k1, k3]
moves: [play k3 F7, play k3 G6, play k2 H5, play k1 G7, 'yes', play k5 E7, 'no', play k2 H6, 'no']
expect:
  board:
    H5: {card: k2, owner: blue, facing: blue}
    G6: {card: k3, owner: green, facing: green, boost: 2}
    H6: {card: k2, owner: green, facing: green}
    E7: {card: k5, owner: blue, facing: blue}
    F7: {card: k3, owner: green, facing: green, boost: 2}
    G7: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    blue: [k4, k1, k1, k1, k1]
    green: [k6, k6, k4, k4, k2]
  scores: {blue: 2, green: 4}
  destiny: null
  to_move: blue
  legal: [play k4 E5, play k4 F5, play k4 G5, play k4 F6, play k4 H7, play k4 E8, play k4 F8, play k4 G8, play k4
      H8, play k1 E5, play k1 F5, play k1 G5, play k1 F6, play k1 H7, play k1 E8, play k1 F8, play k1 G8, play k1
      H8]
  finished: false
  winners: []
  pile: [k1, k1, k5, k2, k3, k5, k1, k3]
  blocked: [E6]
---
name: later third 121
variant:
  board:
    area: A1:F1
    terrain:
      fire: [B1, F1]
  hands: {2: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack - wave when direction = south
    silence when card.kind != ""
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [5, 2, 6, 1]
    kind: fire
    rules: aura reach 2 when player.right in (players with most it.hand)
  - id: k2
    values: [3, 2, 2, 5]
    kind: fire
  - id: k3
    values: [3, 4, 5, 3]
    kind: fire
  - id: k4
    values: [2, 2, 2, 4]
    kind: water
  - id: k5
    values: [1, 1, 6, 6]
    kind: water
    rules: on captured once per round when direction in [west, south, north, southeast] then steal 2 from one of
      players at random, for each x in rows do opponents may copy numbers of one of (defender where it not diagonal
      to captured) onto one of cards, opponents may give one of cards to one of players at random
  - id: k6
    values: [3, 1, 2, 4]
    kind: water
    rules: on round end when placed next to B1:C3 then (players where it.largest_group > 2) may unblock one of A1:H8,
      add 1 mana to one of (players where it.largest_group > 2)
players: [red, yellow]
hands:
  red: [k4, k5, k5]
  yellow: [k6, k1, k1]
pile: []
moves: [play k5 E1, play k6 A1, play k4 B1, play k1 F1, play k5 C1, play k1 D1]
expect:
  board:
    A1: {card: k6, owner: yellow, facing: yellow}
    B1: {card: k4, owner: red, facing: red}
    C1: {card: k5, owner: red, facing: red}
    D1: {card: k1, owner: yellow, facing: yellow}
    E1: {card: k5, owner: yellow, facing: yellow}
    F1: {card: k1, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: []
    yellow: []
  scores: {red: 2, yellow: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: []
  blocked: []
---
name: later third 122
variant:
  board:
    area: E5:H8
    terrain:
      fire: [H6, F5]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    reach 4 when even(max([empty].west))
    wrap board
    lowest wins
    cascade fully
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [4, 5, 6, 2]
    kind: fire
    rules: on start when placed.kind in ["fire", "water"] then for each x in (players with least it.mana) do may
      choose one of opponents, award 2 to chosen_player
  - id: k2
    values: [5, 5, 1, 6]
    kind: water
  - id: k3
    values: [2, 4, 5, 1]
    kind: water
  - id: k4
    values: [3, 1, 6, 2]
    kind: fire
  - id: k5
    values: [3, 5, 6, 6]
    kind: fire
  - id: k6
    values: [2, 3, 1, 6]
    kind: fire
    rules: on round end then steal 1 from opponents, set rank of H6 to 3
players: [yellow, blue, green, red]
hands:
  yellow: [k1, k5, k1, k5]
  blue: [k2, k6, k2, k4]
  green: [k5, k5, k1, k5]
  red: [k3, k1, k1, k1]
pile: []
destiny: {id: rock, cell: F7}
dice: [3, 3, 1]
moves: [play k1 E6, play k6 H5, play k5 G5, play k1 G6, play k5 H8]
expect:
  board:
    G5: {card: k5, owner: red, facing: red}
    H5: {card: k6, owner: yellow, facing: yellow}
    E6: {card: k1, owner: yellow, facing: yellow}
    G6: {card: k1, owner: red, facing: red}
    H8: {card: k5, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k1]
    blue: [k2, k2]
    green: [k1, k5]
    red: [k3, k1, k1, k5, k4, k5]
  scores: {yellow: 3, blue: 0, green: 0, red: 2}
  destiny: rock
  to_move: blue
  legal: [play k2 E5, play k2 F5, play k2 F6, play k2 H6, play k2 E7, play k2 G7, play k2 H7, play k2 E8, play k2
      F8, play k2 G8]
  finished: false
  winners: []
  pile: []
  blocked: [F7]
---
name: later third 123
variant:
  board:
    area: A1:E5
    terrain:
      fire: [D1, C4]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense + destiny.line
    attack + opposite when beyond.owner = player
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [4, 6, 5, 6]
    kind: fire
  - id: k2
    values: [6, 6, 6, 4]
    kind: water
  - id: k3
    values: [5, 6, 2, 3]
    kind: fire
  - id: k4
    values: [3, 4, 3, 6]
    kind: fire
    rules: cascade fully when B4.terrain != ""
  - id: k5
    values: [6, 4, 3, 4]
    kind: water
    rules: attack - match.tide when pile = base_defense
  - id: k6
    values: [3, 4, 1, 4]
    kind: fire
    rules: on round end when this.diagonal_line != 3 then (players with most it.hand) may push one of [opponents.cards,
      placed] toward placed fully
players: [red, blue, yellow]
hands:
  red: [k5, k1, k4, k6, k6, k6]
  blue: [k4, k5, k5, k1, k2, k6]
  yellow: [k5, k2, k2, k6, k6, k5]
pile: [k5, k1, k1]
destiny: {id: rock, cell: D1}
moves: [play k5 E3, play k1 E2, play k5 A4, play k4 D3, play k2 B3, play k6 C5, 'yes', choose B3, 'yes', choose
    C5, 'no', play k1 E4, play k6 B2, play k5 A1]
expect:
  board:
    A1: {card: k5, owner: yellow, facing: yellow}
    B2: {card: k6, owner: blue, facing: blue}
    E2: {card: k1, owner: blue, facing: blue}
    B3: {card: k2, owner: blue, facing: blue}
    D3: {card: k4, owner: red, facing: red}
    E3: {card: k5, owner: red, facing: red}
    A4: {card: k5, owner: yellow, facing: yellow}
    E4: {card: k1, owner: red, facing: red}
    C5: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: [k6, k6, k6]
    blue: [k4, k5, k5]
    yellow: [k2, k2, k6]
  scores: {red: 3, blue: 3, yellow: 3}
  destiny: rock
  to_move: red
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: [k5, k1, k1]
  blocked: [D1]
---
name: later third 124
variant:
  board:
    area: A1:E5
    terrain:
      fire: [A2, D3]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start once per round when placed.terrain = "fire" then one of opponents at random must draw 1
    defense - 1 for each of [cards, placed]
deck:
  cards:
  - id: k1
    values: [6, 6, 1, 2]
    kind: fire
  - id: k2
    values: [2, 1, 5, 6]
    kind: fire
    rules: on turn end when placed.hidden then swap hands with player.left, capture flanked(this)
  - id: k3
    values: [1, 4, 4, 2]
    kind: water
  - id: k4
    values: [1, 5, 3, 2]
    kind: water
  - id: k5
    values: [1, 4, 5, 2]
    kind: fire
  - id: k6
    values: [3, 2, 1, 6]
    kind: fire
players: [green, yellow, red, blue]
hands:
  green: [k3, k2, k5, k1]
  yellow: [k3, k3, k3, k2]
  red: [k5, k4, k2, k4]
  blue: [k3, k2, k5, k4]
pile: []
dice: [1]
moves: [play k5 B5, play k2 E1, play k4 E3, play k5 C2, play k1 C3, play k3 C5, play k5 B4, play k4 D5, play k3
    A5, play k3 A4, play k2 D2, play k3 A2, play k2 D4, play k3 E2, play k4 C4, play k2 E5]
expect:
  board:
    E1: {card: k2, owner: yellow, facing: yellow}
    A2: {card: k3, owner: blue, facing: blue}
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k2, owner: yellow, facing: yellow}
    E2: {card: k3, owner: yellow, facing: yellow}
    C3: {card: k1, owner: red, facing: red}
    E3: {card: k4, owner: yellow, facing: yellow}
    A4: {card: k3, owner: yellow, facing: yellow}
    B4: {card: k5, owner: red, facing: red}
    C4: {card: k4, owner: red, facing: red}
    D4: {card: k2, owner: red, facing: red}
    A5: {card: k3, owner: yellow, facing: yellow}
    B5: {card: k5, owner: green, facing: green}
    C5: {card: k3, owner: red, facing: red}
    D5: {card: k4, owner: blue, facing: blue}
    E5: {card: k2, owner: blue, facing: blue}
  counters: {}
  hands:
    green: []
    yellow: []
    red: []
    blue: []
  scores: {green: 1, yellow: 6, red: 6, blue: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow, red]
  pile: []
  blocked: []
---
name: later third 125
variant:
  board:
    area: A1:C3
    terrain:
      fire: [A2, B1]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start when placed.hidden then may boost one of cards at random by -1, destiny.owner.right may boost one of cards at random by 2
    wrap board
deck:
  cards:
  - id: k1
    values: [2, 3, 2, 6]
    kind: water
  - id: k2
    values: [2, 5, 6, 4]
    kind: fire
    rules: aura silence when this.owner.left in (players where it.largest_group > 2)
  - id: k3
    values: [2, 4, 6, 2]
    kind: water
  - id: k4
    values: [6, 3, 5, 3]
    kind: fire
  - id: k5
    values: [6, 5, 3, 6]
    kind: fire
  - id: k6
    values: [4, 5, 5, 5]
    kind: fire
players: [blue, green, red]
hands:
  blue: [k2, k5, k3]
  green: [k4, k4, k1]
  red: [k4, k3, k6]
pile: [k4, k1, k2]
moves: [play k2 B1, play k1 C1, play k6 C3, play k3 A3, play k4 B3, play k3 B2, play k5 A2, play k4 C2, play k4
    A1]
expect:
  board:
    A1: {card: k4, owner: red, facing: red}
    B1: {card: k2, owner: red, facing: red}
    C1: {card: k1, owner: red, facing: red}
    A2: {card: k5, owner: blue, facing: blue}
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k4, owner: green, facing: green}
    A3: {card: k3, owner: blue, facing: blue}
    B3: {card: k4, owner: green, facing: green}
    C3: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    blue: []
    green: []
    red: []
  scores: {blue: 3, green: 3, red: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue, green, red]
  pile: [k4, k1, k2]
  blocked: []
---
name: later third 126
variant:
  board:
    area: A1:D3
    terrain:
      fire: [C2, B2]
    blocked: [B3]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when not B3.left.terrain = B2.kind
    on turn end when even(sum(it.line for each of cards)) then push cards next to destiny toward card
deck:
  cards:
  - id: k1
    values: [4, 2, 6, 2]
    kind: fire
    rules: on hold when this.owner = player.right then set mine of attacker to 3, push one of cards at random away
      from direction
  - id: k2
    values: [6, 4, 2, 4]
    kind: fire
    rules: forbid when card.terrain = "fire"
  - id: k3
    values: [5, 3, 3, 4]
    kind: water
    rules: aura attack - number when (direction = west and beyond.hidden)
  - id: k4
    values: [4, 3, 6, 2]
    kind: water
  - id: k5
    values: [1, 3, 4, 1]
    kind: fire
  - id: k6
    values: [2, 5, 1, 6]
    kind: fire
players: [blue, yellow, red]
hands:
  blue: [k2, k5, k2, k1]
  yellow: [k3, k4, k4, k6]
  red: [k1, k2, k1, k6]
pile: [k4, k6, k4, k6, k1, k1, k1, k1]
destiny: {id: rock, cell: C1}
dice: [3, 4]
moves: [play k2 B1, play k6 B2, play k1 D2, play k1 D3, play k3 D1, play k2 A1, play k2 A2, play k4 C3, play k6
    A3]
expect:
  board:
    A1: {card: k2, owner: red, facing: red}
    D1: {card: k3, owner: yellow, facing: yellow}
    A2: {card: k2, owner: blue, facing: blue}
    B2: {card: k6, owner: yellow, facing: yellow}
    C2: {card: k2, owner: blue, facing: blue}
    D2: {card: k1, owner: red, facing: red}
    A3: {card: k6, owner: red, facing: red}
    C3: {card: k4, owner: yellow, facing: yellow}
    D3: {card: k1, owner: blue, facing: blue}
  counters:
    mine: {C3: 3, D3: 3}
  hands:
    blue: [k5]
    yellow: [k4]
    red: [k1]
  scores: {blue: 3, yellow: 3, red: 3}
  destiny: rock
  to_move: blue
  legal: [play k5 B1]
  finished: false
  winners: []
  pile: [k4, k6, k4, k6, k1, k1, k1, k1]
  blocked: [C1, B3]
---
name: later third 127
variant:
  board:
    area: A1:C3
    terrain:
      fire: [A3, A2]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    score - B3.owner.right.seat when (B3.terrain in ["fire", "water"] or A3.left.owner != A3.below.owner)
    reach 2 when odd(max(players.captures))
    cascade fully
deck:
  cards:
  - id: k1
    values: [3, 6, 5, 6]
    kind: water
  - id: k2
    values: [2, 2, 4, 2]
    kind: water
  - id: k3
    values: [5, 4, 6, 2]
    kind: water
  - id: k4
    values: [4, 2, 6, 4]
    kind: water
    rules: on place then for each x in players do player.right must push cards next to chosen away from chosen,
      for each y in columns do may attack with one of cards
  - id: k5
    values: [2, 5, 3, 4]
    kind: water
  - id: k6
    values: [3, 2, 4, 5]
    kind: water
players: [green, yellow]
hands:
  green: [k5, k4, k4, k3, k4]
  yellow: [k5, k3, k5, k6, k2]
pile: []
moves: [play k4 A3, 'yes', 'no', 'no', 'yes', 'yes', 'yes', play k5 B2, play k3 C3, play k2 C2, play k4 B1, 'yes',
  choose B1, 'yes', choose B1, 'no', 'no', 'no', 'no', play k6 C1, play k4 A2, 'no', 'yes', choose A2, 'yes', choose
    B1, 'no', 'yes', choose A3, 'yes', choose A2, play k3 B2, play k5 A1]
expect:
  board:
    A1: {card: k5, owner: green, facing: green}
    B1: {card: k4, owner: green, facing: green}
    C1: {card: k6, owner: yellow, facing: yellow}
    A2: {card: k4, owner: yellow, facing: yellow}
    B2: {card: k3, owner: yellow, facing: yellow}
    C2: {card: k2, owner: yellow, facing: yellow}
    A3: {card: k4, owner: green, facing: green}
    B3: {card: k5, owner: yellow, facing: yellow}
    C3: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    green: []
    yellow: [k5]
  scores: {green: 4, yellow: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: []
  blocked: []
---
name: later third 128
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D3, D4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight all around when not previous.below not next to (board next to placed.below)
    value + turn
    cascade fully
deck:
  cards:
  - id: k1
    values: [4, 4, 1, 2]
    kind: water
  - id: k2
    values: [4, 6, 2, 1]
    kind: fire
  - id: k3
    values: [1, 5, 2, 1]
    kind: water
  - id: k4
    values: [6, 4, 4, 5]
    kind: fire
  - id: k5
    values: [2, 4, 3, 4]
    kind: fire
  - id: k6
    values: [5, 1, 3, 1]
    kind: fire
players: [green, yellow]
hands:
  green: [k1, k1, k6, k5, k4]
  yellow: [k4, k1, k5, k3, k6]
pile: [k1, k4, k6, k3, k2, k5, k4, k2]
destiny: {id: rock, cell: B2}
moves: [play k4 D2, play k1 C3, play k1 D4, play k4 C4, play k6 B4, play k5 C2, play k1 D3, play k3 B3]
expect:
  board:
    C2: {card: k5, owner: yellow, facing: yellow}
    D2: {card: k4, owner: green, facing: green}
    B3: {card: k3, owner: yellow, facing: yellow}
    C3: {card: k1, owner: yellow, facing: yellow}
    D3: {card: k1, owner: green, facing: green}
    B4: {card: k6, owner: yellow, facing: yellow}
    C4: {card: k4, owner: yellow, facing: yellow}
    D4: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    green: [k5]
    yellow: [k6]
  scores: {green: 3, yellow: 5}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k1, k4, k6, k3, k2, k5, k4, k2]
  blocked: [B2]
---
name: later third 129
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, B2]
    blocked: [A1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on start once per round then player must discard 1
    on round start once per match when placed.kind in ["fire", "water"] then may push one of cards toward placed
deck:
  cards:
  - id: k1
    values: [3, 6, 4, 5]
    kind: water
  - id: k2
    values: [2, 2, 3, 2]
    kind: fire
  - id: k3
    values: [2, 4, 6, 3]
    kind: fire
    rules: on turn end then may add placed.boost tide to match, add 2d3 mana to player.right
  - id: k4
    values: [5, 1, 3, 2]
    kind: water
    rules: aura on place when even(2d3) then may boost cards by 2
  - id: k5
    values: [2, 4, 4, 5]
    kind: fire
    rules: aura silence when destiny.owner = card.owner.left
  - id: k6
    values: [4, 1, 5, 2]
    kind: fire
players: [blue, green]
hands:
  blue: [k1, k3]
  green: [k1, k6]
pile: [k4, k2, k1]
destiny: {id: rock, cell: A2}
moves: [discard k3, play k1 B2, play k1 B1]
expect:
  board:
    B1: {card: k1, owner: green, facing: green}
    B2: {card: k1, owner: blue, facing: blue}
  counters: {}
  hands:
    blue: []
    green: [k6]
  scores: {blue: 1, green: 1}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue, green]
  pile: [k4, k2, k1]
  blocked: [A1, A2]
---
name: later third 130
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, B4]
    blocked: [C4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start when placed not next to (cards where it.hidden) then attack with one of cards at random
    on captured then victim.right may return one of cards to player.right
deck:
  cards:
  - id: k1
    values: [1, 4, 4, 1]
    kind: water
  - id: k2
    values: [4, 4, 2, 3]
    kind: fire
  - id: k3
    values: [4, 1, 5, 4]
    kind: fire
  - id: k4
    values: [3, 3, 5, 2]
    kind: fire
  - id: k5
    values: [3, 6, 1, 4]
    kind: water
  - id: k6
    values: [4, 4, 1, 4]
    kind: water
players: [red, blue]
hands:
  red: [k5, k5, k1, k1, k3]
  blue: [k3, k1, k3, k1, k6]
pile: [k6, k5, k4]
destiny: {id: rock, cell: C3}
dice: [2, 2]
moves: [play k3 D2, play k1 B4, play k5 C2, play k3 D4, play k5 B3]
expect:
  board:
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k3, owner: red, facing: red}
    B3: {card: k5, owner: red, facing: red}
    B4: {card: k1, owner: red, facing: red}
    D4: {card: k3, owner: blue, facing: blue}
  counters: {}
  hands:
    red: [k1, k1]
    blue: [k3, k1, k6]
  scores: {red: 4, blue: 1}
  destiny: rock
  to_move: red
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: [k6, k5, k4]
  blocked: [C3, C4]
---
name: later third 131
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B2, A1]
  hands: {4: 1}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack - base_attack when not any(center)
    value - 1 for each of (board with least distance(it, card)) when any((cards in row(A2.below)))
    on round start then for each x in opponents do one of opponents must draw 1
    lowest wins
    cascade fully
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [3, 2, 2, 5]
    kind: water
  - id: k2
    values: [6, 2, 1, 4]
    kind: water
  - id: k3
    values: [3, 3, 3, 5]
    kind: water
    rules: on turn start when not placed.right next to (players where it.mana > 2).cards then this.owner must push
      one of cards toward this fully, end turn
  - id: k4
    values: [1, 1, 6, 5]
    kind: water
  - id: k5
    values: [5, 5, 2, 1]
    kind: water
    rules: fight all around when card.above.owner = this.owner.right
  - id: k6
    values: [2, 6, 4, 3]
    kind: fire
    rules: aura capture when 1d4 = 1d4
players: [red, blue, green, yellow]
hands:
  red: [k2]
  blue: [k1]
  green: [k3]
  yellow: [k3]
pile: [k6, k6, k2]
destiny: {id: rock, cell: A2}
moves: [choose blue, choose blue, play k2 B1, play k1 A1, play k3 B2]
expect:
  board:
    A1: {card: k1, owner: blue, facing: blue}
    B1: {card: k2, owner: red, facing: red}
    B2: {card: k3, owner: green, facing: green}
  counters: {}
  hands:
    red: []
    blue: [k6, k6]
    green: []
    yellow: [k3]
  scores: {red: 1, blue: 1, green: 1, yellow: 0}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [blue, yellow]
  pile: [k2]
  blocked: [A2]
---
name: later third 132
variant:
  board:
    area: A1:B2
    terrain:
      fire: [A1, B1]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    defense - 1 for each of (empty next to placed) when beyond.owner != victim.left
    on place then (players with most count(it.cards)) must push cards away from southwest
    capture when A1.owner != destiny.owner.left
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [1, 5, 5, 4]
    kind: fire
  - id: k2
    values: [5, 6, 4, 5]
    kind: fire
    rules: aura on hold then send destiny to beyond, for each x in columns do capture flanked(placed), draw 2
  - id: k3
    values: [4, 5, 3, 2]
    kind: water
  - id: k4
    values: [2, 2, 1, 5]
    kind: fire
  - id: k5
    values: [4, 3, 6, 5]
    kind: fire
    rules: on round start when this.above.terrain != "" then player may hide this, for each x in opponents do rotate
      one of flanked(placed) freely
  - id: k6
    values: [6, 4, 3, 1]
    kind: fire
players: [red, green]
hands:
  red: [k5, k2]
  green: [k4, k4]
pile: [k1, k6, k3, k5, k6, k6, k2, k6]
moves: [play k2 A1, play k4 B2, play k5 A2, play k4 A2]
expect:
  board:
    A1: {card: k2, owner: green, facing: green}
    B1: {card: k5, owner: red, facing: red}
    A2: {card: k4, owner: green, facing: green}
    B2: {card: k4, owner: green, facing: green}
  counters: {}
  hands:
    red: []
    green: []
  scores: {red: 1, green: 3}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: [k1, k6, k3, k5, k6, k6, k2, k6]
  blocked: []
---
name: later third 133
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, D4]
    blocked: [D4]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on match end once per turn then boost C2 by 1 for each of flanked(placed), boost cards next to placed by max(players.hand)
deck:
  cards:
  - id: k1
    values: [1, 5, 4, 6]
    kind: fire
  - id: k2
    values: [2, 5, 5, 5]
    kind: fire
    rules: aura on match end then player must set tide of match to 1 for each of flanked(this)
  - id: k3
    values: [3, 2, 2, 5]
    kind: fire
  - id: k4
    values: [4, 5, 5, 2]
    kind: water
  - id: k5
    values: [1, 6, 4, 2]
    kind: fire
  - id: k6
    values: [3, 2, 5, 5]
    kind: water
players: [green, yellow, red]
hands:
  green: [k2, k5, k1]
  yellow: [k2, k2, k3]
  red: [k6, k4, k6]
pile: [k1, k2, k3]
moves: [play k1 C3, play k2 C2, play k6 D3, play k2 B4, play k3 D2, play k4 B2, play k5 B3, play k2 C4]
expect:
  board:
    B2: {card: k4, owner: green, facing: green}
    C2: {card: k2, owner: yellow, facing: yellow}
    D2: {card: k3, owner: yellow, facing: yellow}
    B3: {card: k5, owner: green, facing: green}
    C3: {card: k1, owner: yellow, facing: yellow, boost: 1}
    D3: {card: k6, owner: red, facing: red}
    B4: {card: k2, owner: green, facing: green, boost: 1}
    C4: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    green: []
    yellow: []
    red: [k6]
  scores: {green: 3, yellow: 4, red: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k1, k2, k3]
  blocked: [D4]
---
name: later third 134
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A2, D2]
    blocked: [D1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    forbid when player.right in (players with least count(it.cards))
    on round end then player must swap hands with one of (players with most it.mana) at random, for each x in columns do give (x with most it.total) to player, may capture placed
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [6, 6, 5, 2]
    kind: water
  - id: k2
    values: [1, 5, 6, 3]
    kind: fire
  - id: k3
    values: [5, 4, 4, 1]
    kind: water
  - id: k4
    values: [6, 5, 5, 6]
    kind: fire
  - id: k5
    values: [4, 3, 6, 4]
    kind: fire
  - id: k6
    values: [2, 6, 1, 2]
    kind: water
players: [yellow, green]
hands:
  yellow: [k5, k6, k3, k6, k3]
  green: [k5, k5, k6, k2, k5]
pile: []
moves: [play k6 B1, play k6 E1, 'no', 'yes', 'no', 'no', 'no', play k2 E2, play k6 A2]
expect:
  board:
    B1: {card: k6, owner: green, facing: green}
    E1: {card: k6, owner: yellow, facing: yellow}
    A2: {card: k6, owner: green, facing: green}
    E2: {card: k2, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k5, k3, k3]
    green: [k5, k5, k5]
  scores: {yellow: 2, green: 2}
  destiny: null
  to_move: green
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: [D1]
---
name: later third 135
variant:
  board:
    area: A1:B2
    terrain:
      fire: [B1, A2]
    blocked: [A2]
  hands: {2: 2}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when placed.hidden then for each x in opponents do x.right may choose one of opponents, award 2 to chosen_player
    cascade once
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [5, 4, 1, 3]
    kind: water
  - id: k2
    values: [3, 5, 4, 1]
    kind: fire
  - id: k3
    values: [2, 1, 4, 4]
    kind: water
  - id: k4
    values: [3, 4, 4, 2]
    kind: fire
  - id: k5
    values: [6, 3, 4, 6]
    kind: water
    rules: aura on match end then for each x in (players with least it.mana) do boost cards by -1
  - id: k6
    values: [5, 3, 1, 4]
    kind: water
players: [blue, green]
hands:
  blue: [k6, k6]
  green: [k5, k5]
pile: [k5, k5, k6, k2, k5, k3, k1, k3]
moves: [play k6 A1, play k5 B2, play k6 B1]
expect:
  board:
    A1: {card: k6, owner: blue, facing: blue, boost: -2}
    B1: {card: k6, owner: blue, facing: blue, boost: -2}
    B2: {card: k5, owner: green, facing: green, boost: -2}
  counters: {}
  hands:
    blue: []
    green: [k5]
  scores: {blue: 2, green: 1}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [blue]
  pile: [k5, k5, k6, k2, k5, k3, k1, k3]
  blocked: [A2]
---
name: later third 136
variant:
  board:
    area: E5:H8
    terrain:
      fire: [F8, E5]
  hands: {4: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on hold when even(wave) then opponents may choose one of cards at random, for each x in players do boost [border, attacker] by 1, player may push cards next to placed toward defender
    on match end then award 2d3 to opponents
    lowest wins
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [4, 2, 2, 5]
    kind: water
  - id: k2
    values: [1, 3, 2, 1]
    kind: water
  - id: k3
    values: [4, 2, 1, 4]
    kind: water
    rules: aura on round start when E7 next to (cards where it.hidden) then for each x in rows do steal 1 from one
      of opponents
  - id: k4
    values: [5, 2, 6, 2]
    kind: fire
  - id: k5
    values: [6, 5, 3, 2]
    kind: water
    rules: on round start then player.right must swap hands with player
  - id: k6
    values: [5, 3, 6, 2]
    kind: fire
players: [yellow, blue, red, green]
hands:
  yellow: [k5, k2, k6, k2]
  blue: [k6, k3, k4, k1]
  red: [k3, k5, k5, k1]
  green: [k5, k5, k1, k2]
pile: [k4, k1, k5]
destiny: {id: rock, cell: G7}
moves: [play k5 G5, play k3 H7, play k5 F6, play k5 F8, play k6 H8, play k6 E7, play k5 E6, play k1 G8, play k2
    F5]
expect:
  board:
    F5: {card: k2, owner: yellow, facing: yellow}
    G5: {card: k5, owner: yellow, facing: yellow}
    E6: {card: k5, owner: red, facing: red}
    F6: {card: k5, owner: red, facing: red}
    E7: {card: k6, owner: blue, facing: blue}
    H7: {card: k3, owner: yellow, facing: yellow}
    F8: {card: k5, owner: green, facing: green}
    G8: {card: k1, owner: green, facing: green}
    H8: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k2]
    blue: [k4, k1]
    red: [k1, k2]
    green: [k3, k5]
  scores: {yellow: 4, blue: 1, red: 2, green: 2}
  destiny: rock
  to_move: blue
  legal: [play k4 E5, play k4 H5, play k4 G6, play k4 H6, play k4 F7, play k4 E8, play k1 E5, play k1 H5, play k1
      G6, play k1 H6, play k1 F7, play k1 E8]
  finished: false
  winners: []
  pile: [k4, k1, k5]
  blocked: [G7]
---
name: later third 137
variant:
  board:
    area: A1:D3
    terrain:
      fire: [A1, A2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place once per turn then opponents must add placed.diagonal_line tide to match
    lowest wins
deck:
  cards:
  - id: k1
    values: [3, 2, 6, 6]
    kind: water
    rules: on turn start then may boost cards next to placed by -1
  - id: k2
    values: [3, 2, 5, 2]
    kind: fire
    rules: value + match.tide
  - id: k3
    values: [5, 1, 2, 3]
    kind: water
    rules: face owner
  - id: k4
    values: [5, 5, 4, 3]
    kind: water
  - id: k5
    values: [5, 2, 4, 4]
    kind: water
  - id: k6
    values: [4, 5, 1, 1]
    kind: fire
players: [green, red, blue, yellow]
hands:
  green: [k6, k2, k6]
  red: [k1, k2, k5]
  blue: [k1, k1, k3]
  yellow: [k4, k5, k4]
pile: []
destiny: {id: rock, cell: D2}
moves: [play k6 C1, play k2 C3, play k3 D3, play k5 B3, play k6 D1]
expect:
  board:
    C1: {card: k6, owner: green, facing: green}
    D1: {card: k6, owner: green, facing: green}
    B3: {card: k5, owner: yellow, facing: yellow}
    C3: {card: k2, owner: red, facing: red}
    D3: {card: k3, owner: blue, facing: blue}
  counters:
    tide: {match: 15}
  hands:
    green: [k2]
    red: [k1, k5]
    blue: [k1, k1]
    yellow: [k4, k4]
  scores: {green: 2, red: 1, blue: 1, yellow: 1}
  destiny: rock
  to_move: red
  legal: [play k1 A1, play k1 B1, play k1 A2, play k1 B2, play k1 C2, play k1 A3, play k5 A1, play k5 B1, play k5
      A2, play k5 B2, play k5 C2, play k5 A3]
  finished: false
  winners: []
  pile: []
  blocked: [D2]
---
name: later third 138
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B2, B4]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when defender next to (cards with least count(group(it)))
    on match end then player must push destiny.below away from B4
deck:
  cards:
  - id: k1
    values: [2, 6, 3, 6]
    kind: fire
    rules: aura defense - wave when beyond next to between(card, beyond)
  - id: k2
    values: [6, 5, 6, 4]
    kind: water
  - id: k3
    values: [3, 5, 3, 4]
    kind: fire
  - id: k4
    values: [6, 4, 1, 1]
    kind: fire
    rules: cascade fully when player in players
  - id: k5
    values: [6, 3, 4, 5]
    kind: fire
  - id: k6
    values: [2, 3, 5, 1]
    kind: water
    rules: on place then player may push one of cards at random away from southwest fully
players: [blue, green, red, yellow]
hands:
  blue: [k1, k2, k4]
  green: [k6, k6, k5]
  red: [k4, k2, k6]
  yellow: [k4, k5, k5]
pile: []
dice: [3]
moves: [play k4 C2, play k5 B3, play k6 D2, 'yes', play k5 D4]
expect:
  board:
    C2: {card: k4, owner: blue, facing: blue}
    D2: {card: k6, owner: red, facing: red}
    B3: {card: k5, owner: green, facing: green}
    D4: {card: k5, owner: yellow, facing: yellow}
  counters: {}
  hands:
    blue: [k1, k2]
    green: [k6, k6]
    red: [k4, k2]
    yellow: [k4, k5]
  scores: {blue: 1, green: 1, red: 1, yellow: 1}
  destiny: null
  to_move: blue
  legal: [play k1 B2, play k1 C3, play k1 D3, play k1 B4, play k1 C4, play k2 B2, play k2 C3, play k2 D3, play k2
      B4, play k2 C4]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 139
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A1, E1]
  hands: {3: 4}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn start when (placed.owner = player.left and placed.west <= round) then boost one of (border with most it.age) by wave
    on turn end once per turn when any((cards in column(previous))) then player must steal 1 from opponents, push placed away from west
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [5, 5, 1, 1]
    kind: water
  - id: k2
    values: [5, 1, 5, 2]
    kind: water
  - id: k3
    values: [4, 1, 6, 2]
    kind: fire
    rules: on turn end once per round then for each x in opponents do for each y in opponents do give placed to
      one of players
  - id: k4
    values: [2, 1, 3, 2]
    kind: water
  - id: k5
    values: [4, 4, 4, 2]
    kind: water
  - id: k6
    values: [1, 2, 6, 6]
    kind: fire
players: [yellow, red, green]
hands:
  yellow: [k6, k3, k5, k5]
  red: [k2, k1, k6, k1]
  green: [k6, k5, k6, k6]
pile: [k2, k2, k6]
dice: [3, 4, 1, 2]
moves: [play k6 E2, play k1 C2, play k6 A2, play k3 B1, play k6 A1]
expect:
  board:
    A1: {card: k6, owner: red, facing: red}
    C1: {card: k3, owner: yellow, facing: yellow}
    A2: {card: k6, owner: green, facing: green}
    D2: {card: k1, owner: red, facing: red}
    E2: {card: k6, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k5, k2, k6]
    red: [k1, k5, k6]
    green: [k5]
  scores: {yellow: 2, red: 2, green: 1}
  destiny: null
  to_move: green
  legal: [play k5 B1, play k5 D1, play k5 E1, play k5 B2, play k5 C2]
  finished: false
  winners: []
  pile: [k2, k2, k6]
  blocked: []
---
name: later third 140
variant:
  board:
    area: A1:D3
    terrain:
      fire: [C3, B2]
    blocked: [D3]
  hands: {2: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    cascade fully
    on captured when attacker.kind = placed.kind then for each x in (empty next to destiny) do for each y in columns when direction != west do push one of cards at random toward defender
    wrap board
    lowest wins
deck:
  cards:
  - id: k1
    values: [4, 2, 4, 1]
    kind: water
  - id: k2
    values: [3, 2, 1, 1]
    kind: fire
  - id: k3
    values: [1, 3, 2, 6]
    kind: fire
  - id: k4
    values: [6, 1, 6, 4]
    kind: water
    rules: on place once per turn when odd(this.age) then boost one of cards at random by 2
  - id: k5
    values: [6, 4, 5, 3]
    kind: fire
  - id: k6
    values: [5, 6, 6, 5]
    kind: water
players: [blue, yellow]
hands:
  blue: [k4, k3, k3, k3, k3, k5]
  yellow: [k1, k6, k4, k2, k5, k2]
pile: [k3, k5, k5, k4, k3, k3, k5, k5]
moves: [play k3 B2, play k6 D1, play k3 D2, play k5 B3, play k3 A2, play k2 A3, play k5 C1, play k1 B1, play k4
    A1, play k4 C3, play k3 C2]
expect:
  board:
    A1: {card: k4, owner: blue, facing: blue}
    B1: {card: k1, owner: yellow, facing: yellow}
    C1: {card: k5, owner: yellow, facing: yellow}
    D1: {card: k6, owner: yellow, facing: yellow}
    A2: {card: k3, owner: blue, facing: blue}
    B2: {card: k3, owner: blue, facing: blue}
    C2: {card: k3, owner: blue, facing: blue}
    D2: {card: k3, owner: blue, facing: blue}
    A3: {card: k2, owner: blue, facing: blue}
    B3: {card: k5, owner: yellow, facing: yellow}
    C3: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    blue: []
    yellow: [k2]
  scores: {blue: 6, yellow: 5}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [yellow]
  pile: [k3, k5, k5, k4, k3, k3, k5, k5]
  blocked: [D3]
---
name: later third 141
variant:
  board:
    area: A1:C3
    terrain:
      fire: [A3, A1]
    blocked: [B3]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on captured once per match then swap hands with one of (players with least it.hand) at random, for each x in flanked(placed) do for each y in (players with most count(it.cards)) when victim.right in (players with most count(it.cards)) do push one of cards at random toward direction fully, set rank of [B1:C3, A1] to max(players.score)
    on hold when even(match.tide) then one of opponents at random may discard 1, give one of cards to one of players
    on hold when destiny.left next to cards then players may add defense tide to match, player.right must choose one of cards at random
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [5, 2, 2, 1]
    kind: fire
  - id: k2
    values: [1, 4, 2, 5]
    kind: fire
    rules: on turn end then card.owner may push cards next to card away from card
  - id: k3
    values: [4, 5, 1, 5]
    kind: fire
  - id: k4
    values: [5, 1, 4, 3]
    kind: fire
  - id: k5
    values: [5, 4, 1, 2]
    kind: fire
    rules: value - match.tide when (card.kind != "" and any(border))
  - id: k6
    values: [5, 3, 1, 2]
    kind: fire
players: [yellow, green]
hands:
  yellow: [k2, k2, k1, k6, k1]
  green: [k1, k4, k6, k4, k1]
pile: [k3, k4, k1]
moves: [play k6 A3, play k1 C2, play k1 B1, play k6 A2, play k1 C3, 'yes', discard k2, choose A3, choose yellow]
expect:
  board:
    B1: {card: k1, owner: yellow, facing: yellow}
    A2: {card: k6, owner: green, facing: green}
    C2: {card: k1, owner: green, facing: green}
    A3: {card: k6, owner: yellow, facing: yellow}
    C3: {card: k1, owner: yellow, facing: yellow}
  counters: {}
  hands:
    yellow: [k4, k4]
    green: [k2, k1]
  scores: {yellow: 3, green: 2}
  destiny: null
  to_move: green
  legal: [play k2 A1, play k2 C1, play k2 B2, play k1 A1, play k1 C1, play k1 B2]
  finished: false
  winners: []
  pile: [k3, k4, k1]
  blocked: [B3]
---
name: later third 142
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B2, B4]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    forbid when even(max(players.largest_group))
    silence when card.kind in ["fire", "water"]
    on round end once per turn then for each x in player do one of opponents at random must boost one of cards by 1, for each y in columns when destiny not in corners do may choose one of players at random, award 2 to chosen_player
    wrap board
deck:
  cards:
  - id: k1
    values: [4, 2, 4, 4]
    kind: water
    rules: aura on hold then players must copy numbers of one of cards onto one of flanked(this)
  - id: k2
    values: [4, 3, 2, 1]
    kind: water
  - id: k3
    values: [5, 5, 3, 1]
    kind: water
  - id: k4
    values: [3, 5, 6, 4]
    kind: water
  - id: k5
    values: [1, 3, 3, 1]
    kind: fire
    rules: on round start when destiny next to corners then unblock A1:H8, push cards next to this toward destiny
  - id: k6
    values: [2, 3, 4, 4]
    kind: water
players: [red, yellow, blue]
hands:
  red: [k6, k3, k5]
  yellow: [k1, k1, k1]
  blue: [k4, k6, k3]
pile: [k2, k3, k5]
destiny: {id: rock, cell: B4}
dice: [1]
moves: [play k6 C4, play k1 D2, play k4 B2, choose B2, play k3 B3]
expect:
  board:
    B2: {card: k4, owner: blue, facing: blue, boost: 1}
    D2: {card: k1, owner: yellow, facing: yellow}
    B3: {card: k3, owner: red, facing: red}
    C4: {card: k6, owner: red, facing: red}
  counters: {}
  hands:
    red: [k5]
    yellow: [k1, k1]
    blue: [k6, k3]
  scores: {red: 2, yellow: 1, blue: 1}
  destiny: rock
  to_move: yellow
  legal: [play k1 C3]
  finished: false
  winners: []
  pile: [k2, k3, k5]
  blocked: [B4]
---
name: later third 143
variant:
  board:
    area: B2:D4
    terrain:
      fire: [B3, C3]
    blocked: [C3]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    attack - 1 for each of [board, placed] when attacker.owner != player
    on turn end when even(destiny.diagonal_line) then players must capture flanked(destiny)
    on hold when not direction != south then player may steal 1 from victim
    lowest wins
    break ties by sum(it.cards.total)
deck:
  cards:
  - id: k1
    values: [5, 1, 6, 1]
    kind: water
  - id: k2
    values: [5, 2, 2, 3]
    kind: fire
  - id: k3
    values: [3, 6, 4, 1]
    kind: water
  - id: k4
    values: [3, 4, 5, 4]
    kind: water
  - id: k5
    values: [1, 5, 6, 2]
    kind: water
  - id: k6
    values: [1, 4, 4, 4]
    kind: fire
players: [green, yellow, red]
hands:
  green: [k1, k3, k3]
  yellow: [k6, k5, k5]
  red: [k6, k3, k2]
pile: []
moves: [play k1 C4, play k5 C2, play k3 D2, play k3 B2, play k5 B4]
expect:
  board:
    B2: {card: k3, owner: green, facing: green}
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k3, owner: red, facing: red}
    B4: {card: k5, owner: yellow, facing: yellow}
    C4: {card: k1, owner: green, facing: green}
  counters: {}
  hands:
    green: [k3]
    yellow: [k6]
    red: [k6, k2]
  scores: {green: 2, yellow: 1, red: 2}
  destiny: null
  to_move: red
  legal: [play k6 B3, play k6 D3, play k6 D4, play k2 B3, play k2 D3, play k2 D4]
  finished: false
  winners: []
  pile: []
  blocked: [C3]
---
name: later third 144
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D4, D2]
    blocked: [B2]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start then for each x in captured when odd(B3.lowest) do boost one of cards at random by 2, for each y in rows when x.hidden do set tide of match to (2 - 5), give captured to chosen.owner.right
    on round start when not placed.owner != placed.owner then for each x in columns when any(empty) do placed.owner must attack with one of cards at random, opponents must boost cards by 1
    on turn start once per turn when player in (players with most count(it.cards)) then push cards next to placed toward B2 fully, for each x in group(placed) do opponents may add 1 mana to one of players at random
    wrap board
    break ties by it.mana
deck:
  cards:
  - id: k1
    values: [4, 3, 5, 1]
    kind: water
  - id: k2
    values: [4, 2, 5, 3]
    kind: fire
  - id: k3
    values: [3, 3, 6, 4]
    kind: fire
  - id: k4
    values: [4, 2, 4, 2]
    kind: water
  - id: k5
    values: [2, 2, 4, 2]
    kind: fire
  - id: k6
    values: [1, 3, 5, 4]
    kind: water
players: [blue, green, red, yellow]
hands:
  blue: [k2, k5, k2]
  green: [k3, k3, k4]
  red: [k4, k6, k2]
  yellow: [k6, k4, k2]
pile: []
dice: [3, 3, 1, 2, 4]
moves: [play k2 B3, play k3 D4, play k4 B4, play k6 C4, 'yes', 'no', 'yes', play k5 C2, play k3 D3, play k2 D2,
  play k2 D4]
expect:
  board:
    C2: {card: k5, owner: red, facing: red}
    D2: {card: k2, owner: red, facing: red}
    B3: {card: k2, owner: blue, facing: blue, boost: 9}
    C3: {card: k3, owner: green, facing: green, boost: 9}
    D3: {card: k3, owner: green, facing: green}
    B4: {card: k4, owner: blue, facing: blue, boost: 9}
    C4: {card: k6, owner: yellow, facing: yellow, boost: 9}
    D4: {card: k2, owner: yellow, facing: yellow}
  counters:
    mana: {green: 1, yellow: 1}
  hands:
    blue: [k2]
    green: [k4]
    red: [k6]
    yellow: [k4]
  scores: {blue: 2, green: 2, red: 2, yellow: 2}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow]
  pile: []
  blocked: [B2]
---
name: later third 145
variant:
  board:
    area: B2:D4
    terrain:
      fire: [D2, D4]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    fight straight when wave >= match.tide
    protect when attacker in (cards in row(destiny))
    on round end then steal 1 from player
deck:
  cards:
  - id: k1
    values: [3, 5, 6, 1]
    kind: water
    rules: aura on turn start then push one of cards at random away from placed fully, choose one of opponents,
      award 2 to chosen_player
  - id: k2
    values: [6, 5, 4, 2]
    kind: fire
    rules: aura reach 4
  - id: k3
    values: [3, 3, 4, 4]
    kind: fire
  - id: k4
    values: [6, 6, 3, 1]
    kind: water
  - id: k5
    values: [5, 6, 5, 1]
    kind: fire
  - id: k6
    values: [3, 4, 2, 6]
    kind: fire
    rules: aura on start when match.tide != match.tide then boost cards next to previous by -1, boost flanked(C4)
      by 1
players: [red, green]
hands:
  red: [k3, k4, k2, k4, k1]
  green: [k1, k6, k3, k1, k6]
pile: []
destiny: {id: rock, cell: C2}
moves: [play k2 D2, play k6 D4, play k4 C3, play k6 B4, play k4 B3, play k3 D3, play k3 B2, play k1 C4]
expect:
  board:
    B2: {card: k3, owner: red, facing: red}
    D2: {card: k2, owner: green, facing: green}
    B3: {card: k4, owner: red, facing: red}
    C3: {card: k4, owner: green, facing: green}
    D3: {card: k3, owner: green, facing: green}
    B4: {card: k6, owner: green, facing: green}
    C4: {card: k1, owner: green, facing: green}
    D4: {card: k6, owner: green, facing: green}
  counters: {}
  hands:
    red: [k1]
    green: [k1]
  scores: {red: 2, green: 6}
  destiny: rock
  to_move: null
  legal: []
  finished: true
  winners: [green]
  pile: []
  blocked: [C2]
---
name: later third 146
variant:
  board:
    area: A1:E2
    terrain:
      fire: [B2, A1]
  hands: {4: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on turn end when card.owner.right in (players where it.score > 2) then push cards next to placed away from previous
    on capture when placed.above.terrain in ["fire", "water"] then boost cards by -1, rotate attacker clockwise
    on hold then for each x in flanked(defender) do one of opponents must discard 1, choose one of (players with most it.hand), award 2 to chosen_player
  teams:
  - [1, 3]
  - [2, 4]
deck:
  cards:
  - id: k1
    values: [1, 6, 2, 3]
    kind: water
  - id: k2
    values: [6, 3, 1, 5]
    kind: fire
  - id: k3
    values: [2, 2, 5, 2]
    kind: fire
    rules: aura reach 4
  - id: k4
    values: [4, 6, 6, 3]
    kind: fire
  - id: k5
    values: [4, 2, 6, 4]
    kind: fire
    rules: on hold then for each x in rows when direction in [west, east, north, northeast] do may boost cards next
      to destiny by 2
  - id: k6
    values: [1, 4, 2, 2]
    kind: water
    rules: face freely when odd(sum([cards].north))
players: [green, yellow, red, blue]
hands:
  green: [k1, k1, k6]
  yellow: [k6, k4, k4]
  red: [k6, k3, k2]
  blue: [k5, k2, k5]
pile: []
moves: [play k6 B1, face blue, play k4 C1, play k3 A1, face blue, play k2 A2, play k1 E1, play k6 C2, face green]
expect:
  board:
    A1: {card: k3, owner: blue, facing: blue, boost: -1}
    B1: {card: k6, owner: red, facing: blue, boost: -1}
    C1: {card: k4, owner: green, facing: green, boost: -1}
    E1: {card: k1, owner: green, facing: green}
    A2: {card: k2, owner: blue, facing: yellow, boost: -1}
    C2: {card: k6, owner: yellow, facing: green}
  counters: {}
  hands:
    green: [k1]
    yellow: [k4]
    red: [k6, k2]
    blue: [k5, k5]
  scores: {green: 2, yellow: 1, red: 1, blue: 2}
  destiny: null
  to_move: red
  legal: [play k6 D1, play k6 B2, play k6 D2, play k6 E2, play k2 D1, play k2 B2, play k2 D2, play k2 E2]
  finished: false
  winners: []
  pile: []
  blocked: []
---
name: later third 147
variant:
  board:
    area: A1:C3
    terrain:
      fire: [B1, C2]
  hands: {3: 3}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on place then push cards away from destiny, set tide of match to card.column
    cascade fully
deck:
  cards:
  - id: k1
    values: [3, 6, 4, 6]
    kind: fire
  - id: k2
    values: [5, 5, 1, 4]
    kind: fire
  - id: k3
    values: [6, 1, 3, 6]
    kind: water
  - id: k4
    values: [1, 5, 1, 1]
    kind: fire
  - id: k5
    values: [3, 1, 1, 1]
    kind: fire
  - id: k6
    values: [6, 3, 6, 5]
    kind: fire
players: [red, green, yellow]
hands:
  red: [k4, k4, k4]
  green: [k1, k6, k6]
  yellow: [k5, k3, k5]
pile: []
moves: [play k4 C3, play k1 A3, play k3 B3, play k4 A2, play k6 B2, play k5 A1, play k4 C2, play k6 B1, play k5
    C1]
expect:
  board:
    A1: {card: k5, owner: yellow, facing: yellow}
    B1: {card: k6, owner: green, facing: green}
    C1: {card: k5, owner: yellow, facing: yellow}
    A2: {card: k4, owner: green, facing: green}
    B2: {card: k6, owner: green, facing: green}
    C2: {card: k4, owner: red, facing: red}
    A3: {card: k1, owner: green, facing: green}
    B3: {card: k3, owner: yellow, facing: yellow}
    C3: {card: k4, owner: yellow, facing: yellow}
  counters:
    tide: {match: 3}
  hands:
    red: []
    green: []
    yellow: []
  scores: {red: 1, green: 4, yellow: 4}
  destiny: null
  to_move: null
  legal: []
  finished: true
  winners: [green, yellow]
  pile: []
  blocked: []
---
name: later third 148
variant:
  board:
    area: A1:E2
    terrain:
      fire: [A2, C1]
    blocked: [A1]
  hands: {2: 5}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    protect when not direction = west
deck:
  cards:
  - id: k1
    values: [6, 2, 5, 2]
    kind: water
    rules: aura on round end when any((captured with least it.line)) then steal 1 from players, for each x in rows
      do for each y in (cards where it.hidden) do may award match to player
  - id: k2
    values: [3, 6, 5, 5]
    kind: water
    rules: aura on capture once per turn then player may attack with one of cards at random
  - id: k3
    values: [1, 2, 4, 1]
    kind: water
  - id: k4
    values: [2, 5, 5, 4]
    kind: fire
  - id: k5
    values: [2, 4, 3, 1]
    kind: water
  - id: k6
    values: [5, 6, 6, 2]
    kind: water
    rules: aura on turn start when not even((this.column - round)) then opponents may boost one of cards by -1
players: [red, blue]
hands:
  red: [k4, k1, k6, k1, k5]
  blue: [k1, k5, k1, k1, k2]
pile: []
destiny: {id: rock, cell: B1}
moves: [play k6 C1, play k2 E1, 'yes', choose E1, play k4 E2, 'no', play k1 D2, play k1 A2, play k1 C2]
expect:
  board:
    C1: {card: k6, owner: red, facing: red}
    E1: {card: k2, owner: blue, facing: blue, boost: -1}
    A2: {card: k1, owner: red, facing: red}
    C2: {card: k1, owner: blue, facing: blue}
    D2: {card: k1, owner: blue, facing: blue}
    E2: {card: k4, owner: red, facing: red}
  counters: {}
  hands:
    red: [k1, k5]
    blue: [k5, k1]
  scores: {red: 3, blue: 3}
  destiny: rock
  to_move: blue
  legal: ['yes', 'no']
  finished: false
  winners: []
  pile: []
  blocked: [A1, B1]
---
name: later third 149
variant:
  board:
    area: E5:H8
    terrain:
      fire: [H6, E8]
  hands: {3: 6}
  rules: |
    counter rank on cards
    counter mine on cells
    counter mana on players
    counter tide on match
    duel: capture when attack > defense
    face owner
    on round start once per round when placed in between(destiny, placed) then push one of cards away from chosen fully, for each x in between(placed, chosen) do award 1d6 to players
    value - match.tide when any((cards not diagonal to cards))
    lowest wins
deck:
  cards:
  - id: k1
    values: [2, 4, 6, 6]
    kind: fire
  - id: k2
    values: [5, 2, 6, 5]
    kind: water
  - id: k3
    values: [5, 2, 1, 6]
    kind: water
  - id: k4
    values: [6, 2, 4, 4]
    kind: water
  - id: k5
    values: [4, 2, 4, 1]
    kind: water
    rules: on start then player.right may award 1d6 to players
  - id: k6
    values: [5, 6, 2, 5]
    kind: fire
players: [red, yellow, green]
hands:
  red: [k3, k6, k3, k4, k4, k4]
  yellow: [k2, k3, k4, k2, k3, k6]
  green: [k5, k1, k6, k2, k3, k4]
pile: [k5, k1, k4, k3, k6, k6, k4, k2]
destiny: {id: rock, cell: G6}
moves: [play k6 F6, play k4 H8, play k2 G5, play k3 H5, play k6 H7, play k5 F7, play k4 E8, play k2 G7, play k1
    F8]
expect:
  board:
    G5: {card: k2, owner: green, facing: green}
    H5: {card: k3, owner: red, facing: red}
    F6: {card: k6, owner: red, facing: red}
    F7: {card: k5, owner: green, facing: green}
    G7: {card: k2, owner: yellow, facing: yellow}
    H7: {card: k6, owner: yellow, facing: yellow}
    E8: {card: k4, owner: red, facing: red}
    F8: {card: k1, owner: green, facing: green}
    H8: {card: k4, owner: yellow, facing: yellow}
  counters: {}
  hands:
    red: [k3, k4, k4]
    yellow: [k3, k2, k3]
    green: [k6, k3, k4]
  scores: {red: 3, yellow: 3, green: 3}
  destiny: rock
  to_move: red
  legal: [play k3 E5, play k3 F5, play k3 E6, play k3 H6, play k3 E7, play k3 G8, play k4 E5, play k4 F5, play k4
      E6, play k4 H6, play k4 E7, play k4 G8]
  finished: false
  winners: []
  pile: [k5, k1, k4, k3, k6, k6, k4, k2]
  blocked: [G6]
