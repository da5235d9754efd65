# The table's page, whatever the game.

table-players = Players
table-you = you
table-bot = Bot: { $level }
table-away = away
table-resigned = resigned
table-stand-in = a bot stands in
table-spectators = Watching: { $count }
table-round = Round { $number }

## The prompt

table-prompt = What to do
table-your-turn = ● Your turn · { $game }
table-undo = Undo
table-hint = Hint
table-hint-later = and then: { $steps }
table-hint-is = The strong bot would choose, best first:
table-the-rule = Rule
table-rule = Rule { $id }
table-rulebook = Rulebook
table-at-this-table = At this table, in place of what the rule says:
table-whole-rulebook = Open the whole rulebook
table-confirm = Are you sure?
table-confirm-yes = Do it anyway
table-confirm-no = Go back
table-tap-again = Tap again to choose.
table-pass-ahead = Pass in advance
table-passed-ahead = You will pass
table-watching = You are watching
table-take-back = Take my seat back
table-offline = The connection was lost. Reconnecting…

## One screen for several players

table-hand-over = Hand the screen to { $who }
table-look-away = Everyone else, look away: the next page shows secrets.
table-i-am = I am { $who }
table-read-first = { $who }, see what your move has shown you before you pass the screen on.
table-put-down = Hide my cards
table-anyone-reacts = Does anyone react?
table-no-one = No one

## The log and chat

table-log = Log
table-whole-log = The whole game
table-since-my-turn = Since my last turn
table-back-to-the-game = Back to the game
table-looking-back = Looking back at round { $number }
table-private = Not everyone knows this
table-chat = Chat
table-say = Say something
table-send = Send

## Parts of a table

table-close = Close
table-put-aside = Put aside, to see the table
table-card = Card
table-board = The board
table-zoom-in = Zoom in
table-zoom-out = Zoom out
table-die = Die: { $value }
table-more = More: { $what }
table-fewer = Fewer: { $what }
table-guide = First-game guide
table-got-it = Got it
table-guide-off = I know this game

## The menu

table-menu = Menu
table-sound = Sound
table-events = Show each event in turn
table-pace = The bots' pace
table-pace-normal = Easy to follow
table-pace-fast = Fast
table-pace-instant = Instant
table-react = Chances to react
table-react-always = Always ask
table-react-targeted = Only when I am the target
table-react-not-until-my-turn = Pass until my turn
table-ask-always = When I have only one option
table-ask-always-false = Answer for me
table-ask-always-true = Ask me, so that a pause tells nothing
table-language = Language
table-home = All games
table-give-to-bot = Let a bot play for { $who }
table-resign = Resign
table-resign-warning =
    { $others ->
        [1] If you resign, your rival wins.
       *[other] If you resign, a bot plays your seat to the end, and cannot win.
    }
table-keep-playing = Keep playing
table-keys = Keys: Tab or the arrows move, Enter chooses, Esc cancels, Z enlarges a card, U undoes, H hints, R shows the rule.

## The end

table-you-win = You win!
table-score = Score: { $score }
table-payoff = Payoff: { $payoff }
table-winner = Winner
table-rounds = Rounds played: { $count }
table-result = Result
table-rematch = Rematch
table-join-rematch = Join the rematch
table-review = Step through the game
table-download = Download
table-step = Step { $at } of { $length }
table-first = To the start
table-previous = Back
table-next = Forward
table-last = To the end
table-seen-by = As seen by
table-spectator = A spectator
table-all-cards = Show all cards
table-play-on = Play on from here
