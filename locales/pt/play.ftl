## Tools. Six share a row on a phone: eight letters each at most.

undo = Desfazer
redo = Refazer
erase = Apagar
notes = Notas
fill = Anotar
hint = Dica
hint-thinking = Pensando…
clear = Limpar
pencil = Lápis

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
advice-futoshiki = Coloque de 1 a { $top } uma vez em cada linha e coluna. O sinal aponta para o menor.
advice-kakuro = Escolha uma célula branca. Cada sequência dá a sua soma, sem repetições.
advice-shikaku = Desenhe um retângulo em volta de cada âncora. O número é a área.
advice-notes = Notas ativadas: as teclas anotam algarismos pequenos.
advice-several = Este quebra-cabeça tem mais de uma solução. Qualquer uma vale.
ending-none = Este quebra-cabeça não tem solução: as pistas se contradizem.
keys-digits = Teclado: as setas movem, os algarismos escrevem, Shift e um algarismo faz uma nota, Delete apaga, N ativa e desativa as notas, H dá uma dica, Ctrl+Z e Ctrl+Y desfazem e refazem.
keys-patches = Teclado: as setas movem, Enter marca um canto e depois o outro, Shift e uma seta estica um retalho, Delete o remove, H dá uma dica, Ctrl+Z e Ctrl+Y desfazem e refazem.
keys-read = Com um leitor de tela, X lê a linha, Y a coluna, I o que as linhas ou o retalho da célula têm e o que falta, e L o texto sob o tabuleiro. Shift e H volta uma página da dica.
refused-no-cell = Escolha uma célula primeiro.
refused-given = Esse número é dado e não muda.
refused-note = Uma célula preenchida não aceita notas.
refused-used-up = Não falta mais nenhum { $digit } no tabuleiro.
refused-overlap = Isso ficaria por cima de outro retalho.
refused-block = Um retalho não pode cobrir um bloco.
refused-no-anchor = Um retalho precisa de uma âncora.
refused-two-anchors = Um retalho só pode ter uma âncora.
patch-corner = Agora escolha o canto oposto.
patch-size = { $width } de largura, { $height } de altura: { $area ->
    [one] { $area } célula
   *[other] { $area } células
}
patch-wrong-area = O retalho tracejado tem { $has ->
    [one] { $has } célula
   *[other] { $has } células
} e precisa de { $needs }.
patch-wrong-shape = O retalho tracejado precisa ser { $shape ->
    [square] quadrado
    [tall] mais alto do que largo
   *[wide] mais largo do que alto
}.
menu-clear = Limpar o tabuleiro
menu-share-progress = Compartilhar com meu progresso
menu-checkpoint = Marcar um ponto de retorno
menu-checkpoint-about = Tente algo e volte para cá
menu-pencil = Linhas a lápis
menu-pencil-about = Anote quais células ficam juntas e onde passa uma divisa
menu-singles = { $count ->
    [one] Transformar a nota única em algarismo
   *[other] Transformar { $count } notas únicas em algarismos
}
menu-pause = Pausar
pause-title = Em pausa
pause-about = O cronômetro está parado.
pause-resume = Continuar
menu-erase-notes = Apagar todas as notas
menu-erase-lines = Apagar todas as linhas a lápis
said-marks-erased = Apagadas. Desfazer traz tudo de volta.
patches-left-over = Toda âncora tem um retalho, mas { $count ->
    [one] sobra uma célula
   *[other] sobram { $count } células
}. Algum retalho precisa ser maior.
menu-explain = Explicar a solução
menu-print = Imprimir este quebra-cabeça
menu-learn = Como jogar
link-broken = O link pode ter sido cortado. Peça de novo, inteiro.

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
run-impossible = nenhuma combinação
run-no-sum = sem soma
run-strike = Riscar { $set }

## The result

won = Resolvido!
won-alone = Sem dicas nem deslizes.
won-reasoned = Bem pensado.
won-helped = Concluído, com alguma ajuda.
won-explained = Concluído depois de ver a solução.
won-lesson = E é só isso.
won-all = Esse foi o centésimo nível.
result-time = Tempo
result-mistakes = Erros
result-hints = Dicas
result-is-best = Este é o seu melhor resultado aqui.
result-best = Seu melhor: { $figures }
hints = { $count ->
    [0] { $count } dicas
    [one] { $count } dica
   *[other] { $count } dicas
}
next-level = Próximo nível
next-daily = { $kind } do dia
next-free = Mais um
play-level = Jogar o nível { $level }
play-again = Jogar de novo

## For screen readers. A cell's name is these phrases, joined by commas.

board = Tabuleiro de { $kind }, { $rows } por { $cols }
board-about = No tabuleiro, o ponto de interrogação lista as teclas.
cell-row = Linha { $row }
cell-column = coluna { $col }
cell-empty = vazia
cell-given = { $digit }, dado
cell-notes = notas { $notes }
cell-broken = quebra uma regra
cell-marked = marcada
cell-mistake = erro
cell-smaller = menor que { cell-side }
cell-larger = maior que { cell-side }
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
said-marked = Células marcadas: { $places }.
said-written = { $digit } na { $place }.
said-mistake = Esse algarismo não faz parte da solução.
said-erased = Apagado.
said-undone = Desfeito.
said-redone = Refeito.
said-cleared = Tabuleiro limpo. Desfazer traz tudo de volta.
said-notes-on = Notas ativadas.
said-notes-off = Notas desativadas.
said-filled = Notas preenchidas.
said-lifted = Retalho removido.
said-corner-dropped = Canto desmarcado.

read-smaller = menor que
read-larger = maior que
read-stretch = { $way ->
    [across] { $count ->
        [1] Coluna { $first }
       *[other] Colunas { $first } a { $last }
    }
   *[down] { $count ->
        [1] Linha { $first }
       *[other] Linhas { $first } a { $last }
    }
}
read-lacks = { $way ->
    [across] Na linha
   *[down] Na coluna
} { $count ->
    [0] não falta nada
   *[other] falta pôr { $digits }
}
read-sets = Pode ser { $sets }
read-patch = De { $first } a { $last }
read-open = Ainda por fazer: { $count }. O mais próximo fica em { $place }
