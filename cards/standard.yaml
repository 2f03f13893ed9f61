format: 2
name: {en: Standard deck, pt: Baralho padrão}
kinds:
  land: {name: {en: Land, pt: Terra}, icon: 🐾, color: "#8A5A24"}
  sky: {name: {en: Sky, pt: Céu}, icon: 🪶, color: "#0B8791"}
  water: {name: {en: Water, pt: Água}, icon: 💧, color: "#1879B8"}
  legend: {name: {en: Legend, pt: Lenda}, icon: ✨, color: "#8246B5"}
# Twelve patterns of numbers, each in its four turnings, so that no colour is favoured.
colors: [blue, red, green, yellow]
cards:
  - {id: jaguar, name: {en: Jaguar, pt: Onça-pintada}, values: [9, 3, 7, 3], kind: land, icon: 🐆}
  - {id: capybara, name: {en: Capybara, pt: Capivara}, values: [4, 6, 8, 2], kind: land, icon: capybara}
  - {id: anteater, name: {en: Giant Anteater, pt: Tamanduá}, values: [2, 3, 8, 8], kind: land, icon: anteater}
  - {id: maned-wolf, name: {en: Maned Wolf, pt: Lobo-guará}, values: [5, 9, 6, 1], kind: land, icon: 🦊}
  - {id: tapir, name: {en: Tapir, pt: Anta}, values: [5, 5, 6, 4], kind: land, icon: tapir}
  - {id: armadillo, name: {en: Armadillo, pt: Tatu-bola}, values: [7, 4, 2, 7], kind: land, icon: armadillo}
  - {id: sloth, name: {en: Sloth, pt: Preguiça}, values: [9, 1, 1, 9], kind: land, icon: 🦥}
  - {id: lion-tamarin, name: {en: Lion Tamarin, pt: Mico-leão}, values: [5, 8, 1, 6], kind: land, icon: 🐒}
  - {id: coati, name: {en: Coati, pt: Quati}, values: [3, 7, 5, 6], kind: land, icon: 🦝}
  - {id: ocelot, name: {en: Ocelot, pt: Jaguatirica}, values: [4, 2, 4, 9], kind: land, icon: 🐈}
  - {id: tortoise, name: {en: Tortoise, pt: Jabuti}, values: [8, 4, 4, 3], kind: land, icon: 🐢}
  - {id: rhea, name: {en: Rhea, pt: Ema}, values: [3, 7, 2, 7], kind: land, icon: rhea}
  - {id: piranha, name: Piranha, values: [9, 6, 1, 5], kind: water, icon: piranha}
  - {id: river-dolphin, name: {en: River Dolphin, pt: Boto}, values: [5, 6, 4, 5], kind: water, icon: 🐬}
  - {id: caiman, name: {en: Caiman, pt: Jacaré}, values: [4, 2, 7, 7], kind: water, icon: 🐊}
  - {id: anaconda, name: {en: Anaconda, pt: Sucuri}, values: [1, 1, 9, 9], kind: water, icon: 🐍}
  - {id: arapaima, name: {en: Arapaima, pt: Pirarucu}, values: [8, 1, 6, 5], kind: water, icon: 🐟}
  - {id: manatee, name: {en: Manatee, pt: Peixe-boi}, values: [7, 5, 6, 3], kind: water, icon: manatee}
  - {id: giant-otter, name: {en: Giant Otter, pt: Ariranha}, values: [2, 4, 9, 4], kind: water, icon: 🦦}
  - {id: electric-eel, name: {en: Electric Eel, pt: Poraquê}, values: [4, 4, 3, 8], kind: water, icon: ⚡}
  - {id: stingray, name: {en: Stingray, pt: Arraia}, values: [7, 2, 7, 3], kind: water, icon: stingray}
  - {id: mangrove-crab, name: {en: Mangrove Crab, pt: Caranguejo}, values: [3, 7, 3, 9], kind: water, icon: 🦀}
  - {id: cane-toad, name: {en: Cane Toad, pt: Sapo-cururu}, values: [6, 8, 2, 4], kind: water, icon: 🐸}
  - {id: water-lily, name: {en: Water Lily, pt: Vitória-régia}, values: [3, 8, 8, 2], kind: water, icon: 🪷}
  - {id: macaw, name: {en: Blue Macaw, pt: Arara-azul}, values: [1, 9, 9, 1], kind: sky, icon: 🦜}
  - {id: toucan, name: {en: Toucan, pt: Tucano}, values: [1, 6, 5, 8], kind: sky, icon: toucan}
  - {id: harpy, name: {en: Harpy Eagle, pt: Harpia}, values: [5, 6, 3, 7], kind: sky, icon: 🦅}
  - {id: hummingbird, name: {en: Hummingbird, pt: Beija-flor}, values: [4, 9, 4, 2], kind: sky, icon: hummingbird}
  - {id: jabiru, name: {en: Jabiru, pt: Tuiuiú}, values: [4, 3, 8, 4], kind: sky, icon: jabiru}
  - {id: thrush, name: {en: Thrush, pt: Sabiá}, values: [2, 7, 3, 7], kind: sky, icon: 🐦}
  - {id: ovenbird, name: {en: Ovenbird, pt: João-de-barro}, values: [7, 3, 9, 3], kind: sky, icon: 🪹}
  - {id: caracara, name: {en: Caracara, pt: Carcará}, values: [8, 2, 4, 6], kind: sky, icon: 🪶}
  - {id: scarlet-ibis, name: {en: Scarlet Ibis, pt: Guará}, values: [8, 8, 2, 3], kind: sky, icon: 🦩}
  - {id: kiskadee, name: {en: Kiskadee, pt: Bem-te-vi}, values: [6, 1, 5, 9], kind: sky, icon: 🐤}
  - {id: king-vulture, name: {en: King Vulture, pt: Urubu-rei}, values: [6, 4, 5, 5], kind: sky, icon: 🐦‍⬛}
  - {id: firefly, name: {en: Firefly, pt: Vaga-lume}, values: [2, 7, 7, 4], kind: sky, icon: 🪲}
  - {id: saci, name: Saci, values: [9, 4, 2, 4], kind: legend, icon: 🌪️}
  - {id: curupira, name: Curupira, values: [3, 8, 4, 4], kind: legend, icon: 👣}
  - {id: iara, name: Iara, values: [7, 3, 7, 2], kind: legend, icon: 🧜‍♀️}
  - {id: boitata, name: Boitatá, values: [3, 9, 3, 7], kind: legend, icon: 🔥}
  - {id: cuca, name: Cuca, values: [2, 4, 6, 8], kind: legend, icon: 🧙‍♀️}
  - {id: headless-mule, name: {en: Headless Mule, pt: Mula sem Cabeça}, values: [8, 2, 3, 8], kind: legend, icon: 🐎}
  - {id: caipora, name: Caipora, values: [1, 5, 9, 6], kind: legend, icon: 🐗}
  - {id: mapinguari, name: Mapinguari, values: [4, 5, 5, 6], kind: legend, icon: 🦍}
  - {id: werewolf, name: {en: Werewolf, pt: Lobisomem}, values: [7, 7, 4, 2], kind: legend, icon: 🐺}
  - {id: boiuna, name: Boiúna, values: [9, 9, 1, 1], kind: legend, icon: 🐉}
  - {id: matinta, name: Matinta, values: [6, 5, 8, 1], kind: legend, icon: 🦉}
  - {id: boi-bumba, name: Boi-bumbá, values: [6, 3, 7, 5], kind: legend, icon: 🐂}
