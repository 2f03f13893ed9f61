format: 2
name: {en: Short hand, pt: Mão curta}
words: {choices: {pt: opções}}
rules: |
  let choices be 3
  forbid when slot > choices
scenarios:
  - name: the fourth card must wait
    hands: {blue: [1-1-1-1, 2-2-2-2, 3-3-3-3, 4-4-4-4], red: [1-1-1-1]}
    moves: [play 4-4-4-4 A1]
    expect: {error: true}
