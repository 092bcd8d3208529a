undo = 戻す
redo = やり直す
erase = 消す
notes = メモ
fill = 候補
hint = ヒント
hint-thinking = 考え中…
clear = 全消去
pencil = 下書き

pad = 数字
key-missing = { $digit }、残り{ $missing }個
mistakes = ミス{ $count }回
advice-futoshiki = 各行・各列に1〜{ $top }を1つずつ入れます。不等号はとがった側が小さい数字です。
advice-kakuro = 白マスを選びましょう。同じ数字を使わずに、並びの合計を合わせます。
advice-shikaku = ドラッグして目印を四角で囲みます。数字は面積です。
advice-notes = メモがオンです。キーで候補を小さく書き込めます。
advice-several = この問題には解が複数あります。どの解でもクリアです。
ending-none = 手がかりが矛盾しているため、この問題には解がありません。
keys-digits = キーボード：矢印で移動、数字で入力、Shift+数字でメモ、Deleteで消去、Nでメモの切り替え、Hでヒント、Ctrl+Zで戻す、Ctrl+Yでやり直す。
keys-patches = キーボード：矢印で移動、Enterで角と対角を指定、Shift+矢印で四角を広げる、Deleteで消去、Hでヒント、Ctrl+Zで戻す、Ctrl+Yでやり直す。
keys-read = スクリーンリーダーでは、Xで行、Yで列、Iでそのマスの並びや四角の中身と残り、Lで盤面の下の文を読み上げます。Shift+Hでヒントを1ページ戻します。
refused-no-cell = 先にマスを選んでください。
refused-given = 初期数字は変えられません。
refused-note = 数字の入ったマスにはメモできません。
refused-used-up = { $digit }はもうすべて盤面に入っています。
refused-overlap = ほかの四角と重なってしまいます。
refused-block = ブロックは四角に含められません。
refused-no-anchor = 四角には目印が1つ必要です。
refused-two-anchors = 四角に入る目印は1つだけです。
patch-corner = 次に対角のマスを選んでください。
patch-size = 横{ $width }×縦{ $height }：{ $area }マス
patch-wrong-area = 点線の四角は{ $has }マスです。{ $needs }マスにしてください。
patch-wrong-shape = 点線の四角は{ $shape ->
    [square] 正方形
    [tall] 縦長
   *[wide] 横長
}にしてください。
menu-clear = 盤面をすべて消す
menu-share-progress = 途中経過ごと共有
menu-checkpoint = 仮置きを始める
menu-checkpoint-about = 試してから、今の局面に戻れます
menu-pencil = 下書きの線
menu-pencil-about = つながるマスや境界をメモします
menu-singles = 候補が1つの{ $count }マスを埋める
menu-pause = 一時停止
pause-title = 一時停止中
pause-about = タイマーは止まっています。
pause-resume = 再開
menu-erase-notes = メモをすべて消す
menu-erase-lines = 下書きをすべて消す
said-marks-erased = 消しました。「戻す」で元に戻せます。
patches-left-over = すべての目印に四角がありますが、{ $count }マス余っています。どれかの四角がもっと大きいはずです。
menu-explain = 解き方を見る
menu-print = この問題を印刷
menu-learn = 遊び方
link-broken = リンクが途中で切れているかもしれません。全体を送り直してもらってください。

run-lacks = あと{ $lacks }
run-cells = （{ $cells }マス）
run-over = { $over }超過
run-under = { $under }不足
run-repeats = 重複あり
run-complete = 完成
run-impossible = 合う組み合わせなし
run-no-sum = 合計なし
run-strike = { $set }を消す

won = クリア！
won-alone = ヒントなし、ミスなしです。
won-reasoned = お見事です。
won-helped = ヒントを使って解けました。
won-explained = 解き方を見てから解けました。
won-lesson = 遊び方はこれだけです。
won-all = これが100番目のレベルでした。
result-time = タイム
result-mistakes = ミス
result-hints = ヒント
result-is-best = この問題の自己ベストです。
result-best = 自己ベスト：{ $figures }
hints = ヒント{ $count }回
next-level = 次のレベル
next-daily = 日替わりの{ $kind }
next-free = もう1問
play-level = レベル{ $level }を遊ぶ
play-again = もう一度

board = { $kind }の盤面、{ $rows }行{ $cols }列
board-about = 盤面で疑問符を押すと、キーの一覧を読み上げます。
cell-row = { $row }行
cell-column = { $col }列
cell-empty = 空き
cell-given = { $digit }、初期数字
cell-notes = メモ{ $notes }
cell-broken = ルール違反
cell-marked = 印あり
cell-mistake = ミス
cell-smaller = { cell-side }より小さい
cell-larger = { cell-side }より大きい
cell-side = { $side ->
    [left] 左
    [right] 右
    [above] 上
   *[below] 下
}のマス
cell-black = 黒マス
cell-run = { way-name }{ $length }マスで合計{ $sum ->
    [0] なし
   *[other] { $sum }
}
cell-block = ブロック
cell-anchor = 目印、面積{ $area ->
    [0] 不明
   *[other] { $area }
}
cell-patch = 横{ $width }縦{ $height }の四角
cell-patch-unfinished = 横{ $width }縦{ $height }の未完成の四角
said-marked = 印のあるマス：{ $places }。
said-written = { $place }に{ $digit }。
said-mistake = その数字は正解と違います。
said-erased = 消しました。
said-undone = 元に戻しました。
said-redone = やり直しました。
said-cleared = 盤面をすべて消しました。「戻す」で元に戻せます。
said-notes-on = メモオン。
said-notes-off = メモオフ。
said-filled = 候補をメモしました。
said-lifted = 四角を消しました。
said-corner-dropped = 角の指定を取り消しました。

read-smaller = 小なり
read-larger = 大なり
read-stretch = { $way ->
    [across] { $count ->
        [1] { $first }列
       *[other] { $first }列から{ $last }列
    }
   *[down] { $count ->
        [1] { $first }行
       *[other] { $first }行から{ $last }行
    }
}
read-lacks = { $way ->
    [across] この行
   *[down] この列
}に足りない数字は{ $count ->
    [0] ありません
   *[other] { $digits }です
}
read-sets = 組み合わせは{ $sets }です
read-patch = { $first }から{ $last }まで
read-open = 残りは{ $count }か所です。いちばん近いのは{ $place }です
