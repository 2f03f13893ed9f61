# Numbers, and what can be counted.
- amount: $1
  pt: N, um N
  en: N, a N
- amount: $1
  sign: +
  pt: + N / + N, (um)? bônus de +? N
  en: + N / + N, a? (bonus|buff|boost) of +? N, a? (extra|additional|bonus) N
- amount: $1
  sign: "-"
  pt: (um)? penalidade de -? N, (-) N / - N
  en: a? penalty of -? N, (-) N / - N, N off
- amount: "1"
  sign: +
  stat: score
  en: a (bonus|extra) point
- amount: "1"
  cost: 0.15
  pt: outra, mais um
  en: another, a extra, one more
- amount: roll
  sign: +
  pt: resultado (de dado)?, (valor|número) (de dado|tirado|rolado|sorteado|obtido), (número|valor|tanto)? que (sair|tirar|cair|dar), (um)? dado, esta (número|valor|tanto), resultado obtido, resultado de um? (rolagem|lançamento) (de dado)?
  en: (die|its)? (result|roll), that (much|many|number|amount), (number|amount) (rolled|you roll|shown), a? die, whatever you roll, what you roll, result of a? die roll
- amount: $1
  pt: D, (um rolagem de) D
  en: D, a roll of D, a D
- amount: "2"
  compare: times
  pt: em? dobro, dobrado, 2 vezes mais?, vez 2, duplo, * 2
  en: double, 2 times (as much|as many)?, doubled, time 2, * 2, x 2
- amount: "3"
  compare: times
  pt: triplo, triplicado, 3 vezes mais?, vez 3
  en: triple, 3 times (as much)?, time 3
- amount: "0"
  stat: score
  pt: nada, (nenhum|sem) ponto
  en: nothing, no points
- amount: "0"
  compare: even
  pt: (um número)? par, pares
  en: a? even (number|numbered)?
- amount: "0"
  compare: odd
  pt: (um número)? ímpar, ímpares
  en: a? odd (number|numbered)?
- amount: $1
  cost: 0.1
  en: by N
- amount: $1
  cost: 0.05
  pt: somente N
  en: (only|just) N
- sign: +
  pt: +, mais
  en: +, plus, extra
- sign: "-"
  pt: menos, -
  en: minus, -
- sign-after: +
  pt: mais (forte|alto)?, extra, adicional, de? bônus, maior
  en: stronger, higher, bigger, better, extra, more, additional, bonus, up
- sign-after: "-"
  pt: mais (fraca|baixo), de? menos, menor, de dano, dano
  en: weaker, lower, smaller, less, fewer, worse, down, damage
- compare: ">="
  pt: (por|ao) menos, em? mínimo de?, maior ou igual ao?, igual ou (maior|superior) (ao|que)?, >=, partir de, não menos (de|que)
  en: at least, minimum of?, >=, (greater|higher) than or equal to, no (fewer|less) than
- compare: <=
  pt: em? máximo de?, até, menor ou igual ao?, igual ou (menor|inferior) (ao|que)?, <=
  en: at most, up to, within, no more than, <=, (less|lower) than or equal to, max
- compare: ">"
  pt: (mais|acima) de, (mais|maior|mais alto) de? que, superior ao?, >, passar de, superar, maior
  en: (more|greater|higher|bigger|larger) than, above, over, exceed, >, beat, higher, in excess of
- compare: <
  pt: (menos|abaixo) de, (menos|menor|mais baixo) de? que, inferior ao?, <, menor
  en: (less|fewer|lower|smaller) than, below, under, <, lower
- compare: =
  pt: exatamente, igual ao?, =
  en: exactly, equal to?, =, match
- or-more: ">="
  pt: ou (mais|maior|superior|acima|+), +, para cima, em diante, ou mas
  en: or (more|higher|greater|above|better|later|bigger|over), +, and (up|above)
- or-more: <=
  pt: ou (menos|menor|inferior|abaixo), para baixo
  en: or (less|fewer|lower|below|under|smaller), and (under|below)
- word: most
  says: most
  pt: mais, maior (número de|quantidade de)?, maioria de
  en: most, more, highest, greatest number of, majority of, higher, largest, biggest
- word: most
  says: least
  pt: menos, menor (número de|quantidade de)?
  en: fewest, least, fewer, less, lowest, lower, smallest
- than: ""
  pt: de? que
  en: than

- stat: attack
  pt: (de|em|para)? ataque, (ao|para|quando|enquanto|em hora de) atacar, atacando, ponto de ataque
  en: (to|on|in)? (its|their)? attack (power|value)?, (when|while|if) (it|this)? attack, attacking, offense, on attacks
- stat: defense
  pt: (de|em|para)? defesa, (ao|para|quando|enquanto|em hora de) se? defender, defendendo, ponto de defesa, quando ser? atacada
  en: (to|on|in)? (its|their)? defense, (when|while|if) (it|this)? (defend|attacked|being attacked), defending, armor, toughness
- stat: value
  pt: (em|de|ao)? (todos|cada|4|todos 4|cada um de) sua? 4? (número|direções) (de ela|de esta carta)?, (de|em)? sua? (força|poderes|status), (em|ao|de) sua? número (de ela)?, (de|em)? ataque e (de|em)? defesa, em tudo
  en: (to|on|in|from|off)? (all|each|all 4) of? (its|their|this card)? 4? numbers, power, strength, (to|on|from) (its|their) numbers, attack and defense, all around, all round, everywhere, across board
- stat: score
  pt: ponto (de vitória|de bônus)?, (em|de|ao) sua? (placar|pontuação), pontinho
  en: victory? point, (to|from)? (your|their)? score
- per: ""
  pt: (para|por|em) cada, por, cada, * (número de)?
  en: for each, per, for each of, * (number of)?, times number of
- how-many: ""
  pt: (bônus|valor)? (igual|equivalente) ao? (número|quantidade) de, (número|quantidade) de, tantas quanto
  en: a? bonus? equal to number of, number of, as many as

- measure: me.hand
  pt: cartas (que você ter|que sobrar|restantes|que restar|que ter)? (em|de) sua? mão (de sua dono)?, sua? mão, cartas que você estar segurando
  en: cards (you have|they have)? (left|remaining|still)? in (your|their|its owner|a player)? hand, cards you hold, hand size, hand, cards you are holding
- measure: max(foes.hand)
  pt: cartas em mão de oponente
  en: cards in your? opponent hand
- measure: me.score
  pt: sua? (pontos|pontuação|placar)
  en: (your|their)? (score|points)
- measure: me.captures
  pt: capturas (feitas|que fez|que você fez)?, cartas que você? já capturar (em partida)?
  en: captures (made|you have made)?, cards you have? captured (this match|so far)?
- measure: count(captured)
  pt: cartas ser? capturadas em esta turno
  en: cards be? captured this turn
- measure: count(group(placed))
  pt: cartas em grupo de carta jogada, cartas sua? (conectadas|ligadas)
  en: cards in played card group, connected cards
- measure: count(group(x))
  pt: cartas (em|de) (sua|mesmo) grupo, cartas? (aliada|sua)? (conectada|ligada) (ao)? ela
  en: cards in its group, (cards|ally) connected to (it|this)
- measure: x.flips
  pt: vez que (ela|esta|esta carta)? já? (ser|ter ser) capturada, captura sofrida, vez que (ela|esta carta)? já? trocar de (dono|cor|lado)
  en: time (it|this|this card|they)? (have been|be) captured, time (it|this|they) have? change (hands|owner|sides)
- measure: x.age
  pt: turno que? ela? (estar|passar) em tabuleiro, turno desde que ela? (ser jogada|entrar)
  en: turn (it|this)? (has been|stay|spend|remain)? (in|on) board, turn since (it|this) was played
- measure: x.rounds
  pt: rodada que? (ela|esta carta)? (estar|passar|sobreviver|já estar)? em tabuleiro, rodada desde que ela? (ser jogada|entrar), rodada que ela? (sobreviver|passar)
  en: round (it|this|this card|they)? (have been|stay|spend|remain|survive)? (in|on) board, round since (it|this) was played, round (it|this) survive
- measure: round
  pt: (número de)? rodada atual?
  en: current? round number?
- measure: turn
  cost: 0.15
  pt: turno atual
  en: turn number?
- measure: pile
  pt: cartas (restantes)? em monte, monte
  en: cards left? in draw? pile, pile
- measure: roll
  pt: resultado, dado, sair, tirar, dar, cair em?, rolar, obter, dado (sair|dar|cair|mostrar), com
  en: result, roll, die, (it|die) (land on|show|come up|roll), on a (roll of)?, get, land on
- measure: abs(attack - defense)
  pt: (por|com)? um? (diferença|margem|vantagem|folga) (entre números)? de?, de (diferença|vantagem|folga)
  en: (by|with)? a? (difference|margin|gap) of?
- measure: x.total
  pt: com? (soma|total) (de número|de sua número|de 4 número|de todos número|total)?, número (somar|somados)
  en: with? a? (total|sum) (of numbers|of its numbers|of all numbers|of 4 numbers|power|value)?, numbers (add up|sum|total) to?
- measure: x.highest
  cost: 0.1
  pt: sua? maior número
  en: (its|their)? highest number
- measure: x.lowest
  cost: 0.1
  pt: sua? menor número
  en: (its|their)? lowest number
- measure: attack
  pt: número? de? (ataque|atacante)
  en: (attacking|attacker) number, attack
- measure: defense
  pt: número? de? (defesa|defensor)
  en: (defending|defender) number, defense

- test: abs(attack - defense) >= $1
  pt: (por|com)? (por menos)? N (ou mais|+)? pontos? de (diferença|vantagem|folga), por N (ou mais|+) pontos?, por (por menos) N pontos?, por N pontos?, (ganhar|vencer|superar) por (por menos)? N (ou mais)? (de diferença|pontos)?, ataque superar defesa por N ou mais
  en: by (at least)? N (or more|+)? points?, (win|beat it|be higher) by (at least)? N (or more|+)?, attack beats defense by N or more
- test: attack - defense >= $1
  cost: 0.05
  pt: (por|com)? (por menos)? N (ou mais|+)? pontos? de (diferença|vantagem|folga), por N (ou mais|+) pontos?, por (por menos) N pontos?, (ganhar|vencer|superar) por (por menos)? N (ou mais)? (de diferença|pontos)?, ataque superar defesa por N ou mais, número? (ser)? (por menos)? N pontos? (maior|mais|acima)
  en: by (at least)? N (or more|+)? points?, (win|beat it|be higher) by (at least)? N (or more|+)?, attack beats defense by N or more, number? be? (at least)? N (or more)? (higher|bigger|more)
- test: attack - defense = $1
  pt: por (exatamente|somente) N (de diferença|ponto)?
  en: by (exactly|only|just) N
- test: attack = defense
  pt: (em|em caso de|com|dar)? empate, empatar, número (encostados|que se tocar|comparados)? (ser|e)? iguais, mesmo número, empatado, (em caso de)? igualdade (de número)?, número coincidir
  en: (on|in|in case of)? a? tie, (equal|matching|same) numbers, (touching|facing|compared)? numbers be? (equal|match|same|tied), a? draw
- test: max(players.score) = 0
  pt: partida terminar (empatada|em empate), (em caso de|dar|haver)? empate (em fim|final|em placar|de pontos|em pontuação|em fim de partida), desempate, critério de desempate
  en: match ends (in a tie|in a draw|tied), (scores|match) be? tied, tiebreak, tiebreaker, tie (at end|at end of match|breaker), (on|in)? a? final tie
- test: attack = defense and count(duels where it.attack = it.defense) >= $1
  pt: N (ou mais)? número (encostados)? ser? iguais, (empatar|empate|igualar) (em|com)? N (ou mais)? (lados|cartas|vizinhas), N (ou mais)? número coincidir
  en: N (or more)? touching? numbers (match|are equal|tie) exactly?, (tie|match) (on|with)? N (or more)? (sides|cards|neighbors)
- test: defense > attack
  pt: número? de? (defensor|defesa) ser? maior
  en: defender number? is higher
- test: direction in [east, west]
  pt: em? horizontal, horizontalmente, (por|de|para) (lados|laterais), (para|por)? esquerda (e|ou) (para|por)? direita
  en: horizontally, sideways, from sides, left (and|or) right, horizontal
- test: direction in [north, south]
  pt: em? vertical, verticalmente, (para|por) cima (e|ou) (para|por)? baixo
  en: vertically, up (and|or) down, from above (or|and) below, vertical
- test: direction = north
  pt: para (cima|frente|norte), (por|de) (baixo|trás), por costas, ataque ir para norte
  en: upward, forward, from (below|behind), north, up, attack go north
- test: direction = south
  pt: para (baixo|trás|sul), (por|de) cima, ataque ir para sul
  en: downward, backward, from above, south, down, attack go south
- test: direction = east
  pt: para (direita|leste), por esquerda, ataque ir para leste
  en: to right, from left, east, attack go east
- test: direction = west
  pt: para (esquerda|oeste), por direita, ataque ir para oeste
  en: to left, from right, west, attack go west
- test: wave > 1
  pt: (em|por) (combo|cadeia|cascata)
  en: (by|in|through) a? (combo|chain|cascade)
- test: any(captured)
  pt: haver captura (em esta turno)?
  en: something was captured (this turn)?
- test: not any(empty)
  pt: tabuleiro estar? (cheio|lotado|encher)
  en: board is? (full|fill)
- test: pile = 0
  pt: monte (acabar|estar vazio)
  en: pile (is empty|run out)
- test: roll = 1
  pt: (dar|sair)? cara
  en: heads
- test: roll = 2
  pt: (dar|sair)? coroa
  en: tails
- test: abs(attack - defense) >= $1
  cost: -0.8
  pt: por N ou mais de diferença para cima ou para baixo
  en: by N or more over or under
- die: 1d6
  pt: (rolar|tirar em) se? (um|1)? dado (de 6 lados|de 6 faces|comum)?, (sacudir|chacoalhar|atirar) um? dado, um? dado ser? (rolado|lançado)
  en: roll (a|one|1)? (6 sided)? die, a? die be? (cast|rolled|thrown), give die a roll, roll
- die: $1
  pt: rolar um? D
  en: roll a? D
- die: 2d6
  pt: rolar 2 dados
  en: roll 2 die
- die: 1d2
  pt: rolar um? moeda, cara ou coroa
  en: (flip|toss) a coin, coin flip
- counter: ""
  pt: (marcador|ficha|contador|token) de?
  en: counter, token, marker
- counter-name: $1
  pt: W
  en: W
- whole-match: ""
  pt: de partida
  en: match
