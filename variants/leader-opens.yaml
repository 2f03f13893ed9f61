format: 2
name: {en: The leader opens, pt: O líder abre}
rules: |
  on round start then order by -it.score
scenarios:
  - name: the player ahead plays first
    hands: {blue: [1-1-1-1, 1-1-1-1], red: [5-5-5-5, 5-5-5-5]}
    moves: [play 1-1-1-1 A1, play 5-5-5-5 B1]
    expect: {to_move: red}
  - name: equal scores keep their order
    hands: {blue: [1-1-1-1, 1-1-1-1], red: [5-5-5-5, 5-5-5-5]}
    moves: [play 1-1-1-1 A1, play 5-5-5-5 E5]
    expect: {to_move: blue}
