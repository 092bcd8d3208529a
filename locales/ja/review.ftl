review-working = ゲームを分析しています…
review-gone = そのゲームの手順は、このブラウザーに残っていません。
review-all-proved = { $count ->
    [1] 自分で入れた1手は、盤面から導ける手でした。
   *[other] 自分で入れた{ $count }手はすべて、盤面から導ける手でした。
}
review-proved = { $all }手のうち{ $count }手が、盤面から導ける手でした。
review-leaps = { $count }手は正解でしたが、短い筋道は見つかりませんでした。
review-wrong = { $count }手は誤りでしたが、後で直されました。
review-undecided = { $count }手は時間内に判定できませんでした。
review-hinted = { $count }手はヒントなどを使いました。
review-received = { $count }手は、初めから入っていたか、ほかの人の手です。
review-moments = 見直したい場面
review-whole = ゲーム全体
review-move = { $number }手目（全{ $all }手）
review-place = 場所は{ $place }。
review-closer = 詳しく見る
review-plot = 1手ごとの時間
review-untimed = 1手ごとの時間を記録する前のゲームです。
review-depth = この問題の深さ（難所の手ごわさ）は{ $depth }、長さ（解くまでの手順の数）は{ $length }です。
moment-pause = 一番の長考
moment-wrong = ミス
moment-leap = 勘が当たった？
moment-proved = 会心の一手
moment-pause-timed = { $number }手目の前に{ $time }考えました。どんな手があったか見てみましょう。
moment-pause-untimed = { $number }手目の前です。どんな手があったか見てみましょう。

move-digit = この{ $digit }
move-patch = この{ $cols }×{ $rows }の四角
move-proved = { $what }は「{ $technique }」で導けました。
move-leap = { $what }は正解でした。短い筋道は見つかりませんでしたが、読み切っていたならお見事です。
move-wrong = { $what }は、正解と違いました。
move-hinted = { $what }は、ヒントなどを使った手です。
move-received = { $what }は、初めから入っていたか、ほかの人の手です。
move-undecided = { $what }は、時間内に判定できませんでした。

attempt-task-pause = ここで手が止まりました。今なら確実な手が見つかりますか？
attempt-task-wrong = 理由を考えるか、確実な手を探してみましょう。
attempt-task-leap = 印の手には、短い筋道が見つかりませんでした。ここで確実な手を探してみましょう。
attempt-task-proved = 印の所は理詰めで決まります。わかりますか？
attempt-task-undecided = ここで確実な手を探してみましょう。
attempt-proved = はい、「{ $technique }」で導ける手です。
attempt-leap = 正解ですが、短い筋道は見つかりませんでした。
attempt-wrong = その手は正解と違います。別の手を試しましょう。
attempt-undecided = その手は時間内に判定できません。別の手を試しましょう。
attempt-instead = 確実だったのはこの手です：
attempt-instead-wrong = あなたの手を誤りだと示す短い筋道は見つかりませんでした。{ attempt-instead }
attempt-instead-leap = あなたの手を導く短い筋道は見つかりませんでした。{ attempt-instead }
attempt-no-proof = この局面では、短い筋道で導ける手が見つかりませんでした。
attempt-retry = やってみる
attempt-next = 次の場面
attempt-back = 振り返りに戻る
