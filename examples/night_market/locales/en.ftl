title = Night Market
tagline = Open a stall each turn, and be the richest at dawn.
credits = Made with Kibitz.

setting-rounds = Rounds
    .help = How many stalls each player opens.

card = Earns { $coins }. { $does }

ask-open = Open a stall.
option-open = Open { $card }

log-opened = { $who } opens { $card }.
log-gained = { $who } gains { $coins }.
log-lost = { $who } loses { $coins }.
log-drew = { $who } draws { $card }.
log-drew-hidden = { $who } draws a card.

end-richest = Dawn has come, and the most coins win.

## The card language. A verb is an order, "gain 1 coin", unless its $form is third: "a rival gains 1 coin".

part-s = { $form ->
    [third] s
   *[other] { "" }
}
part-coins = { $n ->
    [one] 1 coin
   *[other] { $n } coins
}
word-gain = gain{ part-s } { part-coins }
word-lose = lose{ part-s } { part-coins }
word-opens = { $who_id ->
    [you] you open
   *[other] { $who } opens
} a stall
word-earning = { $who_id ->
    [you] you earn
   *[other] { $who } earns
} { $by } { $by_sign ->
    [more] more
   *[less] less
} from new stalls
