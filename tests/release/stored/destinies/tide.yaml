format: 1
name: Tide
text: {en: The water rises., pt: A água sobe.}
cell: B2
draft: false
rules: |
  let depth be 1
  counter wet on cells
  on place then may add depth wet to one of cards
  defense - card.wet
scenarios:
  - {hands: {blue: [1-1-1-1], red: []}, moves: [play 1-1-1-1 A1, "yes"], expect: {counters: {wet: {A1: 1}}}}
