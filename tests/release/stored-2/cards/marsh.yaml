format: 2
name: {en: Marsh, pt: Brejo}
extends: standard
kinds:
  mud: {name: {en: Mud, pt: Lama}, icon: 🟤, color: "#8a4b1f"}
cards:
  - id: sapo
    values: [4, 5, 4, 5]
    kind: mud
    copies: 20
    art: art/sapo.png
    frame: {zoom: 150, x: 20, y: 80}
    rules: on hold then award 1 to victim  # kept
  - {id: jaguar, copies: 0}
