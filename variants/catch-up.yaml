format: 2
name: {en: Catch up, pt: Reação}
words: {boost: {pt: reforço}}
rules: |
  let boost be 1
  attack + boost when victim.score > player.score
scenarios:
  - name: an attack on a player ahead gets +1
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    board:
      B1: {card: 5-5-5-5, owner: red}
      E5: {card: 5-5-5-5, owner: red}
    moves: [play 5-5-5-5 A1]
    expect: {board: {B1: {owner: blue}}}
