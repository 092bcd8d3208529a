back = 戻る
close = 閉じる
cancel = キャンセル
home = ホーム
menu = メニュー
play = 遊ぶ
settings = 設定
level = レベル{ $level }
daily = 日替わり
lesson = レッスン
finished = クリア済み
paused = 中断中
locked = 未解放
making = 問題を作っています…
step-down = { $what }を減らす
step-up = { $what }を増やす
limit-most = 最大{ $most }
limit-least = 最小{ $least }
pan-by-touch = 2本指で盤面を動かせます
pan-by-wheel = スクロールで盤面を動かせます
trace-by-hold = 長押ししてなぞると、まとめてメモできます
zoom-in = 拡大
zoom-out = 縮小

date = { month-name }{ $day }日
month-title = { month-name }
month-name = { $month }月
weekday-short = { $day ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}

motto = 勘に頼らず解けるパズル
today-is = 今日 · { $date }
continue = 続きから
paused-all = { $count }件すべて表示
paused-fewer = 折りたたむ
list-newer = 新しい方へ
list-older = 古い方へ
list-page = { $page }/{ $pages }ページ
home-more = その他
home-bring = 手持ちの問題を解く
home-print = 問題集を印刷
about-futoshiki = 大小を頼りに数字を埋める
about-kakuro = 足し算のクロスワード
about-shikaku = 盤面を四角に切り分ける
race-title = カックロレース
about-race = 友だちやボットと合計探し
about-bring = 写真やPDFの問題にもヒント
about-print = 授業に、旅のお供に
discard = 破棄
discard-named = { $game }を破棄
discard-title = このゲームを破棄しますか？
discard-about = ここまでの手はすべて消えます。
discard-keep = 残す
game-own = 手持ちの問題
game-shared = 共有された問題

tab-levels = レベル
tab-daily = 日替わり
tab-free = フリー
tab-learn = 遊び方
review = 振り返り
progress = 成績
progress-about = タイムと使った手筋
levels-won = { $all }問中{ $won }問クリア
best-in = ベスト：{ $time }、{ share-hints }
best-untimed = ベスト：{ share-hints }
band-numbers = 数字
band-shapes = 形
band-blocks = ブロック
band-numberless = はてな
daily-about = みんなが同じ問題に挑戦
daily-archive = 過去30日分は、いつでも好きな順番で遊べます。
lesson-offer = 初めての方はレッスンから
lesson-about = 小さな盤面で2分ほど
lesson-start = 始める

free-start = 新しい問題
recipe-side = サイズ
recipe-cols = 列数
recipe-rows = 行数
recipe-grade = 難易度
recipe-signs = 不等号
recipe-givens = 初期数字
recipe-clues = 手がかり
clues-many = 多め
clues-some = ふつう
clues-fewest = 最少
recipe-needs = 使う手筋
recipe-needs-any = 指定なし
recipe-symmetric = 点対称
recipe-symmetric-about = 逆さにしても目印の位置が同じです。
recipe-large-patches = 大きな四角
recipe-large-patches-about = 目印が少なく、数字が大きくなります。
recipe-shapes = 形の指定
recipe-shapes-about = 目印が正方形・縦長・横長を示します。
recipe-numberless = 「?」の目印
recipe-blocks = ブロック

share = 共有
file-ready = ファイルができました
file-downloaded = ブラウザーのダウンロード一覧をご確認ください。
file-shared = 選んだ場所にファイルを送りました。
file-cancelled = ファイルは保存されませんでした。
file-failed = ファイルを渡せませんでした。もう一度お試しください。
file-save = 保存または送信
share-link = リンク
share-private = このアドレスは、このコンピューターでしか使えません。ほかの人を招くには、--host 0.0.0.0 を付けてQuadrilleを起動し、表示されるアドレスを開いてください。
share-qr = リンクのQRコード
share-copy = リンクをコピー
share-copied = コピーしました
share-send = 送る
share-board = 解いてみませんか：{ $game }
share-won = 「{ $game }」を{ share-hints }で解きました。あなたもどうぞ！
share-won-in = 「{ $game }」をタイム{ $time }、{ share-hints }で解きました。あなたもどうぞ！
share-hints = { $hints ->
    [0] ヒントなし
   *[other] ヒント{ $hints }回
}

combinations = 組み合わせ表
combinations-about = 合計ごとの数字の組み合わせ
combinations-look-up = 合計から調べる
combinations-sum = 合計
combinations-length = マス数
combinations-none = 組み合わせはありません。{ $length }マスの合計は{ sum-range }です。
combinations-single = 組み合わせが1通りの合計（{ $count }種類）
combinations-cells = { $count }マス

backup = バックアップ
backup-about = 記録はこのブラウザーに保存されています。ファイルに保存すると、手元に残したり、別の端末に取り込んだりできます。
backup-export = ファイルに保存
backup-import = ファイルを取り込む
backup-merged = { $taken ->
    [0] 取り込みました。新しいデータはありませんでした。
   *[other] 取り込みました。{ $taken }件のデータを追加・更新しました。
}{ $unreadable ->
    [0] { "" }
   *[other] { $unreadable }件は読み込めず、ファイルに残っています。
}
backup-unstored = ブラウザーの保存領域がいっぱいか使えないため、取り込んだ内容は保存されず、タブを閉じると消えます。ファイルは残しておいてください。
backup-parted = { $count }件のゲームで、双方に別々の手がありました。先に進んでいるほうを盤面に出しています。「戻す」でもう一方に戻せます。
backup-newer = 新しいバージョンのQuadrilleのバックアップです。アプリを更新してからお試しください。何も変更していません。
backup-damaged = Quadrilleのバックアップではないか、ファイルが壊れています。何も変更していません。

notice-no-page = そのページはありません。
notice-locked = レベル{ $level }は、前のレベルをクリアすると遊べます。
notice-day-closed = 遊べるのは過去30日分だけです。
durability-title = 記録をなくさないために
durability-expiring = Quadrilleをホーム画面に追加していない場合、1週間開かないとSafariが記録を削除します。
durability-evictable = 端末の空き容量が少なくなると、ブラウザーが記録を削除することがあります。
durability-framed = ほかのサイトの中で開いている場合、Safariを終了すると記録が消えます。
notice-file-large = 読み込める上限の16 MBを超えています。
notice-file-unreadable = ブラウザーがそのファイルを読み込めませんでした。
awaited = 少々お待ちください
awaited-about = 読み込みが終わりしだい開きます。レベル、日替わり、レッスンは今すぐ遊べます。
notice-reconnecting = 再接続しています。ゲームの内容は失われません。
notice-storage = ブラウザーの保存領域がいっぱいか使えません。このまま遊べますが、タブを閉じる前に「設定」でバックアップを保存してください。
notice-damaged = 保存データが{ $count }件壊れています。手を加えずに保管しています。
notice-newer = 新しいバージョンのQuadrilleの保存データが{ $count }件あります。手を加えずに保管しています。
