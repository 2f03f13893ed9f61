format: 3
name: {en: Ridge, pt: Serra}
for: serra
extends: standard
layout: full
back: art/verso.png
author: Equipe da Serra
artist: Ateliê do Rio
cards:
  - id: bode
    name: {en: Goat, pt: Bode}
    values: [6, 5, 4, 3]
    kind: land
    copies: 12
    art: art/bode.png
    rules: |
      on place then push cards next to card away from card
    text: "**Charge:** push the cards next to this one away."
    text_checked: "c284-56b0e1"
    note: Too strong in a corner?
  - id: anta
    values: [4, 4, 6, 6]
    copies: 12
    icon: tapir
    rules: |
      on capture then boost attacker by 2
