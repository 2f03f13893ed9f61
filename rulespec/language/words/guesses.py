"""What a designer may have meant by a word that the language does not have."""

from collections.abc import Iterable

from ...errors import nearest, quoted
from ...i18n import _
from .portuguese import bare, spellings

# Each word of the language, with the everyday words that people try in its place.
_TRIED_FOR = {
    "when": "quando se while whenever caso",
    "unless": "except exceto salvo",
    "then": "entao do faca",
    "and": "e but mas",
    "or": "ou",
    "not": "nao no",
    "in": "em na nas nos on at inside within",
    "next to": "adjacent beside near touches touching vizinha vizinho perto",
    "where": "onde that which whose with",
    "to": "para a",
    "be": "ser seja",
    "let": "seja define var set",
    "on": "ao after",
    "may": "pode can",
    "capture": "captura capturar flip take win beat",
    "protect": "proteger protege shield immune",
    "cascade": "cascata chain combo",
    "cascade once": "unstable instavel",
    "cascade fully": "explosive explosivo",
    "once": "uma",
    "fully": "always all forever sempre",
    "value": "valor",
    "attack": "ataque atacar power strength",
    "defense": "defesa defend",
    "score": "pontos ponto placar points point worth",
    "reach": "alcance range",
    "forbid": "proibir proibido ban cannot",
    "counter": "contador",
    "start": "inicio begin",
    "place": "play played jogar",
    "hold": "fail defend miss",
    "rotate": "girar gira turn spin",
    "clockwise": "right horario",
    "counterclockwise": "left",
    "give": "dar",
    "steal": "rob take roubar",
    "boost": "buff strengthen weaken fortaleca",
    "push": "pull shove slide drop",
    "toward": "towards to",
    "remove": "remover destroy discard delete kill",
    "move": "mover",
    "swap": "trocar exchange switch",
    "award": "gain ganha",
    "card": "carta",
    "this": "self itself esta",
    "draw": "comprar compre",
    "pile": "deck monte",
    "hide": "conceal esconder",
    "reveal": "show revelar",
    "block": "close burn",
    "unblock": "open",
    "return": "bounce devolver",
    "previous": "last anterior",
    "cards": "cartas",
    "attacker": "atacante",
    "defender": "defensor defensora target alvo",
    "corners": "corner canto cantos",
    "border": "edge edges borders borda bordas",
    "center": "middle centro meio",
    "board": "tabuleiro",
    "empty": "free vazia vazias livres",
    "destiny": "destino",
    "player": "me i you jogador mover",
    "players": "everyone jogadores todos",
    "opponents": "opponent enemy enemies others adversario adversarios",
    "nobody": "none neutral ninguem",
    "turn": "turno vez",
    "round": "rodada",
    "wave": "onda",
    "north": "up top norte cima",
    "east": "right leste direita",
    "south": "down bottom sul baixo",
    "west": "left oeste esquerda",
    "owner": "dono color colour player cor",
    "kind": "type tipo element",
    "id": "name nome",
    "row": "linha",
    "column": "coluna col",
    "allies": "friends aliadas aliados neighbors neighbours",
    "enemies": "inimigas inimigos",
    "flips": "captures",
    "total": "sum soma value",
    "count": "contar size len",
    "even": "par",
    "odd": "impar",
}


def guess(word: str, choices: Iterable[str]) -> str | None:
    known = sorted(choices)
    for meant, tried in _TRIED_FOR.items():
        if meant.split()[0] in known and bare(word) in tried.split():
            return meant
    portuguese = {
        bare(spelling): english
        for spelling, english in reversed(spellings())
        if english.split()[0] in known
    }
    found = nearest(bare(word), [*known, *portuguese], 0.72)
    return found if found is None or found in known else portuguese[found]


def with_guess(message: str, word: str, choices: Iterable[str]) -> tuple[str, str | None]:
    """The message with what may have been meant, and that word."""
    found = guess(word, choices) if word else None
    return (
        f"{message} {_('Did you mean {guess}?', guess=quoted(found))}" if found else message,
        found,
    )
