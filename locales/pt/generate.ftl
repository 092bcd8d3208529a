generate-cancelled = a criação foi cancelada
generate-no-such-level = o nível { $level } não existe; os níveis vão de 1 a { $last }
generate-futoshiki-grade = o Futoshiki não tem graus de dificuldade; escolhe antes o número de sinais e de números dados
generate-foreign-field = { $field ->
    [signs] os sinais
    [givens] os números dados
    [shapes] as formas
    [numberless] as âncoras «?»
   *[blocks] os blocos
} pertencem ao { $owner }, não ao { $kind }
generate-too-many-signs = num Futoshiki de { $side }×{ $side } cabem { $most } sinais, não { $count }
generate-too-many-givens = um Futoshiki de { $side }×{ $side } tem no máximo { $most } números dados, não { $count }
generate-clues-never-enough = com tão poucos sinais e números dados, um Futoshiki de { $side }×{ $side } tem sempre várias soluções; pede mais
generate-too-few-clues = com tão poucos sinais e números dados, não foi encontrado nenhum Futoshiki de { $side }×{ $side } que se resolva sem adivinhar; pede mais
generate-shikaku-size = um novo { $grade ->
    [hard] Shikaku difícil
   *[other] Shikaku
} vai de { $least }×{ $least } a { $most }×{ $most }; não pode ser { $cols }×{ $rows }
generate-too-many-blocks = os blocos podem ocupar até metade do tabuleiro: aqui { $most }, não { $count }
generate-too-many-numberless = um retalho tem pelo menos duas células, por isso cabem { $most } âncoras «?», não { $count }
generate-shikaku-not-found = não foi encontrado nenhum Shikaku { $grade ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
} de { $cols }×{ $rows } com tantas âncoras «?» e tantos blocos; pede menos, ou um tabuleiro maior, ou outra dificuldade
