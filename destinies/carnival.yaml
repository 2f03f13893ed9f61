format: 2
name: {en: Carnival, pt: Carnaval}
icon: 🎭
cell: C5
rules: |
  on round end when odd(round) then pass hands
scenarios:
  - name: hands change after the first round
    hands: {blue: [1-1-1-1, 2-2-2-2], red: [1-1-1-1, 8-8-8-8]}
    moves: [play 1-1-1-1 A1, play 1-1-1-1 E1]
    expect: {hands: {blue: [8-8-8-8], red: [2-2-2-2]}}
