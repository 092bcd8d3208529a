print-contents = 全{ $count }問 · { $kinds }
print-contents-heading = 目次
print-chapter = 第{ $number }章
print-solutions = 解答
print-notes = メモ
print-puzzles = { $count }問
print-untitled = { $kinds }
print-large = 大活字版
print-on-page = { $what ->
    [nudge] 糸口
   *[solution] 解答
}：{ $page }ページ
print-scan = 問題のQRコードを読み取ると、ヒントが見られます。
print-how = 「{ $kind }」の遊び方
print-how-futoshiki =
    どの行にもどの列にも、数字が1つずつ入るようにマスを埋めます。4×4の盤面なら1〜4、5×5なら1〜5を使います。
    マスの間の不等号は、とがった側が小さい数字です。差はいくつでもかまいません。
print-how-kakuro =
    すべての白マスに、1〜9の数字を1つずつ入れます。
    斜線の右上の数は右に続く白マスの合計、左下の数は下に続く白マスの合計です。このひと続きの白マスを「並び」と呼びます。
    1つの並びに、同じ数字は入りません。
print-how-shikaku =
    盤面を四角（長方形や正方形）に切り分けます。四角どうしは重ならず、余るマスもありません。
    どの四角にも目印が1つだけ入ります。目印の数字は、その四角のマスの数です。
print-example = 例題
print-example-legend = 解説ではマスを位置で表します。{ $cell }は{ $place }のマスです。
print-example-rest = 残りも同じようにして解けます。
print-combinations = カックロの組み合わせ表
print-combinations-about = 合計ごとに、使える数字の組み合わせを示します（順不同）。「124」は1と2と4のことです。太字は組み合わせが1通りしかないもので、解き始めるのに向いています。
print-combinations-cells = { $count }マス
print-nudges = 解く糸口
print-nudges-about = 解き始める場所と、その問題に必要な最も難しい手筋を示します。行は上から、列は左から、黒マスも含めて数えます。
print-nudge =
    解き始め：{ $place }
    手筋：{ $idea }
print-no-nudge = この問題に糸口はありません。
print-back-unique = どの問題も答えは1つ
print-back-example = ルールと例題の解説つき
print-back-nudges = 行き詰まったときの糸口つき
print-back-solutions = 巻末に全問の解答
print-multiple = 解が複数あります。
print-none = 解がありません。
print-undecided = 時間内に解けませんでした。
print-rules-futoshiki = 不等式：各行・各列に{ $side ->
    [0] 1から一辺のマス数までの数字
   *[other] 1〜{ $side }の数字
}を1つずつ入れます。不等号はとがった側が小さい数字です。
print-rules-kakuro = カックロ：白マスの並びに1〜9を重複なく入れて、合計を合わせます。右上の数はヨコの、左下の数はタテの合計です。
print-rules-shikaku = 四角に切れ：目印が1つずつ入るように、盤面を四角に切り分けます。数字は四角の面積です。
print-rules-shapes = 正方形・縦長・横長の目印は、四角の形も表します。
print-rules-unknown = 「?」の面積は自分で考えます。
print-rules-blocks = 斜線のマスは四角に含めません。

## Not in books

print-per-page = 1ページに載せられるのは1、2、4、6問のいずれかです。{ $count }問は指定できません
print-title-long = { $field ->
    [author] 著者名
   *[title] タイトル
}は{ $limit }文字以内にしてください
print-field = { $field ->
    [author] 著者名
    [front] 巻頭ページ
    [back] 巻末ページ
   *[title] タイトル
}
print-character = 問題集のフォントに「{ $text }」がありません。{ print-field }のこの文字を別の文字に置き換えるか、この文字のあるフォントをコマンドラインの --font で指定してください
print-picture = 問題集に画像は入れられません。{ print-field }から画像を除いてください
print-prose-long = 自分で書くページのテキストは{ $kilobytes } KBまでです
print-too-large = 問題{ $number }（{ $size }）は、数字が7ポイント未満になるため、この用紙に収まりません。{ $paper ->
    [none] 余白を小さくしてください
   *[other] 用紙「{ $paper }」なら収まります
}
print-gutter = { $pages }ページの本には、のどの余白がもっと必要です。とじしろは{ $millimetres }mmあれば十分です
print-fewer = 読める大きさにするため、{ $asked }問より少ないページがあります。最初は問題{ $number }のページです
print-not-large = 問題{ $number }は、ページいっぱいにしても数字が{ $points }ポイントです。大活字版には、大きな用紙か小さな問題が必要です
print-page-count = この本は{ $pages }ページですが、オンデマンド印刷の多くは{ $least }〜{ $most }ページにしか対応していません
print-title-left-out = タイトルを省きました：{ $cause }
print-order = 問題集の設定を読み込めません
print-count = アプリで作れる問題集は1〜{ $limit }問です
print-cells = アプリで作れる問題集は合計{ $limit }マスまでです。問題を少なくするか小さくしてください
print-cancelled = 印刷を中止しました
print-flawed = { $flaw ->
    [multiple] 解が複数あります
    [none] 解がありません
   *[undecided] 時間内に解けませんでした
}。問題集にもそう記します
print-no-qr = 読み取れるQRコードにするには大きすぎるため、QRコードは付けません
print-length = 「{ $text }」は長さとして読めません。10mmや0.5inのように書いてください
print-paper = 「{ $text }」は用紙として読めません。a4、a5、letterか、6x9inや170x240mmのようなサイズを指定してください
print-paper-size = ページの各辺は{ $least }〜{ $most } mmにしてください
print-no-room = 余白ととじしろを除いて、{ $width } × { $height } mm以上が必要です
print-same-puzzle = 問題{ $number }と同じです
print-same-answer = 問題{ $number }と答えが同じです
print-warning-alike = 問題{ $number }{ $others ->
    [0] {""}
   *[other] （ほか{ $others }問）
}：{ $cause }

print-warning = 問題{ $number }{ $id }：{ $cause }
print-not-written = 入力の一部を読み込めなかったため、{ $name } は書き出していません
print-terminal = PDFは端末に出力できません。-o でファイルを指定してください
print-in-file = { $name }：{ $cause }
print-font-unreadable = PDFに埋め込めるアウトラインを持つTrueType・OpenTypeフォントではありません
print-font-licence = このフォントのライセンスでは、PDFに埋め込めません
print-cover-is-book = 本文と表紙には別々のファイルが必要です
print-done = { $name } を書き出しました（{ $puzzles }問、{ $pages }ページ）。
print-qr-local = QRコードのリンク先 { $url } は、このコンピューターでしか開けません。--app-url に公開アドレスを指定するか、指定を外してください
