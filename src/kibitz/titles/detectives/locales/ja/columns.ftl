# For the studio. The English is in the game's `schema/rows.py` and `bots/study.py`.

studio-help-locations-id = 対応するトランプです。L-、ランク、S・C・H・Dの順に書きます。
studio-help-perks-id = 対応するトランプです。P-、ランク、S・C・H・Dの順に書きます。
studio-column-cost = コスト
studio-help-cost = 起動するために捨てるものです。
studio-column-cards = 枚数
studio-help-cards = コストに必要なカードの枚数です。
studio-help-locations-effect = 効果の文の略記です。どちらもなければ、何もない通りになります。
studio-help-perks-effect = 効果の文の略記です。どちらもなければ、山札に入りません。
studio-help-locations-amount = 効果で増減するカードやレベルの数です。
studio-help-perks-amount = 効果に数値がある場合の、カード・点・移動・乗車の数です。
studio-column-colour = 色
studio-help-colour = 選べるスートを一方の色に限ります。
studio-column-earned = 獲得のみ
studio-help-earned = 最初の特典として選ぶには強すぎるなら「はい」にします。

studio-choice-cards = 任意のカード
studio-choice-at-least = その枚数以上
studio-choice-aces = エース
studio-choice-pictures = 絵札
studio-choice-one-rank = 同じランク
studio-choice-ace-and-picture = エースと同じスートの絵札
studio-choice-hand = 手札すべて
studio-choice-black = 黒
studio-choice-red = 赤

studio-measure-own-only-looks = 見るだけで終わる手番
studio-measure-own-a-shot = 射撃があった対局
studio-measure-own-perk-uses = 1局の特典の使用回数
studio-measure-own-first-finder-wins = 黒のジョーカーを最初に見た人の勝率

studio-ending-black-joker = 黒のジョーカー
studio-ending-card = カードの効果
studio-ending-last-alive = 最後の生存者
studio-ending-round-limit = ラウンド上限
