format: 2
name: {en: King of the hill, pt: Dono do morro}
words: {crown: {pt: coroa}}
rules: |
  let crown be 1
  score + crown when card in B2:D4
scenarios:
  - name: a central card is worth 2
    hands: {blue: [5-5-5-5], red: [1-1-1-1]}
    moves: [play 5-5-5-5 B2]
    expect: {scores: {blue: 2}}
