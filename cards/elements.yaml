format: 2
name: {en: Elements, pt: Elementos}
for: triple-triad
kinds:
  fire: {name: {en: Fire, pt: Fogo}, icon: 🔥, color: "#D2491B"}
  ice: {name: {en: Ice, pt: Gelo}, icon: ❄️, color: "#3C8FC9"}
  earth: {name: {en: Earth, pt: Terra}, icon: ⛰️, color: "#8A5A24"}
# These cards never turn, so their values are simply north, east, south and west.
cards:
  - {id: ember, name: {en: Ember, pt: Brasa}, values: [3, 5, 2, 6], kind: fire, icon: 🕯️}
  - {id: torch, name: {en: Torch, pt: Tocha}, values: [7, 2, 5, 3], kind: fire, icon: 🔦}
  - {id: bonfire, name: {en: Bonfire, pt: Fogueira}, values: [4, 8, 6, 2], kind: fire, icon: 🔥}
  - {id: furnace, name: {en: Furnace, pt: Fornalha}, values: [10, 3, 4, 6], kind: fire, icon: 🌋}
  - {id: frost, name: {en: Frost, pt: Geada}, values: [2, 4, 6, 4], kind: ice, icon: ❄️}
  - {id: hail, name: {en: Hail, pt: Granizo}, values: [6, 6, 1, 5], kind: ice, icon: 🌨️}
  - {id: blizzard, name: {en: Blizzard, pt: Nevasca}, values: [3, 3, 8, 7], kind: ice, icon: ☃️}
  - {id: glacier, name: {en: Glacier, pt: Geleira}, values: [5, 10, 3, 5], kind: ice, icon: 🧊}
  - {id: pebble, name: {en: Pebble, pt: Seixo}, values: [5, 1, 4, 6], kind: earth, icon: 🪨}
  - {id: dune, name: {en: Dune, pt: Duna}, values: [4, 7, 4, 3], kind: earth, icon: 🏜️}
  - {id: cliff, name: {en: Cliff, pt: Falésia}, values: [8, 4, 2, 7], kind: earth, icon: 🧗}
  - {id: mountain, name: {en: Mountain, pt: Montanha}, values: [6, 2, 10, 5], kind: earth, icon: 🏔️}
  - {id: breeze, name: {en: Breeze, pt: Brisa}, values: [1, 6, 5, 4], icon: 🍃}
  - {id: mist, name: {en: Mist, pt: Neblina}, values: [5, 5, 5, 3], icon: 🌫️}
  - {id: echo, name: {en: Echo, pt: Eco}, values: [7, 1, 7, 4], icon: 🔔}
  - {id: comet, name: {en: Comet, pt: Cometa}, values: [2, 9, 4, 6], icon: ☄️}
  - {id: eclipse, name: Eclipse, values: [4, 5, 4, 10], icon: 🌘}
  - {id: aurora, name: Aurora, values: [9, 6, 7, 1], icon: 🌌}
