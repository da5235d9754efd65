# Faults in content, settings and records. Each id is the start of the English in the code.

problem = { $place }：{ $what }
problem-row = { $at }行目
problem-line = { $at }行目
problem-column = 列 { $at }

## Files

problem-upload = アップロード
problem-content = コンテンツ
problem-pictures = 画像
problem-name-sheet-title = { $name }のシート{ $title }
problem-what-is-larger-than-the-limit-of-limit-mb = { $what }が上限の{ $limit } MBを超えています
problem-the-file = ファイル
problem-the-upload = アップロードの合計
problem-the-content = コンテンツ
problem-their-total = 合計
problem-the-picture = 画像
problem-the-stored-picture = 保存された画像
problem-the-workbook = ブック
problem-the-unpacked-workbook = 展開後のブック
problem-this-is-a-workbook-with-the-name-of-a-text = テキストファイルの名前が付いたブックです。拡張子を .xlsx か .ods にしてください
problem-none-of-the-games-files-is-here-it-has-choices = このゲームのファイルが一つもありません。使えるのは { $choices } です
problem-this-sheet-is-a-text-keep-all-of-its-lines = このシートはテキストです。すべての行を一つの列に入れてください
problem-the-file-is-not-utf-8-and-was-read-as = UTF-8ではないため、{ $guessed }として読みました
problem-the-file-has-more-than-the-limit-of-limit-lines = 行数が上限の{ $limit }を超えています
problem-the-file-has-more-than-the-limit-of-limit-rows = 行数が上限の{ $limit }を超えています
problem-the-file-has-more-than-the-limit-of-limit-columns = 列数が上限の{ $limit }を超えています
problem-it-is-ignored-as-label-stands-for-file = { $label }を{ $file }として読むため、これは無視します
problem-the-sheet-is-hidden-and-is-ignored = 非表示のシートなので無視します
problem-it-is-not-read-as-named-as-it-has-no = 「id」列のある見出し行がないため、{ $named }としては読みません
problem-the-game-has-no-such-file-advice = このゲームにそのファイルはありません。{ $advice }
problem-there-are-more-than-the-limit-of-limit-files = ファイル数が上限の{ $limit }を超えています
problem-label-stands-for-file-too-keep-one-of-them = { $label }も{ $file }に当たります。どちらか一つにしてください
problem-it-is-read-as-file-in-place-of-the-games = ゲームの{ $file }の代わりに読みます。違う場合は外してください
problem-there-is-no-such-file-or-folder = そのファイルやフォルダーはありません
problem-the-file-cannot-be-read-strerror = ファイルを読めません
problem-it-cannot-be-read-strerror = 読み込めません
problem-two-files-are-called-name = 「{ $name }」という名前のファイルが二つあります
problem-it-is-based-on-the-edition-edition-and-is-played = { $edition }版を元にしていますが、{ $other }版で遊びます
problem-is-this-another-games-content-it-has-theirs-and-id = 別のゲームのものではありませんか。{ $theirs } がありますが、このゲームのファイルは { $ours } です
problem-the-content-is-not-an-object-of-files = ファイルの集まりになっていません
problem-the-content-is-not-json = JSONではありません
problem-the-file-is-missing = ファイルがありません
problem-the-file-is-not-a-text = テキストではありません
problem-the-file-is-empty = ファイルが空です
problem-the-game-cannot-be-built-from-it-fault = これではゲームを組み立てられません
problem-save-it-as-csv-utf-8-or-as-a-workbook = CSV UTF-8かブックとして保存してください
problem-the-file-is-utf-8-but-this-line-is-not = ファイルはUTF-8ですが、この行は違います。入力し直して、{ $advice }
problem-the-files-encoding-is-not-known-advice = 文字コードが分かりません。{ $advice }
problem-the-file-may-be-in-one-or-in-other-advice = 文字コードが{ $one }か{ $other }か判断できません。{ $advice }
problem-the-file-is-cut-off-or-is-not-text-advice = 途中で切れているか、テキストではありません。{ $advice }
problem-a-quotation-mark-is-unclosed-or-misplaced-inside-a-quoted = 引用符が閉じていないか、位置が違います。引用符で囲んだセルの中では二つ重ねて（""）書いてください

## Workbooks

problem-the-workbook-is-damaged-or-is-not-from-excel-or = ブックが壊れているか、ExcelやLibreOfficeのものではありません。.xlsx か .ods で保存してください
problem-the-workbook-is-in-the-old-xls-format-or-locked = 古い .xls 形式か、パスワード付きのブックです。.xlsx か .ods で保存してください
problem-the-cells-formula-gives-an-error = セルの数式がエラーになっています
problem-the-cells-formula-has-no-stored-result-open-the-workbook = 数式の結果が保存されていません。ブックを開いて保存し直してください
problem-the-spreadsheet-made-the-date-date-of-this-cell-format = 表計算ソフトがこのセルを日付（{ $date }）に変えました。書式を文字列にして入力し直してください
problem-the-sheet-title-goes-past-the-limit-of-rows-rows = シート「{ $title }」が上限の{ $rows }行・{ $columns }列を超えています
problem-a-cell-is-longer-than-the-limit-of-limit-characters = 上限の{ $limit }文字を超えるセルがあります
problem-the-workbook-has-more-than-the-limit-of-limit-sheets = シート数が上限の{ $limit }を超えています
problem-the-workbook-has-more-than-the-limit-of-limit-filled = 入力済みのセルが上限の{ $limit }個を超えています
problem-the-workbook-has-more-than-the-limit-of-limit-merged = 結合セルが上限の{ $limit }個を超えています

## Rows and columns

problem-the-row-has-more-cells-than-the-header-put-a = 見出しよりセルが多い行です。カンマを含む文は引用符で囲んでください
problem-the-row-is-shorter-than-the-header-is-it-cut = 見出しより短い行です。途中で切れていませんか
problem-the-file-has-a-header-and-no-rows = 見出しだけで、行がありません
problem-the-rows-are-not-a-list-of-objects = 行がオブジェクトのリストになっていません
problem-the-game-has-no-such-column-and-ignores-it = このゲームにない列なので無視します
problem-the-column-is-taken-for-your-own-notes-and-is = この列はご自身のメモとみなして無視します：{ $why }
problem-this-looks-like-a-row-of-totals-delete-it = 合計の行のようです。削除してください
problem-name-is-already-the-id-of-row-first = 「{ $name }」はすでに{ $first }行目のidです
problem-id-is-already-use = 「{ $id }」はすでに{ $use }として使われています
problem-a-word-of-the-rules = ルールの用語
problem-an-id-in-file = { $file }のid
problem-other-has-the-id-id-too-and-its-name-is = { $other }にもid「{ $id }」があり、そちらの名前が表示されます
problem-there-is-no-header-row-with-a-column-id = 「id」列のある見出し行がありません
problem-the-column-name-holds-a-value-of-the-wrong-type = 「{ $name }」列の値の型が違います
problem-two-columns-have-this-name = 同じ名前の列が二つあります
problem-the-column-is-missing-is-close-meant-to-be-name = 列がありません。「{ $close }」は「{ $name }」の間違いではありませんか
problem-the-column-name-is-not-known-advice = 「{ $name }」という列はありません。{ $advice }
problem-the-column-is-missing = 列がありません
problem-the-column-is-missing-and-is-read-as-empty = 列がないため、空として読みます
problem-the-rows-come-to-more-than-the-limit-of-limit = 枚数の合計が上限の{ $limit }を超えています

## Cells

problem-choose-from-choices = { $choices } から選んでください
problem-did-you-mean-name = 「{ $name }」のことですか
problem-advice-meaning = { $advice } ({ $meaning })
problem-there-is-nothing-to-choose-from = 選べるものがありません
problem-the-cell-needs-a-text-in-at-least-one-language = 少なくとも一つの言語で文が必要です
problem-the-cell-is-longer-than-the-limit-of-limit-characters = セルが上限の{ $limit }文字を超えています
problem-the-cell-is-empty-and-needs-a-value = セルが空です。値が必要です
problem-text-is-not-known-advice = 「{ $text }」は使えません。{ $advice }
problem-name-is-not-known-advice = 「{ $name }」は見つかりません。{ $advice }
problem-text-is-not-a-whole-number = 「{ $text }」は整数ではありません
problem-the-cell-holds-the-unprintable-character-code-retype-it = 表示できない文字（{ $code }）が入っています。入力し直してください
problem-the-cell-holds-the-spreadsheet-error-text = セルがエラー（{ $text }）になっています
problem-text-may-be-thousands-or-a-decimal-write-it-with = 「{ $text }」は{ $thousands }とも小数とも読めます。数字だけで書いてください
problem-text-is-neither-yes-nor-no = 「{ $text }」は「はい」でも「いいえ」でもありません
problem-text-is-not-an-id-use-up-to-limit-letters = 「{ $text }」はidにできません。空白を入れず、文字・数字・ハイフンで{ $limit }字以内にしてください
problem-number-is-not-between-low-and-high = { $number }は{ $low }から{ $high }の範囲外です
problem-number-is-not-one-of-choices = { $number }は { $choices } のどれでもありません

## Abilities

problem-at-word-reason = 「{ $word }」の箇所：{ $reason }
problem-fault-the-nearest-sentence-is-sentence-which-would-print-text = { $fault }。最も近い文は「{ $sentence }」で、英語では「{ $text }」と印刷されます
problem-the-line-stops-after-it-and-could-go-on-with = 行が途中で終わっています。続けられるのは { $shown } です
problem-it-cannot-stand-at-the-start-where-there-could-be = 行頭には置けません。置けるのは { $shown } です
problem-it-cannot-stand-after-before-where-there-could-be-shown = 「{ $before }」の後には置けません。置けるのは { $shown } です
problem-the-line-should-end-after-before = 行は「{ $before }」で終わる必要があります
problem-a-line-on-place-can-only-have-no-timing = この種類のカードは使ったときに働くので、タイミングは書けません
problem-a-line-on-place-can-only-have-allowed = この種類のカードで使えるタイミングは { $words } だけです{ $bare ->
    [yes] （省略もできます）
   *[no] { "" }
}
problem-a-cell-may-have-n-lines = 一つのセルは{ $n }行までです
problem-a-line-may-have-n-words-and-marks-and-this = 一行の語と記号は{ $n }個までで、ここで超えています
problem-a-number-may-be-at-most-n = 数は{ $n }までです
problem-content-may-have-n-different-abilities = 能力は{ $n }種類までです
problem-a-line-may-count-things-n-times = 一行で数えられるのは{ $n }回までです
problem-steps-may-be-nested-n-deep = 手順の入れ子は{ $n }段までです
problem-from-1-to-n-things-can-be-selected = 選べるのは1個から{ $n }個までです
problem-the-ranges-must-rise-from-1-to-n = 出目の範囲は1から{ $n }まで昇順に並べてください
problem-it-is-not-sure-to-be-a-sort = それが「{ $sort }」であるとは限りません
problem-no-player-has-been-named-before-it = これより前にプレイヤーが出てきません
problem-nothing-of-this-kind-has-been-named-before-it = これより前に該当するものが出てきません
problem-nothing-has-been-counted-before-it = これより前に何も数えていません
problem-this-kind-of-card-is-never-in-play = この種類のカードは場に残りません
problem-what-always-holds-cannot-depend-on-a-roll = 常に働く効果はダイスに左右できません
problem-a-cost-is-named-twice-add-the-two-together = 同じコストが二度あります。合計して書いてください
problem-you-cannot-do-this-to-yourself-or-to-what-is = 自分や自分のものには使えません
problem-this-is-so-of-every-number-or-of-none = どんな数でも成り立つか、決して成り立たない条件です
problem-whoever-does-this-uses-only-what-is-their-own-so = これを行う人は自分のものしか使えません。「{ $word }」と書いてください
problem-this-line-cannot-be-read-either-mend-those-above-it = この行も読めません。理由は上の行を直すと表示されます
problem-with-0-it-would-do-nothing = 0では何も起こりません
problem-only-one-thing-is-first-in-an-order = 順位の一番は一つだけです
problem-nothing-is-chosen-here-so-say-a-or-each = ここでは何も選ばないので、「a」か「each」と書いてください
problem-nothing-is-chosen-here-so-say-each = ここでは何も選ばないので、「each」と書いてください
problem-nothing-in-the-content-matches = 当てはまるものがデータにありません
problem-this-can-never-be-so = これは決して成り立ちません
problem-once-this-has-happened-other-never-holds = これが起きた時点で「{ $other }」は決して成り立ちません
problem-this-and-other-rule-each-other-out = これと「{ $other }」は両立しません
problem-this-happens-only-between-two-players-and-both-of-these = これは別々のプレイヤーの間でしか起きませんが、どちらも同じプレイヤーのものです
problem-this-card-makes-no-use-of-the-column-so-it = このカードはこの列を使わないため、何も変わりません
problem-not-everyone-knows-this-so-what-came-of-it-would = 全員が知る情報ではないので、結果から秘密が漏れます
problem-the-row-has-both-one-and-other-leave-one-of = 「{ $one }」と「{ $other }」の両方があります。片方を空にしてください

## Pictures

problem-no-picture-called-name-came-with-the-spreadsheet-advice = 「{ $name }」という画像が表と一緒に届いていません。{ $advice }
problem-choose-it-together-with-the-spreadsheet = 表と一緒に選んでください
problem-put-it-beside-the-spreadsheet-in-a-folder-folder-there = 表と同じ場所か、そこの「{ $folder }」フォルダーか、書かれたパスに置いてください
problem-advice-hint = { $advice }。{ $hint }
problem-the-picture-is-neither-a-drawing-of-the-game-nor = ゲームの絵でも、PNG・JPEG・WebPのデータでもありません
problem-the-picture-is-not-the-kind-data-that-it-claims = 画像の中身が{ $kind }ではありません
problem-the-picture-has-more-than-the-limit-of-limit-pixels = 画像が上限の{ $limit }ピクセルを超えています
problem-an-svg-file-can-hold-scripts-so-it-cannot-be = SVGはスクリプトを含められるため使えません。PNGで保存してください
problem-the-game-has-no-drawing-called-name-hint = 「{ $name }」という絵はこのゲームにありません。{ $hint }
problem-the-picture-is-damaged-or-is-not-a-png-jpeg = 画像が壊れているか、PNG・JPEG・WebPではありません
problem-first-and-cell-are-read-as-one-picture-if-they = 「{ $first }」と「{ $cell }」は同じ画像として読みます。別の画像なら名前を変えてください
problem-a-suffix-file-cannot-be-a-picture-save-it-as = { $suffix } ファイルは使えません。PNG・JPEG・WebPで保存してください
problem-name-may-be-either-spell-it-exactly = 「{ $name }」に当たるものが複数あります（{ $choices }）。正確に書いてください

## Settings

problem-setting-cannot-be-value-choose-a-whole-number-from-low = 「{ $setting }」を{ $value }にはできません。{ $low }から{ $high }までの整数を選んでください。
problem-setting-cannot-be-value-choose-choices = 「{ $setting }」を{ $value }にはできません。メニューから選んでください。
problem-there-is-no-edition-name-the-editions-of-game-are = { $name } という版はありません。{ $game } の版は { $editions } です。
problem-the-edition-edition-cannot-have-players-players-choose-choices = この版は{ $players }人では遊べません。{ $choices } から選んでください。

## Saved games

problem-this-is-not-a-saved-game-which-is-a-json = 保存したゲーム（.json ファイル）ではありません。カードはテーブルの準備ページでアップロードしてください。
problem-the-list-of-players-is-spoilt-without-the-field-table = プレイヤーの一覧が壊れています。「table」の項目を除けば開けます。
problem-this-file-holds-a-game-but-no-playtesters-answers = このファイルには対局の記録はありますが、テストプレイヤーの回答がありません。
problem-these-answers-are-about-another-game-game = この回答は別のゲーム（{ $game }）のものです。
problem-the-answer-name-cannot-be-value = 回答「{ $name }」に{ $value }は使えません。
problem-the-record-has-format-version-and-this-kibitz-reads-format = この記録の形式は{ $version }ですが、このKibitzが読めるのは形式{ $format }です。
problem-the-records-checksum-does-not-match-it-was-edited-or = チェックサムが合いません。記録が編集されたか、途中で切れています。
problem-the-seed-value-is-not-32-hex-digits = シード{ $value }は32桁の16進数ではありません。
problem-a-record-is-a-json-object-not-value = 記録はJSONオブジェクトです。{ $value }は違います。
problem-the-record-has-no-name-it-is-cut-off-or = 記録に「{ $name }」がありません。途中で切れているか、Kibitzの記録ではありません。
problem-the-record-has-count-steps-and-the-limit-is-limit = 記録は{ $count }手あり、上限の{ $limit }手を超えています。
problem-the-record-is-larger-than-limit-mb = 記録が{ $limit } MBを超えています。
problem-the-record-is-nested-too-deeply = 記録の入れ子が深すぎます。
problem-the-records-name-cannot-be-value = 記録の「{ $name }」は{ $value }にできません。
problem-the-record-is-cut-off-or-is-not-json-why = 記録が途中で切れているか、JSONではありません。
problem-step-number-of-the-record-is-illegal-why = 記録の{ $number }手目はルールに反しています。
problem-the-record-cannot-be-set-up-error = 記録のゲームを準備できません。{ $error }

## Printing

problem-card-the-text-was-shrunk-to-size-pt-shorten-it = { $card }：文字を{ $size } ptまで縮小しました。文を短くしてください
problem-the-text-does-not-fit-however-small-it-is-made = 文字をどれだけ小さくしても収まりません：{ $names }
problem-this-content-prints-nothing-that-the-games-own-does-not = 印刷するものに変更はありません
problem-there-are-no-cards-to-make-pictures-of = 画像にできるカードがありません
