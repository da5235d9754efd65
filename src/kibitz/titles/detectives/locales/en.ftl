title = Detectives
tagline = Search a face-down city for the Black Joker, and shoot whoever gets there first.
credits = { credits.rules } The names and pictures on the cards are ours.
    .rules = After an unfinished Russian rulebook that names no author.

## Settings

setting-city = Size of the city
    .help = How many locations lie along each side.
setting-starting_cards = Starting cards
    .help = How many cards a detective draws at the start, and on returning from the dead.
setting-open_windows = A pause after each turn
    .help = After each turn, everyone may discard and use queens and perks.
setting-look_range = How far you can look
    .help = Which locations an Interaction can look at.
    .adjacent = Your square and the eight around it
    .here = Only your own square
setting-joker_wild = What a joker stands for
    .help = The rulebook says only that a joker is a picture card.
    .picture = A picture card of its colour
    .any = Any card of its colour
setting-respawn_after = Turns missed by the dead
    .help = With 0 the dead stay dead, and the last one alive wins.
setting-round_limit = Round limit
    .help = After this many rounds the game is a draw.
setting-perk_choice = Perks to choose from at the start
    .help = Our variant: each detective looks at so many perks, and keeps one. With 0 nobody starts with a perk.
setting-warrants = Search warrants
    .help = Our variant: a face-down location is activated without paying its cost. The Black Joker is never free.

## Endings

end-black-joker = The Black Joker has been tracked down.
end-card = A card has closed the case.
end-last-alive = No other detective is left alive.
end-round-limit = The trail has gone cold: the Black Joker got away.

## Prompts

ask-start = Choose your starting square.
wait-start = { $who } is choosing a starting square.
ask-return = You are back on the case. Choose an empty edge square.
wait-return = { $who } is returning to the city.
ask-action = Your turn: choose a lit square or a card, or gather information.
wait-action = { $who } is taking a turn.
ask-first-perk = Every detective has a trick. Choose yours.
wait-first-perk = { $who } is choosing a first perk.
ask-visit = Activate this location? It will turn face up for everyone.
wait-visit = { $who } is deciding whether to activate the location.
ask-pay-step = Pay { $cost } for the step to { $square }.
wait-pay-step = { $who } is paying for a step.
ask-pay-shot = Pay for the shot at { $target }.
wait-pay-shot = { $who } is taking aim.
ask-pay-for = { $source }: choose what to discard.
wait-pay-for = { $who } is paying for { $source }.
ask-make-room = Your hand is full. Make room for the new card ({ $back }), or do without it.
wait-make-room = { $who } has a full hand, and may make room.
ask-discard-down = You hold too many cards. Discard down to { $limit }.
wait-discard-down = { $who } is discarding down to { $limit }.
ask-under-fire = { $shooter } is shooting at you!
wait-under-fire = { $who } is under fire.
ask-named = { $by } is using { $source } on you. Use a queen or a perk first?
wait-named = { $who } may react to { $source }.
window-named = { $by } is using { $source } on a rival.
ask-between-turns = The turn is over. Discard, or use a queen or a perk?
wait-between-turns = { $who } may act between turns.
window-between-turns = The turn is over.
ask-queen-suit = Choose the deck that your queen draws from.
ask-joker-suit = Choose the deck that your joker stands for.
ask-loot = Take what you like from { $victim }'s hand.
wait-loot = { $who } is searching { $victim }'s pockets.
ask-fare = Which action pays for the ride to { $square }?
ask-first-metro = You opened the city's first metro. Choose a deck to draw from.
ask-pierce = Give up your shield to break { $target }'s?
ask-hot-tip = Discard a card to draw one of its suit?
ask-keyhole = Discard a card to see one that a player has just gained?
ask-pick-die =
    { $wanted_id ->
        [none] Pick a die { $purpose }.
       *[other] Pick a die. You need { $wanted }.
    }
wait-pick-die = { $who } is picking one of two dice.
ask-ragpick = Draw from the { $suit } deck, or take its top discard.
ask-change = Take a discard worth up to { $most } as change?
ask-shuffle-which = Choose a deck to shuffle.
ask-drop-shield = You may now have only one shield. Discard the others.
ask-which-joker = { $source }: choose a joker.
ask-which-ace = { $source }: choose the ace to trade.
ask-which-deck = { $source }: choose a deck to draw from.
ask-which-pile = { $source }: choose a discard pile to take from.
ask-which-bet = { $source }: choose the deck that you bet on.
ask-which-search = { $source }: choose a deck to look through.
ask-which-spare = { $source }: choose the deck that gets another ace.
ask-which-restack = { $source }: choose the discards to put back on their deck.
ask-which-shield = { $source }: choose a shield to discard.
ask-which-perk = { $source }: choose a perk to remove.
ask-whom-to-kill = { $source }: choose your victim.
ask-whom-to-raise = { $source }: choose whom to bring back.
ask-whom-to-swap = { $source }: choose whom to swap a card with.
ask-whom-to-spy = { $source }: choose whose hand to see.
ask-whom-to-rob = { $source }: choose who discards at random.
ask-whom-to-push = { $source }: choose whom to move.
ask-whom-to-detain = { $source }: choose who misses a turn.
ask-where-to-look = { $source }: choose a location to look at.
ask-where-to-swap = { $source }: choose the location to change places with.
ask-where-to-flip = { $source }: choose a location to turn over.
ask-where-to-blast = { $source }: choose the location to blow up.
ask-where-to-go = { $source }: choose where to go.
ask-where-to-raise = Choose where { $target } comes back.
ask-where-to-push = Choose where { $target_is_you ->
    [true] you go
   *[false] { $target } goes
}.
ask-where-to-flee = The ground is gone from under you. Choose where to step.
ask-what-to-give = Choose the card that { $target } gets.
ask-which-target = { $source }: choose a target.
ask-which-king = { $source }: choose a king to raise as a shield.
ask-what-to-keep = { $source }: choose the card that you keep.
ask-what-to-discard = { $source }: choose a card to discard.

## Options

option-look = Look at { $square }
option-activate = Activate the location
option-gather = Gather information
option-move = Step to { $square }
option-ride = Ride the metro to { $square }
option-shoot = Shoot at { $target }
option-shield = Raise { $card } as a shield
option-use = Use { $perk }
option-keep = Keep { $perk }
option-end-turn = End turn
option-discard = Discard { $card }
option-lower = Discard the shield { $card }
option-scan = Scan the decks with { $card }
option-fetch = Draw any suit with { $card }
option-hide = Hide { $card }
option-retrieve = Take back the hidden card
option-shuffle = Shuffle a deck
option-pay = Pay with { $card }
option-give = Give up { $card }
option-take = Take { $card }
option-block = Block with the shield { $card }
option-parry = Block with { $card } from your hand
option-sacrifice = Give up the shield { $card }
option-break = Discard { $owner }'s shield { $card }
option-remove = Remove { $perk }
option-deck = The { $deck } deck
option-pile = The { $deck } discards
option-player = Choose { $target }
option-square = Square { $square }
option-die =
    { $number ->
        [1] 1 ♠
        [2] 2 ♣
        [3] 3 ♥
       *[4] 4 ♦
    }
option-spend = Spend { $action }
option-decline = Do without it
option-leave = Leave it face down

## The log

log-begins = { $who } will go first.
log-started = { $who } starts on { $square }.
log-rolled =
    { $dice_count ->
        [1] { $who } rolls { $number }: { $suit }.
       *[other] { $who } rolls { $dice }, and picks { $number }: { $suit }.
    }
log-drew = { $who } draws { $card }.
log-drew-hidden = { $who } draws a { $suit } card.
log-took = { $who } picks up { $card }.
log-declined = { $who } has no room, and does without the card.
log-ran-out = The { $deck } deck has nothing left.
log-reshuffled = The { $deck } discards are shuffled into a new deck.
log-discarded = { $who } discards { $cards }.
log-paid = { $who } pays { $cards }.
log-saw = { $who } sees { $cards }.
log-scanned = { $who } scans the decks with { $card }.
log-fetched = { $who } uses { $card } to draw a card.
log-looked = { $who } looks at { $square }: { $card }.
log-looked-hidden = { $who } looks at { $square }.
log-uncovered = { $card } turns face up on { $square }.
log-activated = { $who } activates { $card }.
log-showed-warrant = { $who } shows a warrant, and pays nothing.
log-moved = { $who } steps from { $start } to { $square }.
log-rode = { $who } rides the metro from { $start } to { $square }.
log-carried = { $who } goes from { $start } to { $square }.
log-hurried = { $who } hurries through the slums, and gets another Move.
log-robbed = { $who } lingers in the slums, and is robbed.
log-shielded = { $who } raises { $card } as a shield.
log-lost-shield = { $who } loses the shield { $card }.
log-fired = { $who } shoots at { $target }!
log-blocked = { $who } stops the bullet with { $card }.
log-sheltered = { $who } is protected, and the shot fails.
log-killed = { $who } is killed by { $killer }.
log-looted = { $who } takes { $card } from { $victim }.
log-looted-hidden = { $who } takes a card ({ $back }) from { $victim }.
log-returned = { $who } is back in the city, on { $square }.
log-detained = { $who } will miss a turn.
log-waited = { $who } stays put, and spends no action.
log-missed = { $who } misses a turn.
log-gained-perk = { $who } gains the perk { $card }.
log-used-perk = { $who } uses { $perk }.
log-lost-perk = { $who } loses the perk { $perk }.
log-hid = { $who } hides { $card }.
log-hid-hidden = { $who } hides a card ({ $back }).
log-retrieved = { $who } takes { $card } back from hiding.
log-retrieved-hidden = { $who } takes back the hidden card.
log-shuffled = { $who } shuffles the { $deck } deck.
log-spied = { $who } peeks into { $target }'s hand.
log-gave = { $who } hands { $card } to { $target }.
log-gave-hidden = { $who } hands a card ({ $back }) to { $target }.
log-swapped = { $who } swaps the locations on { $start } and { $square }.
log-covered = { $card } turns face down on { $square }.
log-blasted = { $card } blows up, and { $square } is now a crater.
log-protected = { $who } is protected, and cannot be killed.
log-bet = { $who } bets on { $suit }.
log-searched = { $who } looks through the { $deck } deck, and shuffles its discards in.
log-restacked = { $who } shuffles the { $deck } discards onto their deck.
log-added-ace = { $who } shuffles a second { $ace } into its deck.
log-roomier = { $who }'s hand limit rises.
log-dodged = { $who } is no longer there, and the shot misses.
log-stole = { $who } takes { $card } from { $victim }.
log-stole-hidden = { $who } takes a card ({ $back }) from { $victim }.
log-peeked = { $who } looks into the { $deck } deck.
log-burned = { $who } discards { $cards } from the deck.
log-took-perk = { $who } takes the perk { $perk } from { $victim }.
log-gained-moves =
    { $count ->
        [one] { $who } gains a Move.
       *[other] { $who } gains { $count } Moves.
    }
log-gained-interaction = { $who } gains an Interaction.
log-goes-again = { $who } will take another turn.
log-he-is-there = The Black Joker is on one of { $squares }.
log-he-is-not-there = The Black Joker is on none of { $squares }.
log-showed = { $who } shows { $cards }.
