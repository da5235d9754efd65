title = ぽけっとうぉー
tagline = 間合いを詰め、止まって撃つか、動いてかわすか。敵の旗艦を撤退させよう。
credits = @rains013 さんが紹介した『ぽけっとうぉー』の、YSRKEN さんによる取扱説明書に基づきます。艦・スキル・損傷決定表は Kibitz 独自のものです。

## Settings

setting-victory = 演習内容
    .help = 敵の旗艦を撤退させれば勝ちか、全艦を撤退させれば勝ちかを決めます。
    .rules = @rains013 さんが紹介した『ぽけっとうぉー』の、YSRKEN さんによる取扱説明書に基づきます。艦・スキル・損傷決定表は Kibitz 独自のものです。
    .flagship = 旗艦戦
    .annihilation = 殲滅戦
setting-royal_goal = 英国海軍の目標
    .help = 独自ルール：この陣営は、演習内容の代わりに固有の目標を持ちます。
    .agreed = 演習内容のとおり
    .flagship = 敵の旗艦
    .annihilation = 敵の全艦
    .first-blood = 敵のどれか1隻
    .break-out = 突破
    .hold-out = 持久
setting-german_goal = ドイツ海軍の目標
    .help = 独自ルール：この陣営は、演習内容の代わりに固有の目標を持ちます。
    .agreed = 演習内容のとおり
    .flagship = 敵の旗艦
    .annihilation = 敵の全艦
    .first-blood = 敵のどれか1隻
    .break-out = 突破
    .hold-out = 持久
setting-first_seat_side = 1番の席のサイド
    .help = もう一方の席は、残ったサイドを率います。
    .royal = 英国海軍
    .german = ドイツ海軍
setting-royal_ships = 英国海軍の隻数
    .help = 英国海軍の艦隊の大きさです。隻数の少ない側が先攻・後攻を選びます。
setting-german_ships = ドイツ海軍の隻数
    .help = ドイツ海軍の艦隊の大きさです。隻数の少ない側が先攻・後攻を選びます。
setting-night = 夜戦フェーズ
    .help = 各ラウンドの最後に、もう一度移動でき、ダメージが2倍になるフェーズを加えます。
setting-fleets = 艦隊の編成
    .help = 一覧の上から順に使うか、交互に選ぶかを決めます。
    .preset = 標準編成
    .pick = 交互に選ぶ
setting-flagships = 旗艦
    .help = 独自ルール：旗艦を選ばず、各艦隊の1番艦に固定することもできます。
    .chosen = プレイヤーが選ぶ
    .listed = 各艦隊の1番艦
setting-air_strikes = 空襲の回数
    .help = 空母が複数いる艦隊が、航空フェーズに何回空襲できるかを決めます。標準の艦隊は空母が1隻ずつなので、自作の艦を使うときだけ影響します。
    .per-fleet = 艦隊で1回
    .per-carrier = 空母ごとに1回
setting-night_doubles = 夜戦で2倍になるもの
    .help = 静止射撃と弾薬のボーナスも2倍にするかどうかを決めます。
    .total = ダメージの合計
    .power = 兵装の攻撃力だけ
setting-turning = 移動中の方向転換
    .help = 移動の途中で曲がれるかどうかを決めます。
setting-supply_limit = 資源カードの使用制限
    .help = 資源カードを使える枚数を決めます。
    .per-action = 1つの行動につき1枚
    .per-round = 1ラウンドにつき1枚
setting-discard_when = 手札を捨てる時機
    .help = 3枚を超えた手札をいつ捨てるかを決めます。
    .at-once = すぐに
    .end-of-phase = フェーズの終わりに
setting-fuel_evasion = 燃料で回避力も増える
    .help = 燃料で移動力が増えたとき、回避力も増えるかどうかを決めます。
setting-ammunition_hits = 弾薬の「必中」
    .help = 弾薬を使った攻撃が必中になる、という効果の解釈です。
    .at-least-one = 最低1発は命中
    .all = 全弾命中
setting-round_limit = ラウンド上限
    .help = このラウンドを終えたら、失った耐久の割合が小さい側の勝ちです。

## Terms

name-royal = 英国海軍
name-german = ドイツ海軍
name-first = 先攻
name-second = 後攻
name-set-up = 準備
name-air = 航空
name-gunnery = 砲戦
name-torpedo = 雷撃
name-night = 夜戦
name-light = 小破
name-medium = 中破
name-heavy = 大破
name-point-blank = 至近射撃
name-dive = 急降下
name-armour = 装甲
name-inspire = 鼓舞
name-pincer = 挟撃
name-plot = 捕捉
name-jam = 操舵不能
name-smoke = 煙幕
name-cover = かばう
name-luck = 幸運
name-last-stand = 踏みとどまる
name-break-off = 離脱
name-plunder = 拿捕
name-ability = 能力
name-ram = 体当たり

## Prompts

ask-pick = 艦隊に加える艦を選んでください（あと{ $left }隻）。
wait-pick = { $who }が艦を選んでいます。
ask-place = 配置する艦と、自分側の端の列のマスを選んでください。
wait-place = { $who }が艦を配置しています。
ask-anchor = { $ship }を自分側の端の列に置いてください。
wait-anchor = { $who }が{ $ship }を配置しています。
ask-flagship = 旗艦を選んでください。
wait-flagship = { $who }が旗艦を選んでいます。
ask-order = 先攻と後攻のどちらにしますか？
wait-order = { $who }が先攻・後攻を選んでいます。
ask-strike = 空襲する敵艦を選んでください。ボーキサイトを使わないとダメージは半分です。
wait-strike = { $who }が空襲を検討しています。
ask-bauxite = { $ship }の空襲にボーキサイトを使いますか？ 使わないとダメージは半分です。
wait-bauxite = { $who }が{ $ship }の攻撃機を準備しています。
ask-air-target = { $ship }の空襲の目標を選んでください。
wait-air-target = { $who }が空襲の目標を選んでいます。
ask-intercept = { $ship }に敵機が迫っています。ボーキサイトを使って迎撃しますか？
wait-intercept = { $who }が{ $ship }への空襲の迎撃を検討しています。
ask-activate = 艦を選び、移動するか静止するかを決めてください。
wait-activate = { $who }が行動する艦を選んでいます。
ask-torpedo = 雷撃する艦と目標を選んでください。
wait-torpedo = { $who }が雷撃を検討しています。
ask-move = { $ship }は{ $speed }マスまで移動できます。
wait-move = { $who }が{ $ship }に指示を出しています。
ask-target = { $ship }の目標を選んでください。
wait-target = { $who }が{ $ship }の目標を選んでいます。
ask-discard = 手札が上限を超えています。捨てるカードを選んでください。
wait-discard = { $who }が手札を捨てています。
ask-ammunition = 弾薬を使いますか？ { $ship }の攻撃が必中になり、ダメージが増えます。
wait-ammunition = { $ship }が照準を合わせています。
ask-steel = { $ship }が被弾しました。鋼材を使って小破を1個取り除きますか？
wait-steel = { $who }が{ $ship }の応急修理を検討しています。
ask-smoke = { $ship }が狙われています。「{ $skill }」で隠しますか？
wait-smoke = { $who }が{ $ship }への煙幕を検討しています。
ask-cover = { $ship }がダメージを受けます。「{ $skill }」で代わりに受けますか？
wait-cover = { $who }が{ $ship }をかばうか検討しています。
ask-luck = 「{ $skill }」で{ $ship }の損傷を振り直させますか？
wait-luck = { $who }が損傷の振り直しを検討しています。
ask-ram = 「{ $skill }」：{ $ship }は敵艦に体当たりできます。自分も損傷します。
wait-ram = { $ship }が体当たりを検討しています。
ask-break-off = 「{ $skill }」：{ $ship }は移動して離脱できます。
wait-break-off = { $ship }が離脱を検討しています。
ask-skill = 「{ $skill }」を使いますか？
wait-skill = { $ship }が「{ $skill }」を使うか検討しています。
ask-reaction = 「{ $skill }」を使いますか？
wait-reaction = { $who }が「{ $skill }」を使うか検討しています。
ask-shift = 「{ $skill }」：{ $ship }を移動させてください。
wait-shift = { $who }が{ $ship }を移動させています。
ask-give-up = 「{ $skill }」：捨てるカードを選んでください。
wait-give-up = { $who }が「{ $skill }」のためにカードを捨てています。
ask-sabotage = 「{ $skill }」：相手に捨てさせるカードを選んでください。
wait-sabotage = { $who }が相手の手札を調べています。

option-pick = { $ship }を選ぶ
option-place = { $ship }を配置する
option-anchor = { $square }に置く
option-flag = { $ship }を旗艦にする
option-go = { $order }にする
option-activate = { $ship }を行動させる
option-move = { $square }へ移動する
option-stay = 静止する
option-fire = { $target }を攻撃する
option-hold-fire = 攻撃しない
option-strike = { $ship }で空襲する
option-intercept = { $ship }の戦闘機で迎撃する
option-spend = { $supply }を使う
option-forgo = { $supply }を使わずに進める
option-discard = { $supply }を捨てる
option-choose = { $ship }を選ぶ
option-use = { $skill }：{ $ship }

## The log

log-picked = { $who }は{ $ship }を選んだ。
log-rolled-off = ダイスは{ $high }対{ $low }で{ $who }の勝ち。
log-placed = { $who }は{ $ship }を{ $square }に配置した。
log-flagged = { $who }は{ $ship }を旗艦にした。
log-ordered = { $who }は{ $order }を選んだ。
log-phase = 第{ $round }ラウンド：{ $phase }フェーズ。
log-drew = { $who }は{ $card }を引いた。
log-discarded = { $who }は{ $card }を捨てた。
log-reshuffled = 捨て札を切って新しい山札にした。
log-spent = { $who }は{ $ship }に{ $card }を使った。
log-moved = { $ship }は{ $origin }から{ $square }へ移動し、回避力{ $evasion }を得た。
log-stayed = { $ship }は{ $square }で静止射撃状態に入った。
log-held-fire = { $ship }は攻撃を見送った。
log-struck = { $ship }が{ $target }へ攻撃隊を発艦させた。
log-intercepted = { $ship }の戦闘機が空襲を退けた。
log-flak =
    { $who }の対空砲火の出目は{ $die }。{ $lost ->
        [0] 空襲のダイスは減らなかった
       *[other] 空襲のダイスが{ $lost }個減った
    }。
log-shot-down = { $ship }の攻撃機は1機も届かなかった。
log-fired = { $ship }が距離{ $distance }の{ $target }を攻撃した。
log-salvo =
    { $weapon }：{ $dice_count ->
        [0] ダイスなし
       *[other] 出目 { $dice }（命中値{ $need }）
    }、{ $hits ->
        [0] 命中なし
       *[other] { $hits }発命中
    }。
log-missed = { $target }はダメージを受けなかった。
log-damaged =
    { $ship }に{ $damage }ダメージ。損傷決定表の出目は { $dice }、「{ $row }」の欄で{ $tokens_count ->
        [0] 損傷なし
       *[other] { $tokens }
    }。
log-exchanged = トークンを交換し、{ $ship }の損傷は{ $tokens }になった。
log-withdrew = { $ship }が撤退した！
log-used =
    { $effect_id ->
        [plot] 「{ $skill }」：このラウンドのあいだ、{ $ship }に命中しやすくなった。
        [jam] 「{ $skill }」：このラウンドのあいだ、{ $ship }の回避力が下がった。
        [smoke] 「{ $skill }」：このラウンドのあいだ、{ $ship }を煙幕で隠した。
        [cover] 「{ $skill }」：{ $ship }へのダメージを代わりに受けた。
        [luck] 「{ $skill }」：{ $ship }の損傷を振り直す。
        [last-stand] 「{ $skill }」：{ $ship }は撤退せず踏みとどまった！
        [break-off] 「{ $skill }」：{ $ship }は離脱する。
        [plunder] 「{ $skill }」：{ $ship }が敵の物資を奪った。
        [ram] 「{ $skill }」：{ $ship }に体当たりした！
       *[other] { $who }が{ $ship }に「{ $skill }」を使った。
    }
log-laid = 効果はしばらく{ $ship }に残る。
log-steadied = { $ship }は静止射撃状態になった。
log-unsteadied = { $ship }は静止射撃状態を失った。
log-readied = { $ship }はこのフェーズにもう一度行動できる。
log-stalled = { $ship }は行動済みになった。
log-cancelled = { $ship }の攻撃は不発に終わった。
log-stepped-in = { $ship }が{ $attacker }の攻撃を引き受けた。
log-prevented = { $ship }へのダメージが{ $damage }減った。
log-given = { $ship }は{ $tokens }を受けた。
log-repaired = { $ship }を修理し、{ $tokens }を取り除いた。
log-spied = { $who }は{ $victim }の手札を見た。
log-salvaged = { $who }は捨て札から{ $card }を取った。
log-plundered = { $who }は{ $victim }から{ $card }を奪った。

end-flagship = { $who }が敵の旗艦を撤退させました。
end-annihilation = { $who }が敵の全艦を撤退させました。
end-first-blood = { $who }が先に敵艦を撤退させました。
end-break-out = { $who }の旗艦が突破に成功しました。
end-hold-out = { $who }が最終ラウンドの終わりまで持ちこたえました。
end-round-limit =
    { $who_count ->
        [0] ラウンド上限に達し、失った耐久の割合は同じでした。
       *[other] ラウンド上限に達し、失った耐久の割合は{ $who }のほうが小さく済みました。
    }
