format: 2
extends: basic
deck: marsh
destiny: neblina
board: {area: "A1:C3", terrain: {lodo: [A1]}}
terrains: {lodo: {name: {en: Ooze, pt: Lodo}, icon: 🌿, color: "#557744"}}
hands: {2: 4}
playoff: none
