"""What a `let` or a counter cannot be called.

These are the words of format 1. A later word must yield to a user's name, so it stays out.
"""

_WORDS = """
abs add again age allies and anticlockwise any around attack attacker award base_attack
base_defence base_defense be beyond board border capture captured card cards cascade cells
center centre clockwise column corners count counter counterclockwise defence defender defense
destiny diagonal direction drop duels east empty end enemies even face false flips forbid freely
fully give group hand hands highest hold id if in is it kind left let lowest match max may min
mod move next nobody north not number odd of on once one open opponents or owner pass place
placed play player players protect reach remove right rotate round row score seat side slot
south start sum swap terrain then to total true turn unchanged unless value victim walls wave
west when where wins with wrap
"""
RESERVED_WORDS = frozenset(_WORDS.split())

# The Portuguese words of format 2, without their accents. A later one yields too.
_PORTUGUESE = """
a abaixo abra abrir abs acima adiciona adicionar adicione adversarias adversarios alcance
aleatoriamente alem algum alguma aliadas aliados alvos anterior anula anular anule assento
atacante ataque ataque_base aura bloquear bloqueie borda bordas cantos captura capturadas
capturados capturar capturas capture carta cartas casas cascata centro coluna colunas com como
compra comprar compre conceda concede conceder contador dar de defensor defensora defesa
defesa_base defina definir desbloquear desbloqueie descarta descartar descarte destino deve
devem devolva devolver diagonalmente direcao direita distancia distribua distribuir dona dono
duelos dê e ela ele em entao entre entregar entregue escolha escolher escolhida escolhido
esconda esconder escondida escondido esquerda esta estao este esteja estiver estiverem existe
existem faca falsa falso fechar feche gira girar gire grupo ha horario id idade igual impar
inimigas inimigos jogada jogador jogadora jogadoras jogadores lado leste linha linhas livre
livremente livres luta lutam lutar lute maior mantida mao marcador max maximo menor min minimo
mod modulo monte mova move mover muros nao ninguem nordeste noroeste norte numero o oculta
ocultar oculte oculto oeste onda onde oponentes oposto orientacao ou par para paredes partida
pode podem ponha pontos pontuacao por posicao proiba proibida proibido proibir protege proteger
proteja pular pule quando quantidade remova remove remover resto revelar revele rodada sao se
seguinte seja sequencia sequencia_diagonal silencia silencie silencio sobre soma sudeste
sudoeste sul tabuleiro terreno tipo todos total totalmente trocar troque turno valor vazias
verdadeira verdadeiro viradas vitima vizinha vizinhas vizinho é
"""
RESERVED_IN_PORTUGUESE = frozenset(_PORTUGUESE.split())
