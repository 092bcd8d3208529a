## Words used in many places

back = Voltar
close = Fechar
cancel = Cancelar
home = Início
menu = Menu
play = Jogar
settings = Definições
level = Nível { $level }
daily = Diário
lesson = Lição
finished = concluído
paused = em pausa
locked = bloqueado
making = A criar o teu puzzle…
step-down = { $what }: menos
step-up = { $what }: mais
limit-most = No máximo { $most }
limit-least = No mínimo { $least }
pan-by-touch = Dois dedos movem o tabuleiro
pan-by-wheel = Role para mover o tabuleiro
zoom-in = Ampliar
zoom-out = Reduzir

## Dates

date = { $day } de { month-name }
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

motto = Puzzles em que nunca é preciso adivinhar
today-is = Hoje · { $date }
continue = Continuar
paused-all = Mostrar todos ({ $count })
paused-fewer = Mostrar menos
home-more = Mais
home-bring = Traz o teu puzzle
home-print = Imprimir um livro
about-futoshiki = Maior ou menor, um de cada
about-kakuro = Palavras cruzadas de somas
about-shikaku = Corta o tabuleiro em retalhos
about-race = Corrida às somas com amigos ou robôs
about-bring = Dicas para o do jornal
about-print = Para a turma ou para o comboio
discard = Descartar
discard-named = Descartar { $game }
discard-title = Descartar este jogo?
discard-about = Vais perder as jogadas que fizeste nele.
discard-keep = Manter
game-own = O teu puzzle
game-shared = Puzzle partilhado

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Níveis
tab-daily = Diário
tab-free = Jogo livre
tab-learn = Aprender
levels-won = { $won } de { $all } resolvidos
band-numbers = Números
band-shapes = Formas
band-blocks = Blocos
band-numberless = Pontos de interrogação
daily-about = O mesmo puzzle para todos
daily-archive = Os últimos 30 dias estão sempre abertos. Joga-os por qualquer ordem, quando quiseres.
lesson-offer = Primeira vez? Faz a lição
lesson-about = Dois minutos, um tabuleiro pequeno
lesson-start = Começar

## Free play

free-start = Novo puzzle
recipe-side = Tamanho
recipe-cols = Colunas
recipe-rows = Linhas
recipe-grade = Dificuldade
recipe-counts = Escolher as pistas
recipe-counts-about = Caso contrário, ficam só as que o raciocínio exige.
recipe-signs = Sinais
recipe-givens = Números dados
recipe-shapes = Formas
recipe-shapes-about = As âncoras indicam quadrado, alto ou largo.
recipe-numberless = Âncoras «?»
recipe-blocks = Blocos

## Sharing

share = Partilhar
file-ready = Seu arquivo está pronto
file-save = Salvar ou enviar
share-link = Ligação
share-qr = Código QR da ligação
share-copy = Copiar ligação
share-copied = Copiada
share-send = Enviar
share-board = Experimenta este: { $game }
share-won = Resolvi { $game }, { share-hints }. É a tua vez!
share-won-in = Resolvi { $game } em { $time }, { share-hints }. É a tua vez!
share-hints = { $hints ->
    [0] sem dicas
    [one] com { $hints } dica
   *[other] com { $hints } dicas
}

## Kakuro's reference page

combinations = Combinações
combinations-about = Os algarismos que dão cada soma
combinations-look-up = Procurar uma soma
combinations-sum = Soma
combinations-length = Células
combinations-none = Nenhuma combinação: uma sequência de { $length } dá { sum-range }.
combinations-single = As { $count } somas com uma só combinação
combinations-cells = { $count } células

## Settings

settings-play = Jogo
settings-look = Aspeto e idioma
setting-mistakes = Mostrar erros
setting-mistakes-about = Marca os algarismos que não fazem parte da solução. As regras quebradas veem-se sempre.
setting-clock = Relógio
setting-clock-about = Mostra o teu tempo durante o jogo e no fim.
setting-combinations = Combinações do Kakuro
setting-combinations-about = Mostra as combinações das duas sequências selecionadas.
setting-fill = Botão «Anotar»
setting-fill-about = Anota por ti os algarismos possíveis.
setting-theme = Tema
theme-system = Automático
theme-light = Claro
theme-dark = Escuro
setting-language = Idioma
language-automatic = Automático
settings-about = Quadrille { $version }. Sem conta, sem anúncios, sem rastreio.
backup = Cópia de segurança
backup-about = O teu progresso fica neste navegador. Guarda-o num ficheiro para não o perderes, ou para o juntares ao de outro aparelho.
backup-export = Guardar num ficheiro
backup-import = Juntar um ficheiro
backup-merged = { $taken ->
    [0] Feito: o ficheiro não tinha nada de novo.
    [one] Feito: um registo foi adicionado ou atualizado.
   *[other] Feito: { $taken } registos foram adicionados ou atualizados.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Um não pôde ser lido e fica no ficheiro.
   *[other] { " " }{ $unreadable } não puderam ser lidos e ficam no ficheiro.
}
backup-newer = Essa cópia é de um Quadrille mais recente. Atualiza a aplicação e tenta de novo. Nada foi alterado.
backup-damaged = Esse ficheiro não é uma cópia do Quadrille, ou está danificado. Nada foi alterado.

## Notices

notice-no-page = Essa página não existe.
notice-locked = O nível { $level } abre quando resolveres o anterior.
notice-day-closed = Só os últimos 30 dias estão abertos.
notice-reconnecting = A restabelecer a ligação… O teu jogo está a salvo.
notice-storage = O armazenamento deste navegador está cheio ou bloqueado. Podes continuar a jogar, mas guarda uma cópia nas Definições antes de fechares o separador.
notice-damaged = { $count ->
    [one] Um registo está danificado. Fica guardado à parte, tal como está.
   *[other] { $count } registos estão danificados. Ficam guardados à parte, tal como estão.
}
notice-newer = { $count ->
    [one] Um registo é de um Quadrille mais recente. Fica guardado à parte, tal como está.
   *[other] { $count } registos são de um Quadrille mais recente. Ficam guardados à parte, tal como estão.
}
