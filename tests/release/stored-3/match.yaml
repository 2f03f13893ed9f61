format: 3
players: [blue, red]
seed: 14
hands:
  blue: [tortoise, anta, bode, boiuna]
  red: [macaw, anta, bode, anta]
pile: [harpy, bode, bode, water-lily, toucan, lion-tamarin, tapir, coati, thrush, bode, caiman, bode, arapaima, stingray, matinta, boitata, hummingbird, cuca, sloth, electric-eel, rhea, giant-otter, anta, jabiru, maned-wolf, jaguar, armadillo, bode, river-dolphin, kiskadee, iara, curupira, bode, bode, anta, cane-toad, anta, anta, anta, saci, bode, caipora, anta, anaconda, bode, caracara, ocelot, manatee, scarlet-ibis, mapinguari, anta, anteater, piranha, king-vulture, boi-bumba, anta, anta, firefly, mangrove-crab, ovenbird, headless-mule, bode, capybara, werewolf]
moves: [play anta A2, play macaw B2, play boiuna C1, play bode A1, play tortoise B3, play anta B1, play bode C2, play anta B2]
destiny:
  id: garoa
  name: {en: Drizzle, pt: Garoa}
  rules: |
    counter rain on match
    on round end then add 1 rain to match
    attack + match.rain
    protect when defender.rounds = 0
  cell: C3
variant:
  id: serra
  name: {en: Ridge, pt: Serra}
  text: The goats have come down from the ridge.
  extends:
    words:
      duel: {pt: duelo}
      turning: {pt: giro}
    id: basic
    name: {en: Basic match, pt: Partida Básica}
    text:
      en: The recommended first match. The destiny C3 lies in the middle and adds no rule.
      pt: A primeira partida recomendada. A Carta de Destino C3 fica no meio e não traz regra.
    rules: |
      duel: capture when attack > defense
      turning: face owner
    board: {area: 'A1:C3'}
    hands: {2: 4}
    playoff:
      board: {area: 'B2:D4'}
      hands: {2: 5, 3: 3}
      head_start:
        2: [0, 1]
deck:
  kinds:
    land: {name: {en: Land, pt: Terra}, icon: 🐾, color: '#8A5A24'}
    sky: {name: {en: Sky, pt: Céu}, icon: 🪶, color: '#0B8791'}
    water: {name: {en: Water, pt: Água}, icon: 💧, color: '#1879B8'}
    legend: {name: {en: Legend, pt: Lenda}, icon: ✨, color: '#8246B5'}
  id: serra
  name: {en: Ridge, pt: Serra}
  layout: full
  back: art/verso.png
  author: Equipe da Serra
  artist: Ateliê do Rio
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
    - id: bode
      name: {en: Goat, pt: Bode}
      values: [6, 5, 4, 3]
      kind: land
      copies: 12
      art: art/bode.png
      rules: |
        on place then push cards next to card away from card
      text: '**Charge:** push the cards next to this one away.'
    - id: anta
      values: [4, 4, 6, 6]
      copies: 12
      icon: tapir
      rules: |
        on capture then boost attacker by 1
table:
  seats: {blue: person, red: greedy}
  scoreboard: true
