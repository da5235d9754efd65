## Terms

name-spades = ♠
name-clubs = ♣
name-hearts = ♥
name-diamonds = ♦
name-perks = perk
name-BJ = black joker
name-RJ = red joker
name-move = the Move
name-interaction = the Interaction
name-looking = the location action
name-gathering = the gathering action
name-for-a-card = for the suit that you draw
name-for-a-match = to match
name-for-the-races = (the higher roll gives the suit, the lower the number of cards)
name-start = Starting square
name-corner = Corner
name-side = Side

## What resources do

resource-number = Worth { $worth } towards a step.
resource-J = Worth { $worth } towards a step. A picture card.
resource-Q = At any time, scan the decks or draw from any suit. A picture card.
resource-K = Spend a whole turn to raise it as a shield. A picture card.
resource-A = Spend a whole turn to shoot a neighbour. With a picture card of its suit, it wins.
resource-joker = A picture card of both suits of its colour.

## What locations cost

cost-cards =
    { $cards ->
        [1] Discard a card.
       *[other] Discard { $cards } cards.
    }
cost-at-least =
    { $cards ->
        [1] Discard any number of cards.
       *[other] Discard { $cards } or more cards.
    }
cost-aces =
    { $cards ->
        [1] Discard an ace.
       *[other] Discard { $cards } aces.
    }
cost-pictures =
    { $cards ->
        [1] Discard a picture card.
       *[other] Discard { $cards } picture cards.
    }
cost-one-rank =
    { $cards ->
        [1] Discard a card.
       *[other] Discard { $cards } cards of one rank.
    }
cost-ace-and-picture = Discard an ace and a picture card of its suit.
cost-hand = Discard your whole hand, of { $cards } or more.

## What locations do

amount-of-cards =
    { $amount ->
        [1] a card
       *[other] { $amount } cards
    }
effect-none = Nothing happens here.
effect-win = You win.
effect-level =
    { $amount ->
        [1] Draw a perk.
       *[other] Draw { $amount } perks.
    }
effect-protect = You cannot be killed until your next turn.
effect-draw =
    { $colour ->
        [black] Draw { amount-of-cards } of ♠ or ♣.
        [red] Draw { amount-of-cards } of ♥ or ♦.
       *[none] Draw { amount-of-cards } of any suit.
    }
effect-take-discard =
    { $colour ->
        [black] Take { amount-of-cards } from the top of the ♠ or ♣ discards.
        [red] Take { amount-of-cards } from the top of the ♥ or ♦ discards.
       *[none] Take { amount-of-cards } from the top of any discards.
    }
effect-roll-and-draw = Roll, and draw { amount-of-cards } of that suit.
effect-roll-twice = Roll twice. Draw as many cards as the lower roll, from the suit of the higher.
effect-gamble = Name a suit and roll. On a match draw { amount-of-cards } of it, even past your limit until the turn ends.
effect-gather-again = Gather information once for each card discarded.
effect-take-joker = Take a joker of either colour.
effect-trade-ace = Trade an ace for a joker of its colour.
effect-see-tops = See the top card of every deck, perks too.
effect-search-suit = Look through a suit's deck, then shuffle its discards into it.
effect-add-ace = Shuffle a spare ace into its suit's deck.
effect-restack = Shuffle a suit's discards and lay them on top of its deck.
effect-assassinate = Kill a player anywhere, shields or not, and search the body.
effect-resurrect = Bring a dead player back on an empty square. Your hand limit rises by { $amount }.
effect-swap-cards = Swap a card of yours for a random card from another hand.
effect-see-hand = See a player's hand.
effect-force-discard = Another player discards { amount-of-cards } at random.
effect-break-shield = Discard anyone's shield.
effect-remove-perk = Remove anyone's perk from the game.
effect-detain = A player who did not miss their last turn misses their next.
effect-push = Move any player to a neighbouring location.
effect-look-anywhere = Look at any face-down location.
effect-go-anywhere = Go to any location.
effect-turn-over = Turn any location face up or face down.
effect-swap-locations = This location changes places with any other.
effect-crater = Once a game, blow up a face-up location. Those on it lose their hands and step off; no one may enter again.
effect-metro = Spend any action to ride between open metros. The first one opened gives { amount-of-cards }.
effect-crossroads = Turns up when looked at. Steps to or from here cost half.
effect-slums = Turns up when looked at. Arriving gives another Move, a free one if you uncover it here. End a turn here and lose your hand.

## What perks do

perk-ricochet = You may shoot diagonally with an ace and a picture card of its suit.
perk-shot-keeps-moves = Your shots do not spend Moves.
perk-shot-keeps-interactions = Your shots do not spend Interactions.
perk-perk-for-kill =
    { $amount ->
        [1] A shot that kills earns another perk.
       *[other] A shot that kills earns { $amount } more perks.
    }
perk-pierce = Before a shot, you may discard your shield to discard the target's.
perk-block-from-hand = You may block a shot with a king from your hand.
perk-many-shields = You may have several shields. Each lowers your hand limit by 1.
perk-see-victims = You see the cards of whoever is killed, and which are taken.
perk-stun = Whoever survives your shot misses a turn.
perk-swap-after-scan = After a scan, you may discard a card and draw one of its suit.
perk-jokers-both-colours = Your jokers are both red and black.
perk-see-gained = When a turn ends, you may discard a card to see one that a player gained in it.
perk-more-pictures = Your tens and aces are picture cards too.
perk-two-dice = Whenever you roll, roll two dice and pick one.
perk-gather-discard = When you gather, you may take that suit's top discard instead.
perk-stash = Keep one card here, outside your hand. Roll after each of your turns: on its suit, draw a card of that suit.
perk-draw-before-scan = Before you scan with a queen, draw { amount-of-cards } of her suit.
perk-hand-limit = Your hand limit is { $amount } higher.
perk-change = If you overpay for a step, you may take a discard as change.
perk-cheaper-moves = Your steps cost { $amount } less.
perk-more-moves =
    { $amount ->
        [1] You have one more Move each turn.
       *[other] You have { $amount } more Moves each turn.
    }
perk-split-interaction = You may both use a location and gather information in one turn.
perk-free-rides =
    { $amount ->
        [1] One metro ride a turn is free.
       *[other] { $amount } metro rides a turn are free.
    }
perk-shuffle-deck = At any time, discard a card to shuffle a deck.
perk-joker-wins = A joker alone activates the Black Joker for you.
perk-roll-again = When you gather, roll again. On the same number, draw { amount-of-cards } as well.

## Resources

name-AS = A♠
name-KS = K♠
name-QS = Q♠
name-JS = J♠
name-10S = 10♠
name-9S = 9♠
name-8S = 8♠
name-7S = 7♠
name-6S = 6♠
name-5S = 5♠
name-4S = 4♠
name-3S = 3♠
name-2S = 2♠
name-AC = A♣
name-KC = K♣
name-QC = Q♣
name-JC = J♣
name-10C = 10♣
name-9C = 9♣
name-8C = 8♣
name-7C = 7♣
name-6C = 6♣
name-5C = 5♣
name-4C = 4♣
name-3C = 3♣
name-2C = 2♣
name-AH = A♥
name-KH = K♥
name-QH = Q♥
name-JH = J♥
name-10H = 10♥
name-9H = 9♥
name-8H = 8♥
name-7H = 7♥
name-6H = 6♥
name-5H = 5♥
name-4H = 4♥
name-3H = 3♥
name-2H = 2♥
name-AD = A♦
name-KD = K♦
name-QD = Q♦
name-JD = J♦
name-10D = 10♦
name-9D = 9♦
name-8D = 8♦
name-7D = 7♦
name-6D = 6♦
name-5D = 5♦
name-4D = 4♦
name-3D = 3♦
name-2D = 2♦
