cli-write-failed = 書き込みに失敗しました：{ $cause }
cli-no-seed = システムから乱数のシードを取得できませんでした（{ $cause }）。--seed で指定してください
cli-type = 問題を入力するか貼り付け、終わったら改行してCtrl+Dを押してください。
cli-type-windows = 問題を入力するか貼り付け、終わったら改行してCtrl+Z、Enterの順に押してください。
cli-seed = --seed { $seed } で作成しました。
cli-unique = 解はこの1つだけです。
cli-multiple = 解が複数あります。この2つが最初に異なるのは{ $place }です。
cli-none = 解はありません。
cli-undecided = { $seconds }秒以内に判定できませんでした。--time-limit で延長できます。
cli-combos-impossible = 合計{ $sum }は作れません。{ $length }マスの合計は{ sum-range }です
cli-combos-none = 残る組み合わせはありません。
cli-unopened = 開けません：{ $cause }
cli-mark-givens = 記入済みの数字を含めると、解は1つだけです。問題に印刷された数字なら、初期数字として指定してください。5なら [5] と書くか、JSONでは「givens」に入れます。
cli-several-solutions-drawn = 標準出力に書ける画像は1枚です。別々のファイルにするには convert --format svg --solutions --output-dir DIR を使ってください
file-exists = { $name } はすでにあるため、変更していません。別の場所に書き出すか、--force を付けてください
file-several-pictures = 標準出力に書ける画像は1枚です。問題ごとのファイルにするには --output-dir を付けてください
file-unwritable = { $name } に書き込めません：{ $cause }
file-is-input = { $name } は入力ファイルのため、上書きすると失われます。別のファイルに書き出してください
file-png-on-terminal = 標準出力に書けるPNGは1枚で、端末には出力できません。問題ごとのファイルにするには --output-dir を付けてください
file-solutions-need-pictures = --solutions には --format svg か --format png が必要です
file-no-solution = { $name } は{ $flaw ->
    [multiple] 解が複数ある
    [none] 解がない
   *[undecided] 時間内に解が見つからなかった
}ため、解答を描いていません

check-both-piped = 問題と解答の両方を標準入力から読むことはできません。どちらかをファイルで指定してください
check-in-answer = 解答 { $name }：{ $cause }
check-one-answer = これは1問分の解答です。複数の問題を採点するには、それぞれに「progress」を付けてください
check-solved = 正解です。
check-incomplete = ここまでは正しいですが、未完成です。
check-wrong = 誤りです。この記入内容をすべて含む解はありません。
check-undecided = 未完成で、完成できるかどうかは時間内に判定できませんでした。--time-limit で延長できます。
check-score = 正解：{ $right }、誤り：{ $wrong }、空欄：{ $empty }。
check-mistakes = 正解と違う箇所：{ $entries }。
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = ルール違反：{ $rules }。
check-rule-line = { $number }{ $rule ->
    [row] 行目
   *[column] 列目
}
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $cell }{ $rule ->
    [across] からヨコの並び
    [down] からタテの並び
   *[cover] を含む正しい四角は1つ
}
