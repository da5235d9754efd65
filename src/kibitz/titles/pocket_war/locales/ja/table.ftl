round = 第{ $round }ラウンド
round-of = 第{ $round }／{ $limit }ラウンド
standing = { $ships }隻・{ $side }
goal-flagship = 目標：敵の旗艦
goal-annihilation = 目標：敵の全艦
goal-first-blood = 目標：敵の1隻
goal-break-out = 目標：突破
goal-hold-out = 目標：持久
goal-of =
    { $side }の目標：{ $goal ->
        [flagship] 敵の旗艦
        [annihilation] 敵の全艦
        [first-blood] 敵の1隻
        [break-out] 突破
       *[hold-out] 持久
    }
goal-flagship-in-full = 敵の旗艦を撤退させれば勝ちです。
goal-annihilation-in-full = 敵の艦をすべて撤退させれば勝ちです。
goal-first-blood-in-full = 敵の艦をどれか1隻撤退させれば勝ちです。
goal-break-out-in-full = 第{ $limit }ラウンドまでに、旗艦が敵側の端の列に着けば勝ちです。
goal-hold-out-in-full = 第{ $limit }ラウンドの終わりまで持ちこたえれば勝ちです。
goal-at-the-limit = 第{ $limit }ラウンドが終わったら、損害の割合が小さい側の勝ちです。
flagship = 旗艦
in-the-fleet = 編成済
goes-first = 先攻
steady = 静止
evading = 回避+{ $evasion }
acted = 行動済
withdrawn = 撤退
stay = 静止する
hold = 見送る
uses-left = 残り{ $left }回
hand = 資源カード
hand-of = 手札：{ $count }枚
deck = 山札 { $count }
discards = 捨て札 { $count }
torpedo-range = 魚雷
rings-key = 射程の輪

prompt-move-or-stay = { $ship }を{ $speed }マスまで移動させるか、静止させてください。
prompt-no-target = { $ship }の射程に敵はいません。効果カードを使うか、攻撃せずに終えてください。
prompt-click-the-card = { $question } 使うならカードをクリック。
prompt-honorary-flagship = 旗艦を選んでください。この演習では、旗艦もほかの艦と同じ扱いです。
prompt-ammunition-at-least-one = 弾薬を使いますか？ { $ship }の攻撃が必中になり、ダメージが{ $more }増えます。
prompt-ammunition-all = 弾薬を使いますか？ { $ship }のダイスがすべて命中し、さらにダメージが{ $more }増えます。
from-to = { $least }～{ $most }
prompt-card = { $question }{ $text }
prompt-luck = { $ship }の損傷は{ $tokens }です。振り直させますか？
prompt-uses-left = { $question }（残り{ $left }回）
warning-hold-fire = { $ship }は{ $targets }を攻撃できます。見送ると、そのまま行動を終えます。
warning-ram = 「{ $skill }」では{ $ship }も損傷します。撤退する確率は{ $percent }%で、撤退すれば負けです。

tip-move = 回避力は{ $evasion }になります。
tip-stay = 命中値−1、ダメージ+{ $more }。回避力は{ $evasion }になります。
stay-and-fire = 静止して{ $target }を攻撃する
move-with-fuel = 燃料を使って{ $square }へ移動
tip-fuel = 使ったカードは戻せません。回避力は{ $evasion }になります。
tip-no-target = そこから射程に入る敵はいません。
tip-shot = { $target }：{ $dice }、期待ダメージ{ $damage }
tip-torpedoes-later = 魚雷の射程内：{ $targets }
tip-dice = ダイス{ $dice }個（{ $need }以上）
tip-halved = ボーキサイトなしのため半減します。
tip-damage = { $ship }に小破およそ{ $tokens }個分。
why-acted = このフェーズではもう行動しました。
why-no-weapon = このフェーズで使える兵装がありません。
why-no-target = 魚雷の射程にちょうど合う敵がいません。
why-out-of-range = 距離は{ $distance }で、{ $ship }の射程と合いません。
why-supplied = このラウンドはもう資源カードを使いました。
why-choose-a-ship = 先に、移動できる艦を選んでください。
why-not-now = いまは使えません。{ $text }

report = 戦闘詳報
report-empty = 射程は「ちょうど」の距離です。艦を指すかタップすると射程の輪が出ます。艦カードの「ダイス4×7」は、発射数4・攻撃力7のことです。
report-attack = { $ship } → { $target }
report-distance = 距離{ $distance }
report-strike = 空襲
report-no-dice = ダイスなし
report-sure = 必中
report-flak = 対空砲火 −{ $flak }
report-flak-to-come = この後に対空砲火
report-ammunition = 弾薬 +5・必中
report-doubled = 夜戦 ×2
report-power-doubled = 夜戦：攻撃力 ×2
report-halved = 半減
report-expected = 期待ダメージ { $damage }
report-loaded = 弾薬を使えば { $damage }
report-hit = 命中 { $percent }%
report-finish = 撤退 { $percent }%
report-change =
    { $card }{ $figure ->
        [damage] { " " }{ $amount }
        [shots] （発射数{ $amount }）
        [need] （命中値{ $amount }）
        [power] （攻撃力{ $amount }）
        [evasion] （回避力{ $amount }）
        [piercing] （回避力を無視）
        [exposure] （回避力0）
       *[bauxite] （半減なし）
    }
report-damage = { $damage }ダメージ
report-absorbed = ダメージなし
report-miss = 外れ
report-intercepted = 迎撃
report-cancelled = 不発
report-shot-down = 全機撃墜
report-blow = { $ship }：「{ $row }」の欄
cue-hits = { $hits }発命中
cue-no-token = 損傷なし
cue-held-fire = 攻撃せず
cue-unsteady = 静止解除
cue-again = 再行動
navy-royal = 英海軍
navy-german = 独海軍
damage-table = 損傷決定表
damage = ダメージ
no-token = なし
up-a-row = 1つ上へ
damage-table-note = 6が出たら、1つ上（ダメージの大きい側）の欄に移って振り直します。小破2個は中破に、中破2個は大破になります。大破が耐久の数に達した艦は撤退します。

## The guided first game

guide-start = 海図の下側があなたの艦隊です。損傷が重なった艦は撤退します。勝ち方は、海図の上の「目標」に書かれています。艦を指すかタップすると、そのカードと射程の輪が見られます。
guide-pick = 戦艦は打たれ強く、駆逐艦は当たりにくくて魚雷が強力、空母はどこでも空襲できます。スキルとユニーク兵装も読んでおきましょう。勝負を分けることがあります。
guide-place = 艦は自分側の端の列から出撃します。遅い艦は中央寄りに置かないと、戦いに間に合いません。
guide-flagship = 目標が旗艦なら、旗艦の撤退は負けです。そうでなければ、どの艦でもかまいません。いちばん長く持つのは戦艦です。損傷ゲージの1区画が耐久1に当たります。
guide-order = 先攻は毎フェーズ先に撃てます。後攻は、敵の位置を見届けてから最後の1隻を動かせます。
guide-activate = 艦を選ぶと、移動できるマスが出ます。動けば回避力を得て、自分を狙う兵装のダイスが減ります。静止すれば命中しやすく、ダメージも5増えます。マスの数字は、そこから撃ったときの期待ダメージです。
guide-target = 丸で囲まれた敵が射程内で、数字は期待ダメージです。目標を指すかタップすると、ダイスと確率が分かります。防御側が使うカードは計算に入っていません。
guide-moved = 移動した後にも攻撃できますが、撃てるのは射程にちょうど合う距離だけです。距離は縦横に数えます。全艦が行動するまで、1隻ずつ交互に動かします。
guide-salvo = 兵装ごとに「発射数−目標の回避力」個のダイスを振ります。命中値は近距離3・中距離4・遠距離5で、命中1発につき攻撃力分のダメージです。
guide-drew = 各フェーズの初めに、両者が資源カードを1枚引きます。手札は3枚までで、使えるカードは光ります。燃料があれば、点線のマスまで移動できます。
guide-discard = 燃料は移動、弾薬は攻撃、鋼材は被弾、ボーキサイトは航空戦に使います。次に要るものを残しましょう。
guide-ammunition = 弾薬は、ダイスが全部外れても命中を生みます。回避力の高い相手に特に有効です。
guide-damaged = ダメージで損傷決定表の欄が決まり、ダイスでトークンが決まります。小破4個分で大破1個、損傷ゲージの1区画です。ゲージが埋まると撤退します。
guide-steel = 鋼材を使えるのは、トークンを受けるいまだけです。失いたくない艦に使うのがいちばん効きます。
guide-torpedo = 雷撃フェーズでは移動できないので、砲戦のうちに魚雷の射程へ入っておきます。静止している敵には特によく当たります。
guide-strike = 第2ラウンドからは、空母がどの敵艦でも空襲できます。ボーキサイトがあれば、先にクリックして半減を防ぐか、迎撃用に残しましょう。
guide-intercept = ボーキサイトを使うと、戦闘機が空襲を丸ごと打ち消します。使わなければ対空砲火で、ダイスを減らせるだけです。
guide-used = 艦にはスキルやユニーク兵装があります。持続する効果は対象の艦の下に置かれ、その艦のカードに表示されます。
