"""The Portuguese spellings of each word. The first is the one that we write.

Accents, articles and their contractions need no entry: the reader sees through them.
"""

import unicodedata

# fmt: off
# What a line begins with.
OPENINGS = {
    "capture": "captura", "protect": "protege/proteja/proteger", "cascade": "cascata",
    "value": "valor", "attack": "ataque", "defense": "defesa", "score": "pontos/pontuação",
    "face": "orientação", "face owner": "orientação pelo dono", "reach": "alcance",
    "forbid": "proibido/proibida/proíba/proibir", "fight": "luta/lute/lutar/lutam",
    "silence": "silêncio/silencia/silencie", "break ties by": "desempate por/desempata por/desempatar por",
    "wrap board": "bordas unidas", "open hands": "mãos abertas", "lowest wins": "menor vence/menor pontuação vence",
    "on start": "no início da partida/no início/no começo da partida/ao começar",
    "on round start": "no início da rodada/no começo da rodada/no início de cada rodada",
    "on turn start": "no início do turno/no começo do turno/no início de cada turno",
    "on place": "ao jogar/ao colocar", "on capture": "ao capturar",
    "on captured": "ao ser capturada/ao ser capturado", "on hold": "ao resistir",
    "on turn end": "no fim do turno/no final do turno/no fim de cada turno",
    "on round end": "no fim da rodada/no final da rodada/no fim de cada rodada",
    "on match end": "no fim da partida/no final da partida",
    "let": "seja", "counter": "marcador/contador", "drop": "anule/anula/anular", "aura": "aura",
}

# The imperative, then the infinitive, which follows `pode` and `deve`.
VERBS = {
    "rotate": "gire/girar/gira", "give": "dê/dar/entregue/entregar", "remove": "remova/remover/remove",
    "move": "mova/mover/move", "swap": "troque/trocar", "add": "adicione/adicionar/adiciona/ponha",
    "award": "conceda/conceder/concede", "award match": "conceda a partida/conceder a partida",
    "play again": "jogue de novo/jogar de novo/joga de novo/jogue novamente/jogar novamente",
    "pass hands": "passe as mãos/passar as mãos", "set": "defina/definir", "choose": "escolha/escolher",
    "capture": "capture/capturar", "attack with": "ataque com/atacar com", "hide": "esconda/esconder/oculte/ocultar",
    "reveal": "revele/revelar", "block": "bloqueie/bloquear/feche/fechar", "unblock": "desbloqueie/desbloquear/abra/abrir",
    "send destiny": "envie o destino/enviar o destino", "draw": "compre/comprar/compra",
    "discard": "descarte/descartar/descarta", "return": "devolva/devolver",
    "copy numbers of": "copie os números de/copiar os números de", "deal": "distribua/distribuir",
    "skip": "pule/pular", "reverse order": "inverta a ordem/inverter a ordem", "order by": "ordene por/ordenar por",
    "end turn": "encerre o turno/encerrar o turno/termine o turno/terminar o turno",
}

# Names that take an article, which stands before the first spelling.
NOUNS = {
    "card": "a carta", "cards": "as cartas/todas as cartas", "cells": "as casas",
    "empty": "as casas livres/livres/vazias/casas vazias", "board": "o tabuleiro/casas",
    "corners": "os cantos", "border": "a borda/bordas", "center": "o centro", "destiny": "o destino",
    "player": "o jogador/jogadora", "players": "os jogadores/jogadoras/todos os jogadores/todos",
    "opponents": "os adversários/adversárias/oponentes", "rows": "as linhas", "columns": "as colunas",
    "placed": "a jogada/carta jogada", "previous": "a anterior/carta anterior",
    "captured": "as capturadas/capturados/cartas capturadas", "targets": "os alvos",
    "chosen": "a escolhida/escolhido/carta escolhida/casa escolhida",
    "attacker": "a atacante/carta atacante", "defender": "a defensora/defensor/carta defensora",
    "victim": "a vítima", "beyond": "a seguinte/casa seguinte/além", "duels": "os duelos", "walls": "os muros/paredes",
}

OTHERS = {
    "this": "esta carta/esta/este", "it": "ela/ele", "nobody": "ninguém", "turn": "turno", "round": "rodada",
    "match": "partida", "wave": "onda", "pile": "monte", "side": "lado", "number": "número", "opposite": "oposto",
    "slot": "posição", "direction": "direção", "base_attack": "ataque_base", "base_defense": "defesa_base",
    "true": "verdadeiro/verdadeira", "false": "falso/falsa",
    "north": "norte", "east": "leste", "south": "sul", "west": "oeste",
    "northeast": "nordeste", "southeast": "sudeste", "southwest": "sudoeste", "northwest": "noroeste",

    "row": "linha", "column": "coluna", "terrain": "terreno", "owner": "dono/dona", "id": "id", "kind": "tipo",
    "total": "total", "highest": "maior", "lowest": "menor", "flips": "viradas", "age": "idade",
    "allies": "aliadas/aliados", "enemies": "inimigas/inimigos", "above": "acima", "below": "abaixo",
    "left": "esquerda", "right": "direita", "line": "sequência", "diagonal_line": "sequência_diagonal",
    "hidden": "escondida/escondido/oculta/oculto", "hand": "mão", "seat": "assento", "captures": "capturas",

    "count": "quantidade", "any": "existe/existem/há/alguma/algum", "abs": "módulo/abs", "even": "par", "odd": "ímpar",
    "mod": "resto/mod", "sum": "soma", "min": "mínimo/min", "max": "máximo/max", "group": "grupo",
    "between": "entre", "distance": "distância",

    "when": "quando/se", "unless": "a menos que/a não ser que/exceto se/exceto quando", "then": "então", "do": "faça",
    "and": "e", "or": "ou", "not": "não", "where": "onde/em que", "be": "igual a",
    "may": "pode/podem/você pode", "must": "deve/devem", "with": "com",
    "with most": "com mais/com maior", "with least": "com menos/com menor",
    "for each": "para cada", "for each of": "para cada uma de/para cada um de/por cada uma de/por cada um de",
    "one of": "uma de/um de", "at random": "ao acaso/aleatoriamente", "once": "uma vez", "per": "por", "fully": "total/totalmente",
    "in": "em/é uma de/é um de/em uma de/em um de", "on": "em", "to": "para/a/em/como", "onto": "para/sobre/a/em", "of": "de",
    "next to": "ao lado de/ao lado de uma de/ao lado de um de/vizinha a/vizinha de/vizinho a/vizinhas a/vizinhas de/é vizinha a/é vizinha de",
    "diagonal to": "na diagonal de/na diagonal de uma de",
    "clockwise": "no sentido horário/horário", "counterclockwise": "no sentido anti-horário/anti-horário",
    "around": "meia volta", "freely": "livremente/como quiser/livre", "unchanged": "mantida",
    "straight": "em linha reta", "diagonally": "na diagonal/diagonalmente", "all around": "em todas as direções",
}

# Read, and never written.
SIGNS = {
    "=": "é/são/é igual a/igual a", "!=": "não é/não são/é diferente de/diferente de",
    ">": "é maior que/maior que/é maior do que", "<": "é menor que/menor que/é menor do que",
    ">=": "é pelo menos/é no mínimo", "<=": "é no máximo", "not in": "não é uma de/não é um de/fora de",
}
# fmt: on

# Words that may be left out: anywhere, and after a number (`compre 2 cartas`).
SILENT = "a/o/está/estão/estiver/estiverem/esteja"
SILENT_AFTER_A_NUMBER = "de/carta/cartas/ponto/pontos"

_STEMS = {"de": "d", "em": "n", "por": "pel"}
_ARTICLES = ("o", "a", "os", "as")
_POINTERS = ("esse", "essa", "este", "esta", "ele", "ela", "elas")
CONTRACTIONS = {
    **{(word, article): stem + article for word, stem in _STEMS.items() for article in _ARTICLES},
    **{(word, other): _STEMS[word] + other for word in ("de", "em") for other in _POINTERS},
    ("em", "um"): "num",
    ("em", "uma"): "numa",
    ("a", "o"): "ao",
    ("a", "os"): "aos",
    ("a", "a"): "à",
    ("a", "as"): "às",
}


def bare(word: str) -> str:
    """Without its accents, unless they alone tell it from `e` or `de`."""
    if word in ("é", "dê") or word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def spellings() -> list[tuple[str, str]]:
    """Each Portuguese spelling, with what it stands for."""
    nouns = {english: written.partition(" ")[2] for english, written in NOUNS.items()}
    return [
        (spelling, english)
        for table in (OPENINGS, VERBS, nouns, OTHERS, SIGNS)
        for english, written in table.items()
        for spelling in written.split("/")
    ]
