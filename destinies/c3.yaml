format: 2
name: C3
icon: 🧭
cell: C3
text: {en: No extra rule., pt: Nenhuma regra extra.}
draft: false
