# Players, and what holds of them.
- who: me
  pt: você, jogador (de vez|ativo|atual), (para|em|ao) sua mão, dono de esta carta, quem jogar esta carta, (controlador|portador|titular|detentor)
  en: you, (active|current) player, (to|into|in) your hand, this card owner, owner of this card?, (controller|holder|bearer)
- who: they
  pt: jogador, (esta|tal) jogador, ela, (para|em) mão de ela
  en: player, that player, they, he, she, them, him, (to|into) their hand
- who: they
  pick: one
  pt: alguém, (qualquer|algum) jogador, qualquer um
  en: someone, any player
- who: whoever
  pt: quem, (jogador|esta|cada jogador|todo jogador|qualquer um) que, primeiro (jogador)? (que|ao)?
  en: whoever, who, (player|someone|each player|any player|those) (who|that), first (player|one)? (to|who|that)?, one (who|that)?
- who: foes
  pt: sua? oponente, outro jogador, outro, colega, amigo
  en: your? opponent, other player, enemy player, other team
- who: foes
  pick: one
  pt: (um|algum|qualquer) outro jogador, outra pessoa, alguém, quem você querer
  en: another player, someone else?, any other player, whoever you want
- who: foes
  pick: all
  pt: outros, demais, resto, todo mundo menos você, todos (outros|demais) jogadores?, (outros|demais|cada outro) jogadores, (adversários|oponentes), resto de (mesa|galera|turma), cada um de demais jogadores
  en: (each|all) other players?, everyone else, other players, others, rest of table
- who: players
  pick: all
  pt: (cada|todos|ambos|2) jogadores, jogadores, todos, todo mundo, cada um, geral, galera, mesa (toda|inteira), turma toda?
  en: (each|all|both) players, players, everyone, all, whole table
- who: players
  pick: none
  pt: ninguém, nenhum jogador
  en: nobody, no (one|player), noone
- who: player
  pt: (dono|jogador) de? carta? atacante, novo dono, atacante, quem atacar, ladrão, jogador que capturou ela?
  en: (capturing|attacking) player, attacker owner?, new owner, thief, captor, player who captured it
- who: victim
  pt: (antigo|ex) dono, dono (anterior|original|antigo), (quem|jogador que) perder (ela|carta)?, vítima, jogador (defensor|atacado|que defender), defensor, perdedor, coitado, antigo proprietário
  en: (previous|former|original|old) owner, (whoever|player who) lose (it|card)?, victim, defending player, defender, loser
- who: chosen_player
  pt: jogador escolhido
  en: chosen player
- who: me.left
  pt: próximo (jogador|ao jogar|de vez)?, jogador (seguinte|esquerda|sua esquerda), quem (jogar|vier|vem) (depois|em seguida) (de você)?, (vizinho|quem estar) (de|ao) sua? esquerda, próximo oponente, (jogador|oponente) de lado
  en: next player, player (to|on) (your|their)? left, (player|whoever) (goes|plays)? (after you|next), next one, next opponent
- who: me.right
  pt: jogador (anterior|direita|sua direita), quem jogar antes (de você)?, (vizinho|quem estar) (de|ao) sua? direita
  en: previous player, player (to|on) (your|their)? right, player before you
- who: whoever
  least: me.score
  pt: (jogador|quem) (que)? estar? (em último|em último lugar|perdendo|atrás|atrás em placar|em lanterna), último colocado, lanterna, lanterninha, perdedor, quem ter menos (em tabuleiro), (jogador|quem) que? estar perder
  en: (player|whoever) who? is? (in last|in last place|last|losing|behind|trailing|furthest behind), (losing|trailing|last place) player, last place, whoever has fewest (on board)
- who: whoever
  most: me.score
  pt: (jogador|quem) (que)? estar? (em primeiro|em primeiro lugar|ganhando|vencendo|em frente|em liderança|liderando), líder, primeiro colocado, (jogador|quem) que? estar ganhar
  en: (player|whoever) who? is? (in first|in first place|winning|ahead|in lead|leading), (winning|leading) player, leader, first place, winner so far
- who: players
  test: me.seat = 1
  pt: primeiro jogador, quem (começar|jogar primeiro)
  en: first player, starting player, whoever (goes|plays) first
- who: players
  most: me.seat
  pt: último (jogador|ao jogar), quem jogar por último
  en: last player, whoever (goes|plays) last
- who: player
  cost: 0.1
  pt: cara
- who: foes
  cost: 0.2
  pt: cara
  en: other guy
- owner: ""
  pt: sua? dono de?, (para|em|ao) mão de sua? dono de?, respectivo dono
  en: (its|their)? owner (of|hand)?

- most: me.captures
  pt: capturar mais cartas?, mais capturar, fazer mais capturas
  en: capture most cards?
- least: me.captures
  pt: capturar menos cartas?, menos capturar
  en: capture (fewest|least) cards?
- most: me.largest_group
  pt: maior (grupo|bloco|território|área) (de cartas)? (conectadas|ligadas|juntas|adjacentes|conectado|contínuo)?
  en: (largest|biggest) (connected)? (group|cluster|territory) (of connected cards|of cards|of touching cards)?
- most: max(me.cards.line)
  pt: maior (linha|sequência), (linha|sequência) mais (longa|comprida)
  en: longest (row|chain|run)
- least: me.seat
  pt: (em que)? número de assento (de esta jogador)? ter? menor valor?, jogar primeiro
  en: whose? seat number is? lowest, went first

- test: me.score < max(foes.score)
  pt: perdendo, atrás (em placar)?, em desvantagem, estar perder, sua pontuação ser menor que maior pontuação entre adversários
  en: losing, behind, trailing, coming last, your score is lower than highest score among opponents
- test: me.score > max(foes.score)
  pt: ganhando, vencendo, em (frente|liderança|vantagem), liderando, estar ganhar, sua pontuação ser maior que maior pontuação entre adversários
  en: winning, ahead, leading, in lead, coming first, your score is higher than highest score among opponents
- test: me.score = min(players.score)
  pt: em último lugar?, entre jogadores com menor pontuação
  en: in last place?, among players with lowest score
- test: me.hand = 0
  pt: sua? mão estar? vazia, sua? última carta (de mão|de sua mão)?, (ficar|estar)? sem cartas (em mão)?, não ter mais? cartas em sua? mão, sua? mão acabar, acabar sua? cartas
  en: (your|their)? hand is empty, (your|their)? last card (in hand|in your hand|you play|you have)?, no cards left? in (your|their)? hand, empty hand, run out of cards, out of cards
- test: max(me.cards.line) >= $1
  pt: (fazer|formar|alinhar|ter|completar|conseguir|colocar)? N (ou mais)? cartas? sua? (em linha|seguidas|alinhadas|em sequência|em linha reta|seguidas em um linha ou coluna), (fazer|formar|completar|ter|fechar) um? (linha|sequência) (de|com) N (cartas|cartas sua)?, alinhar N (cartas|cartas sua)?, ter por menos N cartas seguidas em um linha ou coluna
  en: (get|make|have|form|connect)? (at least)? N (or more)? (cards|of your cards|of yours|of their cards)? in a (row|unbroken row or column|straight row), (make|form|complete|get) a row of N cards?, (line up|connect) N cards?, (make|form|complete|get) a row of N of? (your|their)? own? cards?
- test: max(me.cards.line) >= 5
  pt: (controlar|completar|fechar|fazer|formar|ter|preencher) um (linha|coluna|linha ou coluna) (completa|inteira|toda)? (de sua cor|com sua cartas)?
  en: (control|complete|fill|make|get|have) a (full|whole|complete|entire)? (row|column|row or column)
- test: player = me
  pt: (em|durante) sua turno
  en: (on|during) your turn
- test: player != me
  pt: (em|durante) turno de (oponente|outros), fora de sua turno
  en: (on|during) (your|a)? opponent turn, not your turn
- test: me.hand = 1
  pt: (somente)? um carta em mão
  en: (only)? (a|one) card (left)? in (your)? hand
- test: me.hand <= $1
  pt: somente? N cartas ou menos em sua? mão
  en: N cards or (less|fewer) in (your|their)? hand
- test: me.hand >= $1
  pt: N cartas ou mais em sua? mão
  en: N cards or more in (your|their)? hand
- test: me.captures >= $1
  pt: (fazer|chegar|somar|acumular) N capturas
  en: (make|reach|get) N captures
