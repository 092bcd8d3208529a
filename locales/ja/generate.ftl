generate-cancelled = 作成を中止しました
generate-no-such-level = レベル{ $level }はありません。レベルは1〜{ $last }です
generate-futoshiki-grade = 不等式に難易度の区分はありません。代わりに不等号と初期数字の数を指定してください
generate-foreign-field = { $field ->
    [signs] 不等号
    [givens] 初期数字
    [shapes] 形の指定
    [numberless] 「?」の目印
    [symmetric] 点対称の目印
    [large] 大きな四角
    [layout] 黒マスの配置
   *[blocks] ブロック
}は「{ $owner }」の設定で、「{ $kind }」には使えません
generate-too-many-signs = { $side }×{ $side }の不等式に置ける不等号は{ $most }個までです。{ $count }個は置けません
generate-too-many-givens = { $side }×{ $side }の不等式に置ける初期数字は{ $most }個までです。{ $count }個は置けません
generate-clues-never-enough = 不等号と初期数字がこれほど少ないと、{ $side }×{ $side }の不等式は必ず複数解になります。数を増やしてください
generate-too-few-clues = この数の不等号と初期数字では、推測なしで解ける{ $side }×{ $side }の不等式が見つかりませんでした。数を増やしてください
generate-shikaku-size = 作成できる{ $grade ->
    [hard] 上級の
    [expert] 超上級の
   *[other] {""}
}「四角に切れ」は{ $least }×{ $least }〜{ $most }×{ $most }です。{ $cols }×{ $rows }は作れません
generate-too-many-blocks = ブロックは盤面の半分（ここでは{ $most }個）までです。{ $count }個は置けません
generate-too-many-numberless = 四角は2マス以上なので、「?」の目印は{ $most }個までです。{ $count }個は置けません
generate-shikaku-not-found = この数の「?」とブロックでは、{ $grade ->
    [easy] 初級
    [medium] 中級
    [expert] 超上級
   *[hard] 上級
}の{ $cols }×{ $rows }の「四角に切れ」が見つかりませんでした。数を減らすか、盤面を大きくするか、難易度を変えてください
generate-kakuro-size = 作成できる{ $grade ->
    [hard] 上級の
    [expert] 超上級の
   *[other] {""}
}カックロは、合計の行と列を含めて{ $least }×{ $least }〜{ $most }×{ $most }です。{ $cols }×{ $rows }は作れません
generate-patches-not-found = すべての条件を満たす{ $grade ->
    [easy] 初級
    [medium] 中級
    [expert] 超上級
   *[hard] 上級
}の{ $cols }×{ $rows }の「四角に切れ」が見つかりませんでした。条件を1つ外すか、サイズか難易度を変えてください
generate-no-such-technique = 「{ $kind }」に「{ $technique }」という手筋はありません。次から選んでください：{ $known }
generate-needs-grade = 「{ $technique }」が必要な問題は{ $grade ->
    [easy] 初級
    [medium] 中級
   *[hard] 上級
}になります。難易度の指定を外してください
generate-never-needed = この種類では「{ $other }」で必ず代用できるため、「{ $technique }」が必要な問題はありません。「{ $other }」を指定してください
generate-needs-size = 「{ $technique }」が必要になるのは、{ $least }×{ $least }以上の盤面だけです
generate-needs-not-found = 「{ $technique }」が必要な{ $cols }×{ $rows }の問題が見つかりませんでした。サイズを変えるか、ほかの条件を減らしてください
generate-too-few-squares = { $side }×{ $side }の不等式の答えは{ $most }通りしかなく、{ $count }問は作れません。数を減らすか、盤面を大きくしてください
generate-too-few-answers = この種類の盤面では、{ $found }問で答えの異なる問題が尽きました。数を減らすか、盤面を大きくしてください
generate-too-few-puzzles = この種類では、{ $found }問より先に新しい問題が見つかりませんでした。数を減らすか、盤面を大きくしてください
generate-kakuro-not-found = その難易度の{ $cols }×{ $rows }のカックロが見つかりませんでした。サイズかシードを変えてください
size-unreadable = サイズは、7のように一辺の長さか、10x12のように「列数x行数」で指定してください
generate-layout-too-large = 合計を作れる配置は、合計の行と列を含めて{ $most }×{ $most }までです。{ $cols }×{ $rows }は使えません
generate-layout-other-size = 配置が{ $cols }×{ $rows }で、指定のサイズと違います
generate-layout-not-filled = { $grade ->
    [any] この配置で唯一解になる合計が見つかりませんでした。白マスの広い所を黒マスで区切ってください
   *[other] この配置でその難易度になる合計が見つかりませんでした。難易度か配置を変えてください
}
generate-layout-unread = 配置を読み込めません：{ $cause }
generate-layout-mark = 配置は、黒マスを「#」、白マスを「.」で書きます。「{ $mark }」は使えません
generate-layout-ragged = この行は{ $count }マスですが、最初の行は{ $first }マスです
generate-no-time-zone = このコンピューターのタイムゾーンがわからないため、UTCの今日の日付を使います。--date で日付を指定できます
