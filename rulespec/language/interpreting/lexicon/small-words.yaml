# Words that join others, that colour a verb, or that add nothing.
- if: ""
  pt: se, caso, enquanto, quando, desde que, sempre que, assim que, toda vez que, contanto que, quem, em hipótese de, sendo
  en: if, while, when, whenever, (as|so) long as, provided, as soon as, each time, in case, should, once, in event of, in event that, where
- if: ""
  cost: 0.2
  pt: com, em
  en: with, on
- if: only
  pt: somente (se|quando|enquanto), (precisar|ter que|é preciso|é necessário), (requerer|exigir|necessitar) de?
  en: only (if|when|while), (need|have) to, need, require
- if: not
  pt: (menos|não ser) que, exceto (se|quando)?, salvo se, só não se
  en: unless, except (if|when|while)?
- if: only
  cost: 0.3
  pt: somente
  en: only
- else: ""
  pt: caso contrário, senão, se não, de contrário, em outros casos
  en: otherwise, else, if not
- when: ""
  pt: quando, sempre que, (toda|cada|todas) vez que, ao, se, após, depois (de|que), assim que, caso, em (momento|hora) em? que, em hora de, logo que, enquanto, quando de, sobrevindo, em ato de
  en: when, whenever, (each|any) time, if, after, as soon as, on, upon, once, while, as, anytime, everytime
- when: match
  pt: em? primeira vez que
  en: first time that?
- when: ""
  cost: 0.2
  pt: cada, toda, antes de
  en: each, before
- not: ""
  pt: não, nunca, jamais, nem, (proibido|vedado|impedido) de?, não ser? (permitido|possível), não valer, sem, deixar de, fora de, impedir (que|de)?
  en: not, never, non, (forbidden|not allowed|not permitted|unable|banned|illegal) to?, (prohibited|banned) from, no longer, no, without, outside of?, (stop|prevent|keep) from?
- and: ""
  pt: e, (&|/), junto com, assim como, bem como
  en: and, (&|/), along with, together with, as well as
- or: ""
  pt: ou, nem, /
  en: or, nor, /
- except: ""
  pt: exceto, menos, fora, salvo, sem tipo, que não ser
  en: except for?, other than, but, apart from, non
- of: ""
  pt: de
  en: of, on
- by: ""
  pt: por
  en: by
- with: ""
  pt: com, usando, que ter
  en: with, using, that have
- from: ""
  pt: de, de mão de
  en: from, of, off, from hand of
- against: ""
  pt: contra, vs, enfrentando, em cima de, versus
  en: against, vs, versus, facing
- to: ""
  pt: para, ao, até, (para|em) mão de
  en: to, into, onto, for, in hand of, toward
- in: ""
  pt: em, sobre, dentro de
  en: in, on, at, onto
- have: ""
  pt: ter, (estar|ficar) com, terminar (partida)? com
  en: have, (end|end match) with
- owning: ""
  pt: controlar, chegar (ao|em)?, atingir, alcançar, juntar, conquistar, pegar, conseguir, ser dono de
  en: control, reach, get to?, take, be owner of
- there-is: ""
  pt: haver, existir, ter, restar, sobrar
  en: there (is|are)

- mark: may
  pt: poder, se você? querer, opcionalmente, ter (opção|direito) de, conseguir, ser? permitido, valer, dar para, facultar se?, ser? facultado
  en: may, can, optionally, if (you|they) want, able to, allowed to, get to, manage to, could, be? entitled to, be? permitted to
- mark: must
  pt: dever, ter (que|de), precisar de?, ser? (preciso|obrigatório|necessário|obrigado), obrigatoriamente
  en: must, (have|need) to, required to, need, forced to, mandatory
- mark: only
  pt: somente
  en: only
- mark: also
  pt: também, inclusive, até, além de normal, por sua vez
  en: also, too, as well, even, in turn
- mark: always
  pt: sempre, automaticamente
  en: always, automatically, auto
- mark: regardless
  pt: (não importar|independente|independentemente|ignorando|sem olhar|sem comparar|sem nem comparar|sem importar|sem ligar para|sem precisar comparar) de? (número|qual número)?, sem (duelo|duelar|lutar), (quaisquer que sejam|seja qual for|qualquer que seja|com qualquer) número, mesmo (com número menor|sendo menor|se número for menor|que número seja menor), de graça
  en: (regardless of|no matter|no matter what|ignoring|whatever|without comparing|without checking) (their|its)? numbers? (are|say)?, without a? duel, numbers not matter, regardless, for free, even (if|with) (its|your|a)? number? is? lower number?
- mark: instead
  pt: (em vez de|ao invés de|em lugar de|e não) (em|por|de)? (lados|ortogonal|linha reta|reto|normal|cruz|ortogonais|adjacentes)?
  en: (instead of|rather than|not) (orthogonally|side to side|straight|normally|sideways|up down left right|adjacent|on sides), instead
- mark: lasting
  pt: permanente, permanentemente, para sempre, de vez, até fim (de partida)?, por resto de partida, acumulativo, cumulativo, definitivamente
  en: permanent, permanently, forever, for (good|rest of match), until end of match, perm, stack, cumulative
- mark: passing
  pt: (em|durante|até fim de) esta? turno, somente em esta turno
  en: this turn, until end of turn, for (that|this) turn
- mark: again
  pt: de novo, novamente, outra vez, mais (um|1) vez
  en: again, once more, a second time, one more time
- mark: back
  pt: de volta
  en: back
- mark: at-once
  pt: (de|em) um só? (única|mesma)? (vez|jogada|turno) só?, (ao|em) mesmo (tempo|turno), em mesma jogada, simultaneamente, juntas, (em|durante) sua turno, em esta turno, em turno
  en: at once, (in|with|on) (one|a single|same|a|your|their) (turn|play|placement), at same time, simultaneously, this turn
- mark: fail
  pt: e (não capturar|perder|falhar|não conseguir|não conseguir capturar), sem (sucesso|conseguir|capturar)
  en: and (fail|lose|not capture|fail to capture) it?, unsuccessfully
- mark: diagonal
  pt: (em|por|de)? 4? diagonal, diagonalmente, (em|por) (quinas|pontas), de (quina|canto)
  en: diagonally, (on|along|across|at)? (its|their)? 4? diagonals, corner to corner
- mark: all-around
  pt: (em|para|por)? (todas|8|todas 8) (direções|lados), 8 casas (ao redor|em volta|vizinhas)
  en: in? (all|8|all 8|each) directions, all around, all 8 (surrounding|adjacent)? (cells|neighbors)
- mark: straight
  pt: (e|além de) (em|por|de)? (lados|reto|linha reta|ortogonais|cruz)
  en: (and|as well as|in addition to) (orthogonally|straight|sideways|normally|sides)
- mark: far
  pt: de longe, ao? distância, qualquer distância
  en: from (afar|far away|a distance), at (range|a distance|any distance|any range)
- mark: clockwise
  pt: (em)? (90|90 graus|um quarto de volta)? (em sentido horário|sentido horário|horário|para direita), em? 90 graus?, um quarto de volta, um vez
  en: (90|90 degrees|a quarter turn)? (clockwise|to right|cw), by? 90 degrees?, a? quarter turn, once
- mark: counterclockwise
  pt: (em)? (90|90 graus|um quarto de volta)? (em sentido|sentido)? (anti horário|antihorário|para esquerda)
  en: (90|90 degrees|a quarter turn)? (counterclockwise|counter clockwise|anticlockwise|to left|ccw)
- mark: around
  pt: em? 180 graus?, de (cabeça para baixo|ponta cabeça), meia volta, ao contrário
  en: by? 180 degrees?, upside down, around, (half a|a half|half) turn, halfway around?
- mark: freely
  pt: como você? querer, livremente, (para|em) qualquer (lado|direção|sentido|orientação|posição), (para|de|em) (lado|jeito|direção|sentido|posição|orientação) que você? querer, girada, para onde você? querer
  en: (to face|facing)? any (way|direction) (you want|they want)?, freely, (however|as|whichever way) (you|they) want, (in|to)? any (direction|orientation|rotation)
- mark: step
  pt: (um|1) casa (para qualquer lado|em qualquer direção)?
  en: (one|1|a) (cell|step) (in any direction)?
- mark: away
  pt: para (longe|trás|fora) de?, afastando
  en: away from?, back, outward, backward
- mark: toward
  pt: (em direção|rumo) (ao|de)?, em sua direção
  en: toward, towards, inward
- mark: fully
  pt: até (onde dar|fim|borda|bater|não poder mais), máximo possível
  en: all way, as far as (possible|they can|it can) go?, until (they|it) (hit|stop) something?
- mark: north
  pt: (para|rumo ao) (cima|norte|frente)
  en: up, upward, (toward|to)? north, to top
- mark: south
  pt: (para|rumo ao) (baixo|sul)
  en: down, downward, (toward|to)? south, to bottom
- mark: east
  pt: (para|rumo ao) (direita|leste)
  en: (toward|to)? (right|east)
- mark: west
  pt: (para|rumo ao) (esquerda|oeste)
  en: (toward|to)? (left|west)
- mark: place
  pt: de (lugar|posição|casa), (lugar|posição) de?
  en: (place|position|spot) of?
- mark: hand
  pt: (de|para|em)? sua? mão, extra, adicional, mais, nova
  en: (from|to|into|in)? (your|their)? hand, extra, additional, more, new
- mark: pile
  pt: de (topo de|cima de)? monte (de compra)?
  en: (from|off) (top of)? draw? pile
- mark: face-down
  pt: (virada|com face|de face|com face virada|com face voltada)? para baixo, escondida, oculta, de costas
  en: face down, facedown, hidden
- mark: near
  pt: para (perto|junto|sua lado|lado) de?
  en: closer to?, close to?

- idle: harmless
  pt: (em|de|durante) esta? partida, (em|de|sobre) tabuleiro, em qualquer lugar, onde quer que estar, em (cada|todo) duelo, (em|durante) duelo, em seguida, além disso, em hora, de vez, de mesma forma, ou seja, por exemplo, em tabuleiro (todo|inteiro), hoje, em esta mesa, de esta vez, por favor, tá bom, para ser justo, por toda partida, para efeito de captura, em tempo todo, de forma alguma, devolver golpe, revidar, se vingar, dar troco
  en: (in|for|during)? this match, (in|on|from|of) board, anywhere, in (each|a)? duel, right away, at once, in addition, in total, no matter whose they are, for everyone, today, tonight, this time, you see, you know, remember, please, by way, mind you, at any time, at all times, for whole match, both yours and your opponent, yours or theirs, on both sides, strike back, get revenge
- idle: if it can be done
  pt: se (haver espaço|poder|possível|estar livre|estar vazia|casa estar vazia|haver casa livre|haver|ter espaço|dar), (desde que|caso) estar (vazia|livre), menos que não ter outra jogada, sempre que (poder|possível), se fazer isso?, caso fazer isso?, para cima ou para baixo, contando esta
  en: if (there is room|there is space|possible|able|you can|it is free|it is empty|empty|any|there is one), unless you have no other play, whenever possible, if (you|they) do so?, over or under, counting this one, and so on
- idle: while it is there
  pt: enquanto (esta carta|ela|esta)? estar (em tabuleiro|ali|lá), constante, contínuo, passiva, aura, efeito contínuo
  en: (while|as long as) (this|it|this card)? be? (on board|in play|yours|out), ongoing, passive, aura, static, continuous, (while|as long as) (this|it) be? out, out there
- idle: not the usual
  pt: (em vez de|ao invés de|em lugar de) (trocar de cor|trocar de dono|trocar de lado|ser capturada|capturar|maior|menor|normal|1|um|regra normal|disso|isso), em lugar de regra normal, ao contrário, em vez disso, (em vez de|ao invés de) (+|-)? N, (em vez de|ao invés de) (habitual|costume|padrão), (em vez de|ao invés de) giro (habitual|normal), (em vez de|ao invés de) N graus
  en: (instead of|rather than) (changing color|changing owner|changing sides|changing hands|switching sides|being captured|capture|lower|higher|one|1), instead, in place of usual rule, (instead of|rather than) (+|-)? N, (instead of|rather than) usual, instead of (lower|higher) (numbers|1)
- idle: what the writer adds
  pt: ataque normal somente ser? feito por um carta sua que estar em casa onde você jogou
  en: usual attack is made only by a card of yours on cell where you played
- abilities-of: ""
  pt: habilidade de
  en: ability (of|on)
- unsayable: changing printed numbers
  pt: trocar (sua|de)? número (de lugar)?
  en: swap (its|their|this card)? (top and bottom|left and right)? numbers
- unsayable: changing a kind
  pt: (virar|se tornar|transformar em|passar ser) (de|de tipo|tipo)? (água|terra|céu|lenda), (trocar|mudar) de? tipo
  en: (become|turn into|into|count as) a? (water|land|sky|legend) type?, change (its|their)? kind
- unsayable: cards in a hand
  pt: cartas (de|em) sua mão ganhar, (olhar|ver|espiar) (mão|cartas de mão|topo de monte), trocar um carta de sua? mão
  en: cards in your hand get, (look at|peek at|see) (top|hand|opponent hand|a opponent hand|your opponent hand)
- unsayable: other abilities and cards
  pt: (copiar|ativar|repetir|roubar) habilidade, criar um, em cima de, de (descarte|cemitério)
  en: (copy|trigger|repeat|steal) ability, (create|summon) a, on top of, from (graveyard|discard pile)
- unsayable: other moments
  pt: (quando|sempre que) (alguém|você|oponente|um jogador) (comprar|descartar)
  en: (when|whenever) (someone|you|opponent|a opponent|a player) (draw|discard)
