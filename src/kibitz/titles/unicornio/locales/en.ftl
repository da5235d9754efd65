title = ¡Unicornio!
tagline = Turn your startup into a unicorn before your friends wreck it.
credits = { credits.rules } These cards and pictures are Kibitz’s own.
    .rules = After the rules by Jorge Barroso and David Bonilla, made for Tarugoconf and first illustrated by Hugo Tobio.

## Settings

setting-awesomic = Awesómico mode
    .help = A random event strikes after every round, and whenever a startup is about to win.
setting-target = Valuation to win
    .help = In millions of jeroclos. A lower figure makes a shorter game.
setting-first_player = First player
    .help = The rulebook lets whoever joined a startup most recently begin. Name that seat, or leave it to chance.
    .random = At random
    .number = Seat { $position }
setting-ceo_counts = The CEO adds value
    .help = Whether the figure on your CEO’s card counts towards your valuation.
setting-permanent_on_arrival = Permanent abilities always work
    .help = Whether a permanent ability works for a worker who was poached, came as a replacement or was picked from the deck.
setting-win_check = When a unicorn wins
    .help = One passage of the rulebook says at the end of your own turn, and another at the end of any turn.
    .any-turn = At the end of any turn
    .own-turn = At the end of its own turn
setting-run_out = Running out
    .help = You win when all your rivals have run out: of deck, or of cards to play.
    .deck = An empty deck
    .deck-and-hand = An empty deck, and no hand or a pass
setting-latecomer_cards = Extra cards for the last player
    .help = Our variant: whoever goes last starts with this many more cards, and everyone between the first and the last with half as many, rounded down.
setting-round_limit = Round limit
    .help = After this many rounds the most valuable startup wins.

## Options

option-play = Play { $card }
option-target =
    { $card_id ->
        [none] Target { $who }
       *[other] Target { $card } ({ $who })
    }
option-pick = Choose { $card }
option-draw = Draw a card
option-power = Use your CEO’s power
option-use = Use { $card } (ability { $line })
option-end-turn = End your turn

## Prompts

ask-action = Your turn: play a card, or draw one.
wait-action = { $who } is planning the next big thing.
ask-extra-play = You may play one more card.
wait-extra-play = { $who } may play one more card.
ask-last-word = Use a power, or end your turn.
wait-last-word = { $who } is finishing the turn.
ask-aim = Choose a target.
wait-aim = { $who } is planning the next big thing.
ask-react = { $player_is_you ->
    [true] You play { $card }. Add lightning of your own?
   *[false] { window-react } Answer with lightning?
}
wait-react = { $player_is_you ->
    [true] You play { $card }.
   *[false] { window-react }
} { $who } may answer.
window-react = { $player } plays { $card }.
ask-closing = { turn-is-ending } Any last lightning?
wait-closing = { turn-is-ending } { $who } may answer.
turn-is-ending = { $leader_id ->
    [none] { $player_is_you ->
        [true] You are ending your turn.
       *[false] { window-closing }
    }
   *[other] { $leader_is_you ->
        [true] The turn is ending, and you have reached the goal!
       *[false] { window-closing }
    }
}
window-closing = { $leader_id ->
    [none] { $player } is ending the turn.
   *[other] The turn is ending, and { $leader } has reached the goal!
}
ask-redirect = Choose a new target for { $card }.
wait-redirect = { $who } is finding a new target for { $card }.
ask-search =
    { $card_id ->
        [none] { $source }: pick a card from your deck.
       *[other] Pick a character from your deck to replace { $card }.
    }
wait-search = { $who } is searching the deck.
ask-replace = Choose a character from your hand to replace { $card }.
wait-replace = { $who } is finding a replacement for { $card }.
ask-recover = { $source }: take back one of your discards.
wait-recover = { $who } is going through the discards.
ask-discard = { $source }: discard a card from your hand.
wait-discard = { $who } must discard a card.
ask-keep = { $source }: choose a card for your hand.
wait-keep = { $who } is looking through the deck.
ask-arrange = { $source }: which of these comes next off your deck?
wait-arrange = { $who } is looking through the deck.
ask-enlist = { $source }: choose a card for your startup.
wait-enlist = { $who } is choosing a card for the startup.
ask-spy = Choose the card that { $victim } must discard.
wait-spy = { $who } is reading the hand of { $victim }.

## The log

log-founded = { $who } founds a startup, with { $card } as CEO.
log-dealt = { $who } is dealt { $card }.
log-began = It is { $who }’s turn.
log-drew = { $who } draws { $card }.
log-passed = { $who } passes.
log-played = { $who } plays { $card }.
log-flashed = Lightning! { $who } plays { $card }.
log-powered = { $who } uses the CEO power of { $card }.
log-aimed = { $who } aims { $source } at { $card } ({ $victim }).
log-aimed-at-player = { $who } aims { $source } at { $victim }.
log-triggered = { $card } takes effect for { $who }.
log-fizzled = { $card } finds no target.
log-cancelled = { $card } is cancelled, and { $who } discards it.
log-joined = { $card } starts work for { $who }.
log-built = { $who } unveils { $card }.
log-fired = { $card } no longer works for { $who }.
log-destroyed = { $who } loses { $card }.
log-moved = { $to } gets { $card } from { $who }.
log-sent-home = { $card } is sent back to { $owner }’s hand.
log-burned =
    { $cards_count ->
        [one] { $who } burns { $cards }
       *[other] { $who } burns { $cards_count } cards
    }, leaving { $left } in the deck.
log-discarded = { $who } discards { $card }.
log-recovered = { $who } takes back { $card }.
log-refilled = { $who } puts { $cards } under the deck.
log-searched = { $who } searches the deck.
log-spied = { $who } looks at the hand of { $victim }.
log-granted = { $who } may play one more card.
log-used = { $who } uses { $card }.
log-dug = { $who } looks at the top { $count } of the deck.
log-fetched = { $who } shows { $card }, and keeps it.
log-reshuffled = { $who } shuffles { $count } from the discards into the deck.
log-started-over = { $who } shuffles a hand of { $count } into the deck.
log-stalled = { $who } will miss the next play or draw.
log-will-skip = { $who } will miss a turn.
log-skipped = { $who } misses this turn.
log-struck = Breaking news for { $victims }: { $card }.
log-ran-out = { $who } has run out of cards.

end-unicorn = The startup of { $who } is a unicorn. Nobody has asked about profits.
end-card = { $who } sells up just in time, and starts writing a book about vision.
end-last-standing = Every rival ran out of cards. { $who } calls it vision.
end-all-ran-out = The last players ran out of cards together, so the most valuable of their startups wins.
end-round-limit = After { $rounds } rounds the investors want their money back, and the most valuable startup wins.

## In a terminal

will-skip = Misses the next turn
will-stall = Misses the next play or draw
used-up = { $card }: used up
latest-event = Latest event
your-ceo = Your CEO
your-hand = Your hand
hand-and-deck = hand { $hand }, deck { $deck }
