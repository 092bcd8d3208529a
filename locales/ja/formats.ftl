read-nothing = パズルが見つかりません
read-several = ここから2問目が始まっていますが、読み込めるのは1問だけです
read-stray = 「{ $text }」はパズルではありません。盤面、JSON、リンク、ゲームIDのいずれかを指定してください
read-site = 「{ $text }」は読み込めません。対応するリンクは、puzz.linkとそのミラー、Simon TathamのUnequalとRectangles、Quadrilleのものです。盤面を入力するか、スクリーンショットを使ってください
read-binary = テキストではありません。UTF-8のプレーンテキストかCSVで保存してください
read-encoding = 文字コードがUTF-8ではありません。UTF-8（表計算ソフトでは「CSV UTF-8」）で保存してください
read-too-long = この問題は、1問の上限の4 MBを超えています
read-file-too-long = このファイルは上限の4 MBを超えています
read-failed = 読み込みに失敗しました：{ $cause }
read-unknown-kind = 「{ $name }」という種類のパズルはありません。futoshiki、kakuro、shikakuのいずれかを指定してください
read-genre = これは「{ $name }」の問題です。読み込めるのは、不等式、カックロ、四角に切れだけです
read-other-kind = これは「{ $expected }」ではなく「{ $found }」の問題です
read-area = { $place }の面積{ $area }は、どの盤面よりも大きい値です
read-sum = { $place }の合計{ $sum }は作れません。最大は45です
read-entry = { $place }に記入された{ $digit }は、1桁の数字ではありません
read-kakuro-cell = { $place }の「{ $text }」はカックロのマスとして読めません。白マスは「.」、黒マスは「#」、合計は 17\4 のように「タテ\ヨコ」で書いてください

json-syntax = JSONの{ $column }文字目に誤りがあります（{ $detail }）
json-cut-off = JSONが途中で切れています
json-open-array = ここで始まるJSONの配列が閉じられていません
json-missing = フィールド「{ $field }」がありません
json-several-links = このJSONオブジェクトには複数の問題へのリンクがあります。1問ずつ別のオブジェクトか行に分けてください
json-foreign = このJSONには「kind」も、マスの表も、問題へのリンクもありません。次のようなオブジェクトを指定してください：{"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = 「{ $field }」には、{ $field ->
    [kind] 引用符で囲んだfutoshiki、kakuro、shikakuのいずれか
    [givens] 行ごとの数字の配列（空きマスは0）
    [less] 不等号 [行, 列, 行, 列] の配列（0から数えます）
    [cells] 行ごとの文字列の配列（"." や "#" など）
    [anchors] {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"} のような目印の配列（0から数えます）
    [blocks] マス [行, 列] の配列（0から数えます）
    [progress] 行ごとの数字の配列（「四角に切れ」では [行, 列, 高さ, 幅] の配列）
    [moves] [行, 列, 数字] の配列（「四角に切れ」では [行, 列, 高さ, 幅] の配列）
   *[other] 1以上の整数
}を指定してください
json-rows = 「{ $field }」は{ $expected }行のはずですが、{ $found }行です
json-row = 「{ $field }」の{ $row }行目は{ $expected }マスのはずですが、{ $found }マスです
json-outside = 「{ $field }」の{ $field ->
    [less] 不等号
    [anchors] 目印
    [blocks] ブロック
    [moves] 手
   *[progress] 四角
} { $item } が盤面の外にあります
json-shape = { $place }の目印の形が「{ $name }」です。square、tall、wideのいずれかを指定してください
json-anchor-field = 目印に不明なフィールド「{ $name }」があります。使えるのはrow、col、area、shapeです

grid-missing = この見出しの後に盤面がありません
grid-rows = 盤面が上限の{ $limit }行を超えています
grid-columns = 盤面が上限の{ $limit }列を超えています
grid-ragged = { $row }行目は{ $expected }マスのはずですが、{ $found }マスです
grid-size = サイズは{ $size }と書かれていますが、下の盤面は横{ $cols }マス、縦{ $rows }マスです
grid-which-kind = 不等号のない「不等式」か「四角に切れ」か判断できません。盤面の上の行か --kind で種類を指定してください
grid-areas = 「四角に切れ」だとすると、面積の合計が{ $total }なのにマスは{ $cells }個です。数字を確認するか、盤面の上の行か --kind で種類を指定してください
grid-unsolvable = 「四角に切れ」だとすると四角が収まらず、行が抜けているかもしれません。盤面を確認するか、盤面の上の行か --kind で種類を指定してください
grid-gap = 盤面の途中の空白が、誤りか次の問題の始まりか判断できません。空白を除くか、問題ごとにタイトルを付けてください
grid-which-colour = { $place }の空欄が白マスか黒マスか判断できません。白マスに「.」を書くか、黒マスに「#」を書いてください
grid-header-or-row = この行がサイズか盤面の1行目か、面積からも判断できません。サイズは「Shikaku 2x3」のように、列数を先に書いてください
grid-margin = 空の行や列がマスか余白か判断できません。空きマスには「.」を書いてください
grid-run-together = マスの区切りがわかりません。間にスペースを入れてください
grid-cell = { $place }の「{ $text }」は、どのパズルのマスとしても読めません。空きマスは「.」、黒マスは「#」、カックロの合計は 17\4 のように「タテ\ヨコ」で書いてください
grid-shikaku-cell = { $place }の「{ $text }」は「四角に切れ」のマスとして読めません。空きマスは「.」、ブロックは「#」、目印は「6」「6t」「?」のように書いてください
grid-futoshiki-cell = { $place }の「{ $text }」は不等式のマスとして読めません。数字か、空きマスなら「.」を書いてください
grid-line = 「{ $text }」は、マスの行としても不等号の行としても読めません
grid-left-over = 「{ $text }」は、上の盤面の一部でも次の問題の始まりでもありません。修正するか、コメントなら行頭に // を付けてください
grid-list = [[2, 0], [0, 2]] のように、マスの配列を行ごとに並べた配列を指定してください
grid-no-signs = この不等式には不等号がなく、初期数字もないか重複しています。このまま読み込むには、上の行に「Futoshiki { $side }x{ $side }」と書いてください
grid-sign-at-end = { $place }の隣の不等号「{ $text }」は、片側にしかマスがありません
grid-sign-in-row = { $place }の隣の不等号「{ $text }」は、行と行の間に1行設けて書いてください
grid-sign-outside = これらの不等号が行と行の間にありません
grid-sign-astray = { $position }文字目の不等号「{ $text }」がどの列のものか判断できません。上下のマスと位置をそろえてください
grid-sign-tabs = これらの不等号は、タブの幅によって列が変わります。スペースで位置をそろえてください
grid-sign-list = 「{ $text }」は不等号の一覧として読めません。r1c2 < r1c3 のように、1から数えて書いてください
grid-sign-sheet = ここではマスとすき間を交互に並べ、列の間には < と >、行の間には ^ と v を書いてください
grid-progress = 「{ $text }」はこの盤面の手として読めません。{ $example } のように書いてください
grid-progress-below = 途中経過の行は盤面の上に書いてください

code-damaged = リンクが壊れているか、途中で切れています
code-newer = 新しいバージョンのQuadrilleで作られたリンクです
link-size = リンクにサイズがありません。「種類/列数/行数/本体」の形が必要です
link-short = 盤面が埋まる前にリンクが終わっています。途中で切れているかもしれません
link-long = リンクの内容が、そのサイズの盤面に収まりません
link-character = 「{ $text }」は、このリンクやゲームIDでは使えません
tatham-seed = 「{ $id }」は乱数のシードで、元のプログラムでしか問題にできません。コロンを含むゲームIDを使ってください
tatham-adjacent = これはUnequalのAdjacentモードで、不等式とは別のパズルです
tatham-save = 保存されたゲームが壊れているか、途中で切れています
tatham-length = ゲームIDには{ $found }マス分ありますが、{ $cols }×{ $rows }の盤面は{ $expected }マスです
tatham-item = { $place }の「{ $text }」は、数字の後にU、R、D、Lが続く形ではありません
tatham-edge = { $place }の「{ $text }」には、盤面の外を向く不等号があります
pzpr-short = pzprv3ファイルが盤面の途中で終わっています
pzpr-size = 「{ $text }」は行数や列数として読めません
pzpr-cell = { $place }の「{ $text }」は、pzprv3ファイルでは使えません

format-name = { $format ->
    [url] puzz.linkのリンク
    [tatham] TathamのゲームID
   *[pzprv3] pzprv3ファイル
}
write-kind = { format-name }では「{ $kind }」を表せません。テキストかJSONなら表せます
write-clue = { format-name }では{ $place }の{ $what ->
    [shape] 形
    [given] 初期数字
    [block] ブロック
    [unknown] 「?」
    [overlap] 重なり
   *[area] ような大きな面積
}を表せません。テキストかJSONなら表せます
write-app-url = アプリのアドレスは http:// か https:// で始め、スペースなしの{ $limit }文字以内にしてください
write-progress = この途中経過にはアプリで認められない記入があるため、リンクでは表せません。テキストかJSONなら表せます

answer-none = 横{ $cols }マス、縦{ $rows }マスの盤面の解答が見つかりません。埋めた盤面を1行ずつ書くか、「四角に切れ」では [行, 列, 高さ, 幅] の配列を指定してください
answer-rows = 解答は{ $expected }行のはずですが、{ $found }行です
answer-cell = { $place }の「{ $text }」は1桁の数字ではありません
answer-other-puzzle = 画像に、この問題がありません
check-no-place = 解答の{ $place }に{ $digit }がありますが、そこには入れられません
check-other-board = 種類かサイズの違う盤面の解答です
