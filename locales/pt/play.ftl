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
