format: 1
name: C3
cell: C3
text: {en: No extra rule., pt: Nenhuma regra extra.}
draft: false
