# What cards and players do. An unknown word, `W`, may be taken for a common verb, and is still marked as unread.
- verb: play
  pt: jogar, colocar (em tabuleiro)?, usar, meter
  en: play, (put|lay|set) down, use, pop (it|this)? down
- verb: play
  cost: 0.2
  pt: ir, ficar, por, começar, ocupar
  en: go, sit, start, occupy
- verb: play
  marks: passive
  pt: entrar (em tabuleiro)?, chegar, cair, aparecer, pousar, (cair|entrar|descer) em tabuleiro
  en: enter board?, come (into play|in|down|out), arrive, land, hit board, go down, show up
- verb: capture
  pt: capturar, superar, bater, ganhar de, ficar com (carta|ela)?, (fazer|realizar|efetuar|contar como|valer como|ser) um? captura, (vencer|ganhar) um? duelo, dominar, passar por cima de, engolir, amassar
  en: capture, defeat, overpower, win against?, take over, (make|count as) a? capture, win a? duel, cap, yoink, get
- verb: capture
  marks: passive
  cost: 0.1
  pt: trocar de (dono|cor|lado|mão), perder (para|de), captura (acontecer|ocorrer|valer)?, cair (para|por), ser (objeto|alvo) de captura, mudar de dono
  en: change (owner|sides|color|hands), lose to, fall to?, capture (happen|occur)?, switch sides, fall into enemy hands
- verb: capture
  marks: passive loser
  pt: perder, sofrer um? captura
  en: lose
- verb: capture
  marks: passive not
  pt: imune (ao captura|captura)?, imunidade, indestrutível, invulnerável, invencível, incapturável, (proteção|proteger) (de captura|contra captura)?, intocável, (nenhuma|não haver|sem) captura (acontecer|ocorrer)?, ao? salvo, segura, blindada, imortal, imbatível, inroubável, insuscetível de captura, (vedada|proibida) (toda e qualquer|qualquer|toda)? captura, não poder? ser (objeto|alvo) de captura, (prevenir|impedir|evitar|anular) (todas|qualquer)? captura (feitas)?, resistência
  en: immune (to capture)?, immunity, indestructible, invulnerable, invincible, uncapturable, unflippable, untouchable, (protection|protect) (from capture)?, safe (from capture)?, no capture (happen|occur|allowed)?, hexproof, unbeatable, shielded, exempt from capture, can not be touched, nobody can touch, you can not touch, (prevent|stop|block) all? capture, resistance
- verb: capture
  marks: only
  pt: um? captura somente (acontecer|ocorrer|valer|contar), somente (haver|valer|ter) captura, para capturar
  en: a? capture only (happen|occur|count|work), to capture (a card)?
- verb: attack
  pt: atacar, lutar, enfrentar, duelar, brigar, atingir, tentar capturar, bater
  en: attack, fight, hit, strike, try to capture, battle
- verb: attack
  marks: passive
  pt: se? defender
  en: defend
- verb: hold
  marks: passive
  pt: se? defender (com sucesso|de um ataque|um ataque), (resistir|sobreviver|aguentar|segurar|repelir|bloquear) (ao)? (um ataque|ataque)?, conseguir se? defender
  en: successfully defend, defend successfully, (survive|resist|withstand|repel|block|hold off|hold|fend off) (a attack)?
- verb: hold
  pt: (um|sua)? ataque sua? (falhar|fracassar|dar errado|falho|não dar certo|não capturar), (falhar|errar) (um ataque|ataque|ao capturar|em capturar|captura|em ataque|um captura)?, perder um? (ataque|duelo)
  en: (a|your)? attack (of yours)? fail, failed attack, fail (to capture|a attack|a capture)?, lose a? (attack|duel), whiff, miss a attack

- verb: change
  pt: ganhar, ter, (ficar|entrar|estar) com?, conceder, dar, somar, adicionar, aumentar em?, marcar, pontuar, fortalecer, render, crescer, subir, acrescentar, obter, fazer, colocar, buffar, reforçar, contar, garantir, pegar, anotar, com, ser, ficar mais forte em?, tomar, curar, abençoar
  en: get, have, give, grant, add, increase by?, boost, buff, score, (go up|grow|raise|rise) by?, (enter|come in) with, collect, award, put, pump, with, be, become, take, strengthen, count, (get|become|grow) stronger by?, heal, bless
- verb: change
  cost: 0.5
  pt: de
- verb: change
  marks: down
  pt: perder, sofrer, reduzir em?, diminuir em?, subtrair, enfraquecer, tirar, pagar, cair, descer, encolher, descontar, custar, baixar, nerfar, abaixar, retirar, ficar mais fraca em?, decair, apodrecer, danificar, ferir, machucar, envenenar, amaldiçoar, queimar
  en: lose, suffer, (go down|drop|cut|lower|shrink|fall|reduce|decrease) by?, deduct, cost, subtract, weaken, pay, debuff, take (away|off), nerf, remove, (get|become|grow) weaker by?, knock, shave, decay, wither, damage, hurt, wound, poison, curse, ping, burn
- verb: change
  marks: worth
  pt: valer, (contar|valer) (como|por), contar, passar valer, virar, se tornar, ser (tratado|considerado) como?
  en: worth, count (as|for)?, score (as)?, become, turn into, treated as
- verb: change
  marks: worth score
  amount: "0"
  pt: não (valer|contar|dar|render) (nada|pontos|para pontuação|em pontuação|em placar|ponto nenhum)?, não pontuar, ser? desconsiderada em (contagem|pontuação) final?, não contar (para|em) pontuação final
  en: not (score|count) (points|for scoring|toward score|for anything|for points|anything)?, (score|give|worth) no points, worthless, not worth (anything|points|any points), (disregarded|ignored|not counted) in final? (count|score|scoring)
- verb: change
  amount: "2"
  compare: times
  pt: (dobrar|duplicar)
  en: double
- verb: play
  marks: not
  pt: (proibida|vetada|banida), proibir, banir
  en: (banned|forbidden|not allowed|prohibited), offence to play, illegal to play, ban, forbid
- verb: play
  cost: 0.4
  pt: jogo, baixo, boto, coloco
- verb: play
  marks: only
  cost: 0.6
  pt: somente
  en: only
- verb: play
  marks: not
  cost: 0.8
  pt: não, sem, nada de
  en: no, not
- verb: change
  marks: attack defense
  pt: atacar e defender com, lutar com
  en: attack and defend with, fight with
- verb: change
  amount: roll
  sign: +
  pt: somar ela
  en: add (it|that), (it|that|result) go on
- verb: change
  marks: attack
  pt: bater com
  en: hit for, strike for
- verb: capture
  cost: 1.3
  pt: W
  en: W
- verb: change
  cost: 1.3
  pt: W
  en: W
- verb: change
  marks: down
  cost: 1.4
  pt: W
  en: W
- verb: play
  cost: 1.3
  pt: W
  en: W
- verb: play
  marks: only
  pt: para ser jogada, para (entrar|jogar ela)
  en: to be played, to play (it|this)
- verb: play
  marks: not
  cost: 0.3
  pt: bloqueada
  en: (locked|blocked)
- verb: change
  cost: 0.3
  pt: começar com
  en: start with
- verb: play
  marks: passive
  cost: 0.3
  pt: sair
- verb: change
  cost: 0.1
  pt: causar, infligir, aplicar
  en: deal, inflict, apply
- verb: change
  amount: "1"
  sign: +
  cost: 0.4
  pt: ficar mais forte, crescer
  en: (get|become|grow) stronger, grow
- verb: change
  amount: "1"
  sign: "-"
  cost: 0.4
  pt: ficar mais fraca, enfraquecer
  en: (get|become|grow) weaker, weaken

- act: remove
  pt: destruir, remover, eliminar, exilar, banir, matar, sacrificar, explodir, (sair|retirar|tirar|remover|sumir) de (tabuleiro|partida), retirar, morrer, sumir, desaparecer, queimar, detonar, afundar, apagar, deletar, expulsar, devorar, derreter, (dar)? wipe em?, limpar, varrer, se autodestruir, levar junto, se? autodestruir, consumir
  en: destroy, remove, kill, exile, banish, eliminate, sacrifice, explode, (remove|take|knock|kick|wipe) (from|off|out of) (board|match), die, leave (board|match), vanish, disappear, nuke, delete, blow up, burn, sink, sac, devour, self destruct, take down, consume
- act: remove
  cost: 0.25
  pt: descartar, jogar fora, ir para (descarte|lixo|cemitério|caixa), sair, tirar, ir embora, ir embora de tabuleiro
  en: discard, throw (out|away), go to (discard|graveyard) pile?, (take|knock|wipe) (off|out|away), get rid of, leave, trash, go away, yeet, wipe, (drag|throw|push|sweep) off board, go in bin
- act: draw
  pt: comprar, sacar, pescar, cavar, (pegar|puxar|tirar) de monte, fazer jus (ao)? compra de
  en: draw, cantrip, have a card off pile
- act: draw
  cost: 0.25
  pt: pegar, ganhar, tirar, puxar, retirar, repor, dar, distribuir
  en: pick up?, take, get, grab, deal, help yourself to, deal, mill
- act: hold exactly
  pt: começar (partida)? com somente?, mão inicial (de|ser)?, abrir (partida)? com
  en: start (match)? with only?, (starting|opening) hand size? (of|be)?, open with
- act: refill
  pt: (comprar|completar mão|repor mão) cartas? até (ter|ficar com|completar)?
  en: (draw|refill hand) cards? (back)? (up to|until you have|until they have), draw until (you|they) (hold|have)
- act: discard
  pt: descartar, jogar fora, escolher um carta? de sua? mão e? (descartar|jogar fora) ela?
  en: discard, throw (away|out), toss, ditch, pitch, dump, get rid of, choose a card (from|in) (your|their) hand (and|to) discard it?
- act: discard
  cost: 0.3
  pt: perder
  en: lose
- act: discard
  amount: me.hand
  pt: (descartar|jogar fora) (toda)? sua? mão (inteira|toda)?, descartar mão, jogar (toda)? sua? mão (inteira|toda)? fora
  en: (discard|throw away) (your|their)? (whole|entire)? hand, throw (your|their) (whole|entire)? hand (away|out), discard (all|all of)? (your|their) (whole|entire)? (hand|cards in hand)
- act: steal
  pt: roubar, pegar, furtar, tirar, puxar, tomar
  en: steal, take, grab, swipe, snatch, yoink, pick
- act: rotate
  pt: girar, rotacionar, (dar|fazer) um (giro|volta|girada), rodopiar, dar um? girada, sofrer um? (giro|rotação)
  en: rotate, spin, twist, get a? (spin|twist)
- act: rotate
  cost: 0.3
  pt: rodar, virar
  en: turn, flip
- act: move
  pt: se? mover, deslocar, teleportar, teletransportar, andar com?, pular, (mudar|trocar) de (lugar|casa|posição), reposicionar, transferir, mexer, voar, fugir, deslizar, passear
  en: move, teleport, slide, shift, relocate, jump, hop, walk, fly, wander, reposition, blink
- act: move
  cost: 0.3
  pt: mudar, levar, ir, mandar, colocar, passar
  en: send, put, go
- act: push
  pt: empurrar, afastar, repelir, soprar, arremessar, chutar
  en: push, shove, knock, blow, repel, knockback, bump
- act: push
  marks: toward
  pt: puxar, atrair, trazer, arrastar, sugar
  en: pull, attract, drag, bring, lure, suck
- act: push
  marks: south fully
  pt: cair (para baixo)?, gravidade
  en: fall down?, gravity
- act: swap
  pt: trocar, permutar, inverter
  en: swap
- act: swap hands
  pt: trocar (de|sua|toda sua)? mão (inteira|toda)?, trocar (todas)? sua? cartas de mão
  en: swap (your|their)? (whole|entire)? hand
- act: give
  pt: (ganhar|assumir|tomar|obter) (controle|posse) de?, (passar ser|se tornar|ficar|virar|ser) sua, (passar|virar|mudar) para sua (lado|cor|time), passar para sua lado, (recuperar|reaver)
  en: (get|take|seize) (control|ownership) of, (become|be|turn) yours, mind control, (join|come to|switch to) your (side|team|color), (get|win|take) (it|card) back
- act: give
  cost: 0.2
  pt: dar, entregar, (passar|ir) para, doar, passar, ceder
  en: give, go to, hand over, pass, donate
- act: give
  whom: nobody
  pt: (ficar|virar|se tornar|tornar|deixar) (neutra|sem dono), neutralizar, não ser de ninguém, tornar (ela|esta carta) neutra
  en: (become|turn|make|go) neutral, neutralize, belong to (nobody|no one), make it neutral
- act: return
  pt: devolver, retornar, voltar, recolher, (mandar|pegar|ir|trazer|puxar) de volta, (ir|mandar|colocar) (para|em) mão, resgatar
  en: return, bounce, (go|send|come|take|put|bring|pick) back, recall, pick up
- act: return
  cost: 0.3
  pt: mandar, ir, colocar, pegar
  en: send, put, go, take
- act: copy
  pt: (copiar|imitar|clonar|espelhar) (número de|4 número de)?, (virar|se tornar) um? cópia de, (ficar com|assumir|ganhar|pegar|ter) mesmos? número de, ficar igual ao?
  en: (copy|mimic|clone|imitate) (numbers of|numbers from)?, become a copy of, (take on|get|take) same? numbers (of|as)
- act: play again
  pt: jogar (de novo|novamente|outra vez|mais um vez|outra carta|mais um carta|um carta extra|um carta adicional|um segunda carta|outra|mais um|2 vezes), (ganhar|ter|fazer|jogar|ter direito)? um? (turno extra|outro turno|mais um turno|turno adicional|novo turno|turno bônus|turno mais), repetir turno, jogo (de novo|outra carta|mais um carta|outra vez)
  en: (play|go|move) again, (have|get|take)? (a extra|another|a additional|extra|a bonus|a free) turn, play (another|a extra|a additional|a second|one more) (card|one)?
- act: play again
  marks: round
  pt: jogar 2 (cartas|vezes) (por turno|seguidas|em cada turno|de um vez|em sua turno)?, 2 cartas por turno
  en: play 2 (cards|times) (per turn|each turn|a turn|at a time|in a row)?, 2 cards (per|a) turn, (put|lay) down 2 cards (per turn|each turn|on their turn|on your turn)?, play 2 cards on (their|your) turn
- act: skip
  pt: (perder|pular|passar) sua? próxima? (turno|rodada) (seguinte|de)?, não jogar em? próxima (turno|rodada), ficar (um rodada|um turno|1 rodada|próxima rodada)? sem jogar (um rodada|por um rodada|um vez|em próxima rodada)?, pular, (de castigo)? sem jogar, ficar (um rodada)? de castigo
  en: (skip|lose|miss|forfeit) (their|your|a|his|his or her|one|1)? next? turn, skip, sit out (a|one|next)? (turn|round)?
- act: end turn
  pt: terminar sua? turno, sua? turno terminar, passar sua? turno
  en: end (your|their)? turn, turn ends, pass
- act: pass hands
  pt: (passar|trocar|rodar|girar) (de|sua|toda sua)? (mão|cartas de mão|cartas) (inteira)? (para jogador|para|com jogador|para quem estar|para vizinho)? (esquerda|próximo|seguinte|sua esquerda|entre si|de lado|lado|próximo jogador|em sentido horário)?, (cada)? mão (trocar|passar|girar|rodar) (para próximo jogador|para esquerda|para jogador esquerda|em sentido horário)?
  en: (pass|swap|rotate) (your|their)? (whole|entire)? (hand|cards) (to left|to next player|left|around|clockwise|to player on left|to player on their left|to player on your left)?, each? hand (pass|swap|rotate) (to next player|to left|left|clockwise)?
- act: reverse order
  pt: (inverter|trocar|reverter) se? (ordem|sentido|direção) (de partida|de turno|de jogadores|de rodada|de mesa|de jogar)?, (ordem|sentido) (de partida|de turno|de jogadores|de rodada)? se? (inverter|mudar|ao contrário), partida (inverter|mudar de sentido|mudar de direção), turno (ir|andar) ao contrário
  en: (reverse|flip|swap) (turn|play)? (order|direction) (of play|of turns)?, (turn|play)? (order|direction) (of play)? (reverse|flip|swap), play (reverse|go other way), uno reverse, turns go (backwards|other way)
- act: order by
  pt: jogar primeiro, (começar|abrir) (rodada|jogando|próxima rodada)?, ser primeiro jogar, ordenar jogadores de modo que começar
  en: (go|play) first, (start|open|lead) (round|next round), order players so that
- act: award match
  pt: (vencer|ganhar|levar) partida?, vitória (imediata|automática|instantânea)?, ser? (vencedor|campeão|ganhador), gg
  en: win match?, (instant|automatic) (win|victory), be winner, winner, victory, gg
- act: award match
  marks: tie
  pt: desempatar, desempate, (vencer|ganhar) desempate
  en: tie (go to|be broken by|be won by), tiebreaker, (break|win) tie, tiebreak
- act: finish
  pt: partida terminar, terminar partida
  en: match (end|be over|stop), end match, game over
- act: hide
  pt: esconder, ocultar, (virar|ficar|deixar) (virada|com face|de face)? para baixo, camuflar
  en: hide, conceal, (turn|flip|stay|go) (face down|facedown)
- act: hide
  marks: vague
  cost: 0.3
  pt: virar, ficar
  en: turn, flip
- act: reveal
  pt: revelar, desvirar, virar para cima, mostrar
  en: reveal, turn (it|them)? (face up|over), flip face up
- act: block
  pt: ninguém mais? poder? jogar (em ela|lá|ali), bloquear, fechar, interditar, trancar, congelar, inutilizar, tapar, ficar (bloqueada|fechada|interditada), fora de (uso|limites)
  en: block off?, close off?, seal, lock, (nobody|no one) can play (there|on it|in it), wall off, freeze, off limits, out of (bounds|play)
- act: unblock
  pt: desbloquear, liberar, reabrir, abrir
  en: unblock, reopen, unlock, open up?
- act: deal
  pt: (colocar|virar|distribuir|sortear) (um|1)? carta (neutra|aleatória)? (de topo|de cima)? de monte (neutra|sem dono|como neutra)?, colocar (um|1)? carta neutra (de monte)?, (ganhar|com|ter)? (um|1)? carta neutra (de monte)?
  en: (deal|play|flip) (a|1)? (top|neutral|random) card (of pile|from pile)?, (deal|play) a card from pile, deal, (get|with)? a? neutral cards (from pile)?
- act: attack with
  pt: atacar com, fazer atacar
  en: attack with
- act: choose
  pt: escolher, sortear
  en: choose
- act: add
  pt: colocar, adicionar
  en: put, add, place
- act: set
  pt: definir
  en: set
- act: trim
  pt: (limite|máximo) (de|em) (cartas em)? mão (passar ser)?, descartar cartas? até (ter|ficar com)?, ninguém poder ter mais de, (não poder|proibido) ter mais de, ter em máximo, (máximo|em máximo) de?, ninguém poder ficar com mais de, limitar mão (ao|em)?, nenhum jogador poder ter mais de
  en: (max|maximum)? hand (limit|size) (be|become)?, discard cards? down to, hand cap, (nobody|no one) can (have|hold) more than, can not (have|hold) more than, no hand (shall|may|can)? exceed, max, (limit|cap) hands? (to|at)?, no player (may|can) (have|hold) more than
- act: rotate
  marks: around
  pt: dar meia volta, ficar de (ponta cabeça|cabeça para baixo)
  en: get a half turn
- act: rotate
  marks: clockwise
  pt: dar um quarto de volta
  en: get a quarter turn
- act: give
  cost: 0.2
  whom: foes
  pt: (trocar|mudar) de (dono|lado|time)
  en: (switch|change) (sides|owner|teams)
- act: discard
  amount: "1"
  pt: jogar um carta? (de sua mão|de mão|sua) fora
  en: throw a card (from your hand|from their hand)? (away|out)
- act: remove
  cost: 1.4
  pt: W
  en: W
- act: discard
  cost: 1.5
  pt: W
  en: W
- act: discard
  amount: $1
  pt: jogar N cartas? (de mão|de sua mão)? fora
  en: throw N cards? (away|out)
- act: draw
  amount: $1
  pt: começar partida? com (mais N cartas|N cartas mais|N cartas extra)
  en: start match? with N (extra|more|additional) cards?
- act: discard
  amount: $1
  marks: random
  pt: começar partida? com (menos N cartas|N cartas menos)
  en: start match? with N (fewer|less) cards?, start match? with N cards? (fewer|less)
- act: draw
  amount: roll
  pt: comprar (tantas cartas quanto|cartas igual ao|mesmo número de cartas que|número de cartas de|quantidade de cartas que) (resultado|dado|sair|valor de dado|tirar) obtido?, comprar esta (quantidade|tanto|número) de cartas
  en: draw that many cards?, draw cards equal to (result|roll|die)
