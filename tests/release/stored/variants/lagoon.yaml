format: 1
name: Lagoon
extends: basic
with: [{rules: cascade once}]
deck: reef
board: {area: "A1:D3", blocked: [D3], terrain: {sand: [A1]}}
hands: {2: 5}
head_start: {2: [1, 0]}
destiny: tide
playoff: none
set: {depth: 2}
