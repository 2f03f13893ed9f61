# The forms of words, which README.md explains. Accents may be left out, except under `spelt`.
pt:
  dropped: o a os as
  idle: >
    de em ao para que ser são seja sejam for forem foi foram será serão estar estiver estiverem esteja estejam
    estão fica ficam ficar ficarem ficou fique então depois aí daí já ainda mas lá lhe ali isso disso assim
    imediatamente automaticamente simplesmente agora logo vai vão sendo sido estava era né ok tá bem pois portanto
    atualmente normalmente exatamente próprio própria mesmo cujo cuja cujos onde tenha houver conseguir consegue
    seguida diretamente direto tipo considerada consideradas considerado considerados realiza realizar porque situada situadas situado localizada localizadas posicionadas presente presentes respectivo respectiva hoje logo inclusive sim certo beleza gente galera viu hein olha tal querida querido kkk kkkk rs haha pronto aliás portanto contudo porém todavia entretanto instantaneamente bom boa dia noite amor amores filho filha querido queridos entendeu crianças tadinha coitada modo te deveria deveriam devia deviam poderia poderiam seria acho melhor façam faça
  light: >
    e um com por como sua ela esta você carta cartas tem tiver cada todo toda todos todas se também sempre pode podem
    qualquer jogador jogadores número números valor valores lado lados casa vez outra passa passam hora regra
    bônus total cor nem ou alguma algum mesma ponto pontos dar = / & * +
  rigid: >
    para caso casa jogo ponto ponta meio meia baixo fora mais menos depois rodada partida dado atacante esta como cada
    nada cima conta contra toda todo quando antes após apenas trás através demais dentro entre sobre linha canto carta
    lado borda terra tipo mesa dono dona cor par pares vez mão ela perto longe sorte ordem topo cara coroa
  participles: posta posto postas postos morta morto mortas pega pego pegas presa preso salva salvo aberta aberto abertas
  spelt:
    de: do da dos das d
    em: no na nos nas
    ao: aos à às
    por: pelo pela pelos pelas
    em um: num numa
    um: uma uns umas
    para: pra pro pras pros p
    esta: este estes estas essa esse essas esses isto aquela aquele aquelas aqueles
    de esta: desta deste dessa desse destas destes dessas desses daquela daquele daquelas
    em esta: nesta neste nessa nesse nestas nessas nesses naquela naquele naquelas
    ela: ele eles elas
    de ela: dela dele delas deles
    em ela: nela nele nelas neles
    você: vc vcs voces tu ce cê eu oce usted tú voçe voce
    sua: seu seus suas teu tua teus tuas meu minha meus minhas
    estar: está ta tah tao tô tava
    dar: dá dão dê
    colocar: pôr
    ser: é eh
    que: q ki oq
    quando: qdo qnd qndo qd qando
    também: tb tbm tmb tbem
    não: n ñ nn naum nau
    pontos: pt pts pto ptos pv
    com: c cm
    sem: s
    mesmo: msm msma
    qualquer: qq qlq qlqr qqr
    ataque: atk atq
    defesa: def
    adjacente: adj adjs
    todos: td tds
    ninguém: ngm ngn
    alguém: algm
    depois: dps dp
    porque: pq
    oponente: adv advs op opp
    cada: cd
    diagonal: diag diags
    aleatória: aleat random rand rng
    vez: x
    de novo: denovo dnv dnovo
    de volta: devolta
    em cima: encima
    jogador: jog player
    rodada: rod round rd ronda
    carta: crt crta card
    número: num. nº nro
    máximo: max máx
    mínimo: min mín
    tabuleiro: tab board
    "0": zero
    "2": dois duas
    "3": tres
    "4": quatro
    "5": cinco
    "6": seis
    "7": sete
    "8": oito
    "9": nove
    "10": dez
    "11": onze
    "12": doze
    "13": treze
    "15": quinze
    "20": vinte
    "90": noventa
    quem: qm
    embora: simbora
    esquerda: esq
    direita: dir
    rodadas: rondas
  ordinals:
    1: primeira primeiro
    2: segunda segundo
    3: terceira terceiro
    4: quarta quarto
    5: quinta quinto
    6: sexta sexto
    7: sétima sétimo
    8: oitava oitavo
    10: décima décimo
  forms:
    ser: são seja sejam for forem foi foram será serão era eram sido sendo fosse seria seriam
    estar: estão estiver estiverem esteja estejam estava estando
    ter: tem tiver tiverem tenha tenham terá terão tinha teve tendo tido
    haver: há houver haja houve
    fazer: faz fazem faça façam fizer fizerem fez fará feita feito feitas farão fizesse
    dar: der deu dando dado deem dera
    ir: vai vão vá for irá indo
    sair: sai saem saiu saia saírem saindo sairá
    cair: cai caem caiu caia caírem caindo
    poder: pode podem puder puderem possa possam poderá poderão pudesse pudessem
    perder: perca percam
    querer: quer quiser quiserem queira
    colocar: põe põem ponha ponham puser pôs posta posto postas postos
    destruir: destrói destroem destruam
    subir: sobe sobem
    trazer: traz traga
    pegar: pego pegas
    matar: morta morto mortas
    ver: vê veem veja
    roubar: roba robar robada robam robou robe
    vencer: vença vençam
    sumir: some somem
  synonyms:
    carta: criatura unidade peça cartinha monstro bicho lacaio tropa personagem guerreiro soldado figura
    casa: espaço célula posição quadrado quadradinho lugar local slot casinha buraco vaga
    tabuleiro: campo mesa jogo arena mapa
    partida: jogo game
    turno: vez jogada
    fim: final término finalzinho conclusão encerramento desfecho
    início: começo comecinho princípio abertura arranque
    monte: baralho pilha deck bolo maço montinho maço baralhinho compras
    número: valor lado numerozinho atributo face
    habilidade: efeito texto poderes skill passiva magia especial truque feitiço
    linha: fileira fila
    canto: quina ponta cantinho vértice esquina
    borda: beirada beira lateral margem extremidade beiradinha perímetro periferia parede
    centro: meio meinho meiuca mid
    jogador: pessoa participante aluno colega amiguinho gente criança jogadora estudante cara cabra caboclo sujeito fulano competidor herói aventureiro parceiro mano usuário utilizador
    oponente: adversário rival inimigo coleguinha opositor concorrente contrário
    capturar: roubar virar pegar tomar conquistar comer converter flipar levar derrotar vencer ganhar papar derrubar abater surrupiar afanar fisgar abocanhar arrebatar apanhar subjugar devorar catar agarrar prevalecer apoderar
    jogar: colocar baixar botar posicionar invocar descer lançar conjurar colocação posicionamento assentar arriar pousar tacar largar pôr inserir introduzir ativar deitar
    ganhar: receber levar faturar
    ter: possuir deter dispor
    estar: ficar permanecer continuar
    controlar: dominar ocupar possuir segurar deter
    somente: só apenas exclusivamente unicamente
    adjacente: vizinha encostada colada grudada contígua limítrofe lindeira confinante
    terminar: acabar encerrar finalizar
    rolar: jogar lançar rodar girar tirar
    duelo: disputa combate batalha confronto briga luta comparação
    todo: toda
    dono: dona controlador proprietário
    escolher: selecionar apontar indicar
    trocar: mudar
    querer: preferir desejar escolher
    roubar: surrupiar afanar furtar larapiar subtrair confiscar gamar sacar apanhar catar
    entrar: despertar surgir emergir nascer ingressar adentrar
    aumentar: majorar acrescer engordar incrementar elevar ampliar melhorar turbinar bombar potencializar evoluir upar fortificar inspirar acumular
    reduzir: minorar deduzir dedução decrescer abater murchar definhar piorar debuffar minguar emagrecer penalizar drenar
    destruir: aniquilar esmagar quebrar excluir extinguir pulverizar estourar arrancar dizimar exterminar enterrar chutar
    descartar: dispensar desfazer largar deitar
    comprar: compra tirar buscar biscar
    girar: rotação rodada virar
    atacar: agredir golpear investir desafiar
    proteger: blindar resguardar escudar
    terra: tera
    menor: miúdo pequenininho
    mesmo: idêntico
    desativada: suspensa suprimida inativa neutralizada bloqueada
    proibida: vedada interdita
    conectar: unir comunicar
    restantes: remanescente
    tipo: elemento naipe classe família
    todos: malta
    aliada: amiguinha companheira parceira camarada
    dar: conferir
    devolver: recuar
en:
  dropped: the
  idle: >
    of in on at to is are be been being was were will that which then still but immediately instantly automatically
    normally just exactly do does did had already own now from as there currently simply so ever really
    actually shall would whose where such straight directly ok lol basically kinda literally sits sitting sit stays
    remains lies hereby however deemed considered located situated mate okay alright cheers yeah bro guys chat pretty either right love dear darling nice we think hey guess mode should maybe perhaps ought fr tbh imo
  light: >
    and a with for by your its their this it you card cards can has have get gets each all every any space side sides
    number numbers value player players them they those these one other up into onto back also too always type
    rule bonus or once away if total well point points lets let keep keeps make makes like = / & * + x
  rigid: its is has was less plus as us this yours always towards during nothing everything anything king
  participles: taken stolen beaten put thrown sent given won lost dealt hit cut held drawn swept blown chosen hidden laid eaten
  spelt:
    a: an
    can not: cant cannot
    not: dont doesnt didnt wont nt hasnt havent shouldnt couldnt wouldnt
    is not: isnt arent wasnt aint
    must not: mustnt
    you are: youre
    you have: youve
    they are: theyre
    there is: theres
    you: u ya youll i
    your: ur my yr our
    it: itll
    it is: it's
    that is: thats
    them: em
    points: pt pts vp vps
    attack: atk att
    defense: def defence
    center: centre mid
    adjacent: adj
    neighbor: neighbour nbr
    neighbors: neighbours nbrs
    neighboring: neighbouring
    with: w
    without: wo
    opponent: opp oppo
    opponents: opps
    someone: somebody anybody anyone
    everyone: everybody
    color: colour
    will: gonna
    must: gotta
    power: pwr str
    round: rnd rd
    end of turn: eot
    diagonally: diag diags
    random: rand rng
    each: ea
    "0": zero
    "2": two twos
    "3": three threes
    "4": four fours
    "5": five fives
    "6": six sixes
    "7": seven sevens
    "8": eight eights
    "9": nine nines
    "10": ten
    "11": eleven
    "12": twelve
    "13": thirteen
    "15": fifteen
    "20": twenty
    "90": ninety
    2 times: twice
    their: thier
    "1": ones
  ordinals:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    10: tenth
  forms:
    be: is are was were been being am
    have: has had
    take: took taken
    steal: stole stolen
    beat: beaten
    eat: ate eaten
    get: got gotten
    win: won
    lose: lost
    draw: drew drawn
    give: gave given
    go: went goes gone
    throw: threw thrown
    send: sent
    deal: dealt
    hold: held
    choose: chose chosen
    hide: hidden
    lay: laid
    make: made
    blow: blown
    sweep: swept
    tie: tied
  synonyms:
    card: creature unit minion piece monster guy dude lad fella character troop
    cell: space square spot slot tile position location place
    board: field table battlefield grid play
    match: game
    pile: deck stack
    turn: go move
    start: beginning begin commencement outset top
    number: value side stat digit
    ability: effect text power skill
    row: line
    border: edge perimeter rim outside wall
    center: middle
    player: person people kid student pupil bloke
    opponent: rival foe enemy
    capture: take steal flip convert conquer beat eat claim grab nab snatch nick pinch swipe nobble gobble seize overcome vanquish prevail defeat flog
    play: place put drop summon lay cast deploy placement plonk slap position lay
    get: gain receive earn
    control: own hold occupy possess
    adjacent: neighboring touching
    end: finish conclusion close
    roll: throw toss
    duel: fight battle combat clash comparison
    die: dice
    each: every
    choose: pick select designate nominate target
    want: like wish choose please prefer
    swap: switch exchange trade
    owner: controller holder
    steal: nick pinch pilfer rob confiscate
    enter: surface appear emerge stride spawn entry
    increase: improve enhance empower bolster upgrade augment inspire level
    reduce: diminish forfeit drain sap deteriorate dock lessen
    destroy: annihilate obliterate crush smash slay shatter erase bin chuck expel eject vaporize pop
    discard: bin chuck scrap burn shed
    ally: mate buddy pal teammate comrade
    disabled: suspended suppressed nullified cancelled canceled inactive
    winner: victor champion
    rotate: rotation
    kind: sort suit element class
    favor: favour
