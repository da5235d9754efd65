# The table's page, whatever the game.

table-players = プレイヤー
table-you = あなた
table-bot = ボット：{ $level }
table-away = 離席中
table-resigned = 投了
table-stand-in = ボットが代行中
table-spectators = 観戦：{ $count }人
table-round = 第{ $number }ラウンド

## The prompt

table-prompt = 次の操作
table-your-turn = ● あなたの番 · { $game }
table-undo = 戻す
table-hint = ヒント
table-hint-later = そのあと：{ $steps }
table-hint-is = 強いボットのおすすめ（良い順）：
table-the-rule = ルール
table-rule = ルール { $id }
table-rulebook = ルールブック
table-at-this-table = この卓では、ルールの記述より次の設定が優先されます。
table-whole-rulebook = ルールブック全体を開く
table-confirm = よろしいですか？
table-confirm-yes = それでも実行する
table-confirm-no = 戻る
table-tap-again = もう一度タップすると決定します。
table-pass-ahead = 先にパスする
table-passed-ahead = パス予約済み
table-watching = 観戦中
table-take-back = 席に戻る
table-offline = 接続が切れました。再接続しています…

## One screen for several players

table-hand-over = { $who }に画面を渡してください
table-look-away = 次の画面には秘密の情報があります。ほかの人は見ないでください。
table-i-am = { $who }です
table-read-first = { $who }、画面を渡す前に、今の手でわかったことを確認してください。
table-put-down = 手札を隠す
table-anyone-reacts = 対応する人はいますか？
table-no-one = 誰もいない

## The log and chat

table-log = ログ
table-whole-log = すべてのログ
table-since-my-turn = 前の手番から再生
table-back-to-the-game = ゲームに戻る
table-looking-back = ラウンド{ $number }を振り返り中
table-private = 非公開の情報
table-chat = チャット
table-say = メッセージを入力
table-send = 送信

## Parts of a table

table-close = 閉じる
table-put-aside = いったん閉じて盤面を見る
table-card = カード
table-board = 盤面
table-zoom-in = 拡大
table-zoom-out = 縮小
table-die = ダイスの目：{ $value }
table-more = { $what }を増やす
table-fewer = { $what }を減らす
table-guide = はじめてガイド
table-got-it = わかった
table-guide-off = ガイドは不要

## The menu

table-menu = メニュー
table-sound = サウンド
table-events = 出来事を順に再生
table-pace = ボットの速さ
table-pace-normal = ふつう
table-pace-fast = 速い
table-pace-instant = 待ち時間なし
table-react = 対応の確認
table-react-always = 毎回確認する
table-react-targeted = 自分が対象のときだけ
table-react-not-until-my-turn = 自分の番までパス
table-ask-always = 選択肢がひとつだけのとき
table-ask-always-false = 自動で進める
table-ask-always-true = 手の内を悟られないよう確認する
table-language = 言語
table-home = ゲーム一覧
table-give-to-bot = { $who }の代わりにボットを入れる
table-resign = 投了する
table-resign-warning =
    { $others ->
        [1] 投了すると相手の勝ちになります。
       *[other] 投了するとボットが最後まで代行しますが、勝者にはなれません。
    }
table-keep-playing = 続ける
table-keys = キー操作：Tab・矢印で移動、Enterで決定、Escで取り消し、Zでカード拡大、Uで戻す、Hでヒント、Rでルール。

## The end

table-you-win = あなたの勝ちです！
table-score = 得点：{ $score }
table-payoff = 収支：{ $payoff }
table-winner = 勝者
table-rounds = ラウンド数：{ $count }
table-result = 結果
table-rematch = もう一戦
table-join-rematch = 再戦に参加する
table-review = 対局を振り返る
table-download = ダウンロード
table-step = { $at } / { $length }手目
table-first = 最初へ
table-previous = 前へ
table-next = 次へ
table-last = 最後へ
table-seen-by = 視点
table-spectator = 観戦者
table-all-cards = すべてのカードを表示
table-play-on = ここから続きを遊ぶ
