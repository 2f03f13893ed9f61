# The corners of the second language, one at a time.
name: a die is added to each side of a duel, attack first
with: [{rules: "attack + 1d6\ndefense + 1d6"}]
hands: {blue: [3-3-3-3], red: [1-1-1-1]}
board: {A1: {card: 5-5-5-5, owner: red}, C1: {card: 1-1-1-1, owner: red}, B2: {card: 1-1-1-1, owner: blue}}
dice: [1, 6, 6, 2]
moves: [play 3-3-3-3 B1]
expect: {board: {C1: {owner: red}, A1: {owner: blue}}}
---
name: protect rolls only for a duel that was won
with: [{rules: protect when 1d6 >= 4}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
board: {C1: {card: 9-9-9-9, owner: red}, B2: {card: 1-1-1-1, owner: red}, A1: {card: 1-1-1-1, owner: red}}
dice: [4, 3]
moves: [play 5-5-5-5 B1]
expect: {board: {C1: {owner: red}, B2: {owner: red}, A1: {owner: blue}}}
---
name: a die behind a false condition is not rolled, and one after may waits for the yes
with: [{rules: "on place when card in corners and 1d6 > 0 then award 9 to player\non place then may award 2d6 to player"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
dice: [2, 5]
moves: [play 5-5-5-5 B1, "no", play 1-1-1-1 D5, "yes"]
expect: {scores: {blue: 1, red: 8}}
---
name: a roll kept in a counter
with:
  - rules: |
      counter lucky on players
      on start then set lucky of players to 1d6
      protect when base_defense = player.lucky
hands: {blue: [9-9-9-9], red: [1-1-1-1]}
board: {A1: {card: 4-4-4-4, owner: red}, C1: {card: 3-3-3-3, owner: red}}
dice: [4]
moves: [play 9-9-9-9 B1]
expect: {board: {A1: {owner: red}, C1: {owner: blue}}, counters: {lucky: {blue: 4, red: 4}}}
---
name: a random cell is counted in reading order
with: [{rules: on start then block one of corners at random}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
dice: [3]
expect: {blocked: [C3, A5]}
---
name: a die has no seventh face
with: [{rules: on start then award 1d6 to player}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
dice: [7]
expect: {error: true}
---
name: diagonal duels use the higher side at each corner
with: [{rules: fight diagonally}]
hands: {blue: [6-1-2-1], red: [1-1-1-1]}
board:
  A1: {card: 9-5-5-9, owner: red, facing: blue}
  C1: {card: 1-1-1-6, owner: red, facing: blue}
  B1: {card: 0-0-0-0, owner: red}
  A3: {card: 1-1-9-9, owner: red, facing: blue}
moves: [play 6-1-2-1 B2]
expect: {board: {A1: {owner: blue}, C1: {owner: red}, B1: {owner: red}, A3: {owner: blue}}}
---
name: fighting all around, at a distance
with: [{rules: "fight all around\nreach 4\nattack +5 when direction = southwest"}]
hands: {blue: [2-2-2-2], red: [1-1-1-1]}
board: {A4: {card: 6-6-6-6, owner: red}, D4: {card: 1-1-1-1, owner: red}, A1: {card: 6-6-6-6, owner: red}}
moves: [play 2-2-2-2 D1]
expect: {board: {A4: {owner: blue}, D4: {owner: blue}, A1: {owner: red}}}
---
name: Othello
with:
  - rules: |
      drop duel
      on place then for each far in player.cards
          when count(between(card, far)) = count(between(card, far) in opponents.cards)
          do capture between(card, far)
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board:
  B1: {card: 9-9-9-9, owner: red}
  C1: {card: 9-9-9-9, owner: red}
  D1: {card: 1-1-1-1, owner: blue}
  A2: {card: 9-9-9-9, owner: red}
  A4: {card: 1-1-1-1, owner: blue}
moves: [play 1-1-1-1 A1]
expect: {board: {B1: {owner: blue, facing: blue}, C1: {owner: blue}, A2: {owner: red}}}
---
name: Lanes
with:
  - rules: |
      score -1
      on match end then for each lane in rows when any(cards in lane) do
          award 1 to players with most count(it.cards in lane)
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 1-1-1-1, owner: red}, B1: {card: 1-1-1-1, owner: red}, C1: {card: 1-1-1-1, owner: red},
  A2: {card: 1-1-1-1, owner: blue}}
moves: [play 1-1-1-1 A4, play 1-1-1-1 E1]
expect: {scores: {blue: 2, red: 1}, winners: [blue]}
---
name: only the largest group scores
with:
  - rules: |
      score -1
      on match end then for each p in players do award max(count(group(it)) for each of p.cards) to p
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 1-1-1-1, owner: blue}, B1: {card: 1-1-1-1, owner: blue}, E5: {card: 1-1-1-1, owner: blue}}
moves: [play 1-1-1-1 B2, play 1-1-1-1 E1]
expect: {scores: {blue: 3, red: 1}}
---
name: three in a diagonal line win
with: [{rules: on place when card.line = 1 and card.diagonal_line >= 3 then award match to player}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {B1: {card: 1-1-1-1, owner: blue}, D3: {card: 1-1-1-1, owner: blue}}
moves: [play 1-1-1-1 C2]
expect: {finished: true, winners: [blue]}
---
name: a bonus for each of a set, and division rounds down
with: [{rules: "score + it.total / 3 for each of cards next to card where it.kind = \"water\"\nscore + (0 - 1) / 2"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 2-2-2-2/water, owner: null}, C1: {card: 1-1-1-1/water, owner: null}, B2: {card: 9-9-9-9, owner: null}}
moves: [play 1-1-1-1 B1]
expect: {scores: {blue: 3}}
---
name: a loop's condition is read at each pass
with: [{rules: on place then for each c in cards when c.below in empty do move c to c.below}]
hands: {blue: [1-1-1-1], red: [2-2-2-2]}
board: {A2: {card: 3-3-3-3, owner: blue}}
moves: [play 1-1-1-1 A1]
expect: {board: {A1: {card: 1-1-1-1}, A2: null, A3: {card: 3-3-3-3}}}
---
name: a no skips one pass
with: [{rules: "on place then for each c in corners do may block c, award 1 to player"}]
hands: {blue: [1-1-1-1], red: [2-2-2-2]}
moves: [play 1-1-1-1 A1, "no", "yes", "yes"]
expect: {blocked: [C3, A5, E5], scores: {blue: 3}, to_move: red}
---
name: the victim is asked
with: [{rules: on capture then victim may move defender to one of corners}]
hands: {blue: [5-5-5-5], red: [2-2-2-2, 3-3-3-3]}
board: {B1: {card: 1-1-1-1, owner: red}}
moves: [play 5-5-5-5 B2, "yes"]
expect: {to_move: red, legal: [choose A1, choose E1, choose A5, choose E5]}
---
name: each opponent discards, and a hand of one kind is not asked
with: [{rules: on place then opponents must discard 1}]
players: [blue, red, green]
hands: {blue: [5-5-5-5], red: [2-2-2-2, 2-2-2-2], green: [3-3-3-3, 4-4-4-4, 3-3-3-3]}
moves: [play 5-5-5-5 B2, discard 3-3-3-3]
expect: {hands: {red: [2-2-2-2], green: [4-4-4-4, 3-3-3-3]}, to_move: red}
---
name: draw as you go, until the pile is empty
with: [{rules: on turn end then draw 2}]
hands: {blue: [1-1-1-1], red: [2-2-2-2]}
pile: [3-3-3-3, 4-4-4-4, 5-5-5-5]
moves: [play 1-1-1-1 A1, play 2-2-2-2 E5]
expect: {hands: {blue: [3-3-3-3, 4-4-4-4], red: [5-5-5-5]}, pile: [], finished: false}
---
name: dealt cards are neutral
with: [{rules: on start then deal to corners}]
hands: {blue: [5-5-5-5], red: [2-2-2-2]}
pile: [3-3-3-3, 4-4-4-4]
moves: [play 5-5-5-5 B1]
expect: {board: {A1: {card: 3-3-3-3, owner: blue}, E1: {card: 4-4-4-4, owner: null}, A5: null}}
---
name: a face-down card comes up when it is fought over
with: [{rules: "on place then hide card\ndefense +3 when defender.hidden"}]
hands: {blue: [3-3-3-3, 1-1-1-1], red: [5-5-5-5, 1-1-1-1]}
moves: [play 3-3-3-3 A1, play 5-5-5-5 B1, play 1-1-1-1 E5]
expect: {board: {A1: {owner: blue, hidden: null}, B1: {owner: red, hidden: null}, E5: {hidden: true}}}
---
name: Snake
with: [{rules: on round end then reverse order}]
players: [blue, red, green]
hands: {blue: [1-1-1-1, 1-1-1-1], red: [1-1-1-1, 1-1-1-1], green: [1-1-1-1, 2-2-2-2]}
moves: [play 1-1-1-1 A1, play 1-1-1-1 B1, play 1-1-1-1 C1, play 2-2-2-2 E5]
expect: {to_move: red}
---
name: the leader opens each round
with: [{rules: on round start then order by -it.score}]
hands: {blue: [1-1-1-1, 1-1-1-1], red: [5-5-5-5, 5-5-5-5]}
moves: [play 1-1-1-1 A1, play 5-5-5-5 B1]
expect: {to_move: red}
---
name: two skips are one
with: [{rules: on capture then skip victim}]
hands: {blue: [5-5-5-5, 5-5-5-5, 5-5-5-5], red: [1-1-1-1]}
board: {A1: {card: 1-1-1-1, owner: red}, C1: {card: 1-1-1-1, owner: red}}
moves: [play 5-5-5-5 B1, play 5-5-5-5 E5]
expect: {to_move: red}
---
name: a match in which everyone is always skipped ends
with: [{rules: "on round start then skip players\non round end then award 1 to player"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {finished: true, scores: {blue: 300, red: 0}}
---
name: once a match, a turned card attacks in place of a play
with:
  - rules: |
      on turn start once per match then
          may rotate one of player.cards clockwise, attack with chosen, end turn
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
board: {A1: {card: 9-1-1-1, owner: blue}, B1: {card: 5-5-5-5, owner: red}}
moves: ["yes", play 1-1-1-1 E5, play 5-5-5-5 A5]
expect: {board: {B1: {owner: blue}}, finished: true}
---
name: once per round is each mover's own, and a no does not spend it
with: [{rules: "on place once per round then may award 10 to player\non place when turn < 3 then play again"}]
hands: {blue: [1-1-1-1, 1-1-1-1, 1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1, "no", play 1-1-1-1 B1, "yes", play 1-1-1-1 C1, play 1-1-1-1 E5, "yes"]
expect: {scores: {blue: 13, red: 11}, finished: true}
---
name: a card copies a neighbour's numbers as they lie, and keeps its own ability
deck:
  cards:
    - id: matinta
      values: [0, 0, 0, 0]
      rules: "on place then copy numbers of A1 onto this\nscore + card.east"
hands: {blue: [matinta], red: []}
board: {A1: {card: 1-2-7-4, owner: red}}
moves: [play matinta E5]
expect: {board: {E5: {card: matinta}}, scores: {blue: 8, red: 1}}
---
name: attacking with the opposite side, and a tie broken by captures
with: [{rules: "attack + opposite - number\nbreak ties by it.captures\nscore -1"}]
hands: {blue: [1-9-1-1], red: []}
board: {A1: {card: 5-5-5-5, owner: red}, C1: {card: 5-5-5-5, owner: red}}
moves: [play 1-9-1-1 B1]
expect: {board: {A1: {owner: blue}, C1: {owner: red}}, scores: {blue: 0, red: 0}, winners: [blue]}
---
name: you must capture if you can
with: [{rules: forbid unless any(targets)}]
hands: {blue: [1-1-1-1, 1-1-1-9], red: []}
board: {A1: {card: 5-5-5-5, owner: red}}
expect: {legal: [play 1-1-1-9 B1]}
---
name: play next to the card before
with: [{rules: forbid when card not next to previous}]
hands: {blue: [1-1-1-1], red: [2-2-2-2]}
moves: [play 1-1-1-1 A1]
expect: {legal: [play 2-2-2-2 B1, play 2-2-2-2 A2]}
---
name: this follows its card, which then attacks from its new cell
deck: {cards: [{id: saci, values: [5, 5, 5, 5], rules: "on place then move this to E1, attack with this"}]}
hands: {blue: [saci], red: []}
board: {D1: {card: 1-1-1-1, owner: red}, A2: {card: 1-1-1-1, owner: red}}
moves: [play saci A1]
expect: {board: {E1: {card: saci}, D1: {owner: blue}, A2: {owner: red}}}
---
name: a capture without a duel heeds the rules that need none
with: [{rules: "on place then capture cards\nprotect when attack < 99\non capture then award 10 to attacker.owner"}]
deck:
  cards:
    - {id: wall, values: [1, 1, 1, 1], rules: protect}
    - {id: thorn, values: [1, 1, 1, 1], rules: on captured then award 3 to victim}
hands: {blue: [1-1-1-1], red: []}
board: {E1: {card: wall, owner: red}, E5: {card: thorn, owner: red}}
moves: [play 1-1-1-1 A1]
expect: {board: {E1: {owner: red}, E5: {owner: blue}}, scores: {blue: 2, red: 4}}
---
name: outside a turn, once per match is once
with: [{rules: on round start once per match then award 10 to players}]
hands: {blue: [1-1-1-1, 1-1-1-1], red: [1-1-1-1, 1-1-1-1]}
moves: [play 1-1-1-1 A1, play 1-1-1-1 E5]
expect: {scores: {blue: 11, red: 11}}
---
name: a card attacks for its owner at the end of a round
with: [{rules: "reach 0 when turn < 3\non round end then attack with cards"}]
hands: {blue: [5-5-5-5], red: [3-3-3-3]}
moves: [play 5-5-5-5 A1, play 3-3-3-3 B1]
expect: {scores: {blue: 2, red: 0}}
---
name: a burnt cell stays blocked, and the destiny wanders
with:
  - rules: |
      on capture then remove defender, block defender
      on turn end then send destiny to destiny.right
hands: {blue: [5-5-5-5], red: [3-3-3-3]}
board: {A1: {card: 1-1-1-1, owner: red}}
moves: [play 5-5-5-5 B1, play 3-3-3-3 C3]
expect: {blocked: [A1, E3], board: {A1: null, C3: {owner: red}}}
---
name: ties are broken in order
with: [{rules: "break ties by -it.seat when count(players) = 3\nbreak ties by count(it.cards in corners)\nbreak ties by sum(it.cards.total)"}]
hands: {blue: [2-2-2-2], red: [3-3-3-3]}
moves: [play 2-2-2-2 A1, play 3-3-3-3 E5]
expect: {scores: {blue: 1, red: 1}, winners: [red]}
---
name: a card's rule is about that card
deck: {cards: [{id: brute, values: [3, 3, 3, 3], rules: "attack +3\nscore +2"}]}
hands: {blue: [brute], red: [3-3-3-3]}
board: {A1: {card: 5-5-5-5, owner: red}, E5: {card: 5-5-5-5, owner: blue}}
moves: [play brute B1, play 3-3-3-3 E4]
expect: {scores: {blue: 5, red: 1}}
---
name: two auras add up
deck:
  cards: [{id: drum, values: [1, 1, 1, 1], rules: aura value +1 when card next to this and card.owner = this.owner}]
hands: {blue: [3-3-3-3], red: [1-1-1-1]}
board: {A1: {card: drum, owner: blue}, C1: {card: drum, owner: blue}, B2: {card: 4-4-4-4, owner: red}}
moves: [play 3-3-3-3 B1]
expect: {board: {B2: {owner: blue}}}
---
name: a captured card goes home
deck: {cards: [{id: boto, values: [1, 1, 1, 1], rules: on captured then return this to victim}]}
hands: {blue: [3-3-3-3], red: [2-2-2-2]}
board: {A1: {card: boto, owner: red}, C1: {card: 1-1-1-1, owner: red}}
moves: [play 3-3-3-3 B1]
expect: {board: {A1: null, C1: {owner: blue}}, hands: {red: [2-2-2-2, boto]}}
---
name: a silenced card has no ability
deck:
  cards:
    - {id: wall, values: [1, 1, 1, 1], rules: protect}
    - {id: cuca, values: [5, 5, 5, 5], rules: aura silence when card next to this and card.owner != this.owner}
hands: {blue: [5-5-5-5, cuca], red: [1-1-1-1]}
board: {A1: {card: wall, owner: red}, E1: {card: wall, owner: red}}
moves: [play 5-5-5-5 D1, play 1-1-1-1 E5, play cuca B1]
expect: {board: {A1: {owner: blue}, E1: {owner: red}}}
---
name: a card pulls the nearest enemy in its row or column
deck:
  cards:
    - id: iara
      values: [5, 5, 5, 5]
      rules: |
        on place then choose one of opponents.cards in [row(this), column(this)] with least distance(this, it),
            move chosen to one of between(this, chosen) next to this
hands: {blue: [iara], red: [1-1-1-1]}
board: {D1: {card: 2-2-2-2, owner: red}, A5: {card: 3-3-3-3, owner: red}}
moves: [play iara A1]
expect: {board: {B1: {card: 2-2-2-2, owner: blue}, D1: null, A5: {owner: red}}}
---
name: a card acts in its owner's turns, and may limit where it is played
deck:
  cards:
    - {id: miner, values: [1, 1, 1, 1], rules: "on turn end then award 1 to player\nforbid when card not in corners"}
hands: {blue: [2-2-2-2, miner], red: [1-1-1-1]}
board: {A1: {card: miner, owner: blue}, E1: {card: 1-1-1-1, owner: red}, A5: {card: 1-1-1-1, owner: red}}
moves: [play 2-2-2-2 B3, play 1-1-1-1 D3, play miner E5]
expect: {scores: {blue: 6, red: 3}}
---
name: a user's names win over the new words
with:
  - rules: |
      let this be 1
      let pile be 2
      let rows be 3
      let most be A1
      counter line on cards
      counter hidden on cells
      aura: score + this + pile + card.line + card.hidden
      on place then add rows line to card, add 4 hidden to A1, swap card with most
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
board: {A1: {card: 1-1-1-1, owner: null}}
moves: [play 5-5-5-5 E5]
expect: {board: {A1: {card: 5-5-5-5}}, scores: {blue: 11}}
---
name: "refused: value + 1d6"
with: [{rules: "value + 1d6"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: score + count(cards where 1d6 > it.total)"
with: [{rules: "score + count(cards where 1d6 > it.total)"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: attack + d6"
with: [{rules: "attack + d6"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: on capture then victim must play again"
with: [{rules: "on capture then victim must play again"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: on place then end turn"
with: [{rules: "on place then end turn"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: aura attack +1"
with: [{rules: "aura attack +1"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: attack +1 when attacker = this"
with: [{rules: "attack +1 when attacker = this"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: on place then choose cards"
with: [{rules: "on place then choose cards"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: on place then award 1 to players with most 3"
with: [{rules: "on place then award 1 to players with most 3"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
---
name: "refused: on place then for each a in cards do for each b in cards do for each c in cards do remove c"
with: [{rules: "on place then for each a in cards do for each b in cards do for each c in cards do remove c"}]
hands: {blue: [5-5-5-5], red: [1-1-1-1]}
expect: {error: true}
