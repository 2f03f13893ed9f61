# Cards and cells, and what describes them.
- cards: card
  pt: carta
  en: card
- cards: card
  pick: all
  pt: tudo, todo mundo que
  en: everything, anything, whatever
- cards: card
  pick: all
  cost: 0.35
  pt: quem, todo mundo, geral
  en: whoever, everyone
- cards: card
  pick: one
  cost: 0.15
  pt: alguém, algo, alguma coisa
  en: something, someone
- cards: card
  pick: none
  pt: nada, ninguém
  en: nothing, nobody, no one
- cards: card
  cost: 0.15
  en: one, ones
- cards: this
  pt: esta carta? aqui?, (si|ela) mesma, si, mim, me, própria carta, presente carta
  en: this (card|one)? here?, itself, me, self
- cards: it
  pt: ela, (tal|mesma|referida) carta, esta carta, carta (escolhida|alvo), escolhida, casa escolhida
  en: it, them, that (card|one|cell)?, (those|these) cards?, (chosen|target) (card|cell), she, he, her, him
- cards: it
  cost: 0.2
  pt: esta, (sua|esta) casa, casa (de ela|onde ela estava), (lá|ali)
  en: they, its cell, there, one
- cards: placed
  pt: carta (jogada|recém jogada|que acabou de jogar), carta que você acabou de jogar
  en: (played|just played|new) card, card (played|you played|just played|you just played)
- cards: attacker
  pt: carta? atacante, quem (estar atacando|atacar), captora, captor, carta capturadora, agressor, carta? vencedora, um ataque
  en: attacker, attacking card, capturing card, captor, capturer, winning card, winner, killer, a attack
- cards: defender
  pt: carta? defensora, defensor, carta? atacada, carta? capturada, carta? (perdedora|derrotada), vítima, quem (defender|estar defendendo)
  en: defender, defending card, (captured|attacked|defeated|losing) card, loser, victim
- cards: defender
  cost: 0.3
  pt: alvo
  en: target
- cards: "[attacker, defender]"
  pt: (2|ambas) cartas?, ambos, 2 lados
  en: both cards?, both of them, 2 cards, both sides
- cards: destiny
  pt: (esta|carta de|esta carta de|casa de)? destino
  en: this? destiny (card|cell)?, destiny one
- cards: previous
  pt: última carta (jogada|que foi jogada)?, carta anterior, carta jogada (antes|anteriormente|por último), carta (de|que) jogador anterior jogar?, jogada anterior, última jogada
  en: last (card|played card|card played), previous card, previously played card, card played (before|last), last play, most recently played card, previous play
- cards: beyond
  pt: casa (de trás|seguinte|logo depois) de? (ela|esta carta)?, carta logo depois de defensora
  en: cell (behind|just past|beyond) it?, card just past defender
- cards: flanked(ref)
  pt: carta flanqueada em linha ou coluna por esta carta e um aliada, carta? inimiga? (flanqueada|ensanduichada), carta? inimiga? (que ficar|presa)? entre (ela|esta carta) e (outra|um) carta? (sua|aliada), carta? inimiga? (que ficar|presa)? entre 2 cartas? (sua|aliadas)
  en: card flanked in a row or column by it and a ally, (flanked|sandwiched) enemy? cards?, enemy? cards? (trapped|sandwiched|caught)? between (it|this|this card) and (another|a|one) (of yours|ally|of your cards|friendly card), enemy? cards? (trapped|sandwiched|caught)? between 2 of (yours|your cards)
- cards: cell
  pt: casa
  en: cell
- cards: number
  pt: número, número impresso, lado, força
  en: number, printed number, power, strength
- cards: ""
  test: x.owner = me
  pt: aliada, amiga
  en: ally, friend, friendlies
- cards: ""
  test: x.owner != me
  pt: inimiga
  en: enemy, foe
- cards: ""
  test: x.owner != me
  cost: 0.3
  pt: oponente
  en: opponent
- cards: ""
  test: x next to ref
  pt: vizinha, sua vizinha, vizinhança
  en: (its|their|its own|their own)? neighbor
- cards: "[attacker, defender]"
  cost: 0.1
  pt: ambas envolvidas
- cards: "[this, placed]"
  pt: ambas cartas?, 2
  en: both cards?, both of them

# One, all or none
- pointer: before
  pick: one
  pt: um, algum, um única, um de
  en: a, one, target, some, any one, a single, one of
- pointer: anywhere
  pick: one
  pt: (de|ao|em)? sua escolha, qualquer, alvo, que você? querer, ao escolha, qualquer um
  en: of (your|their) choice, you want, any, of choice, of (your|their) choosing
- pointer: before
  pick: all
  pt: todo, cada, quaisquer, cada um de, qualquer
  en: all, each, every, both, each of, all of, any
- pointer: before
  pick: none
  pt: nenhum, nenhuma, sem (nenhum|nenhuma)?, nem um
  en: no, without any?, none of?, not any
- pointer: before
  marks: only
  pt: somente
  en: only, just
- pointer: anywhere
  marks: random
  pt: aleatória, aleatoriamente, ao acaso, sorteada, por sorteio, em sorte, sem (olhar|ver), ao cegas, de (forma|maneira|modo) aleatória, de olhos fechados
  en: random, randomly, at random, picked at random, chosen at random, without (looking|peeking), blindly, blind
- pointer: before
  pick: one
  test: x != ref
  pt: outra
  en: another
- pointer: anywhere
  most: x.total
  pt: mais (forte|poderosa|alta), maior
  en: strongest, biggest, highest, largest, most powerful, best
- pointer: anywhere
  least: x.total
  pt: mais (fraca|baixa|fraquinha), menor
  en: weakest, smallest, lowest, worst
- pointer: anywhere
  most: x.age
  pt: mais (antiga|velha)
  en: oldest
- pointer: anywhere
  least: x.age
  pt: mais (nova|recente)
  en: newest, youngest, most recent
- pointer: anywhere
  least: distance(x, ref)
  pt: mais (próxima|perto)
  en: nearest, closest
- pointer: anywhere
  most: distance(x, ref)
  pt: mais (distante|longe|afastada)
  en: farthest, furthest
- pointer: anywhere
  pick: none
  pt: nenhuma

# Kinds. The game supplies its own; these are other words for the usual ones.
- test: x.kind = "water"
  pt: (tipo|elemento)? água, aquática, marinha, de mar
  en: water (type|kind)?, aquatic, sea
- test: x.kind = "land"
  pt: (tipo|elemento)? terra, terrestre
  en: land (type|kind)?, earth, ground
- test: x.kind = "sky"
  pt: (tipo|elemento)? (céu|ar), aérea, voadora, celeste
  en: sky (type|kind)?, air, flying, flyer
- test: x.kind = "legend"
  pt: tipo? lenda, lendária
  en: legend (type|kind)?, legendary
- test: x.kind = peer.kind
  pt: mesmo (tipo|elemento|naipe) (que esta|que ela|de ela|que esta carta)?, de sua tipo, tipo igual, tipos iguais
  en: same (kind|type|element) (as this|as it|as this card)?, (its|their) own? (kind|type), matching (kind|type), share (a|its) (kind|type)
- test: x.kind != peer.kind
  pt: outro (tipo|elemento), (tipo|elemento) diferente
  en: a? (different|another|other) (kind|type|element)
- test: x.kind = previous.kind
  pt: mesmo tipo (de carta)? (de|que) (última|anterior|última carta jogada|carta anterior|última jogada|jogador anterior jogou), mesmo tipo (2 vezes)? (seguidas|em seguida|em sequência)
  en: same (kind|type) (of card)? as (last|previous) (card|one|player|card played|play)?, same (kind|type) 2 times in a row
- test: x.kind = x.terrain
  pt: em terreno de (sua|mesmo) tipo, em sua próprio? terreno
  en: on (its|their) own terrain, on matching terrain

# Whose
- test: x.owner = me
  pt: aliada, amiga, sua, você (controlar|ter), (sua|mesma) cor, mesmo (dono|jogador|time), sua time, sob sua controle, de sua dono, de dono de esta carta?, própria, sua própria, de próprio jogador
  en: ally, allied, friendly, your own?, of? yours, you (control|have), (your|same) color, same (owner|player|team), their own, its owner controls, controlled by (you|its owner|same player), on your (side|team), of theirs, of mine, mine, you have got
- test: x.owner = me
  cost: 0.2
  pt: de ela
  en: their, his, her
- test: x.owner != me
  pt: inimiga, adversária, rival, de (um|sua)? (oponente|outro jogador), de outra cor, de outros jogadores?, de (alguém|cor inimiga|time adversário|outro), alheia, (um)? oponente controlar, você não controlar, malvada
  en: enemy, opposing, hostile, opponent, your opponent, (a|your)? opponent controls, you not control, (other|another) player, (owned|controlled) by (a|your)? (opponent|other player|another player), someone else, of theirs, other people, bad
- test: x.owner = nobody
  pt: neutra, sem dono
  en: neutral, unowned
- test: x != ref
  pt: outra, demais, (exceto|menos|fora) (esta|ela) (carta|mesma)?
  en: other, except (this|itself|this one|this card)

# Where
- place: x in corners
  pt: (em|de)? (um|um de|qualquer)? 4? canto
  en: (in|on)? (a|one of|any)? 4? corner, cell = corner
- place: x in border
  pt: (em|de)? (um|qualquer)? borda, casa de fora, anel externo, externa, em volta de tabuleiro
  en: (on|in|at|along)? (a|any)? (board|outer)? border, (outer|outside) ring, outer, around border, round border, on border cells
- place: x in center
  pt: (em|de)? centro, central
  en: (in|on|at)? (very|dead)? center, central
- place: x not in border
  pt: em? (interior|miolo), interna, casa de dentro
  en: inner, interior, inside
- place: x = $1
  pt: C
  en: C
- place: x not in empty
  pt: ocupada, preenchida, cheia
  en: occupied, filled, full
- place: x in empty
  pt: vazia, livre, vaga, desocupada, disponível
  en: empty, free, open, vacant, unoccupied, available
- place: x in lane
  pt: em esta (linha|coluna), em ela
  en: in that (row|column), in it
- place: x in row(ref)
  pt: (em|de)? (esta|mesma|sua) linha (que ela|que esta|de ela|de esta carta|que esta carta)?, (em|de) linha de ela
  en: (in|on)? (this|same|its|that) row (as it|as this|as this card)?, in (his|her) row
- place: x in column(ref)
  pt: (em|de)? (esta|mesma|sua) coluna (que ela|que esta|de ela|de esta carta|que esta carta)?, (em|de) coluna de ela
  en: (in|on)? (this|same|its|that) column (as it|as this|as this card)?, in (his|her) column
- place: x in [row(ref), column(ref)]
  pt: (em|de)? (esta|mesma|sua) linha (e|ou) (em|de)? mesma? coluna
  en: (in|on)? (this|same|its|that) row (and|or) column
- place: x in row(destiny)
  en: (in|on)? destiny row
- place: x in column(destiny)
  en: (in|on)? destiny column
- place: x.row = $1
  pt: em? linha N, em? O linha
  en: (in|on)? row N, (in|on)? O row
- place: x.column = $1
  pt: em? coluna N, em? O coluna
  en: (in|on)? column N, (in|on)? O column
- place: x.row = 1
  pt: em? linha (de cima|superior|de topo|mais alta)
  en: (in|on)? top row
- place: x.row = max(board.row)
  pt: em? última linha, em? linha (de baixo|inferior)
  en: (in|on)? (bottom|last) row
- place: x.column = 1
  pt: em? coluna (de esquerda|esquerda)
  en: (in|on)? (left|leftmost) column
- place: x.column = max(board.column)
  pt: em? última coluna, em? coluna (de direita|direita)
  en: (in|on)? (right|rightmost|last) column
- place: x.row = max(center.row)
  pt: em? linha (de centro|central)
  en: (in|on)? center row
- place: x.column = max(center.column)
  pt: em? coluna (de centro|central)
  en: (in|on)? center column
- place: x next to ref
  pt: (ortogonalmente|diretamente)? adjacente ortogonal?, (ao|de) lado, (ao|em) (redor|volta), por? perto, próxima, contígua, encostar, tocar, que cercar ela?
  en: orthogonally? adjacent, nearby, surrounding, adjoining, bordering, it touches, next door, around (it|him|her)
- place: x diagonal to ref
  pt: (em|de)? sua? diagonal
  en: diagonal, diagonally (adjacent|touching), (on|at) its diagonals

# Beside what
- link: x next to ys
  pt: adjacente (ao|de|em|com)?, (ao|de|em) lado de?, (ao|em) (redor|volta) de?, (junto|perto|próxima|pertinho) (ao|de|com), (tocar|encostar|colar) em?, em contato com, contígua, (cercada|rodeada) (por|de), fazer fronteira com, bem (ao|de) lado de, ao pé de, junto
  en: orthogonally? adjacent to, next to, neighbor of, beside, touch, in contact with, alongside, around, near, surrounding, bordering, surrounded by, by, next door to, up against, right (next to|beside|by), next of
- link: x diagonal to ys
  pt: em? diagonal imediata? (ao|de)?
  en: diagonal (to|from)?, diagonally (adjacent|next|touching)? (to|from), on diagonals of
- link: x in row(y)
  pt: (em|de)? mesma? linha (de|que)
  en: (in|on)? same? row (as|of)
- link: x in column(y)
  pt: (em|de)? mesma? coluna (de|que)
  en: (in|on)? same? column (as|of)
- link: x in [row(y), column(y)]
  pt: (em|de)? mesma? linha (ou|e) (em|de)? mesma? coluna (de|que)
  en: (in|on)? same? row (or|and) column (as|of)
- link: x = y.above
  pt: acima de?, ao norte de?, (de|em) frente de?, de cima
  en: above, north of, in front of?
- link: x = y.below
  pt: (abaixo|embaixo|debaixo|atrás) de?, ao sul de?, de baixo
  en: below, under, beneath, south of, behind
- link: x = y.left
  pt: (ao|de|em)? sua? esquerda de?
  en: (to|on)? its? left of?
- link: x = y.right
  pt: (ao|de|em)? sua? direita de?
  en: (to|on)? its? right of?
- link: x not next to ys
  pt: (longe|afastada|separada) de
  en: (away|far|apart) from
- link: x not in ys
  pt: (fora|longe) de
  en: away from, outside of?, off
- link: x.total < y.total
  pt: mais (fraca|baixa) (que|de que)?, (soma|total) menor (que|de que)?
  en: weaker than?, (lower|smaller) total than?
- link: x.total > y.total
  pt: mais (forte|alta) (que|de que)?, (soma|total) maior (que|de que)?
  en: stronger than?, (higher|bigger) total than?
- link: x.kind = y.kind
  pt: mesmo tipo (de|que)
  en: same (kind|type) as

# What has become of it
- test: x.hidden
  pt: (virada|face|face virada|face voltada) para baixo, oculta, escondida, de costas
  en: face down, facedown, hidden
- test: x.flips > 0
  cost: 0.15
  pt: (já|já ser|já ter ser)? capturada (antes|alguma vez|um vez)?, já trocar de (dono|cor|lado)
  en: (already|have been|have already been)? captured (before|once|at least once)?, (already|have) changed (hands|owner|sides)
- test: x.flips >= $1
  cost: -0.9
  pt: capturada (por menos|por)? N vezes, capturada por O vez, trocar de (dono|cor|lado|mão) (por)? N vezes
  en: captured (at least)? N times, captured (for|a)? O time, change (hands|owner|sides) N times
- test: x.flips = 0
  pt: (nunca|ainda não|não) (ser|ter ser)? capturada, nunca trocar de (dono|cor), (ainda|continuar) (ser|com)? sua, (com|de) dono original
  en: (never|not) (been|be|yet been)? captured, uncaptured, never change (hands|owner|sides), still (yours|control it|control this|have it)
- test: not any(cards next to x)
  pt: isolada, sozinha, solitária, solta
  en: isolated, alone, lone, lonely, by itself, on its own, all alone
- test: x.enemies = 4
  pt: (cercada|rodeada) (por inimigas|de inimigas|por cartas inimigas)? (por 4 lados|de todos lados|por todos lados|em 4 lados|de 4 lados)?, (cercada|rodeada) (por|de|em) (4|todos) lados por cartas? inimigas
  en: surrounded (by enemies|by enemy cards)? (on all sides|on 4 sides|on all 4 sides)?, surrounded on all? 4? sides by (enemies|enemy cards)
- test: count(cards next to x) = 4
  cost: 0.1
  pt: (totalmente|completamente)? (cercada|rodeada) (por 4 lados|de todos lados|por todos lados|em 4 lados|de 4 lados)?
  en: (fully|completely|totally)? surrounded (on all sides|on 4 sides|on all 4 sides)?
- test: not any(empty next to x)
  cost: 0.15
  pt: (totalmente|completamente)? (cercada|rodeada)
  en: (fully|completely|totally)? surrounded, boxed in
- test: x.age = 0
  pt: recém jogada, jogada em esta turno, acabar de ser jogada, em turno em que (ser jogada|entrar|ela ser jogada|ela entrar)
  en: (just|newly|freshly) played, played this turn, on? turn (it|this|they) (is played|are played|enters|comes in)
- test: x.rounds = 0
  pt: jogada em esta rodada, (em|durante) rodada em que ela? (ser jogada|entrar), até fim de rodada
  en: played this round, (in|during|for|on)? round (it|this|they) (is|are|was)? played, until end of round
- test: x.age < count(players)
  pt: até (sua|início de sua) (próximo turno|próxima rodada), (por|durante) (um|1) rodada, até próximo turno de sua? dono
  en: until (start of)? (your|its owner|their) next turn, for (a|one|1) round, until their owner next turn
- test: x.rounds < $1
  pt: (por|durante) N (rodadas|turnos), em sua N primeiras rodadas
  en: for N (rounds|turns), for (its|their)? first N (rounds|turns)
- test: x.rounds >= $1
  pt: (depois de|após) N (rodadas|turnos) (em tabuleiro)?, (em tabuleiro)? (há|por) N rodadas (ou mais)?, (sobreviver|durar|aguentar) por? N (rodadas|turnos)
  en: after N (rounds|turns) (on board)?, (on board)? for N (or more)? rounds, (survive|last) for? N (rounds|turns)
- test: x = placed
  cost: 0.1
  pt: é carta jogada
  en: is played card
- test: x.line >= $1
  pt: (em|formar|fazer parte de) um? (linha|sequência) de N (ou mais)? (cartas|aliadas)?, alinhada em N
  en: (in|part of) a (row|run) of N (or more)? cards?

# Its numbers
- test: own < theirs
  pt: menor, mais (baixo|baixa|fraco), pequeno, baixo, baixa, inferior
  en: lower, lowest, smaller, smallest, low, small, weaker, lesser, less, little
- test: own > theirs
  pt: maior, mais (alto|forte), grande, alto, superior
  en: higher, highest, bigger, biggest, larger, greater, high, big, stronger
- test: own = theirs
  pt: igual, mesmo (número|valor), idêntico
  en: equal, same, matching, identical
- test: own >= theirs
  pt: maior ou igual, igual ou (maior|superior)
  en: (higher|greater|bigger) or equal, equal or (higher|greater|bigger)
- test: own <= theirs
  pt: menor ou igual, igual ou (menor|inferior)
  en: (lower|less|smaller) or equal, equal or (lower|less|smaller)
- test: even(own)
  pt: par, pares
  en: even numbered?
- test: odd(own)
  pt: ímpar, ímpares
  en: odd numbered?
- test: own = x.highest
  pt: maior, mais (alto|forte)
  en: highest, biggest, best, strongest, largest
- test: own = x.lowest
  pt: menor, mais (baixo|fraco)
  en: lowest, smallest, worst, weakest
- test: side = north
  pt: (em)? número? (de cima|superior|norte|de frente)
  en: (on|to)? (its|their)? (top|north) number?
- test: side = south
  pt: (em)? número? (de baixo|inferior|sul|de trás)
  en: (on|to)? (its|their)? (bottom|south) number?
- test: side = west
  pt: (em)? número? (esquerdo|de esquerda|oeste)
  en: (on|to)? (its|their)? (left|west) number?
- test: side = east
  pt: (em)? número? (direito|de direita|leste)
  en: (on|to)? (its|their)? (right|east) number?
- test: x.age <= 1
  pt: em turno seguinte
  en: (on|during)? turn after (you play it|it is played)
- test: x.age <= $1
  pt: jogada há (em máximo|até) N turnos
  en: for first N turns (it is down)?, played at most N turns ago
- test: x.age >= $1
  pt: (depois de|após) N turnos, jogada há por menos N turnos
  en: after N turns, played at least N turns ago
- test: side in [east, west]
  pt: em? número (esquerda|esquerdo) (e|/) (direita|direito), em? número laterais
  en: (on|to)? its? left (and|/) right numbers?
- test: side in [north, south]
  pt: em? número? (de)? cima (e|/) (de)? baixo
  en: (on|to)? its? top (and|/) bottom numbers?
- test: x.line >= $1
  cost: -0.5
  pt: um de por menos N cartas seguidas em um linha ou coluna todas aliadas
  en: one of at least N cards in a unbroken row or column all allies
