ending-solved = 推測を使わずに、すべて埋まりました。
ending-stuck = このアプリの手筋では、ここから先には進めません。
ending-undecided = 手筋を試し終える前に時間切れになりました。
ending-multiple = この問題には解が複数あるため、これ以上は決まりません。
walkthrough = 解き方の解説
walkthrough-end = 終わり
step-of = 手順 { $step }/{ $steps }
step-first = 最初の手順
step-back = 前の手順
step-next = 次の手順
step-last = 最後へ
step-play = 手順を再生
step-pause = 一時停止

advice-swept = キーを押すと、{ $count ->
    [1] このマス
   *[other] この{ $count }マス
}にメモできます。
advice-digit-first = キーを選んでから、入れるマスを選びます。
advice-holding = マスをタップすると{ $digit }が入ります。
advice-holding-note = マスをタップするかなぞると、{ $digit }をメモできます。
advice-holding-eraser = マスをタップすると消せます。
said-singles = 数字を{ $count }個入れました。

checkpoint = 仮置き中
checkpoint-return = やめる
checkpoint-keep = 確定
said-checkpoint = 仮置きを始めました。ここからの手は、確定するまで仮のままです。
said-returned = 仮置きの前に戻りました。「やり直す」で試した手を復元できます。
said-kept = 試した手を確定しました。

advice-pencil = マスからマスへなぞるとつながり、線に沿ってなぞると境界になります。もう一度なぞると消えます。
pencil-neighbour = 隣のマスを選んでください。つなぐ、境界、なしの順に切り替わります。
said-pencil-off = 下書きオフ。
said-joined = つなぎました。
said-border = 境界を引きました。
cell-joined = { cell-side }とつながる
cell-apart = { cell-side }との間に境界

share-progress = ここまで解きました：{ $game }
progress-replaced = 共有された局面です。「戻す」で自分の局面に戻せます。
progress-damaged = リンクの途中経過が切れているか壊れているため、問題だけを開きました。
