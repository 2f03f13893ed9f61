format: 3
name: {en: Ridge, pt: Serra}
text: The goats have come down from the ridge.
extends: basic
deck: serra
board: {area: "A1:C3"}
hands: {2: 4}
destiny: garoa
