# Rules that a few words name. Their lines are parted by `;`. A label stands for the game's own on its first rule of that kind.
- rule: reach n
  pt: alcance de?, ter alcance de?, alcançar
  en: have? (reach|range) of?
- rule: reach $1
  pt: (atacar|capturar|alcançar|atingir) (cartas|inimigas)? (que estar|por cima de casas livres)? (até|distância de|distância até|de até|de longe até)? N casas (de distância)?, alcance de? (até)? N casas?, alcance de (captura|ataque) N casas?
  en: (attack|capture|reach|hit|shoot) (cards|enemies)? (across free cells|from)? (up to|within)? N cells away?, (range|reach) (of)? N cells?, (attack|capture) range N cells?
- rule: reach 4
  pt: alcance (ilimitado|infinito|total), atacar primeira carta (em|de) cada direção
  en: (unlimited|infinite) (range|reach), ranged, sniper, attack first card in each direction, attack (each|all) enemy? cards? in (its|this) row and column, (hit|snipe|attack) first (enemy|card) in each straight? (row|direction)
- rule: silence
  pt: silenciar, silêncio, (perder|não ter|ficar sem|sem|não usar|não poder usar) (sua|todas|todas sua)? habilidade especial?, (anular|desativar|cancelar|ignorar|desligar|negar|bloquear|tirar) (todas)? habilidade especial? de?, habilidade (de cartas|especiais)? (desativada|anulada|ignorada|desligada|cancelada|não funcionar|não valer|parar de funcionar), nenhuma habilidade (funcionar|valer|ativar), nenhum habilidade (funcionar|valer|ativar), somente valer número, somente número (valer|contar), esquecer habilidade, nenhuma carta ter habilidade, desconsiderar habilidade, dar lock em?
  en: silence, mute, (lose|have no|not have|can not use) (their|its|all|all their)? special? ability, (disable|negate|cancel|ignore|turn off|shut off|shut down) all? ability of?, card? ability (disabled|negated|ignored|off|not work|turned off|stop working|do nothing), no special? ability work?, only numbers (count|matter), (vanilla|blank), no card have a? ability, lock
- rule: protect when defender.spent = 0; on hold when attack > defense then set spent of defender to 1
  pt: escudo divino, (ignorar|anular|evitar|impedir|bloquear|resistir|sobreviver|escapar) primeira (captura|tentativa de captura|vez que ser capturada|vez que ela ser capturada|vez que esta carta ser capturada), primeira vez que (esta carta|ela)? seria capturada (não ser|ignorar|nada acontecer)?, 2 vidas, em? primeira vez que (tentar capturar|ser capturada) (ela|esta carta)? (não|nada) (acontecer|ser|dar certo|valer|contar) nada?, (entrar com|ter)? um? escudo, segurar primeira captura, ter? barreira, negar primeira captura
  en: divine shield, (ignore|prevent|block|survive|negate) first (capture|time this would be captured|time it would be captured|capture attempt), first time (this|it|this card) would be captured (it is not|prevent it|ignore it)?, 2 lives, first time (someone|they) try to capture (it|this|this card) (nothing happens|it fails), (enter with|have)? a? shield, have? barrier
- rule: protect when defender.flips >= $1
  pt: somente? poder? ser capturada (somente|em máximo)? N (única)? vez (por partida|só)?, somente? poder? trocar de (dono|cor|lado) (somente|em máximo)? N (única)? vez (por partida|só)?
  en: can? only? be captured (only|at most)? N times (per match)?, can? only? change (hands|owner|sides|color) N times
- rule: protect when defender.flips >= 1
  pt: não poder ser (recapturada|capturada de novo|capturada novamente|capturada de volta|capturada outra vez), sem recaptura
  en: can? only? be captured only? once (per match)?, can not be (recaptured|captured again|captured back), can? only? change (hands|owner|sides|color) once, no (recaptures|take backs|takebacks)
- rule: cascade fully
  pt: (captura|capturar)? (gerar|causar|provocar|disparar|fazer|ter|valer)? reação? em (cadeia|cascata), (valer|ter|fazer)? combo, (efeito|que nem|como|igual)? (dominó|cascata), explosivo, e assim (por diante|vai), até não haver mais capturas
  en: capture? (cause|trigger|start)? a? chain reaction?, capture? cascade, combo, (domino|dominoes) effect?, explosive, chain captures, until nothing more falls
- rule: cascade once
  cost: 0.1
  pt: (captura|capturar)? (gerar|causar|provocar|disparar|fazer|ter|valer)? reação? em (cadeia|cascata), (valer|ter|fazer)? combo, atropelar, instável
  en: capture? (cause|trigger|start)? a? chain reaction?, capture? cascade, combo, trample, unstable
- rule: "duel: capture when attack < defense"
  pt: (duelo|captura|regra de captura|regra) ser? invertida, inverter (duelo|captura|regra de captura|comparação), reverso, menor > maior
  en: (duel|capture|capture rule) be? (reversed|inverted), reverse (duel|capture|rule|mode), opposite day, (lower|low) > (higher|high)
- rule: capture when attack = defense
  pt: empate (favorecer|ir para|ser de|ser|contar para) (atacante|quem atacar), empate (capturar|contar como captura|contar como vitória|ser captura|ser vitória), (vencer|ganhar|levar) (em|todos)? empate, (em caso de)? empate ela? (vencer|ganhar)
  en: tie (go to|favor) attacker, win (on|all)? tie, tie (count as|be) a? (capture|win), tie capture, (prevail in|be winner of) all? tie, capture on >=, equal numbers (favor|go to) attacker
- rule: protect when attack = defense
  pt: empate (favorecer|ir para|ser de) (defensor|quem defender)
  en: tie (go to|favor) defender
- rule: "duel: capture when attacker.total > defender.total"
  pt: (comparar|valer|usar|contar) se? (soma|total) (de número|de 4 número|de cartas|de todos número)?, (maior soma|maior total|soma maior) (de número|de 4 número)? capturar
  en: (compare|use) card? (total|sum) (of numbers|of all numbers|of all 4 numbers)?, (higher|highest|bigger) (total|sum) (win|capture)
- rule: value + opposite - number
  pt: (trocar|inverter) número opostos, (usar|atacar com) número (de lado)? oposto
  en: swap opposite numbers, use (number on)? opposite number
- rule: value + 10 - 2 * number
  pt: número invertidos
  en: numbers inverted
- rule: attack + card.highest - number
  pt: atacar sempre? (com|usando) sua? (maior número|número mais alto)
  en: attack (with|using) (its|their) (highest|best|biggest) number
- rule: defense + card.highest - number
  pt: defender sempre? (com|usando) sua? (maior número|número mais alto)
  en: defend (with|using) (its|their) (highest|best|biggest) number
- rule: defense + card.lowest - number
  pt: defender sempre? (com|usando) sua? (menor número|número mais baixo)
  en: defend (with|using) (its|their) (lowest|worst|smallest) number
- rule: attack + roll; defense + roll
  pt: (2|ambos|cada|cada um|atacante e defensor) (jogadores|lados)? rolar um? dado e somar (resultado)? (ao sua número|ao número|ao número de carta)?, atacante e defensor somar um? (dado|D), atacar e defender com + 1d6
  en: (both|each|attacker and defender) (players|sides|cards)? (each|both)? (roll|add) a (die|D) (and add it|and add result)? (to their number)?
- rule: on place then set pick of one of targets to turn; protect when any(cards where it.pick = turn) and defender.pick != turn
  pt: (somente|em máximo|máximo) poder? capturar? (somente|em máximo)? (um|1) (carta|captura) por turno
  en: can? (only|max|at most) capture? (one|1) (card|capture) (per|a|each) turn
- rule: forbid when not any(targets)
  pt: captura ser? obrigatória
  en: (captures|capturing) be? (mandatory|compulsory)
- rule: face freely when wave = 0
  pt: (girar|rodar|virar) (sua|esta)? carta? (como quiser|livremente)? (antes de|ao) jogar ela?, escolher orientação (de carta)?
  en: rotate (your|a|their|this)? card (freely|any way)? (before|when|as you) play it?, choose (its|their)? (orientation|facing)
- rule: face unchanged when wave > 0
  pt: não (girar|rodar) (ao ser capturada|quando capturada|mais)?, manter sua? (orientação|posição), sem (rotação|giro|girar) (em captura)?, não se? sujeitar rotação, (isenta|imune) (de|ao)? (rotação|giro), (conservar|preservar) sua? orientação original?, nunca girar
  en: keep (their|its) (orientation|facing), not (rotate|turn|spin) (when captured)?, no (rotation|rotating|spinning), (exempt from|immune to) rotation, (retain|keep|preserve) (their|its)? original? (orientation|facing), never (rotate|turn|spin)
- rule: wrap board
  pt: (borda|lados) opostas? (de tabuleiro)? se? (conectar|tocar|ligar|encontrar|adjacentes|unir|emendar|encostar|juntar) (entre si)?, tabuleiro (dar|fazer|de) volta, tabuleiro (circular|infinito|toroidal|um toro|sem bordas|redondo|pac man), (conectar|ligar|considerar adjacentes|adjacentes) borda opostas? (de tabuleiro)?, lado tocar lado oposto, um borda (encostar|tocar) outra
  en: (board|border) wrap around?, opposite? (border|sides) (of board)? (connect|touch|adjacent|wrap|wrap around|join|meet) (each other)?, wraparound, board (a torus|a donut|loop), pac man, opposite (border|sides) (of board)? count as adjacent, (connect|link|join) opposite? border, (left|top) border touch (right|bottom) border
- rule: open hands
  pt: (jogar com|jogar de)? sua? (mão|cartas de mão) (de todos)? (revelada|aberta|visível|mostra|exposta|virada para cima|pública), (revelar|mostrar) sua? (mão|cartas de mão|cartas), (partida|cartas) (aberto|aberta|mostra), jogar com cartas (abertas|mostra|viradas para cima), ver (mão|cartas) de (todos|todo mundo|outros), (jogar com|com)? cartas (aparecendo|visíveis|reveladas|expostas)
  en: (play with)? (their|your|all)? hand (revealed|open|visible|face up|public|showing), (play with)? a? open hand, (reveal|show) (their|all) (hand|cards), play with (their|your)? cards (face up|showing|revealed), see (everyone|each other) (hand|cards), (keep|have)? (their|your)? cards face up (on board)?
- rule: fight all around
  pt: diagonal também? (contar|valer) (como adjacente|para captura|para capturar)?
  en: diagonal also? count (as adjacent|for captures|too)?
- rule: on capture then remove defender
  pt: toque mortífero, veneno, venenosa
  en: deathtouch, poisonous, lethal
- rule: on capture then award 1 to player
  pt: vínculo com vida, roubo de vida
  en: lifelink, lifesteal
- rule: "turning: face unchanged"
  cost: 0.1
  pt: não (girar|rodar) (ao ser capturada|quando capturada|mais)?, sem (rotação|giro|girar) (em captura)?, (ficar|continuar) como estar, rotação desativada, (tirar|remover|acabar com) rotação (de cartas capturadas)?
  en: not (rotate|turn|spin) (when captured)?, no (rotation|rotating|spinning), stay (how|as) they are, rotation (disabled|off), (remove|drop) rotation
- rule: silence
  cost: 0.3
  pt: não (funcionar|ativar), (desativada|anulada|desligada), parar de funcionar, não valer nada?
  en: not work, (disabled|negated|turned off), stop working
- rule: value + $1 - number when number > $1
  pt: nenhum número (poder)? (passar de|ser maior que|ultrapassar) N, número (máximo|limitado) (ser|ao|de)? N, número (acima de|maior que) N (valer|contar como|virar) N, nenhum número poder? exceder N
  en: no number can? (go above|exceed|be higher than|be above) N, numbers (capped at|max out at) N, numbers (above|over|in excess of) N (count as|treated as|become) N
- rule: cascade once
  pt: capturadas por carta jogada atacar um vez
  en: captured by played card attack once
- rule: score + card.total - 1
  pt: (valer|pontuação ser) soma de sua? número
  en: worth (sum|total) of (its|their) numbers
