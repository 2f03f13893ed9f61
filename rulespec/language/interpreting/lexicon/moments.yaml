# When things happen, and for how long they hold.
- event: on place
  pt: ao (revelar|entrar|chegar), (ao|quando) ser? (jogada|revelada), grito de guerra, (efeito de|em)? entrada, on play, etb, battlecry, fanfarra, em hora que (entrar|jogar), chegada, (quando de|em|em ato de|ao) sua? colocação, mobilização, ao mobilizar, invocação
  en: on (reveal|play|entry|enter|summon|placement|arrival), battlecry, etb, when (revealed|played), fanfare, deploy, upon (entry|arrival), upon (placement|entry into play|play|being played), summon, on deploy, arrival
- event: on turn start
  pt: (em|ao)? início de (cada|todo|cada um de)? sua turno, (em|ao)? início de turno (de dono|de sua dono)?, antes de você? (jogar|sua turno) (sua carta|um carta|carta)?, em? sua? manutenção, quando sua turno começar, todo início de turno sua?, começar sua turno
  en: at? start of (each of|every one of)? (your|their|its owner)? turn, before (you play|playing|your turn|you go) (a card|your card)?, (during|at)? your? upkeep, turn start, (when|each time|whenever) your turn starts
- event: on turn start
  marks: each
  pt: (em|ao)? início de (cada|todo) turno, antes de cada turno
  en: at? start of (each|a) turn, before each turn
- event: on turn start
  marks: anyone
  pt: (em|ao)? início de turno de cada jogador
  en: at? start of each player turn
- event: on turn start
  marks: foes
  pt: (em|ao)? início de (cada)? turno de (cada)? oponente
  en: at? start of (each|a|your)? opponent turn
- event: on turn end
  pt: (em|ao)? fim de (cada|todo|cada um de)? sua turno, (em|ao)? fim de turno (de dono|de sua dono)?, (após|depois de) sua turno, quando sua turno terminar, (em|ao) sua fim
  en: at? end of (each of|every one of)? (your|their|its owner)? turn, after your turn, turn end, (when|each time|whenever) your turn ends, at its end
- event: on turn end
  marks: each
  pt: (em|ao)? fim de (cada|todo) turno, (após|depois de) cada turno
  en: at? end of (each|a) turn, after each turn
- event: on turn end
  marks: anyone
  pt: (em|ao)? fim de turno de cada jogador
  en: at? end of each player turn
- event: on turn start
  cost: 0.1
  pt: (cada|todo|em cada|por) sua? turno, em sua turno, toda vez que (ser|chegar) sua vez, em turno de ela
  en: (each|per) turn, on (your|their) turn, (on)? each of your turns, on there turn
- event: on turn end
  cost: 0.15
  pt: (cada|todo|em cada|por) sua? turno, em sua turno
  en: (each|per) turn, on (your|their) turn, (on)? each of your turns
- event: on turn start
  marks: instead
  pt: (em vez de|em lugar de|ao invés de) jogar (um carta|carta)?
  en: (instead of|rather than) play (a card)?
- event: on round start
  pt: (em|ao)? início de (cada|toda)? rodada, antes de cada rodada, cada nova rodada, cada rodada nova
  en: at? start of (each|a)? round, before each round, round start, each new round
- event: on round end
  pt: (em|ao)? fim de (cada|toda)? rodada, (após|depois de) cada rodada, cada rodada que passar, quando rodada terminar, terminar rodada, (depois|quando) que? (todos|todo mundo) jogar
  en: at? end of (each|a)? round, after (each|a) round, round end, when (a|each)? round ends, after everyone (plays|has played|has gone)
- event: on round end
  cost: 0.1
  pt: (cada|toda|em cada|por) rodada
  en: (each|per) round
- event: on round start
  cost: 0.1
  pt: (cada|toda|em cada|por) rodada
  en: (each|per) round
- event: on round end
  test: round = $1
  pt: (após|depois de|em fim de|ao fim de|fim de) (rodada N|O rodada|N rodadas)
  en: (after|at end of|end of) (round N|O round|N rounds)
- event: on round start
  test: round = $1
  pt: (em|ao)? início de (rodada N|O rodada), quando (começar|chegar) em? (rodada N|O rodada)
  en: at? start of (round N|O round), when round N start
- event: on round end
  test: mod(round, $1) = 0
  pt: cada N rodadas, de N em N rodadas
  en: each N rounds, each O round
- event: on round start
  test: mod(round, $1) = 0
  cost: 0.1
  pt: cada N rodadas, de N em N rodadas
  en: each N rounds, each O round
- event: on turn end
  marks: anyone
  test: mod(turn, $1) = 0
  pt: cada N turnos
  en: each N turns, each O turn
- event: on start
  pt: (em|ao)? início (de partida)?, antes de (começar|partida começar|primeiro turno|primeira jogada|começar partida), em? (preparação|setup), (partida|tabuleiro)? começar (partida)? com?
  en: at? start (of match)?, (during|at)? setup, before (first turn|match starts|play begins|first move), (match|board)? start (match)? with?, at? match start
- event: on match end
  pt: (em|ao)? fim (de partida)?, quando partida? terminar partida?, (em|em hora de) (contagem|pontuação|contar) (final|de pontos|pontos)?, terminar partida?, até fim (de partida)?
  en: at? end (of match)?, at? match end, when match (ends|is over), (when|at|during|in|for) final? (scoring|counting|count|counting up|score), endgame, (when|as) you (add|count) up (score|points)?
- event: on hold
  pt: ao (defender|resistir) com sucesso, defesa bem sucedida
  en: on (hold|block|successful defense)
- event: on capture
  pt: (cada|por|após cada|depois de cada|toda|em cada) captura, quando haver um? captura
  en: on (capture|kill), (per|for each|after each|each|after a) capture
- event: on captured
  pt: último suspiro, (ao|quando|se) ela? morrer, vingança, deathrattle, (sobrevindo|ocorrendo|em caso de|com) captura de esta carta, último desejo
  en: deathrattle, last (breath|words|gasp), on death, when (this|it) dies, revenge, on loss, on captured, upon (its|this card) capture, deathwish, last wish, on destroy
- event: on turn end
  test: count(captured) >= 2
  pt: captura dupla
  en: double (kill|capture|flip)
- event: on turn end
  test: count(captured) >= 3
  pt: captura tripla
  en: triple (kill|capture|flip), hat trick (of captures)?
- event: on turn end
  about: opponents.cards next to placed where it.enemies = count(board next to it)
  pt: (quem|quando|se|ao)? você? cercar (um carta|um inimiga|um carta inimiga) (por todos lados|de todos lados)?
  en: (whoever|when|if)? you? surround (a card|a enemy|a enemy card) (on all sides)?
- event: on place
  cost: 0.2
  pt: (ela|esta carta)? quando? ela? (entrar|chegar) (em tabuleiro)? e?
  en: (it|this) (comes in|enters|lands) and
- event: on capture
  cost: 0.1
  pt: em captura
- event: on round end
  test: odd(round)
  pt: (em|ao) fim de cada? rodada ímpar
  en: at end of each odd round
- event: on round end
  test: even(round)
  pt: (em|ao) fim de cada? rodada (par|pares)
  en: at end of each even round

- test: round <= $1
  pt: (em|durante)? (N primeiras|primeiras N) (rodadas|turnos), até (fim de)? (rodada N|O rodada)
  en: (in|during|for)? first N (rounds|turns), (through|until end of) (round N|O round)
- test: round = 1
  pt: (em|durante)? sua? primeira (rodada|jogada), em sua? primeiro turno, primeira carta (de cada jogador|de cada um)
  en: (in|during|on)? (your|their)? (first|opening) (round|turn), (everyone|each player|your) first card
- test: round < $1
  pt: (antes de|até) (rodada N|O rodada)
  en: (before|until) (round N|O round)
- test: round > $1
  cost: 0.1
  pt: (depois de|após) (rodada N|O rodada)
  en: after (round N|O round)
- test: round >= $1
  pt: partir de (rodada N|O rodada), de? (rodada N|O rodada) (em diante|para frente|+)
  en: (from|starting|starting in|starting from|starting with|starting on) (round N|O round) (on|onward|onwards)?, round N (or later|+|onward|onwards)
- test: round = $1
  pt: (em|de)? (rodada N|O rodada)
  en: (in|on|of|during)? (round N|O round)
- test: even(round)
  pt: em? (rodadas|rodadas de número) (par|pares), rodada sim rodada não
  en: (in|on|during)? even numbered? rounds, every other round
- test: odd(round)
  pt: em? (rodadas|rodadas de número) (ímpar|ímpares)
  en: (in|on|during)? odd numbered? rounds
- test: even(turn)
  pt: em? turnos (par|pares)
  en: (in|on|during)? even numbered? turns
- test: odd(turn)
  pt: em? turnos (ímpar|ímpares)
  en: (in|on|during)? odd numbered? turns
- test: player.hand = 0
  pt: em? (última rodada|último turno|última jogada)
  en: (in|on|during)? (last|final) (round|turn)
- test: turn >= $1
  pt: partir de (turno N|O turno), de (turno N|O turno) em diante
  en: (from|starting|starting on) (turn N|O turn) (on|onward|onwards)?
- test: turn < $1
  pt: (antes de|até) (turno N|O turno)
  en: (before|until) (turn N|O turn)
- test: turn = $1
  pt: em (turno N|O turno)
  en: on (turn N|O turn)
- test: turn > $1
  pt: (depois de|após) (turno N|O turno)
  en: after (turn N|O turn)
- test: turn = 1
  pt: primeira (carta|jogada) de partida
  en: first (card|move|play) of match
- test: round >= $1
  cost: 0.3
  pt: partir de (turno N|O turno)
  en: (from|starting|starting on) (turn N|O turn) (on|onward|onwards)?
- test: round < $1
  cost: 0.3
  pt: (antes de|até) (turno N|O turno)
  en: (before|until) (turn N|O turn)
- limit: turn
  pt: (um|1) (única|só)? vez (por|cada|em cada) turno, em? primeira vez (em cada|por|em) turno
  en: once (per|a|each) turn, first time each turn, 1 time (per|/) turn
- limit: round
  pt: (um|1) (única|só)? vez (por|cada|em cada) rodada, em? primeira vez (em cada|por|em) rodada
  en: once (per|a|each) round, first time each round, 1 time (per|/) round
- limit: match
  pt: somente? (um|1) (única|só)? vez (por partida|em partida|só)?, somente? em? primeira vez que?
  en: only? once (per match|a match|only)?, first time, one time, 1 time (per|/) match
- lanes: rows
  pt: (para|em)? cada linha
  en: (for|in)? each row
- lanes: columns
  pt: (para|em)? cada coluna
  en: (for|in)? each column
