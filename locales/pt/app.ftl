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

## Tools. Six share a row on a phone: eight letters each at most.

undo = Desfazer
redo = Refazer
erase = Apagar
notes = Notas
fill = Anotar
hint = Dica
clear = Limpar

## Playing

pad = Algarismos
key-missing = { $digit }, { $missing ->
    [0] não falta nenhum
    [one] falta { $missing }
   *[other] faltam { $missing }
}
mistakes = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
advice-futoshiki = Põe 1 a { $top } uma vez em cada linha e coluna. O sinal aponta para o menor.
advice-kakuro = Escolhe uma célula branca. Cada sequência dá a sua soma, sem repetições.
advice-shikaku = Traça um retângulo à volta de cada âncora. O número é a área.
advice-notes = Notas ligadas: as teclas anotam algarismos pequenos.
advice-several = Este puzzle tem mais de uma solução. Qualquer uma serve.
keys-digits = Teclado: as setas movem, os algarismos escrevem, Shift e um algarismo faz uma nota, Delete apaga, N liga e desliga as notas, H dá uma dica, Ctrl+Z e Ctrl+Y desfazem e refazem.
keys-patches = Teclado: as setas movem, Enter marca um canto e depois o outro, Shift e uma seta estica um retalho, Delete remove-o, H dá uma dica, Ctrl+Z e Ctrl+Y desfazem e refazem.
refused-no-cell = Escolhe primeiro uma célula.
refused-given = Esse número é dado e não muda.
refused-note = Uma célula preenchida não leva notas.
refused-used-up = Já não falta nenhum { $digit } no tabuleiro.
refused-overlap = Ficaria por cima de outro retalho.
refused-block = Um retalho não pode cobrir um bloco.
refused-no-anchor = Um retalho precisa de uma âncora.
refused-two-anchors = Um retalho só leva uma âncora.
patch-corner = Agora escolhe o canto oposto.
patch-size = { $width } de largura, { $height } de altura: { $area ->
    [one] { $area } célula
   *[other] { $area } células
}
patch-wrong-area = O retalho a tracejado tem { $has ->
    [one] { $has } célula
   *[other] { $has } células
} e precisa de { $needs }.
patch-wrong-shape = O retalho a tracejado tem de ser { $shape ->
    [square] quadrado
    [tall] mais alto do que largo
   *[wide] mais largo do que alto
}.
menu-clear = Limpar o tabuleiro
menu-explain = Explicar a solução
menu-print = Imprimir este puzzle
menu-learn = Como jogar
link-broken = A ligação pode ter ficado cortada. Pede-a outra vez, inteira.

## Kakuro's two runs, under the board. Keep these very short.

run-lacks = { $lacks ->
    [0] faltam { $lacks }
    [one] falta { $lacks }
   *[other] faltam { $lacks }
}
run-cells = em { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}
run-over = { $over } a mais
run-under = { $under } a menos
run-repeats = repetição
run-complete = completa
run-no-sum = sem soma
run-strike = Riscar { $set }

## Hints and the step-by-step solution

hint-thinking = A pensar…
hint-mistake = Primeiro, um erro
hint-notes = Revê as tuas notas
hint-wrong-digit = O { $digit } na { $place } não faz parte da solução. Apaga-o antes de continuares.
hint-wrong-patch = O retalho de { $first } a { $last } não faz parte da solução. Remove-o antes de continuares.
hint-wrong-notes = As tuas notas na { $place } deixam de fora o algarismo certo.
hint-again = Toca outra vez em Dica para veres o contorno.
hint-folded = { $count ->
    [one] As tuas notas já mostram um passo anterior.
   *[other] As tuas notas já mostram { $count } passos anteriores.
}
ending-solved = Está tudo no lugar, e nada foi adivinhado.
ending-stuck = Nenhuma das nossas técnicas avança a partir daqui.
ending-multiple = Não é possível provar mais nada: este puzzle tem várias soluções.
ending-none = Este puzzle não tem solução: as pistas contradizem-se.
walkthrough = Passo a passo
walkthrough-end = Fim
step-of = Passo { $step } de { $steps }
step-first = Primeiro passo
step-back = Passo anterior
step-next = Passo seguinte
step-last = Ir para o fim
step-play = Reproduzir os passos
step-pause = Pausa

## The result

won = Resolvido!
won-alone = Sem dicas nem deslizes.
won-helped = Bem pensado.
won-lesson = E é só isto.
won-all = Este foi o centésimo nível.
result-time = Tempo
result-mistakes = Erros
result-hints = Dicas
next-level = Nível seguinte
next-daily = { $kind } do dia
next-free = Mais um
play-level = Jogar o nível { $level }
play-again = Jogar outra vez

## Sharing

share = Partilhar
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

## For screen readers. A cell's name is these phrases, joined by commas.

board = Tabuleiro de { $kind }, { $rows } por { $cols }
cell-row = Linha { $row }
cell-column = coluna { $col }
cell-empty = vazia
cell-given = { $digit }, dado
cell-notes = notas { $notes }
cell-broken = quebra uma regra
cell-mistake = erro
cell-smaller = menor do que { cell-side }
cell-larger = maior do que { cell-side }
cell-side = { $side ->
    [left] a célula à esquerda
    [right] a célula à direita
    [above] a célula de cima
   *[below] a célula de baixo
}
cell-black = preta
cell-run = { $sum ->
    [0] sem soma
   *[other] { $sum }
} { way-name } em { $length ->
    [one] { $length } célula
   *[other] { $length } células
}
cell-block = bloco
cell-anchor = âncora { $area ->
    [0] de área desconhecida
   *[other] { $area }
}
cell-patch = retalho com { $width } de largura e { $height } de altura
cell-patch-unfinished = retalho inacabado com { $width } de largura e { $height } de altura
said-written = { $digit } na { $place }.
said-mistake = Esse algarismo não faz parte da solução.
said-erased = Apagado.
said-undone = Desfeito.
said-redone = Refeito.
said-cleared = Tabuleiro limpo. Desfazer repõe tudo.
said-notes-on = Notas ligadas.
said-notes-off = Notas desligadas.
said-filled = Notas preenchidas.
said-lifted = Retalho removido.
said-corner-dropped = Canto desmarcado.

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
