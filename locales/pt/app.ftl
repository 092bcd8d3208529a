## Words used in many places

back = Voltar
close = Fechar
cancel = Cancelar
home = Início
menu = Menu
play = Jogar
settings = Configurações
level = Nível { $level }
daily = Do dia
lesson = Lição
finished = concluído
paused = pausado
locked = bloqueado
making = Criando seu quebra-cabeça…
step-down = { $what }: menos
step-up = { $what }: mais
limit-most = No máximo { $most }
limit-least = No mínimo { $least }
pan-by-touch = Dois dedos movem o tabuleiro
pan-by-wheel = Role para mover o tabuleiro
trace-by-hold = Segure e arraste para anotar em várias células
zoom-in = Aumentar o zoom
zoom-out = Diminuir o zoom

## Dates

date = { $day ->
    [1] 1º
   *[other] { $day }
} de { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
weekday-short = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}

## Home

motto = Quebra-cabeças que nunca pedem chute
today-is = Hoje · { $date }
continue = Continuar
paused-all = Mostrar todos ({ $count })
paused-fewer = Mostrar menos
list-newer = Mais recentes
list-older = Mais antigos
list-page = Página { $page } de { $pages }
home-more = Mais
home-bring = Traga seu quebra-cabeça
home-print = Imprimir um livro
about-futoshiki = Maior ou menor, um de cada
about-kakuro = Palavras cruzadas de somas
about-shikaku = Corte o tabuleiro em retalhos
race-title = Kakuro Race
about-race = Ache a soma antes de amigos ou robôs
about-bring = Dicas a partir de uma foto ou PDF
about-print = Para a turma ou para a viagem
discard = Descartar
discard-named = Descartar { $game }
discard-title = Descartar este jogo?
discard-about = Você vai perder as jogadas que fez nele.
discard-keep = Manter
game-own = Seu quebra-cabeça
game-shared = Jogo compartilhado

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Níveis
tab-daily = Do dia
tab-free = Jogo livre
tab-learn = Aprender
review = Revisão
progress = Progresso
progress-about = Seus tempos e técnicas
levels-won = { $won } de { $all } resolvidos
best-in = Melhor resultado: { $time }, { share-hints }
best-untimed = Melhor resultado: { share-hints }
band-numbers = Números
band-shapes = Formas
band-blocks = Blocos
band-numberless = Pontos de interrogação
daily-about = O mesmo quebra-cabeça para todos
daily-archive = Os últimos 30 dias estão sempre abertos. Jogue em qualquer ordem, quando quiser.
lesson-offer = Primeira vez? Faça a lição
lesson-about = Dois minutos, um tabuleiro pequeno
lesson-start = Começar

## Free play

free-start = Novo quebra-cabeça
recipe-side = Tamanho
recipe-cols = Colunas
recipe-rows = Linhas
recipe-grade = Dificuldade
recipe-signs = Sinais
recipe-givens = Números dados
recipe-clues = Pistas
clues-many = Muitas
clues-some = Algumas
clues-fewest = O mínimo
recipe-needs = Exige
recipe-needs-any = Qualquer técnica
recipe-symmetric = Simétrico
recipe-symmetric-about = As âncoras ficam nos mesmos lugares de cabeça para baixo.
recipe-large-patches = Retalhos grandes
recipe-large-patches-about = Menos âncoras, com números maiores.
recipe-shapes = Formas
recipe-shapes-about = As âncoras indicam quadrado, alto ou largo.
recipe-numberless = Âncoras “?”
recipe-blocks = Blocos

## Sharing

share = Compartilhar
file-ready = Seu arquivo está pronto
file-downloaded = Procure o arquivo nos downloads do navegador.
file-shared = O arquivo foi para onde você escolheu.
file-cancelled = O arquivo não foi salvo.
file-failed = Não foi possível entregar o arquivo. Tente de novo.
file-save = Salvar ou enviar
share-link = Link
share-private = Este endereço só funciona neste computador. Para outras pessoas entrarem, inicie o Quadrille com --host 0.0.0.0 e abra o endereço que ele mostrar.
share-qr = QR code do link
share-copy = Copiar link
share-copied = Copiado
share-send = Enviar
share-board = Tente este: { $game }
share-won = Resolvi { $game }, { share-hints }. Sua vez!
share-won-in = Resolvi { $game } em { $time }, { share-hints }. Sua vez!
share-hints = { $hints ->
    [0] sem dicas
    [one] com { $hints } dica
   *[other] com { $hints } dicas
}

## Kakuro's reference page

combinations = Combinações
combinations-about = Os números que formam cada soma
combinations-look-up = Consultar uma soma
combinations-sum = Soma
combinations-length = Células
combinations-none = Nenhuma combinação: uma sequência de { $length } dá { sum-range }.
combinations-single = As { $count } somas com uma só combinação
combinations-cells = { $count } células

## Settings

backup = Backup
backup-about = Seu progresso fica neste navegador. Salve-o em um arquivo para não perdê-lo, ou para mesclá-lo em outro aparelho.
backup-export = Salvar em arquivo
backup-import = Mesclar um arquivo
backup-merged = { $taken ->
    [0] Pronto: o arquivo não tinha nada de novo.
    [one] Pronto: um registro foi adicionado ou atualizado.
   *[other] Pronto: { $taken } registros foram adicionados ou atualizados.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Um não pôde ser lido e continua no arquivo.
   *[other] { " " }{ $unreadable } não puderam ser lidos e continuam no arquivo.
}
backup-unstored = O armazenamento deste navegador está cheio ou bloqueado, então a mesclagem não foi salva. Ela dura até você fechar a aba. Guarde o arquivo.
backup-parted = { $count ->
    [one] Em uma partida, cada lado tinha jogadas próprias.
   *[other] Em { $count } partidas, cada lado tinha jogadas próprias.
} O lado mais adiantado está no tabuleiro, e “{ undo }” traz o outro de volta.
backup-newer = Esse backup é de um Quadrille mais recente. Atualize o aplicativo e tente de novo. Nada foi alterado.
backup-damaged = Esse arquivo não é um backup do Quadrille, ou está corrompido. Nada foi alterado.

## Notices

notice-no-page = Essa página não existe.
notice-locked = O nível { $level } abre quando você resolver o anterior.
notice-day-closed = Só os últimos 30 dias estão abertos.
durability-title = Proteja seu progresso
durability-expiring = O Safari o apaga após uma semana sem visitas, a menos que o Quadrille esteja na Tela de Início.
durability-evictable = Este navegador pode apagá-lo se faltar espaço no aparelho.
durability-framed = Dentro de outro site, o Safari só o guarda até ser encerrado.
notice-file-large = Isso passa de 16 MB, o máximo que o aplicativo lê.
notice-file-unreadable = O navegador não conseguiu ler esse arquivo.
awaited = Um momento
awaited-about = Esta tela abre assim que chegar. Os níveis, os desafios do dia e as lições já funcionam.
notice-reconnecting = Reconectando… Seu jogo está salvo.
notice-storage = O armazenamento deste navegador está cheio ou bloqueado. Você pode continuar jogando, mas salve um backup nas Configurações antes de fechar a aba.
notice-damaged = { $count ->
    [one] Um registro está corrompido. Ele fica guardado à parte, intacto.
   *[other] { $count } registros estão corrompidos. Eles ficam guardados à parte, intactos.
}
notice-newer = { $count ->
    [one] Um registro é de um Quadrille mais recente. Ele fica guardado à parte, intacto.
   *[other] { $count } registros são de um Quadrille mais recente. Eles ficam guardados à parte, intactos.
}
