# The corners of format 3's words, one at a time.
name: a boost counts at once, and stays through a capture
with: [{rules: on place when card in A1 then boost card by 3}]
hands: {blue: [3-3-3-3], red: [7-7-7-7]}
board: {B1: {card: 5-5-5-5, owner: red}}
moves: [play 3-3-3-3 A1, play 7-7-7-7 A2]
expect: {board: {A1: {owner: red, boost: 3}, B1: {owner: blue}}}
---
name: a boost leaves the printed numbers as they are
with: [{rules: "on place then award B1.total + B1.north + 100 * B1.boost to player"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {B1: {card: 2-2-2-2, owner: red, boost: 4}}
moves: [play 1-1-1-1 E5]
expect: {scores: {blue: 411, red: 1}}
---
name: a boost outlives the card that gave it
deck: {cards: [{id: witch, values: [1, 1, 1, 1], rules: "on place then boost cards next to this by -4, remove this"}]}
hands: {blue: [witch, 2-2-2-2], red: [1-1-1-1]}
board: {B1: {card: 5-5-5-5, owner: red}}
moves: [play witch A1, play 1-1-1-1 E5, play 2-2-2-2 C1]
expect: {board: {A1: null, B1: {owner: blue, boost: -4}}}
---
name: a user's counter called boost is still theirs
with: [{rules: "counter boost on cards\non place then add 2 boost to card, boost card by 5\nscore + card.boost"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {scores: {blue: 3}, board: {A1: {boost: 5}}, counters: {boost: {A1: 2}}}
---
name: a push stops at the edge and at a blocked cell
with: [{rules: on place then push cards next to card away from card}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A3: {card: 2-2-2-2, owner: red}, B2: {card: 3-3-3-3, owner: red}, B4: {card: 4-4-4-4, owner: red}}
moves: [play 1-1-1-1 B3]
expect: {board: {A3: {card: 2-2-2-2}, B2: null, B1: {card: 3-3-3-3}, B4: null, B5: {card: 4-4-4-4}}}
---
name: cards fall front first, and leave no hole
with: [{rules: on place then push cards toward south fully}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 2-2-2-2, owner: red}, A3: {card: 3-3-3-3, owner: red}}
moves: [play 1-1-1-1 C1]
expect: {board: {A1: null, A3: null, A4: {card: 2-2-2-2}, A5: {card: 3-3-3-3}, C1: null, C2: {card: 1-1-1-1}}}
---
name: a pull moves only cards in line, which are then attacked
with: [{rules: on place then push cards toward card fully}]
hands: {blue: [9-9-9-9], red: [1-1-1-1]}
board: {E1: {card: 2-2-2-2, owner: red}, D2: {card: 3-3-3-3, owner: red}}
moves: [play 9-9-9-9 A1]
expect: {board: {B1: {card: 2-2-2-2, owner: blue}, E1: null, D2: {card: 3-3-3-3, owner: red}}}
---
name: no card is pushed past a free cell that it goes toward
with: [{rules: on place then push card toward C1 fully}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {board: {A1: null, C1: {card: 1-1-1-1}}}
---
name: no card is pushed across a wrapped edge
with: [{rules: "wrap board\non place then push card toward north"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {board: {A1: {card: 1-1-1-1}, A5: null}}
---
name: this follows a push
deck: {cards: [{id: mule, values: [9, 9, 9, 9], rules: "on place then push this toward east fully, attack with this"}]}
hands: {blue: [mule], red: [1-1-1-1]}
board: {E1: {card: 2-2-2-2, owner: red}}
moves: [play mule A1]
expect: {board: {D1: {card: mule}, E1: {owner: blue}}}
---
name: a player is chosen by colour
with: [{rules: on place then steal 1 from one of opponents}]
players: [blue, red, green, yellow]
hands: {blue: [1-1-1-1], red: [2-2-2-2], green: [], yellow: [3-3-3-3, 4-4-4-4]}
moves: [play 1-1-1-1 A1]
expect: {to_move: blue, legal: [choose red, choose yellow]}
---
name: a die picks the stolen card, unless it is the last
with: [{rules: on place then steal 2 from opponents}]
hands: {blue: [1-1-1-1, 5-5-5-5], red: [3-3-3-3, 4-4-4-4]}
dice: [2]
moves: [play 1-1-1-1 A1]
expect: {hands: {blue: [5-5-5-5, 4-4-4-4, 3-3-3-3], red: []}}
---
name: nothing to steal asks nothing, and ends the trigger after may
with: [{rules: "on place then may steal 1 from players, award 5 to player"}]
hands: {blue: [1-1-1-1, 5-5-5-5], red: []}
moves: [play 1-1-1-1 A1]
expect: {scores: {blue: 1}, hands: {blue: [5-5-5-5]}}
---
name: hands change places, an empty one too
with: [{rules: on place when turn = 1 then swap hands with one of players}]
hands: {blue: [1-1-1-1], red: [3-3-3-3, 4-4-4-4]}
moves: [play 1-1-1-1 A1]
expect: {hands: {blue: [3-3-3-3, 4-4-4-4], red: []}, to_move: blue}
---
name: the mover picks the actor, who answers and is then chosen_player
with: [{rules: "on place then one of opponents must discard 1, award 4 to chosen_player"}]
players: [blue, red, green]
hands: {blue: [1-1-1-1], red: [2-2-2-2], green: [3-3-3-3, 4-4-4-4]}
moves: [play 1-1-1-1 A1, choose green, discard 4-4-4-4]
expect: {hands: {green: [3-3-3-3]}, scores: {blue: 1, red: 0, green: 4}}
---
name: the cell is chosen before the player
with: [{rules: on place then give one of cards to one of opponents at random}]
players: [blue, red, green]
hands: {blue: [1-1-1-1], red: [2-2-2-2], green: [3-3-3-3]}
board: {E5: {card: 5-5-5-5, owner: blue}}
dice: [2]
moves: [play 1-1-1-1 A1, choose E5]
expect: {board: {E5: {owner: green}}}
---
name: one roll for the whole match
with: [{rules: "counter trump on match\non start then set trump of match to 1d9\ncapture when attack = match.trump"}]
hands: {blue: [2-2-2-2], red: [1-1-1-1]}
board: {B1: {card: 9-9-9-9, owner: red}}
dice: [2]
moves: [play 2-2-2-2 A1]
expect: {board: {B1: {owner: blue}}, counters: {trump: {match: 2}}}
---
name: a counter on the match is not a card's
with: [{rules: "counter trump on match\nscore + card.trump"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
expect: {error: true}
---
name: a run is flanked only if unbroken, and may hold a neutral card
with: [{rules: on place then capture flanked(card)}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board:
  B1: {card: 9-9-9-9, owner: red}
  C1: {card: 9-9-9-9, owner: null}
  D1: {card: 9-9-9-9, owner: blue}
  A2: {card: 9-9-9-9, owner: red}
  A4: {card: 9-9-9-9, owner: blue}
moves: [play 1-1-1-1 A1]
expect: {board: {B1: {owner: blue}, C1: {owner: blue}, A2: {owner: red}}}
---
name: safe in the round in which it was played, and no longer
with: [{rules: protect when defender.rounds = 0}]
hands: {blue: [1-1-1-1, 1-1-1-1], red: [9-9-9-9, 9-9-9-9]}
moves: [play 1-1-1-1 A1, play 9-9-9-9 B1, play 1-1-1-1 A3, play 9-9-9-9 A2]
expect: {board: {A1: {owner: red}, A3: {owner: blue}}}
---
name: the largest group
with: [{rules: "on place then award 10 * player.largest_group + player.left.largest_group to player"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 1-1-1-1, owner: blue}, B2: {card: 1-1-1-1, owner: blue}, E5: {card: 1-1-1-1, owner: blue}}
moves: [play 1-1-1-1 B1]
expect: {scores: {blue: 34, red: 0}}
---
name: away from a direction moves the card in front first
with: [{rules: on place then push cards away from north}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A2: {card: 2-2-2-2, owner: red}}
moves: [play 1-1-1-1 A1]
expect: {board: {A1: null, A2: {card: 1-1-1-1}, A3: {card: 2-2-2-2}}}
---
name: of two cards that want one cell, the nearer gets it
with: [{rules: on place then push cards toward B2}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
board: {A1: {card: 2-2-2-2, owner: red}}
moves: [play 1-1-1-1 B3]
expect: {board: {A1: {card: 2-2-2-2}, B2: {card: 1-1-1-1}}}
---
name: a push toward nowhere is still asked, and done
with: [{rules: "on place then may push card toward card.above, award 3 to player"}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1, "yes"]
expect: {scores: {blue: 4}}
---
name: this does not follow another card once its own has left
deck: {cards: [{id: ghost, values: [1, 1, 1, 1], rules: "on place then remove this, push B1 toward west, push A1 toward south fully, award this.row to player"}]}
hands: {blue: [ghost], red: [1-1-1-1]}
board: {B1: {card: 2-2-2-2, owner: red}}
moves: [play ghost A1]
expect: {scores: {blue: 1}, board: {A5: {card: 2-2-2-2}}}
---
name: a capture keeps rounds, and give keeps the boost
with: [{rules: "on capture then give defender to victim, award 10 * defender.rounds + defender.boost to player"}]
hands: {blue: [9-9-9-9], red: [1-1-1-1]}
board: {B1: {card: 2-2-2-2, owner: red, rounds: 3, boost: 2}}
moves: [play 9-9-9-9 A1]
expect: {scores: {blue: 33, red: 1}}
---
name: a partner closes a flank and can be robbed, with a roll even among like cards
variant: {extends: basic, teams: [[1, 3], [2, 4]], rules: "on place then capture flanked(card), steal 1 from C1.owner, award 1d6 to player"}
players: [blue, red, green, yellow]
hands: {blue: [1-1-1-1], red: [1-1-1-1], green: [3-3-3-3, 3-3-3-3], yellow: [1-1-1-1]}
board: {B1: {card: 9-9-9-9, owner: red}, C1: {card: 9-9-9-9, owner: green}}
dice: [1, 5]
moves: [play 1-1-1-1 A1]
expect: {scores: {blue: 7}, hands: {blue: [3-3-3-3], green: [3-3-3-3]}}
---
name: a named actor picks the player
with: [{rules: on place then player.left must award 1 to one of players}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {to_move: red, legal: [choose blue, choose red]}
---
name: one of no player gives nothing away
with: [{rules: on place then give card to one of E5.owner}]
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {board: {A1: {owner: blue}}}
---
name: picking an actor who can do nothing uses up no once
with: [{rules: on place once per match then one of players must draw 1}]
hands: {blue: [1-1-1-1, 1-1-1-1], red: []}
moves: [play 1-1-1-1 A1, choose red, play 1-1-1-1 E5]
expect: {to_move: blue, legal: [choose blue, choose red]}
---
name: the new words are still free as names
with:
  - rules: |
      let push be opponents
      counter from on cards
      counter toward on cards
      on place then push must discard 1, add 1 from to card, add 2 toward to card
      score + card.from + card.toward
hands: {blue: [1-1-1-1], red: [1-1-1-1]}
moves: [play 1-1-1-1 A1]
expect: {scores: {blue: 4}, hands: {red: []}}
