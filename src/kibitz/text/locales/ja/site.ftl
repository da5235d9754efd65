## ホーム

site-headline = さあ、卓を囲もう
site-pitch = 未完成のままだったボードゲームを、最後まで遊べます。ボットと、同じ画面で、リンクを送った友だちと。アカウントは不要です。
site-navigation = サイト
site-footer = ルールの発想は各作者のものです。カードとイラストはKibitzのオリジナルです。
site-api = JSON API
site-player-range =
    { $counts ->
        [1] { $low }人
       *[other] { $low }〜{ $high }人
    }
site-quick-start = ボットと対戦
site-set-up = 卓を立てる
site-guided = ガイド付きで遊ぶ
site-rules = ルールブック
site-contents = 目次
site-no-rulebook = このゲームにはまだルールブックがありません。
site-go-on = 続きから遊ぶ
site-way-friends = 一晩でも、一週間でも
    .text = リンクを送るか、QRコードを見せるだけ。一手ごとに保存され、各自が自分の言語で遊べます。
site-way-bots = ズルのできないボット
    .text = ボットに見えるのは、その席の人に見えるものだけ。ヒントを聞くことも、席を任せることもできます。
site-way-designers = 自作のカードで
    .text = 表計算ソフトでカードを書き換え、卓を立てるときにアップロード。そのまま印刷もできます。

## マイゲーム

site-my-games = マイゲーム
site-no-games = このブラウザーにはまだゲームがありません。
site-state-your-turn = あなたの番
site-state-waiting = 参加者待ち
site-state-playing = { $who }の番
site-state-over = 終了
site-state-won = 勝ち
site-state-lost = 負け
site-state-stopped = 中断
site-remove = 一覧から外す
    .done = テーブルを一覧から外しました。リンクは引き続き使え、席もそのままです。
    .undo = 元に戻す
site-upload = 保存したゲームを開く
    .label = 対戦記録
    .help = ゲーム終了時にダウンロードしたファイルや、ターミナルで保存したファイルです。一手ずつ振り返ることも、好きな場面から続きを遊ぶこともできます。
    .button = 開く

## 準備

site-new-table = 新しい卓
site-who-plays = 参加者
    .help = この画面を何人かで共有できます。交代のときには手札が隠れます。
site-players = 人数
site-seat = 席{ $number }
site-name = 名前
site-sitter-here = この画面で遊ぶ人
site-sitter-friend = リンクで招く友だち
site-bot = ボット：{ $level }
site-bot-names = チドリ, メジロ, サギ, カササギ, ヒワ, コマドリ, ツバメ, ヒバリ
site-scenarios = シナリオ
site-settings = 設定
site-ruling-help = 原作のルールブックでは決まっていない点です。初期値はKibitzの解釈です。
site-table = 持ち時間とカード
site-clock-turn = 手番の持ち時間
    .help = 時間切れになると、パスできればパスし、できなければボットが代わりに選びます。
site-clock-reaction = 割り込みの持ち時間
    .help = ほかのプレイヤーの行動に割り込むまでの時間です。
site-no-clock = 制限なし
site-content = 自作のカード
    .help = ブックまたはCSVファイルと画像です。変更したファイルだけでかまいません。編集用のコピーを作るには：
site-warnings = このファイルは使えますが、意図どおりにならないかもしれません。
    .button = このまま続ける
site-file-changed = 選んだあとにファイルが変更されました。もう一度選んでください。
site-open-table = この内容で卓を立てる

## 待合室

site-waiting-room = 待合室
site-your-name = あなたの名前
site-another-name = この画面で遊ぶもう一人の名前
site-take-seat = 席に着く
site-sit-here = ここに座る
site-open-seat = 空席
site-you = この画面
site-connected = 接続中
site-away = 離席中
site-awaited = 参加待ち
site-add-bot = ボットを追加
site-stand-up = 席を立つ
site-free-seat = 席を空ける
site-starts-when-full = 全席が埋まるとゲームが始まります。
site-invite = 友だちを招く
    .label = このリンクを知っている人は、参加も観戦もできます。
site-qr-code = リンクのQRコード
site-copy = リンクをコピー
site-copied = コピーしました
site-local-only = このサーバーには、起動したコンピューターからしか接続できません。同じネットワークの友だちを招くには、次のように起動してください：
site-chat = チャット
    .message = メッセージ
    .send = 送信
site-spectator = 観戦者
site-change-settings = 設定を変える
site-save = 保存

## 共有

site-share = 共有・端末の切り替え
site-watch = 観戦者を招く
    .label = このリンクで観戦できます。伏せられたカードは見えません。
site-notify = 自分の番を通知する
    .help = 卓があなたを待っていて、そのページを開いていないとき、このブラウザーが手番ごとに一度通知します。通知に出るのはゲーム名だけで、このサイトのすべての対局が対象です。
    .on = このブラウザーでは通知がオンになっています。
    .blocked = このブラウザーはサイトの通知をブロックしています。サイトの設定で許可してから、ページを再読み込みしてください。
    .unsupported = このブラウザーではサイトの通知を表示できません。httpsで始まるアドレスと、プライベートでないウィンドウが必要です。iPhoneやiPadでは、先にサイトをホーム画面に追加してください。
    .failed = 通知をオンにできませんでした。
    .turn-on = 通知をオンにする
    .turn-off = 通知をオフにする
site-install = ホーム画面に追加
    .help = スマートフォンでは、ブラウザーのメニューか共有ボタンから、このページをホーム画面に追加できます。そこに自分の対局が見当たらないときは、その卓のメニューから専用リンクで席を移してください。
site-move = 別の端末に移る
    .help = 専用リンクを開いた端末に、あなたの席が移ります。使えるのは一度だけで、その後この端末は観戦のみになります。
    .label = あなた専用のリンクです。ほかの人には見せないでください。
    .button = { $name }の専用リンクを作る
site-claim = この端末で遊ぶ
    .help = この専用リンクで、別の端末からここへ席を移します。
    .button = 席をここへ移す
site-back-to-table = 卓に戻る

## 印刷

site-print = 印刷して遊ぶ
    .help = カード、ボード、トークン、ルールブックなど、実際の卓で遊ぶのに必要なものをまとめたPDFです。
    .button = PDFをダウンロード
    .patience = 作成には1分ほどかかることがあります。
site-print-language = 言語
site-print-paper = 用紙
site-print-backs = カードの裏面
    .help = 両面印刷に合わせて、左右を入れ替えて並べます。
site-print-bleed = 塗り足し
    .help = 入稿用に、仕上がり線の外まで色を付けます。
site-print-low-ink = インク節約
    .help = 背景を省き、文字を黒で印刷します。
site-event = ランダムイベント
    .help = 印刷したカードで遊ぶときは、イベントが起こるたびにボタンを押してください。
    .button = イベントを引く

## エラー

site-refused = うまくいきませんでした
site-back = 戻る
site-unreachable = サーバーから応答がありません。入力した内容は残っているので、もう一度お試しください。
refused-bad-request = 入力に誤りがあります：{ $why }
refused-no-such-page = ページが見つかりません。
refused-no-such-table = 卓が見つかりません。リンクを確かめてください。
refused-no-such-seat = その席はありません。席は0から{ $last }までです。
refused-no-such-bot = そのボットはいません。選べるのは{ $levels }です。
refused-players = このゲームは{ $low }〜{ $high }人用です。
refused-unknown-token = このトークンは、この卓のものではありません。
refused-foreign-origin = 別のサイトからのリクエストです。
refused-spectator = この卓のプレイヤーだけができる操作です。
refused-not-host = ホストだけができる操作です。
refused-not-your-seat = あなたの席ではありません。
refused-not-your-turn = あなたの番ではありません。
refused-stale = ゲームが先に進んでいます。画面を確かめて、選び直してください。
refused-illegal = 今はそれを選べません。
refused-no-undo = 取り消せる手はありません。
refused-no-hint = 時間内にヒントが見つかりませんでした。
refused-resigned = すでに投了しています。
refused-table-waiting = ゲームはまだ始まっていません。
refused-table-playing = ゲームはもう始まっています。
refused-table-over = ゲームは終了しました。
refused-table-stopped = ルールの処理でエラーが起き、この卓は中断しました。不具合の報告用に記録を保存しています。
refused-table-full = 満席ですが、観戦はできます。
refused-seat-taken = その席は埋まっています。
refused-too-few-seats = それより多くの席が埋まっています。先に席を空けてください。
refused-not-abandoned = そのプレイヤーはまだ接続しています。
refused-dead-link = この専用リンクは使用済みか、作り直されています。席のある端末で新しく作ってください。
refused-partial-link = このリンクは途中で切れています。# より後ろも含めて、すべてコピーしてください。
refused-whole-number = 「{ $typed }」は整数ではありません。
refused-clock-length = 持ち時間は1秒から30日までです。
refused-unfinished = ゲームはまだ終わっていません。
refused-nothing-left = その場面ではゲームが終わっています。少し前に戻ってください。
refused-not-playable = その場面から、その席では遊べません。
refused-unreadable = このバージョンのKibitzでは、この卓を開けません。データは残っており、理由はサーバーのログにあります。
refused-database = データベースが満杯、ロック中、または接続できないため、何も変更していません。少し待ってやり直してください。
refused-name-length = 名前は1〜{ $limit }文字にしてください。
refused-chat-length = メッセージは1〜{ $limit }文字にしてください。
refused-control-characters = 制御文字は使えません。
refused-too-large = 上限の{ $kilobytes } kBを超えています。
refused-too-deep = 入れ子が上限の{ $limit }段を超えています。
refused-too-often = 操作が多すぎます。{ $seconds }秒後にやり直してください。
refused-busy = サーバーが混み合っているため、何も変更されていません。{ $seconds }秒後にもう一度お試しください。
refused-too-slow = 制限の{ $limit }秒を超えたため、処理を中止しました。
refused-worker-failed = サーバーは処理を完了できませんでした。メモリ不足の可能性があります。詳しくはサーバーのログをご覧ください。
refused-no-push = このサーバーは通知を送れません。管理者が追加機能「push」をインストールしていません。
refused-push-service = このサーバーは、このブラウザーのプッシュサービスには送信しません。管理者は --push-host で許可できます。
refused-crowded = 一つの卓に接続できるのは{ $limit }件までです。
refused-cannot-print = PDFを作成できませんでした。
