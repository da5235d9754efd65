hull-battleship = 戦艦
hull-battlecruiser = 巡洋戦艦
hull-cruiser = 巡洋艦
hull-destroyer = 駆逐艦
hull-carrier = 空母
kind-skill = スキル
kind-equipment = ユニーク兵装
band-short = 近距離
band-medium = 中距離
band-long = 遠距離

listed = { $side } No.{ $number }
speed = 移動力
durability = 耐久
power = 攻撃力
shots = 発射数
ranges = 射程
intercepts = 迎撃
supply = 資源

ship-text = { $hull }、移動力{ $speed }、耐久{ $durability }。
weapon-text = { $weapon }：攻撃力{ $power }、発射数{ $shots }、射程 { $ranges }。
fighter-text = { $weapon }：空襲を迎撃できる。
skill-text = { $skill }：{ $text }
sentences = { $first }{ $second }

supply-fuel = 移動の直前：その移動のあいだ、移動力が1増える。
supply-ammunition = 命中判定の前：ダメージが5増え、攻撃は必中になる。
supply-steel = 自分の艦が損傷トークンを受けるとき：その艦の小破を1個取り除く。
supply-bauxite = 航空フェーズ：空襲のダメージが半減しない。または、戦闘機で敵の空襲を打ち消す。

uses = 1ゲームに{ $uses }回。
effect-point-blank = 距離{ $reach }以内への攻撃では、各兵装の発射数が{ $amount }増える。
effect-dive = 攻撃機による攻撃は、目標の回避力を{ $amount }まで無視する。
effect-armour = 砲だけによる攻撃から受けるダメージが{ $amount }減る。
effect-inspire = 距離{ $reach }以内にいるほかの味方は、与えるダメージが{ $amount }増える。
effect-pincer = 目標から距離{ $reach }以内にいるほかの味方1隻につき、ダメージが{ $amount }増える。
effect-plot = 命中させた敵艦への命中値が、ラウンド終了まで{ $amount }下がる。
effect-jam = 攻撃機が命中した敵艦は、ラウンド終了まで回避力が{ $amount }下がる。
effect-smoke = 自分か距離{ $reach }以内の味方が狙われたとき、その回避力をラウンド終了まで{ $amount }増やせる。
effect-cover = 距離{ $reach }以内の味方へのダメージを、損傷決定表を振る前に肩代わりできる。
effect-luck = 損傷決定表でトークンを受けるとき、振り直させることができる。
effect-last-stand = 撤退するとき、代わりにあと小破{ $amount }個で撤退する状態で踏みとどまる。
effect-break-off = 砲戦か夜戦で攻撃した後、{ $amount }マス移動できる。静止射撃状態を失い、回避力を得る。
effect-plunder = 命中させたとき、相手の手札から資源カードを無作為に1枚奪う。
effect-ram = 砲戦か夜戦の行動後、距離{ $reach }以内の敵に{ $amount }、自分に{ $half }ダメージを与えられる（2倍にならない）。

## The printed game

print-ships = 艦カード
print-effects = 効果カード
print-supplies = 資源カード
print-sea = 海図
print-counters = 艦の駒
print-tokens = トークン
print-aids = 早見表
aid-round = ラウンドの流れ
aid-draw = 各フェーズの初めに1枚ずつ引く。手札は3枚まで。
aid-air = 第2ラウンドから。全域が近距離。対空砲火の出目の半分だけダイス減。
aid-gunnery = 交互に、移動か静止の後、砲と攻撃機で攻撃。
aid-torpedo = 交互に魚雷で攻撃。移動なし。
aid-night = 採用時のみ。砲と魚雷で砲戦と同様に。ダメージ2倍。
aid-attack = 攻撃の手順
aid-range = 距離が射程のどれかとちょうど同じなら撃てる。
aid-dice = 「発射数−目標の回避力」個のダイスを振る。
aid-need = 命中値は近3・中4・遠5。静止なら−1。
aid-damage = 命中数×攻撃力の合計。静止で+5、弾薬で+5。
aid-table = 損傷決定表を振る。6なら1つ上の欄で振り直す。
aid-tokens = 小破2個で中破、中破2個で大破。
