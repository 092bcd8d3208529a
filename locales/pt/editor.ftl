## Pasting

import-paste = Cola ou larga um puzzle
import-formats = Uma grelha em texto, uma ligação puzz.link, um ID de jogo de Tatham, um ficheiro pzprv3 ou JSON. Podem ser vários de uma vez.
import-file = Escolher ficheiro
import-empty-file = Esse ficheiro está vazio ou não pode ser lido.
import-long = O texto é demasiado longo para aparecer aqui.
import-enter = Ou copia um do papel
import-kind = Tipo de puzzle
import-auto = Auto
import-doubt = isto pode ser um Futoshiki sem sinais ou um Shikaku cujas áreas não batem certo; escolhe o tipo abaixo
import-more-errors = { $count ->
    [one] Há mais um que não pode ser lido.
   *[other] Há mais { $count } que não podem ser lidos.
}
import-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
import-cut = O texto continua. Só aparecem os primeiros { $count } puzzles.
import-earlier = Puzzles anteriores
import-later = Puzzles seguintes
import-print-all = Imprimi-los como livro
import-merged = Juntou-se ao teu jogo em pausa neste tabuleiro. Podes desfazer.

## Tools

import-steps = Passos
import-print = Imprimir
import-edit = Editar

## The verdict

verdict-waiting = A verificar…
verdict-none = Sem solução
verdict-one = Uma solução
verdict-several = Várias soluções
verdict-unknown = Por decidir
verdict-one-about = As pistas batem certo e não deixam nada em aberto.
verdict-several-about = Duas delas diferem { $count ->
    [one] na célula marcada
   *[other] nas { $count } células marcadas
}, a começar em { $cell }. Pode faltar aí uma pista.
verdict-clash-mend = Teria solução:
verdict-clash-mend-many = Muitas alterações isoladas lhe dariam solução, por exemplo:
verdict-unknown-about = A pesquisa parou antes de chegar a uma conclusão. Podes jogá-lo na mesma.

## The editor

edit-title = Editor
edit-steps = Passos do editor
edit-step-grid = Grelha
edit-step-clues = Pistas
edit-step-progress = Já feito
edit-step-check = Verificar
edit-clear = Começar de novo
edit-replaced = Se desfizeres, volta o teu rascunho anterior.
edit-symmetric = Simétrico
edit-hint = Dica a partir daqui
edit-mend = Toca numa pista para a mudar.
edit-advice-grid = { $kind ->
    [kakuro] Conta também a linha de cima e a coluna da esquerda. Depois toca nas células pretas.
   *[other] Indica o tamanho da grelha impressa.
}
edit-advice-clues = { $kind ->
    [futoshiki] Toca numa célula para pôr um algarismo. Para um sinal, desliza para onde ele aponta.
    [kakuro] Toca numa soma e escreve-a.
   *[shikaku] Toca numa célula e escreve o seu número.
}
edit-advice-progress = { $kind ->
    [shikaku] Arrasta os retalhos que já tens.
   *[other] Junta os algarismos que já tens.
}
edit-sum = { $way ->
    [across] Horizontal
   *[down] Vertical
}, { $length ->
    [one] { $length } célula
   *[other] { $length } células
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } é impossível: uma sequência de { $length } soma { sum-range }.
edit-run-too-long = Uma sequência de { $length } é longa de mais: falta uma célula preta.
edit-sums-left = { $count ->
    [one] Falta { $count } soma
   *[other] Faltam { $count } somas
}
edit-areas-left = Células contadas: { $total } de { $cells }
edit-pick-sum = Escolhe primeiro uma soma.
edit-pick-open = Escolhe uma célula que leve um algarismo.
edit-border = A linha de cima e a coluna da esquerda ficam pretas, para as somas.
edit-no-gap = O tabuleiro acaba desse lado.
edit-skip = Soma seguinte
edit-unknown = Área desconhecida
edit-shape = Forma seguinte
edit-block = Bloco
edit-sign-0 = Menor do que a célula à direita
edit-sign-1 = Maior do que a célula à direita
edit-sign-2 = Menor do que a célula de baixo
edit-sign-3 = Maior do que a célula de baixo
edit-cell-clashes = em conflito
edit-cell-differs = difere entre soluções
edit-keys-futoshiki = Teclado: as setas movem, os algarismos escrevem, < e > põem o sinal à direita, A e V o sinal em baixo, Delete apaga, H dá uma dica.
edit-keys-kakuro = Teclado: as setas movem, Enter torna a célula preta ou passa à sua outra soma, os algarismos escrevem, a vírgula salta uma soma, Delete apaga, H dá uma dica.
edit-keys-shikaku = Teclado: as setas movem, os algarismos e ? escrevem, S, T e W dão a forma quadrada, alta ou larga, B põe um bloco, Enter marca os cantos de um retalho, Delete apaga, H dá uma dica.
