# The table, and the sketch of it in a terminal.

standing = { $money } { $money ->
        [one] coin
       *[other] coins
    } · { $fulfilled } delivered
round = Round { $round }
set-up = Set-up
contracts-left = { $count } in the deck
epoch-help =
    { $epoch ->
        [3] The game ends with the last contract of this epoch.
       *[other] The next epoch begins when this deck's last contract is drawn.
    }
map = Map
contracts = Contracts
market = Market
machines = Machines
tab-fleet = Machine
actions = Actions
hand = Hand
money = Money
nothing = nothing
number = No. { $number }
coins = { $count } { $count ->
        [one] coin
       *[other] coins
    }
purse = { $money } in all, { $coins } of it in coins and the rest in fulfilled contracts

## The map

terrain-land = land
terrain-desert = desert
terrain-mountains = mountains
terrain-sea = sea
terrain-lake = lake
terrain-river = river
terrain-ocean = deep ocean
terrain-ford = ford
terrain-strait = strait
port = port
no-workshop = no workshop
die-number =
    { $colour ->
        [blue] a blue { $number }
        [red] a red { $number }
       *[none] a total of { $number }
    }
city-facts = Makes { $makes } on { $number }. In stock: { $stock }.
city-wants = Wants { $goods }.
route = { $cost } { $cost ->
        [one] step
       *[other] steps
    }, with { $left } left
journey-to-city = Travel to { $city }
journey = Travel { $cost } { $cost ->
        [one] step
       *[other] steps
    } { $bearing }
key = Key
key-city = A city's ribbon shows its die number on the left (blue is square, red is round) and what it makes on the right. Its stock lies below, free to load. A red flag above shows what its contracts want.
key-crossings = A bridge marks a ford or a strait: walkers cross it, and ships pass under it. The darkest water is deep ocean.
key-marks = Tap or point at a contract: a solid ring marks its city, and dashed rings the cities that stock its goods.
key-text = A card's text applies
step-costs = A step costs
home-help = Tap or point at a contract to see where its goods lie and must go. Then choose a city.

## Machines

whose-machine = { $who }'s { the-machine } { $number }
licence = Pilot licence
speed-rule = Speed is power, less weight, less 1 for each cube.
speed-sum = power { $power } − weight { $weight } − cargo { $cubes }
speed-cards = cards { $count }
figure-full-speed = Speed when full
desert-lost = Desert costs 2 again
hold-use = Cubes aboard: { $cubes } of { $capacity }.
slots-used = Modules: { $count } of { $slots }
machine-facts = Speed { $speed }, lives { $lives } of { $full_lives }, capacity { $capacity }. Cargo: { $cargo }.
no-machine = Your machine will stand here, card by card from bow to stern.
in-repair = It is in repair, and comes back whole after sitting out one turn.
under-truce = Fresh from repair, it cannot be attacked yet.
frame-title = Your first machine, in { $city }
frame-facts = Speed { $speed }, capacity { $capacity }, lives { $lives }. Takes { $slots } modules.
with-hand = With your hand fitted

## Actions

prompt-deliver = You can deliver here: click the lit contract.
prompt-plunder = You can plunder the wreck.
prompt-load-or-go-on = Load, travel on, or end your turn.
prompt-go-on = Travel on, or end your turn.
prompt-choose-machine = Choose a machine, then load, travel, deliver.
prompt-in-repair =
    { $count ->
        [one] Your machine is
       *[other] Your machines are
    } in repair. You can only shop and trade this turn.
prompt-finished = No machine is left to move. Shop or trade, or end your turn.
prompt-stuck = Your machine is too heavy to move. Lighten it, or end your turn.
prompt-no-steps = You can travel no further. Finish here, then end your turn.
steps-left = { $count } { $count ->
        [one] step
       *[other] steps
    } left
speed-after = Speed would be { $speed }, with { $left } { $left ->
        [one] step
       *[other] steps
    } left.
lot = Cubes of { $resource }: { $here } in the city, { $aboard } aboard
hold-full = hold full
stuck =
    { $cubes ->
        [0] Too heavy to move. It needs more power.
       *[other] Too heavy to move. Put some cargo down.
    }
stuck-loaded = Too heavy to move, and what was just loaded cannot be unloaded. Undo, or dump it under Cargo.
grounded = A card keeps this machine where it is.
under-way = Click a lit hex to travel. Cubes are loaded in cities.
out-of-steps = This machine has gone as far as it can this turn.
city-empty = There is nothing to load here.
switch-warning = Using this machine ends the move of machine { $number }.
errand-load = Load { $goods }.
errand-travel = Travel { $cost } { $cost ->
        [one] step
       *[other] steps
    } to { $city }.
errand-deliver = Deliver, and earn { $reward }.
act-attack = Attack
act-fire = Fire
act-hire = Hire
act-more = More…
act-cargo = Cargo
act-trade = Trade
act-build = Build the machine
act-next = On to machine { $number }
act-resume = Back to your machine { $number }
hire-help = A new captain runs one more machine, which first acts next turn.
hire-help-eager = A new captain runs one more machine, which can be fitted out or set off in this very turn.
act-back = Back
cargo-to = Pass to machine { $number }
cargo-from = Take from machine { $number }
cargo-dump = Dump, for good
captain-with = Captain and { the-machine }

why-missing = Not aboard yet: { $goods }.
why-too-big = This machine holds only { $capacity }.
why-distance = The city is { $cost } { $cost ->
        [one] step
       *[other] steps
    } away.
why-no-way = This machine has no way to that city.
why-dear = It costs { $price }, and you can raise { $funds }.
why-misfit = does not fit
why-no-place = no free place for it
why-just-loaded = A machine cannot unload what it has just loaded until it takes a step or a new turn begins.
why-just-unloaded = A machine cannot load what it has just put down until it takes a step or a new turn begins.
why-just-passed = Cubes that were just passed cannot go back until this machine takes a step or a new turn begins.
why-no-workshop = A machine is rebuilt in a city with a workshop.
why-acted = A rebuild takes the whole activation, and this machine has already acted.
why-hire-in-city = Captains and crew are hired in a city.
why-no-hire = A captain costs { $price }, and a player may have { $most }. Crew cost { $crew } and need a free berth.
why-no-port = { $city } is not a port.
why-captains = You have all the captains that a player may have: { $count }.
why-no-berth = This machine has no free berth. Fit quarters first.

## Combat

attack-help = Both sides roll two dice and add their bonus. The defender loses the difference in lives.
against = against
attack-odds = { $hit }% to damage it, { $wreck }% to wreck it.
attack-ransom = Its owner is richer, and pays you { $rate } for each life.
attack-no-ransom = Its owner is no richer than you, and pays no ransom.
cue-last-call = Last call!
cue-missed = No damage
cue-wrecked = Wrecked!

## Paying

buy-for = Buy for { $price }, into your hand.
pay-title = { $item }, for { $price }
once-fitted = Once fitted in a workshop
in-place-of = in place of { $module }, { $change }
has-room = there is room for it
pay-proposed = Proposed payment
pay-rest =
    { $owed ->
        [0] Paid in full
       *[other] Still to pay: { $owed }
    }
pay-change = You get { $count } in change.
pay-left = Your money will be { $money }.
pay-otherwise = Or click what to pay with
trade-in-tip = Worth { $worth }, with no change. It leaves the game.
return-tip = Pay with it and put it back under its deck, so the epoch lasts one contract longer.
act-pay = Pay
act-return = …and return it

## The workshop

workshop-title = The workshop in { $city }
workshop-tip = Fit modules from your hand, take them off, or change type. It ends this machine's move.
put-on = Fit: { $module }
take-off = Take off: { $module }
hand-help = Your hand: click a module to fit it
hand-empty = Your hand is empty. Modules are bought at the market.
exchange-help = Modules pass through your hand. Changing another machine ends its move too.
convert-tip = The change is free.
falls-off = Also back to your hand: { $modules }.
in-workshop = In the workshop. Its licence is counted anew when it leaves.
act-convert = Rebuild as { $kind_id ->
        [airship] an
       *[other] a
    } { the-machine }
act-fit-all = Fit all
act-confirm = Confirm
hazard-immobile = This machine could not move, even empty. It needs more power or less weight.
hazard-overloaded = This machine could not move with the cargo that it has aboard.
hazard-stalls = It would come to a stop with { $count ->
        [one] a single cube
       *[other] { $count } cubes
    } aboard.
hazard-cubes-left = { $count ->
        [one] One cube
       *[other] { $count } cubes
    } would no longer fit, and would stay in the city.
hazard-crew-left = { $count } of the crew would have no berth, and would leave.
hazard-loose = These have no spine to hang on, and would go to your hand:
why-full = The machine has no free place. Take a module off first.
why-no-spine = Every spine has a card in this layer. Fit another spine, or take that card off.
why-just-fitted = You have just fitted this. Go back to change your mind.
why-just-stripped = You have just taken this off. Go back to change your mind.

## Offers

offer-title = Make an offer
you-give = You give
you-get = You get
offer-cargo = With cargo: your No. { $mine }, their No. { $theirs }
offer-add = Click to add
offer-plain = Without cargo
offer-no-modules = No modules in hand.
offer-give-instead = { $what }: give it instead
offer-want-instead = { $what }: ask for it instead
offer-items = Modules and cubes in the offer (at least one):
offer-room = You have room for { $mine } more, and they for { $theirs }. Your cargo changes by
offers-left = Offers left this turn: { $count }.
offer-machine = The cubes concern your machine { $number }.

## Warnings and countdowns

warning-nothing-bought = You have bought no modules, so your machine would start bare.
warning-unfitted =
    { $count ->
        [one] A module that would fit is
       *[other] { $count } modules that would fit are
    } still in your hand. Modules do nothing until they are fitted.
warning-unchanged = Nothing has been changed, and this machine's move would end.
warning-overload = The machine would be too heavy to move, and cannot put these cubes back this turn.
warning-undelivered = You can still deliver a contract in { $city }.
warning-unplundered = You can still plunder the wreck.
idle-withdraws =
    With no delivery { $turns ->
        [one] in this turn
       *[other] in { $turns } turns
    }, the first contract is withdrawn.
idle-ends-game =
    With no delivery { $turns ->
        [one] in this turn
       *[other] in { $turns } turns
    }, the game ends.
last-round = Round { $round } is the last.
