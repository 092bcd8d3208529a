import-paste = 問題の貼り付け・ドロップ
import-formats = テキストの盤面、puzz.linkのリンク、TathamのゲームID、pzprv3ファイル、JSONに対応。複数まとめても読み込めます。
import-file = ファイルを選ぶ
import-empty-file = ファイルが空か、読み込めません。
import-long = テキストが長すぎるため、ここには表示できません。
import-enter = または紙の問題を書き写す
import-kind = パズルの種類
import-auto = 自動
import-grid-which-kind = 不等号のない「不等式」か「四角に切れ」か判断できません。下で種類を選んでください
import-grid-areas = 「四角に切れ」だとすると、面積の合計が{ $total }なのにマスは{ $cells }個です。数字を確認するか、下で種類を選んでください
import-grid-unsolvable = 「四角に切れ」だとすると四角が収まらず、行が抜けているかもしれません。盤面を確認するか、下で種類を選んでください
import-more-errors = ほかに{ $count }件読み込めません。
import-count = { $count }問
import-cut = テキストには続きがあります。最初の{ $count }問だけを表示しています。
import-earlier = 前の問題
import-later = 次の問題
import-print-all = 問題集として印刷
import-merged = この問題の中断中のゲームに追加しました。「戻す」で取り消せます。

import-steps = 解説
import-print = 印刷
import-edit = 編集

verdict-waiting = 確認中…
verdict-none = 解なし
verdict-one = 唯一解
verdict-several = 複数解
verdict-unknown = 判定できず
verdict-one-about = 手がかりに矛盾はなく、答えは1つに決まります。
verdict-several-about = 2つの解で、{ $count ->
    [1] 印のマス（{ $cell }）
   *[other] { $cell }など印の{ $count }マス
}が異なります。その辺りの手がかりが抜けているかもしれません。
verdict-unknown-about = 判定の途中で探索の上限に達しました。このまま遊ぶことはできます。
verdict-other-mends = ほかの直し方：
verdict-no-sum = { $count ->
    [1] { $cell }に続く並びに合計がありません。
   *[other] 合計のない並びが{ $count }か所あります。最初は{ $cell }に続く並びです。
}
verdict-needs-givens = 記入済みの数字を含めると唯一解になります。問題に印刷されている数字ですか？
verdict-mark-printed = 印刷された数字にする
verdict-techniques = 必要な手筋：{ $names }。
verdict-grid = 合計のつじつまが合う直し方の候補：{ $ifs }。
verdict-if-colour = 「{ $cells }を{ $colour ->
    [black] 黒マス
   *[white] 白マス
}にする」

edit-title = エディター
edit-steps = 編集の手順
edit-step-grid = 盤面
edit-step-clues = 手がかり
edit-step-progress = 途中経過
edit-step-check = 確認
edit-clear = 最初から作る
edit-replaced = 「戻す」で前の編集内容に戻せます。
edit-symmetry = 対称
edit-symmetry-none = なし
edit-symmetry-turn = 点対称
edit-symmetry-mirror = 線対称
edit-sort = 印刷された数字ですか、自分で書いた数字ですか？
edit-sort-printed = 印刷
edit-sort-own = 自分
edit-given = このマスに数字が印刷されていれば、入力してください。
edit-no-notes = メモは、遊び始めると使えます。
edit-mend = 手がかりをタップすると変更できます。
edit-advice-grid = { $kind ->
    [kakuro] 上端の行と左端の列も数えます。次に、黒マスをタップするかなぞります。
   *[other] 紙の盤面に合わせてサイズを決めます。
}
edit-advice-clues = { $kind ->
    [futoshiki] 数字はマスをタップして入力。不等号は、とがった向きにスワイプします。
    [kakuro] 合計の欄をタップして入力します。
   *[shikaku] マスをタップして数字を入力します。
}
edit-advice-progress = { $kind ->
    [shikaku] わかっている四角をドラッグで描きます。
   *[other] わかっている数字を入力します。
}
edit-sum = { way-name }{ $length }マス：{ sum-range }
edit-sum-at = { $place }。{ $sum }
edit-sum-impossible = { $sum }は作れません。{ $length }マスの合計は{ sum-range }です。
edit-run-too-long = { $length }マスの並びは長すぎます。黒マスが抜けています。
edit-sums-left = 合計は残り{ $count }か所
edit-areas-left = 面積の合計：{ $total }/{ $cells }マス
edit-mend-grid = 印のマスをタップすると色が変わります。
edit-sum-to-mend = { $cell }の{ $sum }を直す
edit-areas-open = 面積の合計：{ $total }/{ $cells }マス、「?」{ $count }個
edit-colour = 白黒を切り替え
edit-fill = この配置で合計を自動作成
edit-not-filled = 合計を作れませんでした：{ $cause }。
edit-fill-gave-up = 時間内に合計を作れませんでした。白マスの広い所を黒マスで区切って、もう一度お試しください。
edit-pick-sum = 先に合計の欄を選んでください。
edit-border = 上端の行と左端の列は合計を書く場所なので、黒マスのままです。
edit-no-gap = そちら側は盤面の端です。
edit-skip = 次の合計
edit-unknown = 面積不明
edit-shape = 次の形
edit-block = ブロック
edit-sign-0 = 右のマスより小さい
edit-sign-1 = 右のマスより大きい
edit-sign-2 = 下のマスより小さい
edit-sign-3 = 下のマスより大きい
edit-cell-clashes = 矛盾あり
edit-cell-differs = 解によって異なる
edit-keys-futoshiki = キーボード：矢印で移動、数字で入力、< と > で右の不等号、AとVで下の不等号、Deleteで消去、Hでヒント。
edit-keys-kakuro = キーボード：矢印で移動、Enterで黒マスにするか合計の欄を切り替え、数字で入力、カンマで次の合計へ、Deleteで消去、Hでヒント。
edit-keys-shikaku = キーボード：矢印で移動、数字と ? で入力、Sで正方形、Tで縦長、Wで横長、Bでブロック、Enterで四角の角を指定、Deleteで消去、Hでヒント。
