## The course of techniques, and its drills

course = Curso
course-about = Uma técnica de cada vez, a partir da mais simples: um exemplo e depois exercícios de uma só jogada.
course-unaided = { $count } sem ajuda
course-aided = Feito com ajuda
drill-example = Exemplo
drill-start = Praticar
drill-next = Mais um
drill-following = Próxima técnica
drill-none = nenhuma posição foi encontrada para esta técnica; tente de novo
drill-task-notes = Risque as notas que esta ideia elimina
drill-task-digit = Escreva um algarismo com esta ideia
drill-task-patch = Coloque um retalho com esta ideia
drill-nudge = Olhe o que está marcado. Outra dica mostra o raciocínio.
drill-look-at = Olhe para { $cell }.
drill-begun = Sim. O mesmo raciocínio risca mais.
drill-found = É essa a ideia
drill-other-idea = Está certo, mas não achamos um caminho curto até aí com esta ideia. Tente outra jogada.
drill-wrong-move = Isso não combina com a solução. Olhe de novo.
drill-wrong-note = Essa nota precisa ficar. Olhe de novo.
drill-placed = O que estava no tabuleiro continua nele.
