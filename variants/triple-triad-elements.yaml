format: 1
name: {en: Triple Triad with elements, pt: Triple Triad com elementos}
text:
  en: Three cells have an element, under the Elemental rule.
  pt: Três casas têm um elemento, com a regra Elemental.
extends: triple-triad
with: [elemental]
board:
  area: "A1:C3"
  terrain: {fire: [A1], ice: [C2], earth: [B3]}
