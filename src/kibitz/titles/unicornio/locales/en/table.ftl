millions = { $amount } M
infra = Infra
stage = On stage
race-to = First to { $goal } million wins
goal = Goal { $goal } M
has-the-turn = Has the turn
in-force = In force
buried = Face down, out of the game: { $count }.
latest-card = Latest card
latest-power = CEO power
no-staff = No staff, no product, limitless potential.
slogan =
    { $seat ->
        [0] Like a taxi, but for soup
        [1] Socks as a service
        [2] A social network for ferns
        [3] We are reinventing the bus
        [4] Water, with a subscription
       *[5] The smart doormat people
    }
shielded = Rivals cannot touch it.
forecast = { $who }: { $before } → { $after } M
forecast-instead = { $who }: { $after } M instead of { $before } M
forecast-by-chance = The result depends on luck.
pick-discard = Discard { $card }
pick-recover = Take { $card } back into your hand
pick-spy = Make them discard { $card }
warning-rival-at-goal = That takes { $who } to the goal.
warning-own-loss = That takes { $loss } M off your valuation, and nothing off any rival’s.
warning-empty-deck = That empties your deck. The last player who has not run out of cards wins.
aim-with = Find a target for { $card }
choose-target = Choose its target
now-a-target = Now choose a target
action-with-power = Your turn: play or draw a card. If you want your superpower, use it before that.
action-without-deck = Your turn. Your deck is empty: play a card, or pass.
draw-tip = Draw a card instead of playing one. You still draw as your turn ends.
draw-or-deck =
    { $can ->
        [true] Draw · { $deck }
       *[false] Deck · { $deck }
    }

pile-hand = Hand
pile-deck = Deck
pile-discards = Discards
piles-of = The cards of { $who }
known-hand = Known to be in the hand
face-up-discards = Discards, the latest first

cue-cancelled = Cancelled!
cue-fizzled = No target
cue-fired = Fired!
cue-destroyed = Scrapped!
cue-granted = One more card
cue-skipped = Turn missed
cue-ran-out = Out of cards!
cue-burned = Burns { $count }
cue-refilled = Deck +{ $count }

why-power-used = Your CEO has done enough for one turn.
why-one-lightning = You have already played a lightning card in this turn.
why-next-window = You can play it when a card, or the end of a turn, is announced.
why-only-lightning = Only a lightning card can be played now.
why-not-your-move = Wait for your move.
why-one-card = You have already played or drawn in this turn.
why-short-deck = It burns { $burn } cards, and your deck has fewer.
why-short-hand = It costs { $discard } cards from your hand, and you have fewer.
why-nothing-to-answer = No rival is playing a card that this could answer. Keep it for later.
why-unstoppable = The cards of { $who } cannot be cancelled or redirected.
why-nowhere-to-turn = The announced card has no other target.
why-answer-first = First answer the question that you are being asked.
why-barred = { $card } forbids it.
why-no-target = It has nothing to work on just now.

## A guided first game

guide-start = Welcome, founder. Each white slide is a startup, and yours is at the bottom. The first to reach the goal at the end of a turn wins. Point at any card, or hold a finger on it, to read it.
guide-action = Play a lit card, or choose your deck to draw one. Yellow characters and pink infrastructure add their figure to your valuation. Blue actions ruin somebody’s day. You always draw as your turn ends.
guide-joined = A character in a startup is a worker: Bisnes, Tech or Ops, as its icon shows. Its ability happens once, unless it bears ∞. A green figure is what that ability adds now, and a shield means that rivals cannot touch the card.
guide-react = A card has been announced, and has not happened yet. You hold a lightning card, which you may play in anyone’s turn, once a turn. If it can wait, pass.
guide-closing = This is the last chance for lightning before the turn ends and valuations are checked. If a rival has reached the goal, it is now or never.
guide-last-word = You may use a power now, besides your card, or end your turn. Mind any price, and keep one that says “once a game” for the right moment.
guide-powered = Every CEO has a power. Some always work; the others are used in your turn, besides your card, once a turn or once a game. When your CEO is lit, choose it as you would a card.
guide-extra-play = You may play a second card. Nothing gives a third.
guide-search = The card that you pick from your deck goes straight into your startup. A worker who comes this way skips its one-off ability, good or bad.
guide-replace = A replacement skips its one-off ability, drawbacks included. An attack on the worker who leaves comes to nothing.
guide-burned = To burn cards is to discard them from the top of a deck. With an empty deck you draw no more, and if only one player still has a deck, that player wins.
guide-aimed = Every attack is announced first, and its target gets a dashed border. That is the moment for lightning: cancel the attack, redirect it, or whisk the victim away.
guide-struck = In Awesómico mode an event strikes after each round, and again whenever a startup is about to win.

## In print

print-deck = Deck { $number } (with its own backs or sleeves)
print-reference = Reference cards
print-events = Awesómico events (all shuffled before each draw)
reference-turn = Your turn
    .act = 1. Play one card, or draw one.
    .power = Before or after, you may use your CEO’s power, as often as it says.
    .close = 2. Say that your turn is ending, give everyone a chance to play lightning, and draw one card.
    .win = 3. A startup worth { $target } million or more wins. So does the last player who has not run out of cards.
reference-words = Jargon buster
    .lightning = Lightning: play it in anyone’s turn, but only one in each turn.
    .permanent = Permanent: it works while the card is in play.
    .unicorn = Unicorn: Bisnes, Tech or Ops whenever that helps, and never when it hurts.
    .burn = Burn: discard from the top of a deck.
    .ceo = Your CEO counts for its category, but is not a worker and cannot be touched.
