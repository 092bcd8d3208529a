cli-write-failed = a gravação falhou: { $cause }
cli-no-seed = o sistema não forneceu uma semente aleatória ({ $cause }); indique uma com --seed
cli-type = Digite ou cole um quebra-cabeça e, ao terminar, pressione Ctrl+D em uma linha nova.
cli-type-windows = Digite ou cole um quebra-cabeça e, ao terminar, pressione Ctrl+Z e Enter em uma linha nova.
cli-seed = Criado com --seed { $seed }.
cli-unique = Esta é a única solução.
cli-multiple = Há várias soluções. A primeira diferença entre estas duas está na { $place }.
cli-none = Não há solução.
cli-undecided = Não foi decidido em { $seconds } s. Dê mais tempo com --time-limit.
cli-combos-impossible = a soma { $sum } é impossível: uma sequência de { $length } dá { sum-range }
cli-combos-none = Não resta nenhuma combinação.
cli-unopened = não foi possível abrir: { $cause }
cli-mark-givens = Com os algarismos preenchidos há uma só. Se forem impressos, marque-os como dados: digite [5] em vez de 5 ou, em JSON, ponha-os em “givens”.
cli-several-solutions-drawn = a saída padrão aceita uma só imagem; para ter um arquivo para cada uma, use convert --format svg --solutions --output-dir DIR
file-exists = { $name } já existe e fica como está; grave em outro lugar ou use --force
file-several-pictures = a saída padrão aceita uma só imagem; use --output-dir para ter um arquivo por quebra-cabeça
file-unwritable = não foi possível gravar { $name }: { $cause }
file-is-input = { $name } é uma das entradas e seria perdido; grave em outro arquivo
file-png-on-terminal = a saída padrão aceita um só PNG, e não em um terminal; use --output-dir para ter um arquivo por quebra-cabeça
file-solutions-need-pictures = --solutions pede --format svg ou --format png
file-no-solution = nenhuma solução foi desenhada para { $name }, pois { $flaw ->
    [multiple] há várias
    [none] não há nenhuma
   *[undecided] nenhuma foi encontrada a tempo
}

## check

check-both-piped = o quebra-cabeça e a resposta não podem vir ambos da entrada padrão; indique um arquivo para um deles
check-in-answer = a resposta, { $name }: { $cause }
check-one-answer = ela responde a um só quebra-cabeça; para corrigir vários, dê a cada um o seu “progress”
check-solved = Resolvido.
check-incomplete = Certo até aqui, mas não terminado.
check-wrong = Errado: nenhuma solução tem todas estas jogadas.
check-undecided = Não terminado, e não foi decidido a tempo se é possível terminar. Dê mais tempo com --time-limit.
check-score = Certos: { $right }. Errados: { $wrong }. Vazios: { $empty }.
check-mistakes = Fora da solução: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Regras quebradas: { $rules }.
check-rule-line = { $rule ->
    [row] linha
   *[column] coluna
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] a sequência horizontal de
    [down] a sequência vertical de
   *[cover] um só retalho adequado em
} { $cell }
