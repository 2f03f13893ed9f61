format: 1
name: {en: Reef, pt: Recife}
colors: [red, blue, green, yellow]
cards:
  - {id: turtle, name: {en: Turtle, pt: Tartaruga}, values: [3, 8, 3, 6], kind: water, copies: 8}
  - {id: tubarão, values: [9, 2, 6, 3], copies: 8, colors: [blue, red, green, yellow]}
rules: |
  attack + 1 when attacker.id = "tubarão"
