title = Pocket War
tagline = Close the range, hold steady or dodge, and drive off the enemy flagship.
credits = After ぽけっとうぉー, announced by @rains013, from the manual by YSRKEN. The ships, skills and damage table are Kibitz's own.
    .rules = After ぽけっとうぉー, announced by @rains013, from the manual by YSRKEN.

## Settings

setting-victory = Exercise
    .help = Whether you must drive off the enemy flagship, or every enemy ship.
    .flagship = Flagship battle
    .annihilation = Annihilation
setting-royal_goal = Royal Navy's goal
    .help = Our variant: this navy has a goal of its own, in place of the exercise's.
    .agreed = As the exercise
    .flagship = Their flagship
    .annihilation = All their ships
    .first-blood = Any one ship
    .break-out = Break out
    .hold-out = Hold out
setting-german_goal = German Navy's goal
    .help = Our variant: this navy has a goal of its own, in place of the exercise's.
    .agreed = As the exercise
    .flagship = Their flagship
    .annihilation = All their ships
    .first-blood = Any one ship
    .break-out = Break out
    .hold-out = Hold out
setting-first_seat_side = First seat's navy
    .help = The other seat commands the other navy.
    .royal = Royal Navy
    .german = German Navy
setting-royal_ships = Royal Navy ships
    .help = The size of the Royal Navy's fleet. The smaller fleet chooses who goes first.
setting-german_ships = German Navy ships
    .help = The size of the German Navy's fleet. The smaller fleet chooses who goes first.
setting-night = Night phase
    .help = Adds a phase to each round in which ships move again, and all damage is doubled.
setting-fleets = Fleets
    .help = Take the first ships of each navy's list, or pick them in turn.
    .preset = Preset
    .pick = Picked in turn
setting-flagships = Flagships
    .help = Our variant: the first ship of each fleet can be made its flagship, with no choice.
    .chosen = Chosen by the players
    .listed = The first of each fleet
setting-air_strikes = Air strikes
    .help = How often a fleet with several carriers strikes in the air phase. The standard navies have one each, so this matters only with ships of your own.
    .per-fleet = One for the fleet
    .per-carrier = One for each carrier
setting-night_doubles = Night doubles
    .help = Whether the bonuses for steadiness and ammunition are doubled too.
    .total = All the damage
    .power = Only the weapons' power
setting-turning = Turning
    .help = Whether a ship may change direction during a move.
setting-supply_limit = Supply cards
    .help = How many supply cards a player may spend.
    .per-action = One for each action
    .per-round = One in each round
setting-discard_when = Discarding
    .help = When a hand of more than three cards must be cut down.
    .at-once = At once
    .end-of-phase = At the end of the phase
setting-fuel_evasion = Fuel adds evasion
    .help = Whether fuel raises a ship's evasion along with her speed.
setting-ammunition_hits = Ammunition
    .help = What it means that an attack with ammunition cannot miss.
    .at-least-one = At least one hit
    .all = Every die hits
setting-round_limit = Round limit
    .help = After this many rounds, the side that has lost the smaller share of its fleet wins.

## Terms

name-royal = Royal Navy
name-german = German Navy
name-first = first
name-second = second
name-set-up = Set-up
name-air = Air
name-gunnery = Gunnery
name-torpedo = Torpedoes
name-night = Night
name-light = light
name-medium = medium
name-heavy = heavy
name-point-blank = point-blank fire
name-dive = dive bombing
name-armour = armour
name-inspire = inspiration
name-pincer = pincer
name-plot = plotting
name-jam = jamming
name-smoke = smoke
name-cover = cover
name-luck = luck
name-last-stand = last stand
name-break-off = breaking off
name-plunder = plunder
name-ram = ramming
name-ability = ability

## Prompts

ask-pick = Pick a ship for your fleet ({ $left } to go).
wait-pick = { $who } is picking a ship.
ask-place = Place a ship: choose her, then a square on your end row.
wait-place = { $who } is placing a ship.
ask-anchor = Place { $ship } on your end row.
wait-anchor = { $who } is placing { $ship }.
ask-flagship = Choose your flagship.
wait-flagship = { $who } is choosing a flagship.
ask-order = Will you go first or second in every phase?
wait-order = { $who } is choosing who goes first.
ask-strike = Air strike: choose any enemy ship. Without bauxite the damage is halved.
wait-strike = { $who } may launch an air strike.
ask-bauxite = Spend bauxite on the strike from { $ship }? Without it the damage is halved.
wait-bauxite = { $who } is arming the aircraft of { $ship }.
ask-air-target = Choose the target for the strike from { $ship }.
wait-air-target = { $who } is choosing the target of an air strike.
ask-intercept = Aircraft are closing on { $ship }. Spend bauxite to intercept them?
wait-intercept = { $who } may intercept the strike on { $ship }.
ask-activate = Choose a ship, then move her or hold her steady.
wait-activate = { $who } is choosing a ship.
ask-torpedo = Torpedoes: choose a ship and her target.
wait-torpedo = { $who } may launch torpedoes.
ask-move =
    Move { $ship } up to { $speed ->
        [one] 1 square
       *[other] { $speed } squares
    }.
wait-move = { $who } is giving orders to { $ship }.
ask-target = Choose a target for { $ship }.
wait-target = { $who } is choosing a target for { $ship }.
ask-discard = You hold too many cards. Choose one to discard.
wait-discard = { $who } is discarding.
ask-ammunition = Spend ammunition? { $ship } would deal more damage, and could not miss.
wait-ammunition = { $ship } is taking aim.
ask-steel = { $ship } is hit. Spend steel to remove a light token?
wait-steel = { $who } may patch up { $ship }.
ask-smoke = { $ship } is under attack. Screen her with { $skill }?
wait-smoke = { $who } may screen { $ship }.
ask-cover = { $ship } is about to take damage. Use { $skill } to take it in her place?
wait-cover = { $who } may cover { $ship }.
ask-luck = Use { $skill } to have the damage to { $ship } rolled again?
wait-luck = { $who } may have the damage rolled again.
ask-ram = { $skill }: { $ship } may ram an enemy, and will be damaged too.
wait-ram = { $ship } may ram.
ask-break-off = { $skill }: { $ship } may move away.
wait-break-off = { $ship } may move away.
ask-skill = Use { $skill }?
wait-skill = { $ship } may use { $skill }.
ask-reaction = Use { $skill }?
wait-reaction = { $who } may use { $skill }.
ask-shift = { $skill }: move { $ship }.
wait-shift = { $who } is moving { $ship }.
ask-give-up = { $skill }: choose a card to discard.
wait-give-up = { $who } is discarding for { $skill }.
ask-sabotage = { $skill }: choose the card that the enemy discards.
wait-sabotage = { $who } is looking through the enemy's supplies.

option-pick = Pick { $ship }
option-place = Place { $ship }
option-anchor = Place her on { $square }
option-flag = Make { $ship } the flagship
option-go = Go { $order }
option-activate = Activate { $ship }
option-move = Move to { $square }
option-stay = Hold steady
option-fire = Attack { $target }
option-hold-fire = Hold fire
option-strike = Strike from { $ship }
option-intercept = Intercept from { $ship }
option-spend = Spend { $supply }
option-forgo = Go on without { $supply }
option-discard = Discard { $supply }
option-choose = Choose { $ship }
option-use = { $skill }: { $ship }

## The log

log-picked = { $who } picks { $ship }.
log-rolled-off = { $who } wins the roll, { $high } to { $low }.
log-placed = { $who } places { $ship } on { $square }.
log-flagged = { $who } hoists the flag in { $ship }.
log-ordered = { $who } chooses to go { $order }.
log-phase = Round { $round }: { $phase }.
log-drew = { $who } draws { $card }.
log-discarded = { $who } discards { $card }.
log-reshuffled = The discards are shuffled into a new deck.
log-spent = { $who } spends { $card } on { $ship }.
log-moved = { $ship } moves { $origin } → { $square }: evasion { $evasion }.
log-stayed = { $ship } holds steady on { $square }.
log-held-fire = { $ship } holds her fire.
log-struck = { $ship } launches an air strike on { $target }.
log-intercepted = Fighters from { $ship } turn the strike back.
log-flak =
    { $who } rolls { $die } for flak: { $lost ->
        [0] no dice are lost
        [one] the strike loses 1 die
       *[other] the strike loses { $lost } dice
    }.
log-shot-down = None of the aircraft from { $ship } gets through.
log-fired = { $ship } fires on { $target }, { $distance } away.
log-salvo =
    { $weapon }: { $dice_count ->
        [0] no dice
       *[other] { $dice }, needing { $need }
    }. { $hits ->
        [0] No hits.
        [one] 1 hit.
       *[other] { $hits } hits.
    }
log-missed = { $target } takes no damage.
log-damaged =
    { $ship } takes { $damage } damage. Rolled { $dice } for row { $row }: { $tokens_count ->
        [0] no token
        [one] a { $tokens } token
       *[other] { $tokens } tokens
    }.
log-exchanged =
    { $ship } exchanges her tokens for { $tokens_count ->
        [one] a { $tokens } one
       *[other] { $tokens } ones
    }.
log-withdrew = { $ship } withdraws!
log-used =
    { $effect_id ->
        [plot] { $skill }: { $ship } is easier to hit for the rest of the round.
        [jam] { $skill }: { $ship } loses evasion for the rest of the round.
        [smoke] { $skill }: { $ship } is screened for the rest of the round.
        [cover] { $skill }: the damage meant for { $ship } is drawn away.
        [luck] { $skill }: the damage to { $ship } is rolled again.
        [last-stand] { $skill }: { $ship } refuses to withdraw!
        [break-off] { $skill }: { $ship } breaks off.
        [plunder] { $skill }: { $ship } seizes enemy supplies.
        [ram] { $skill }: { $ship } is rammed!
       *[other] { $who } uses { $skill } on { $ship }.
    }
log-laid = The effect stays on { $ship } for now.
log-steadied = { $ship } is now steady.
log-unsteadied = { $ship } is no longer steady.
log-readied = { $ship } will act once more in this phase.
log-stalled = { $ship } misses her turn in this phase.
log-cancelled = The attack by { $ship } comes to nothing.
log-stepped-in = { $ship } draws the attack of { $attacker }.
log-prevented = { $ship } is spared { $damage } damage.
log-given = { $ship } takes tokens: { $tokens }.
log-repaired = { $ship } is repaired, and loses tokens: { $tokens }.
log-spied = { $who } looks at the hand of { $victim }.
log-salvaged = { $who } takes { $card } from the discards.
log-plundered = { $who } takes { $card } from { $victim }.

end-flagship = { $who } drove off the enemy flagship.
end-annihilation = { $who } drove off every enemy ship.
end-first-blood = { $who } was the first to drive off a ship.
end-break-out = { $who } broke through with the flagship.
end-hold-out = { $who } held out until the end of the last round.
end-round-limit =
    { $who_count ->
        [0] At the round limit, both fleets had lost the same share of their durability.
       *[other] At the round limit, { $who } had lost the smaller share of durability.
    }
