cell-short = r{ $row }c{ $col }
cell-long = { $row }行{ $col }列
# Both lists are plain, and the sentence says how they are meant: か would be ambiguous before a negative.
list-and = { $others }、{ $last }
list-or = { $others }、{ $last }
list-comma = 、
full-stop = 。
sentence-gap = { "" }

kind-futoshiki = 不等式
kind-kakuro = カックロ
kind-shikaku = 四角に切れ
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
grade-expert = 超上級
shape-square = 正方形
shape-tall = 縦長
shape-wide = 横長
sum-range = { $length ->
    [9] { $most }のみ
   *[other] { $least }〜{ $most }
}
way-name = { $way ->
    [across] ヨコ
   *[down] タテ
}

## Not in books

error-on-line = { $line }行目：{ $cause }
error-date = 「{ $text }」は日付ではありません。YYYY-MM-DDの形で書いてください
error-size = 盤面が{ $rows }行{ $cols }列です。行数と列数はそれぞれ1〜{ $limit }にしてください
error-futoshiki-size = 不等式の盤面は3×3〜9×9です。{ $side }×{ $side }は使えません
error-futoshiki-square = 不等式の盤面は行数と列数が同じですが、これは{ $rows }行{ $cols }列です
error-given = { $place }の初期数字{ $given }は大きすぎます。この盤面で使えるのは1〜{ $side }です
error-sign-outside = { $first }と{ $second }の間の不等号が盤面の外にあります
error-sign-apart = { $first }と{ $second }の間に不等号がありますが、この2マスは隣り合っていません
error-sign-both-ways = { $first }と{ $second }の間に、逆向きの不等号が2つあります
error-white-border = { $place }が白マスですが、上端の行と左端の列は合計を書く場所です
error-no-white = このカックロには白マスがありません
error-givens-size = 初期数字は、盤面と同じ{ $rows }行{ $cols }列で指定してください
error-kakuro-given = { $place }の初期数字{ $given }は使えません。白マスに1〜9の数字を指定してください
error-run-too-long = { $place }から{ way-name }の並びが{ $length }マスあります。同じ数字は使えないため、9マスが上限です
error-sum-without-run = { $place }の{ way-name }の合計{ $sum }に続く白マスがありません
error-sum-impossible = { $place }の{ way-name }の合計{ $sum }は作れません。{ $length }マスの合計は{ sum-range }です
error-block-outside = { $place }のブロックが{ $cols }×{ $rows }の盤面の外にあります
error-anchor-outside = { $place }の目印が{ $cols }×{ $rows }の盤面の外にあります
error-anchor-on-block = { $place }の目印がブロックの上にあります
error-two-anchors = { $place }に目印が2つあります
error-area-zero = { $place }の目印の面積が0です。四角には1マス以上必要です
error-no-anchors = この「四角に切れ」には目印がありません

violation-repeat = { $line ->
    [row] 同じ行
    [column] 同じ列
    [across] ヨコの並び
   *[down] タテの並び
}で{ $digit }が重複しています。
violation-sign = 不等号に合いません。{ $small }は{ $large }より小さくありません。
violation-sum-over = 大きすぎます。{ way-name }{ $sum }の合計がすでに{ $total }です。
violation-sum-under = 足りません。{ way-name }{ $sum }の合計が{ $total }しかありません。
