# The site around the table: its pages, and the server's refusals.

## Home

site-headline = Pull up a chair
site-pitch = Tabletop games that were never finished, now played whole: against bots, around one screen, or with friends by a link. No accounts.
site-navigation = Site
site-footer = The rules are their authors’ ideas. The cards and the art are ours.
site-api = JSON API
site-player-range =
    { $counts ->
        [1] { $low } players
       *[other] { $low }–{ $high } players
    }
site-quick-start = Play against bots
site-set-up = Set up a table
site-guided = Guided first game
site-rules = Rulebook
site-contents = Contents
site-no-rulebook = This game has no rulebook yet.
site-go-on = Go on playing
site-way-friends = An evening or a week
    .text = Send a link or show a QR code. Every move is saved, and each player reads the table in their own language.
site-way-bots = Bots that cannot cheat
    .text = They see only what a player in their seat would see. Ask one for a hint, or let one mind your seat.
site-way-designers = Your own cards
    .text = Change a card in a spreadsheet, upload it when you set up a table, and print the result.

## My games

site-my-games = My games
site-no-games = This browser has no games yet.
site-state-your-turn = Your turn
site-state-waiting = Waiting for players
site-state-playing = Waiting for { $who }
site-state-over = Finished
site-state-won = Won
site-state-lost = Lost
site-state-stopped = Stopped
site-remove = Remove
    .done = The table is off this list. Its link still works, and your seat is still yours.
    .undo = Put it back
site-upload = Open a saved game
    .label = A game’s record
    .help = A file that was downloaded at the end of a game or saved in a terminal. Step through it, or play on from any point.
    .button = Open

## Setting up

site-new-table = New table
site-who-plays = Who plays
    .help = Several people can share this screen: it hides each player’s cards from the next.
site-players = Players
site-seat = Seat { $number }
site-name = Name
site-sitter-here = A person at this screen
site-sitter-friend = A friend, by a link
site-bot = Bot: { $level }
# One for each seat, with a comma and a space between them.
site-bot-names = Plover, Wren, Heron, Magpie, Finch, Robin, Swift, Lark
site-scenarios = Scenarios
site-settings = Settings
site-ruling-help = The original rulebook leaves this open, so the default is our reading.
site-table = Clocks and cards
site-clock-turn = Turn clock
    .help = When time runs out the player passes if they can, and otherwise a bot chooses for them.
site-clock-reaction = Reaction clock
    .help = The time to react to another player’s move.
site-no-clock = No clock
site-content = Your own cards
    .help = A workbook or CSV files, with any pictures. Only the files that differ are needed. To get a copy to edit:
site-warnings = These files can be used, but perhaps not as you meant:
    .button = Go on anyway
site-file-changed = A file has changed since you chose it. Choose it again.
site-open-table = Open the table

## The waiting room

site-waiting-room = Waiting room
site-your-name = Your name
site-another-name = Another player at this screen
site-take-seat = Take a seat
site-sit-here = Sit here
site-open-seat = Open seat
site-you = This screen
site-connected = Connected
site-away = Away
site-awaited = Has not joined yet
site-add-bot = Add bot
site-stand-up = Leave the seat
site-free-seat = Free the seat
site-starts-when-full = The game starts when the last seat is taken.
site-invite = Invite friends
    .label = Anyone with this link can take a seat or watch.
site-qr-code = The link as a QR code
site-copy = Copy the link
site-copied = Copied
site-local-only = This server answers only on its own computer. For friends on your network, start it with:
site-chat = Chat
    .message = Message
    .send = Send
site-spectator = Spectator
site-change-settings = Change the settings
site-save = Save

## Sharing

site-share = Share, or change device
site-watch = Invite spectators
    .label = Anyone with this link can watch, and sees no one’s hidden cards.
site-notify = Tell me when it is my turn
    .help = When a table waits for you and you have none of its pages open, this browser shows a notification, once a turn. It names only the game, and applies to all your games here.
    .on = Notifications are on in this browser.
    .blocked = This browser blocks the site’s notifications. Allow them in its settings for the site, and reload the page.
    .unsupported = This browser cannot show the site’s notifications. They need an address that begins with https, and a window that is not private. On an iPhone or iPad, first add the site to the home screen.
    .failed = Notifications could not be turned on.
    .turn-on = Turn notifications on
    .turn-off = Turn notifications off
site-install = On your home screen
    .help = On a phone, open the browser’s menu or its share button, and choose to add this page to the home screen. If a game of yours is missing there, move your seat with a private link from that table’s menu.
site-move = Move to another device
    .help = A private link moves your seat to the device that opens it. It works once, and this device then only watches.
    .label = Your private link. Keep it to yourself.
    .button = Make a private link for { $name }
site-claim = Play on this device
    .help = This private link moves a seat here from another device.
    .button = Move the seat here
site-back-to-table = Back to the table

## Printed games

site-print = Print and play
    .help = A PDF with all you need to play on a real table: cards, boards, tokens and the rulebook.
    .button = Download the PDF
    .patience = Making it can take a minute.
site-print-language = Language
site-print-paper = Paper
site-print-backs = Card backs
    .help = Mirrored, for printing on both sides.
site-print-bleed = Bleed
    .help = Colour runs past the crop marks, as a print shop likes it.
site-print-low-ink = Low ink
    .help = No backgrounds, and black text.
site-event = Random event
    .help = Playing with printed cards? Press the button whenever the rules call for an event.
    .button = Draw an event

## Refusals

site-refused = That did not work
site-back = Go back
site-unreachable = The server did not answer. What you filled in is still here, so try again.
refused-bad-request = { $why }
refused-no-such-page = There is no such page.
refused-no-such-table = There is no such table. Check the link.
refused-no-such-seat = There is no such seat: the seats are 0 to { $last }.
refused-no-such-bot = There is no such bot. The bots are { $levels }.
refused-players = This game is for { $low } to { $high } players.
refused-unknown-token = This token holds nothing at this table.
refused-foreign-origin = This request came from another site.
refused-spectator = Only the table’s players can do that.
refused-not-host = Only the host can do that.
refused-not-your-seat = That is not your seat.
refused-not-your-turn = It is not your turn.
refused-stale = The table has moved on. Look again, and then choose.
refused-illegal = That is not among the options now.
refused-no-undo = There is nothing that you can still take back.
refused-no-hint = The bot found no hint in time.
refused-resigned = You have resigned.
refused-table-waiting = The game has not begun.
refused-table-playing = The game has begun.
refused-table-over = The game is over.
refused-table-stopped = An error in the game’s rules has stopped this table. Its record is saved for a bug report.
refused-table-full = Every seat is taken, but you can watch.
refused-seat-taken = That seat is taken.
refused-too-few-seats = More seats than that are taken. Free one first.
refused-not-abandoned = That player is still connected.
refused-dead-link = This private link has been used or replaced. Make a new one on the device that has the seat.
refused-partial-link = This private link is cut short. Copy all of it, with the part after the #.
refused-whole-number = “{ $typed }” is not a whole number.
refused-clock-length = A clock runs from 1 second to 30 days.
refused-unfinished = The game is not over yet.
refused-nothing-left = The game is over at that point. Go back a little.
refused-not-playable = That seat cannot be played from there.
refused-unreadable = This version of Kibitz cannot open the table. Nothing is lost, and the server’s log says why.
refused-database = The database is full, locked or out of reach, so nothing was changed. Try again shortly.
refused-name-length = A name has 1 to { $limit } characters.
refused-chat-length = A message has 1 to { $limit } characters.
refused-control-characters = The text may not hold control characters.
refused-too-large = That is larger than the limit of { $kilobytes } kB.
refused-too-deep = That is nested deeper than the limit of { $limit } levels.
refused-too-often = That is too often. Try again in { $seconds } s.
refused-busy = The server is busy with such work, so nothing was changed. Try again in { $seconds } s.
refused-too-slow = That took longer than the limit of { $limit } s, and was stopped.
refused-worker-failed = The server could not finish that, perhaps for lack of memory. Its log says more.
refused-no-push = This server cannot send notifications: its operator has not installed the extra “push”.
refused-push-service = This server does not send to this browser’s push service. Its operator can allow that with --push-host.
refused-crowded = A table takes at most { $limit } connections.
refused-cannot-print = The PDF could not be made.
