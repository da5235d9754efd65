# `kibitz play` and `kibitz replay`. The commands that a player types stay in English.

terminal-round = 第{ $round }ラウンド
terminal-bot = ボット{ $number }
terminal-welcome = このキーボードで遊ぶ人：{ $who }。選択肢の番号を入力してください（? でヘルプ）。
terminal-hide = Enterキーを押すと手札を隠します。
terminal-hand-over = { $who }にキーボードを渡して、Enterキーを押してください。
terminal-anyone = 割り込む人はいますか？ プレイヤー番号を入力するか、いなければEnterキーを押してください。
terminal-which = どれにしますか？ 番号を入力してください。
terminal-unknown = 1から{ $last }までの番号を入力してください（? でヘルプ）。
terminal-no-card = その名前のカードはありません。「card 名前」と入力してください。
terminal-no-rule = そのルールはありません。
terminal-hint = つよいボットなら{ $number }番を選びます：{ $option }
terminal-no-undo = ダイスを振る前、カードを見る前、相手が選ぶ前には戻れません。
terminal-exists = このファイルはすでにあります
terminal-saved = 保存しました。開くには：
terminal-help =
    選択肢の番号か、その言葉の一部を入力します。次のコマンドも使えます。
      board        盤面と選択肢をもう一度表示する
      card NAME    カードを読む
      rule [ID]    この質問のルール、または指定したルールを読む
      hint         つよいボットの手を見る
      undo         直前の選択を取り消す
      save [FILE]  ゲームを保存する
      resign       投了する
      quit         保存して終了する
