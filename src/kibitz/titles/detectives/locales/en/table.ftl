## The table

de-city = The city
de-desk = Your desk
de-decks = Decks
de-rivals = Rivals
de-closed-off = Closed: no one may step or ride here.
de-cleared = The Black Joker is not here.
de-crater = Crater
de-unknown = Face-down location
de-secret = Secret
de-seen-by = Seen by { $who }
de-standing-here = Here: { $who }
de-underfoot = You are on { $square }
de-activate = Activate
de-on-warrant = You have a warrant: while it lies face down, it costs you nothing.
de-your-hand = Your hand
de-hand-size = { $count } of { $limit }
de-worth = worth { $points }
de-moves = Move
de-interaction = Interaction
de-looking = Location
de-gathering = Gathering
de-spent = spent
de-shield = Shield
de-hidden-card = Hidden card
de-unseen-card = A { $suit } card
de-protected = Protected
de-detained = Misses a turn
de-dead =
    { $turns ->
        [none] Dead
        [0] Dead: returns next turn
        [one] Dead: misses { $turns } more turn
       *[other] Dead: misses { $turns } more turns
    }
de-standing = { $count } seen
de-standing-dead = dead
de-standing-won = { $cards } · on { $square }
de-deck = The { $deck } deck: { $count }
de-discards = The { $deck } discards: { $count }
de-discards-help = The top card is the first.
de-perks-left = Perks: { $count }
de-spare-aces = Spare aces: { $aces }
de-spent-queens = In use this turn: { $queens }
de-gather-does = roll, and draw a card
de-only-a-step = You may still step to a lit square, or end your turn.
de-only-a-square = Choose a lit square, or end your turn.
de-still-a-perk = Choose a lit perk or square, or end your turn.
de-cannot-activate = You cannot activate this location now. Leave it face down.
de-joker-must-wait = You have found the Black Joker, but cannot pay him yet. Leave him face down.
de-turn-done = Nothing is left to do in the city. End your turn.
de-click-to-block = Click your shield to block.
de-click-to-parry = A lit card in your hand can block.
de-how-to-pierce = To do so, click your shield.
de-how-to-hot-tip = To do so, click the card.
de-how-to-keyhole = To do so, click that player.
de-how-to-make-room = Click a card to give it up.
de-take-nothing = Take nothing
de-pass-is-fatal = If you pass, you die.
de-pass-is-safe = You are protected: the shot will fail.
de-look-tip = Look at { $square }. Spends your Interaction.
de-look-tip-split = Look at { $square }. Spends the Location half of your Interaction.
de-activate-tip = Activate { $name }. { $text }
de-step-cost =
    { $cost ->
        [0] This step is free.
       *[other] This step costs { $cost }. Tick the cards to pay with.
    }
de-paying = Paying:
de-any-number = Pay any number of cards, at least { $least }.
de-pay = Discard these
de-with = { $action }, paying { $cards }
de-shot-kills = No shield in sight: unless a perk saves them, they die and you search the body.
de-shot-blocked = Their shield can stop this shot.
de-shot-depends = A card will answer this shot first.
de-shot-fails = They are protected, and this shot will fail.
de-shot-perks =
    { $count ->
        [one] You draw a perk.
       *[other] You draw { $count } perks.
    }
de-slums-warning = If your turn ends here, you lose your hand.
de-breaks-pair = The proposed payment breaks up your winning pair.
why-too-poor = A step here costs { $cost }, and your cards are worth { $points }.
why-barred = A card forbids it for now.
why-used = It has been used already.
why-no-move = You have spent your Move.
why-no-interaction = You have spent your Interaction.
why-cannot-pay = You cannot pay what this location asks.
why-no-target = This location has nothing to act on now.
why-passive = This location needs no activating.
why-too-far = Too far: you reach only the squares next to yours.
why-no-shield = A shield takes a whole turn, and you may have only one.
why-no-shot = To shoot, choose a square next to yours with a rival on it, before you have used any action.

## Words that rise over a detective

cue-hurried = +1 Move
cue-gained-moves = Extra Move
cue-gained-interaction = Extra Interaction
cue-goes-again = Another turn
cue-protected = Protected
cue-roomier = Larger hand
cue-dodged = Missed!
cue-blocked = Blocked!
cue-killed = Killed!
cue-robbed = Robbed!
cue-detained = Locked up
cue-missed = Misses a turn
cue-declined = No room

## Warnings

warning-win = You can win right now, by activating the Black Joker.
warning-pair = This breaks up your winning pair.
warning-death = You would die, though you can stop this shot.
warning-hand = You would lose your whole hand.
warning-crater = This blows up your own square: you would lose any cards in your hand, and have to flee.
warning-perk = You would lose a perk of your own.
warning-shield = You would lose a shield of your own.
warning-turn = It is you who would miss a turn.

## The case

case-tab = Case
case-title = To win
case-unfound = Find him: { $count ->
    [one] 1 square
   *[other] { $count } squares
} unseen
case-found =
    He is on { $square }, { $steps ->
        [one] one step
       *[other] { $steps } steps
    } away
case-known = He is on { $square }
case-here = You are standing on him
case-ready = You hold
case-one-more = You need one of
case-nothing = You lack more than one card.

## The guided game

guide-start = The Black Joker hides under one of these face-down cards. Find him, stand on his square, and discard the cards that he asks for to win: they are listed under “To win” (on a phone, in “{ case-tab }”). He is never on a starting square, and a cross marks each square where he cannot be.
guide-action = Each turn you have one Move and one Interaction. An eye looks at a square; a number is what a step there costs in cards; gathering information draws a card. Looking and gathering both spend the Interaction.
guide-looked = A location that you look at stays face down, and is shown to you alone, in blue. The small shapes on a square tell who has seen it, and the figure under each name counts the locations that player knows.
guide-visit = Activating a location turns it face up for everyone, and it can then be used again and again. { $warrants ->
    [true] While it is face down your warrant pays for it, unless it wins the game or gives as much as you pay.
   *[false] You may leave it face down and keep the secret.
}
guide-first-perk = Keep one of these perks. It is yours for the whole game, and everyone can read it. You earn more by shooting, and at some locations.
guide-uncovered = Anyone who stands on a face-up location may spend an Interaction to activate it. Point at it, or press and hold, to read what it does.
guide-rolled = The die picks a deck: 1 ♠, 2 ♣, 3 ♥, 4 ♦. Everyone knows the suits in your hand, but not the ranks.
guide-drew = Number cards and jacks pay for steps. An ace shoots, a king is a shield, and a queen draws a card for free. In your turn, choose a card in your hand to use or discard it.
guide-moved = A step costs 10, or 12 diagonally. Number cards are worth their number and a jack 12. There is no change.
guide-rode = Between two face-up metros, a ride costs a Move or an Interaction, and no cards.
guide-make-room = A hand holds four cards, and you must make room before you see the new one. Keep aces: there is only one in each deck.
guide-fired = An ace shoots at the next square, two aces diagonally. A shot takes the whole turn, and always earns a perk.
guide-under-fire = Give up a shield to stop the bullet. With no shield, or a perk that serves as one, you die, and the shooter may take your cards.
guide-shielded = A king laid as a shield cancels one shot, but takes up a place in its owner's hand.
guide-killed = The dead lose their cards, but keep their perks and all that they have seen. { $respawn_after ->
    [0] Here they do not return by themselves, and the last one alive wins.
    [1] They miss a turn, and return on an edge square of their choice.
   *[other] They miss { $respawn_after } turns, and return on an edge square of their choice.
}
guide-gained-perk = A perk bends one rule for its owner for the rest of the game. Point at it, or press and hold, to read it.
guide-fetched = A queen costs no action: she draws from the suit of your choice, or shows you the top of every deck.

## In print

print-locations = Locations
print-resources = Resources { $suit }, with the spare ace
print-jokers = Resource jokers
print-perks = Perks
print-pawns = Detectives
print-markers = Markers
print-aid = A turn
aid-move = Move: pay 10 to step, or 12 diagonally. A jack is 12.
aid-interaction = Interaction: roll and draw a card; or look at a location { $range ->
        [here] under
       *[adjacent] under or beside
    } you, and activate your own.
aid-both = Both: shoot with an ace (two diagonally) and draw a perk; or lay a king as a shield.
aid-any-time = Any time: discard, or use a queen to scan or to draw. A hand holds 4.
