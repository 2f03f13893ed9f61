format: 2
name: {en: Folklore, pt: Folclore}
text:
  en: An expansion with sixteen legends that have abilities, and eight destinies of its own.
  pt: Uma expansão com dezesseis lendas que têm habilidades e oito Destinos próprios.
extends: advanced
deck: folklore
pool: [buried-treasure, crossroads, deep-forest, full-moon, lucky-charm, sacis-wager, square-dance, will-o-the-wisp]
