technique-naked-single = 残る数字は1つ
technique-naked-single-about = 入る数字が1つしかないマスは、その数字に決まります。
technique-hidden-single = 残る場所は1つ
technique-hidden-single-about = 行や列の中で1マスにしか入らない数字は、そのマスに決まります。
technique-sign = 不等号の両側
technique-sign-about = 小さい側は大きい側の最大値より小さく、大きい側は小さい側の最小値より大きくなります。
technique-sign-chain = 不等号の連鎖
technique-sign-chain-about = 不等号が続く所では、1マス進むごとに数字が1以上大きくなります。
technique-naked-pair = ペアの予約
technique-naked-pair-about = 行・列・並びの中で、2マスの候補が同じ2つの数字だけなら、残りのマスにその数字は入りません。
technique-hidden-pair = 隠れペア
technique-hidden-pair-about = 行や列の中で2つの数字が同じ2マスにしか入らないなら、そこにほかの数字は入りません。
technique-naked-set = セットの予約
technique-naked-set-about = 行・列・並びの中で、3マスの候補が合わせて3つ（4マスなら4つ）だけなら、残りのマスにその数字は入りません。
technique-hidden-set = 隠れセット
technique-hidden-set-about = 行や列の中で3つの数字が同じ3マス（4つなら4マス）にしか入らないなら、そこにほかの数字は入りません。
technique-fish = 井桁
technique-fish-about = ある数字が、2つの行で同じ2列にしか入らないなら、ほかの行ではその2列に入りません。3行以上でも、行と列が逆でも同じです。
technique-last-cell = 最後の1マス
technique-last-cell-about = 並びの最後の空きマスには、合計に足りない分が入ります。
technique-crossing = 合計の交差
technique-crossing-about = マスには、タテとヨコのどちらの並びでも使える数字が入ります。
technique-combinations = 組み合わせ
technique-combinations-about = 並びのマスには、その合計を作る組み合わせの数字しか入りません。
technique-needed-digit = 必須の数字
technique-needed-digit-about = 並びに欠かせない数字は、入るマスが1つだけならそこに決まります。
technique-pair = 2マスの和
technique-pair-about = 2マスで合計を作るときは、一方の候補からもう一方の候補が決まります。
technique-notes-combinations = 組み合わせの絞り込み
technique-notes-combinations-about = 各マスの候補から、合計を作る組み合わせを絞り込めます。
technique-high-low = 最大と最小
technique-high-low-about = 並びのほかのマスで作れる最大と最小の合計から、このマスの範囲が決まります。
technique-arrangement = 数字の配置
technique-arrangement-about = 並びの残りのマスをうまく埋められる数字だけが、候補に残ります。
technique-sum-difference = 合計の差
technique-sum-difference-about = ある範囲をタテとヨコで合計すると、その差ははみ出したマスの分になります。
technique-only-shape = 形は1通り
technique-only-shape-about = 長方形の候補が1つしかない目印は、その長方形に決まります。
technique-only-owner = 届くのは1つ
technique-only-owner-about = 1つの目印からしか届かないマスは、その目印の四角に入ります。
technique-common-cells = 共通のマス
technique-common-cells-about = ある目印のどの長方形にも含まれるマスは、ほかの目印には使えません。
technique-stranded-cell = 孤立するマス
technique-stranded-cell-about = どの目印からも届かないマスを作ってしまう長方形は、置けません。
technique-contradiction = 仮定法
technique-contradiction-about = ある手を仮定して先を読みます。ルールに反したら、その手は誤りです。

step-group-at = { $apart ->
    [yes] （{ $at }）
    [letter] （{ $at }）
   *[no] {""}
}
# On screen a row or column has a letter for its label, which 行目 would not suit.
step-group = { $way ->
    [row] 第{ $label }行
    [column] 第{ $label }列
   *[other] { $label ->
        [0] { way-name }の並び
       *[other] { way-name }{ $label }
    }{ step-group-at }
}
step-group-opening = { step-group }
step-digit-range = { $least }〜{ $most }
# Every clause ends in a polite predicate, so it comes last in its sentence.
step-clauses = { $first }。{ $second }
step-cell-is = { $cells }は{ $digits }に決まります
step-cells-only = { $cells }の候補は{ $digits }だけです
step-cells-not = { $cells }に{ $digits }は入りません

step-so = よって、{ $what }。
step-so-placed = よって、{ $cell }は{ $digit }です。
step-already = { $cell }はすでに{ $digit }です。
step-could-be = { $cell }に{ $digits }は入るでしょうか。
step-so-far = 今のところ、{ $cell }の候補は{ $digits }です。
step-narrowed-earlier = ここまでの手順で、{ $cell }の候補は{ $digits }です。
step-excluded-earlier = ここまでの手順で、{ $cell }の候補から{ $digits }は消えています。
step-seen = { $cells }に{ $digits }は入りません（{ $lines ->
    [row] 同じ行
    [column] 同じ列
    [across] ヨコの並び
    [down] タテの並び
   *[both] 同じ行か列
}にあるため）。
step-seen-in-lines = まず、盤面にある{ $digits }を、同じ行と列の候補から消します。
step-seen-in-runs = まず、盤面にある{ $digits }を、同じ並びの候補から消します。
step-group-has = { step-group-opening }にはすでに{ $digits }があります。
step-in-group = { step-group }では、{ $what }。
step-no-home-crossed = { $digit }は{ step-no-home-because }ため、{ $crossed }には入りません。
step-no-home-shown = ここまでの手順で、{ $shown }の候補から{ $digit }は消えています。
step-no-home-because = { $way ->
    [row] 同じ列
    [column] 同じ行
   *[other] 交差する並び
}にすでにある
step-naked-set = { step-group }では、{ $cells }に{ $digits }しか入らないので、これらの数字はそこで使い切ります。

step-line-needs = { step-group-opening }にはまだ{ $digit }がありません。
step-hidden-set = { step-group }では、{ $digits }は{ $cells }にしか入らないので、そのマスはこれらの数字で埋まります。
step-fish-rows = 第{ $lines }行の{ $digit }は第{ $crossing }列にしか入りません。
step-fish-columns = 第{ $lines }列の{ $digit }は第{ $crossing }行にしか入りません。
step-fish-uses-columns = つまり、それらの列の{ $digit }は、これらの行で使い切ります。
step-fish-uses-rows = つまり、それらの行の{ $digit }は、これらの列で使い切ります。
step-signs-alone = 不等号から、{ $cells }は{ $count ->
    [1] { $others }
   *[other] それぞれ隣のマス
}より{ $way ->
    [above] 大きい
   *[below] 小さい
}数字です。
step-signs = 不等号から、{ $cells }は{ $count ->
    [1] {""}
   *[other] それぞれ
}{ $others }より{ $way ->
    [above] 大きく
   *[below] 小さく
}、{ $count ->
    [1] { $others }は
   *[other] 比べる相手はどれも
}{ $bound }です。
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = 不等号から{ $chain }で、{ $other }は{ $bound }です。
step-so-bounds = よって、{ $count ->
    [1] { $cells }は
   *[other] その{ $count }マスはどれも
}{ $bound }です。
step-bound-exactly = { $digit }
step-bound-at-least = { $digit }以上
step-bound-at-most = { $digit }以下

step-run-whole = { step-group-opening }は{ $count }マスなので、{ $what }。
step-run-rest = { step-group-opening }は残り{ $count }マスで{ $lacking }を作るので、{ $what }。
step-run-is = { step-group }の組み合わせは{ $sets }だけです。
step-rest-is = { step-group }はあと{ $lacking }で、組み合わせは{ $sets }だけです。
step-sets-are = 組み合わせは{ $sets }だけです
step-sets-use = 使える数字は{ $digits }だけです
step-sets-avoid = { $digits }は使えません
step-sets-with = { $digits }を使う組み合わせは{ $sets }だけです
step-so-combinations = よって、各マスには、それに合う数字だけが残ります。
step-keep-combinations = { $runs }の組み合わせにある数字だけを残します。
step-try-ways = 各マスに残る候補から、{ step-group }の埋め方を順に調べます。
step-compare-sums = { $across }のヨコの合計と、{ $down }のタテの合計を比べます。
step-each-has = どれにも{ $digit }が含まれます。
step-sets-all-have = { $digit }を必ず使います
step-then-whole = すると、この{ $count }マスでは、{ $what }。
step-then-rest = すると、残り{ $count }マスで{ $lacking }を作るとき、{ $what }。
step-no-cell-takes = どの空きマスにも{ $digits }は入りません
step-only-cell = { step-group-opening }は1マスだけなので、{ $cell }は{ $digit }です。
step-last-cell = { step-group-opening }はここまでの合計が{ $total }なので、最後のマス{ $cell }は{ $digit }です。
step-so-shared = よって、交差するマス{ $cell }は{ $digit }です。
step-pair-whole = { $first }と{ $second }の2マスで{ step-group }を作ります。
step-pair-rest = { $first }と{ $second }の2マスで、{ step-group }に足りない{ $total }を作ります。
step-pair-not-equal = 両方を{ $digit }にはできません。
step-others-at-most = { $cells }の合計は最大でも{ $terms } = { $total }です
step-others-at-least = { $cells }の合計は最小でも{ $terms } = { $total }です
step-lacks-and = { step-group-opening }はあと{ $lacking }で、{ $what }。
step-leaves-bound = すると、{ $cell }に入るのは{ $bound }です。
step-others-make = { $cells }で作れるのは{ $sets }だけです
step-leaves-unrepeated = { $repeated }では数字が重複するので、{ $cell }に入るのは{ $bound }です。
step-leaves-sum = 残り{ $count }マスで{ $rest }を作るので、{ $what }。
step-with-sets = { $sets }の場合、{ $what }。
step-cells-take = { $cells }で{ $digits }を{ $count ->
    [1] 使ってしまいます
   *[other] 使い切ります
}
step-cells-short = { $cells }に入る数字が{ $digits }しかありません
step-nothing-fits = { $cell }に入る数字がありません
step-only-home = { $digit }は{ $cell }にしか入りません
step-run-lacks = { step-group-opening }は、{ $count }マスで{ $lacking }を作る必要があります。
step-with-at-most = { $cell }が{ $digits }の場合、合計は最大でも{ $terms } = { $total }です。
step-with-at-least = { $cell }が{ $digits }の場合、合計は最小でも{ $terms } = { $total }です。
step-area-across = ヨコの並び{ step-group-at }は{ $count ->
    [1] {""}
   *[other] 、合わせて
}あと{ $total }です。
step-area-down = タテの並び{ step-group-at }は{ $count ->
    [1] {""}
   *[other] 、合わせて
}あと{ $total }です。
step-area-one = { $cell }以外の空きマスは共通なので、そのマスは{ $difference }です。
step-area-sum = { $first }と{ $second }以外の空きマスは共通なので、この2マスの合計は{ $difference }です。
step-area-equal = { $first }と{ $second }以外の空きマスは共通なので、この2マスは同じ数字です。
step-area-more = { $first }と{ $second }以外の空きマスは共通なので、{ $first }のほうが{ $difference }だけ大きくなります。
step-other-cell = 一方、{ $what }。

step-anchor = { $area }{ step-group-at }
step-the-anchor = { $anchor }
step-span = { $first }〜{ $last }
step-only-shape = { $anchor }の{ $shape ->
    [square] 正方形
    [tall] 縦長の長方形
    [wide] 横長の長方形
   *[any] 長方形
}で、{ $why ->
    [anchors] 盤面からはみ出さず、ほかの目印も含まない
    [blocks] 盤面からはみ出さず、ほかの目印やブロックも含まない
    [patches] ほかの四角と重ならない
   *[earlier] ここまでの手順で残った
}ものは1つだけです。
step-only-reaches = { $cell }に届くのは{ $anchor }だけです。
step-so-owned = よって、その四角は必ずこのマスを含みます。
step-so-all-owned = よって、どのマスも、そこに届く目印の四角に入ります。
step-always-covers = { $anchor }に残る長方形は、どれも{ $cells }を含みます。
step-so-closed = よって、{ $anchors }は{ $count ->
    [1] その
   *[other] それらの
}マスを使えません。
step-so-all-closed = よって、ほかの目印はそれらのマスを使えません。
step-reached-through = { $cell }に届く長方形は、必ず{ $cells }も含みます。
step-so-not-stranded = よって、{ $anchors }は{ $cell }抜きで{ $cells }を取れません（{ $cell }が孤立するため）。
step-one-rectangle-left = これで、{ $anchor }の長方形は1つに絞られます。
step-patch-is = その四角は{ $patch }で、横{ $width }マス、縦{ $height }マスです。
step-patch-is-cell = その四角は{ $patch }の1マスだけです。
step-overlaps = 長方形{ $patch }は、{ $anchor }の四角と重なります。
step-misfit = 四角は目印を1つだけ含み、ブロックを含まず、面積と形が目印に合うものです。長方形{ $patch }はこれを満たしません。

step-suppose-digit = { $cell }が{ $digit }だと仮定します。
step-suppose-patch = { $anchor }が長方形{ $span }を取ると仮定します。
step-suppose-then = すると、{ $what }。
step-by-sign = { $cell }は{ $other }より{ $way ->
    [above] 大きい
   *[below] 小さい
}ので、{ $what }。
step-by-repeat = { step-group }に{ $digits }が入ったので、{ $what }。
step-by-home = { step-group-opening }には{ $digit }が必要で、入るのは{ $cell }だけになります。
step-by-rest = { $cell }に{ $digit }は入りません。{ step-group }の残りが{ $sets }になり、入らないからです。
step-by-sum = { step-group }の条件から、{ $what }。
step-by-set = { step-group }では、{ $cells }で{ $digits }を使い切るので、{ $what }。
step-forced-patch = { $anchor }には長方形{ $span }しか残りません
step-forced-patch-to-reach = { $cell }に届くのは、{ $anchor }の長方形{ $span }だけになります
step-forced-cells = { $anchor }の四角は必ず{ $cells }を含みます
step-forced-together = { $cell }を含む四角は、必ず{ $cells }も含みます
step-broken-sign = しかしこれでは、不等号のとおりに{ $smaller }を{ $larger }より小さくできません。
step-broken-empty = しかしこれでは、{ $cell }に入る数字がなくなります。
step-broken-twice = しかしこれでは、{ step-group }で{ $digit }が重複します。
step-broken-cell = しかしこれでは、{ step-group }で{ $cell }に入る数字がなくなります。
step-broken-no-home = しかしこれでは、{ step-group }に必要な{ $digit }の入る場所がなくなります。
step-broken-total = しかしこれでは、{ step-group }の合計が{ $total }になります。
step-broken-full = しかしこれでは、{ step-group }が埋まる前に合計が{ $total }になります。
step-broken-last = しかしこれでは、{ step-group }の{ $cell }に必要な{ $lacking }が入りません。
step-broken-sum = しかしこれでは、{ step-group }のどの組み合わせもマスに合いません。
step-broken-whole = しかしこれでは、{ step-group }を作れません。{ $what }。
step-broken-rest = しかし、{ step-group }はあと{ $lacking }なのに、{ $what }。
step-broken-with = { $sets }の場合、{ $what }
step-broken-crowded = しかしこれでは、{ step-group }で{ $cells }に入る数字が{ $digits }しかありません。
step-broken-starved = しかしこれでは、{ $anchor }の四角を置く場所がなくなります。
step-broken-stranded = しかしこれでは、{ $cell }に届く長方形がなくなります。
step-rectangle-out = よって、{ $anchor }は長方形{ $span }を取れません。

## Not in books

step-hint-needs-digits = 途中経過に四角がありますが、これは数字を入れるパズルです
step-hint-needs-patches = 途中経過に数字がありますが、これは四角を置くパズルです
step-hint-other-size = 途中経過は{ $cols }×{ $rows }ですが、盤面は{ $width }×{ $height }です
step-hint-black-cell = 途中経過の{ $place }に数字がありますが、そこは黒マスです
step-hint-no-such-digit = 途中経過の{ $place }に{ $digit }がありますが、この盤面で使えるのは1〜{ $most }です
step-hint-patch-outside = { $place }の四角は、空であるか、盤面に収まりません
step-hint-off-board = { $place }への手は盤面の外です
step-review-unsolvable = この問題には解がないため、正しい手もありません

clash-given = { $cell }の{ $digit }
clash-sign = 不等号{ $smaller } < { $larger }
clash-sum = { $cell }の{ way-name }{ $sum }
clash-anchor = { $anchor }
clash-bare = マス{ $cell }
clash-totals = ヨコの合計をすべて足すと{ $across }、タテは{ $down }です。この2つは等しいはずです。
clash-totals-of-area = { $cell }から始まる白マスの範囲で、ヨコの合計をすべて足すと{ $across }、タテは{ $down }です。この2つは等しいはずです。
clash-areas = 数字の合計は{ $total }ですが、埋めるマスは{ $cells }個です。
clash-areas-short = 小さすぎる数字があるか、目印が抜けています。
clash-areas-and-open = 数字の合計は{ $total }で、「?」にも1マスずつ必要ですが、埋めるマスは{ $cells }個しかありません。
clash-clues = 次の手がかりは同時には成り立ちません：{ $clues }。
clash-cover = 次のすべてを同時に満たす切り方はありません：{ $clues }。
clash-no-fit = { $clues }に合う長方形がありません。
clash-no-reach = { $cell }にはどの目印も届きません。
clash-region = { $first }から{ $last }までのどこかで、手がかりが矛盾しています。
clash-somewhere = 手がかりが矛盾していますが、場所を1つに絞れません。誤りが複数あるかもしれません。
clash-mend = 1か所直せば解ができます。直し方の候補：{ $ifs }。
clash-mend-many = 1か所直して解を作る方法は、たくさんあります。例：{ $ifs }。
clash-if-number = { $clue }を{ $number }にする
clash-if-moved = { $clue }を{ $cell }に移す
clash-if-turned = { $clue }を逆向きにする
clash-if-shape = { $clue }を{ $shape ->
    [square] 正方形
    [tall] 縦長
   *[wide] 横長
}にする

difficulty-graded = { $grade }、レーティングは{ $rating }です。
difficulty-rated = レーティングは{ $rating }です。
difficulty-depth = 深さは{ $depth }、長さは{ $length }手順です。

cli-legend = { $cell }は{ $place }のマスを表します。
cli-idea = 使う手筋：{ $technique }。
cli-ending-solved = 盤面が完成しました。
cli-ending-stuck = どの手筋でも、ここから先には進めません。
cli-ending-undecided = ここで時間切れになりました。--time-limit で延長できます。
cli-ending-multiple = この問題には解が複数あるため、これ以上は決まりません。
cli-ending-none = この問題には解がありません。
cli-wrong-digit = { $cell }の{ $digit }は誤りです。まず消してください。
cli-wrong-patch = { $first }から{ $last }までの四角は誤りです。まず消してください。
cli-guess = この局面では誤りだと示す短い筋道がないため、推測の手です。
cli-review-digit = { $cell }の{ $digit }
cli-review-proved = { $played }：論理で確定（{ $technique }）。
cli-review-leap = { $played }：正解ですが、短い筋道は見つかりませんでした。
cli-review-wrong = { $played }：誤り。
cli-review-undecided = { $played }：時間切れ。
cli-review-summary = 論理で確定：{ $proved }、筋道不明：{ $leaps }、誤り：{ $wrong }。
cli-review-no-moves = 振り返る手がありません。「moves」に、入れた順で並べてください
