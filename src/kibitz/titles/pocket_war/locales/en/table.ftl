round = Round { $round }
round-of = Round { $round } of { $limit }
standing =
    { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } · { $side }
goal-flagship = Goal: their flagship
goal-annihilation = Goal: all their ships
goal-first-blood = Goal: any one ship
goal-break-out = Goal: break out
goal-hold-out = Goal: hold out
goal-of =
    { $side }: { $goal ->
        [flagship] their flagship
        [annihilation] all their ships
        [first-blood] any one ship
        [break-out] break out
       *[hold-out] hold out
    }
goal-flagship-in-full = Drive off the enemy flagship to win.
goal-annihilation-in-full = Drive off every enemy ship to win.
goal-first-blood-in-full = Drive off any one enemy ship to win.
goal-break-out-in-full = Bring your flagship to the far end row by round { $limit } to win.
goal-hold-out-in-full = Last until the end of round { $limit } to win.
goal-at-the-limit = After round { $limit }, the side that has lost the smaller share of its fleet wins.
flagship = Flagship
in-the-fleet = Picked
goes-first = goes first
steady = Steady
evading = Evasion { $evasion }
acted = Acted
withdrawn = Withdrawn
stay = Stay
hold = Hold
uses-left = { $left } left
hand = Supplies
hand-of = Supply cards in hand: { $count }
deck = Deck { $count }
discards = Discards { $count }
torpedo-range = Torpedo
rings-key = Range rings

prompt-move-or-stay =
    Move { $ship } up to { $speed ->
        [one] 1 square
       *[other] { $speed } squares
    }, or hold her steady.
prompt-no-target = { $ship } has no enemy in range. Use a card of hers, or hold fire.
prompt-click-the-card = { $question } To do so, click the card.
prompt-honorary-flagship = Choose your flagship. In this battle she counts for no more than any other ship.
prompt-ammunition-at-least-one = Spend ammunition? { $ship } would deal { $more } more damage, and could not miss.
prompt-ammunition-all = Spend ammunition? Every die would hit, and { $ship } would deal { $more } more damage besides.
from-to = { $least } to { $most }
prompt-card = { $question } { $text }
prompt-luck = Damage to { $ship }: { $tokens }. Have it rolled again?
prompt-uses-left = { $question } Uses left: { $left }.
warning-hold-fire = { $ship } could attack { $targets } at no cost. If she holds her fire, her turn is over.
warning-ram = { $skill } damages { $ship } too. The chance that she withdraws is { $percent }%, and without her you lose.

tip-move = Her evasion will be { $evasion }.
tip-stay = She hits on 1 less and deals { $more } more. Her evasion will be { $evasion }.
stay-and-fire = Hold steady and attack { $target }
move-with-fuel = Spend fuel and move to { $square }
tip-fuel = The card cannot be taken back. Her evasion will be { $evasion }.
tip-no-target = No enemy is in range from there.
tip-shot = { $target }: { $dice }, about { $damage } damage
tip-torpedoes-later = Torpedo range: { $targets }
tip-dice =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } on { $need }+
tip-halved = Halved, without bauxite.
tip-damage = About { $tokens } light tokens to { $ship }.
why-acted = She has already acted in this phase.
why-no-weapon = She has no weapon for this phase.
why-no-target = No enemy is at exactly one of her torpedo ranges.
why-out-of-range = The distance is { $distance }, which is not one of the ranges of { $ship }.
why-supplied = You have already spent a card in this round.
why-choose-a-ship = First choose a ship that can move.
why-not-now = Not now. { $text }

report = Gunnery log
report-empty = Ranges are exact distances. Tap or point at a ship to see her rings. On her card, 4 dice × 7 means 4 shots of power 7.
report-attack = { $ship } → { $target }
report-distance = distance { $distance }
report-strike = air strike
report-no-dice = no dice
report-sure = sure hit
report-flak = Flak −{ $flak }
report-flak-to-come = Flak to come
report-ammunition = Ammunition +5, cannot miss
report-doubled = Night ×2
report-power-doubled = Night: power ×2
report-halved = Halved
report-expected = About { $damage } damage
report-loaded = With ammunition, about { $damage }
report-hit = { $percent }% to hit
report-finish = { $percent }% to drive her off
report-change =
    { $card } { $figure ->
        [damage] { $amount }
        [shots] { $amount } shots
        [need] { $amount } to hit
        [power] { $amount } power
        [evasion] { $amount } evasion
        [piercing] (ignores evasion)
        [exposure] (no evasion)
       *[bauxite] (not halved)
    }
report-damage = { $damage } damage
report-absorbed = No damage
report-miss = Miss
report-intercepted = Intercepted
report-cancelled = Called off
report-shot-down = Shot down
report-blow = { $ship }: row { $row }
cue-hits =
    { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
cue-no-token = No token
cue-held-fire = Holds fire
cue-unsteady = Not steady
cue-again = Acts again
navy-royal = Royal
navy-german = German
damage-table = Damage table
damage = Damage
no-token = none
up-a-row = up a row
damage-table-note = On a 6, move up to the next row and roll again. Two light tokens make a medium, and two medium a heavy. A ship withdraws with as many heavy tokens as her durability.

## The guided first game

guide-start = Your fleet starts at the bottom of the chart. A ship that takes enough damage withdraws, and the goal beside the round says how you win. Point at a ship, or tap her, to see her card and the rings at which she can fire.
guide-pick = Battleships endure, destroyers are hard to hit and carry heavy torpedoes, and a carrier strikes anywhere. Read each ship's skill and equipment too: they can decide a battle.
guide-place = Ships start on your end row. Keep slow ships near the middle, or they will be late for the battle.
guide-flagship = If the goal is the flagship, losing her loses the game; otherwise any ship will do. The battleship lasts longest: each block in a ship's damage bar is one point of durability.
guide-order = The first player fires first in every phase. The second has the last move, and sees where the enemy has ended up.
guide-activate = Choose a ship to see where she can go. A ship that moves gains evasion, which takes dice off every weapon aimed at her. One that holds steady hits more easily and deals 5 more damage. A number on a square is the damage she could expect to deal from it.
guide-target = The circled enemies are in range, and the number on each is the damage to expect. Tap or point at one to see the dice and the odds. They leave out any card that the defender may play.
guide-moved = A ship may fire after she moves, but only at exactly one of her ranges, counted in steps without diagonals. The players take turns until every ship has acted.
guide-salvo = Each weapon rolls a die for each shot, less the target's evasion, and needs 3, 4 or 5 at short, medium or long range. Each hit deals the weapon's power in damage.
guide-drew = Both players draw a supply card as each phase begins, and hold at most three. A card lights up when you can spend it. With fuel in hand, a ship can also reach the squares with a dashed edge.
guide-discard = Fuel moves a ship further, ammunition strengthens an attack, steel repairs a hit, and bauxite flies aircraft. Keep what your next turn needs.
guide-ammunition = Ammunition is best against a ship that is evading, since it scores a hit even when every die misses.
guide-damaged = Damage picks a row of the damage table, and a die picks the tokens. Four light tokens make one heavy, which fills one block of the damage bar. When the bar is full, she withdraws.
guide-steel = Steel can be spent only now, as the tokens arrive. It is worth most on a ship that you cannot afford to lose.
guide-torpedo = Nobody moves in the torpedo phase, so end your gunnery move at torpedo range. Torpedoes hit hardest on ships that held steady.
guide-strike = From round 2 your carrier may strike any ship, however far. If you hold bauxite, click it first for full damage, or keep it to intercept.
guide-intercept = Bauxite sends up your fighters and cancels the whole strike. Otherwise you roll for flak, which only thins it.
guide-used = Ships have skills and unique equipment. One that lasts lies under the ship it affects, and is shown on her card.
