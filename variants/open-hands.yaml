format: 1
name: {en: Open hands, pt: Mãos abertas}
rules: |
  open hands
