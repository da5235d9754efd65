"""What each word of the card language is worth to a bot, in millions. `kibitz.abilities` adds them up."""

from kibitz.abilities import Bound, Use
from kibitz.engine import Seat
from kibitz.titles.unicornio.bots.appraisal import CARD, TYPICAL_PLAY, WIN, Appraisal
from kibitz.titles.unicornio.rules import effects as do
from kibitz.titles.unicornio.rules import quantities, targets
from kibitz.titles.unicornio.rules.startups import Target, asset_of
from kibitz.titles.unicornio.schema.components import INFRASTRUCTURE

# Cards in startups


@do.fire.priced
@do.destroy.priced
@do.lose.priced
@do.pay_card.priced
def loss(judge: Appraisal, use: Use, what: Target) -> float:
    return judge.lost(what.seat, asset_of(what))


@do.give.priced
def give(judge: Appraisal, use: Use, what: Target, whom: Seat) -> float:
    return judge.lost(what.seat, asset_of(what)) + judge.gained(whom, asset_of(what).spec)


@do.take.priced
def take(judge: Appraisal, use: Use, what: Target) -> float:
    return give(judge, use, what, use.seat)


@do.swap.priced
def swap(judge: Appraisal, use: Use, mine: Target, theirs: Target) -> float:
    worth = 0.0
    for old, new in ((mine, theirs), (theirs, mine)):
        startup = judge.s.startups[old.seat]
        worth += judge.revalued(
            old.seat, startup.rise_with(asset_of(new).spec) - startup.fall_without(asset_of(old))
        )
    return worth


@do.send_home.priced
def send_home(judge: Appraisal, use: Use, what: Target) -> float:
    return loss(judge, use, what) + judge.stakes[asset_of(what).owner] * CARD + judge.dodged(asset_of(what))


def found(judge: Appraisal, seat: Seat, group: str, bound: Bound | None, zone: str) -> float:
    """What the best card of a zone would add to a startup."""
    s = judge.s
    if zone == "deck":
        return judge.searched(seat, group, bound)
    if zone == "hand" and seat != judge.me:
        return 1.3 * TYPICAL_PLAY
    faces = do.fitting(s, (s.hands if zone == "hand" else s.discards)[seat], group, bound)
    rise = max([s.startups[seat].rise_with(s.content.specs[face]) for face in faces], default=0)
    return rise - CARD * (zone == "hand")


@do.hire.priced
def hire(judge: Appraisal, use: Use, group: str, bound: Bound | None, zone: str) -> float:
    return judge.revalued(use.seat, max(0, found(judge, use.seat, group, bound, zone)))


@do.build.priced
def build(judge: Appraisal, use: Use, bound: Bound | None, zone: str) -> float:
    return hire(judge, use, INFRASTRUCTURE, bound, zone)


@do.replace.priced
def replace(
    judge: Appraisal, use: Use, what: Target, group: str, bound: Bound | None, zone: str = "hand"
) -> float:
    fall = judge.s.startups[what.seat].fall_without(asset_of(what))
    return judge.revalued(use.seat, found(judge, use.seat, group, bound, zone) - fall) + judge.dodged(
        asset_of(what)
    )


@do.replace_from_deck.priced
def replace_from_deck(judge: Appraisal, use: Use, what: Target, group: str, bound: Bound | None) -> float:
    return replace(judge, use, what, group, bound, "deck")


# Hands, decks and discards

do.draw.price = lambda judge, use, n: judge.drawn(use.seat, n)
do.draw_up.price = lambda judge, use, n: judge.drawn(use.seat, max(0, n + 1 - len(judge.s.hands[use.seat])))
do.burn.price = do.pay_burn.price = lambda judge, use, n: judge.burned(use.seat, n)
do.pay_discard.price = do.discard_at_random.price = lambda judge, use, n: judge.hand_changed(use.seat, -n)
do.discard.price = lambda judge, use, n: judge.hand_changed(use.seat, -n) / 2  # the worst cards go
do.see_hand.price = lambda judge, use, who: judge.stakes[use.seat] * CARD / 4
do.spy.price = lambda judge, use, who: -judge.stakes[who] * 2.5 * CARD  # their best card
do.dig.price = lambda judge, use, n, kept: (
    judge.drawn(use.seat, kept) + judge.stakes[use.seat] * CARD * min(2, (n - kept) / 2)
)
do.arrange.price = lambda judge, use, n: judge.stakes[use.seat] * CARD / 2
do.fetch.price = lambda judge, use, kind: judge.drawn(use.seat, 1) + judge.stakes[use.seat] * 2 * CARD
do.refill.price = lambda judge, use, n: judge.burned(use.seat, -min(n, len(judge.s.discards[use.seat])))
do.reshuffle.price = lambda judge, use: judge.burned(use.seat, -len(judge.s.discards[use.seat]))


@do.discard_hand.priced
def discard_hand(judge: Appraisal, use: Use) -> float:
    """A hand is taken to be of usual size afterwards, if the same ability goes on to refill it."""
    held = len(judge.s.hands[use.seat])
    return (
        -judge.hand_changed(use.seat, held - 1)
        if use.ability.counting
        else judge.hand_changed(use.seat, -held)
    )


@do.start_over.priced
def start_over(judge: Appraisal, use: Use) -> float:
    """What is drawn afterwards is priced as if the hand were still full, so it goes at the same rate."""
    held = len(judge.s.hands[use.seat])
    if use.ability.has(do.draw):
        return -judge.drawn(use.seat, held - 1)
    return judge.hand_changed(use.seat, -held) + judge.burned(use.seat, -held)


@do.recover.priced
def recover(judge: Appraisal, use: Use, kind: str) -> float:
    discards = len(judge.s.discards[use.seat]) + do.cost_in(use.ability, "pay-burn")
    return judge.stakes[use.seat] * CARD * min(2.0, discards / 3)


# Turns

do.skip_turn.price = lambda judge, use: (
    -judge.stakes[use.seat] * (TYPICAL_PLAY + CARD) * (use.seat not in judge.s.skipping)
)
do.skip_play.price = lambda judge, use: (
    -judge.stakes[use.seat] * TYPICAL_PLAY * (use.seat not in judge.s.stalled)
)
do.win.price = lambda judge, use: WIN * (2 if use.seat == judge.me else -2)


@do.extra_play.priced
def extra_play(judge: Appraisal, use: Use) -> float:
    s = judge.s
    more = not s.extra_granted and (len(s.hands[use.seat]) > 1 or use.ability.does.word is not do.extra_play)
    return judge.stakes[use.seat] * more * (TYPICAL_PLAY - CARD / 2)


# Against announced cards


@do.cancel.priced
def cancel(judge: Appraisal, use: Use, what: Target) -> float:
    announced = judge.s.announcement(what)
    return -judge.played(announced, announced.target) if announced else 0


@do.redirect.priced
def redirect(judge: Appraisal, use: Use, what: Target) -> float:
    if (announced := judge.s.announcement(what)) is None:
        return 0
    as_it_is = judge.played(announced, announced.target)
    others = [judge.played(announced, other) for other in targets.other_targets(judge.s, announced)]
    return (max if use.seat == judge.me else min)(others, default=as_it_is) - as_it_is


# Quantities. A valuation that soon changes back matters only if it wins the game, or stops a win.

quantities.worth.price = lambda judge, use, who, by: judge.revalued(who, by)
quantities.card_worth.price = lambda judge, use, what, by: judge.revalued(what.seat, by)
quantities.worth.passing_price = lambda judge, use, who, by: judge.revalued(who, by) - judge.stakes[who] * by
quantities.card_worth.passing_price = lambda judge, use, what, by: (
    judge.revalued(what.seat, by) - judge.stakes[what.seat] * by
)
quantities.immune.price = lambda judge, use, what, by: judge.stakes[what.seat] * 10
quantities.untouchable.price = lambda judge, use, what, by: judge.stakes[what.seat] * 15
quantities.decoy.price = lambda judge, use, what, by: judge.stakes[what.seat] * 10
quantities.unstoppable.price = lambda judge, use, who, by: judge.stakes[who] * 20
quantities.barred.price = lambda judge, use, who, by: -judge.stakes[who] * CARD * 2 * judge.rounds_left
quantities.powerless.price = lambda judge, use, who, by: -judge.stakes[who] * CARD / 2 * judge.rounds_left
quantities.closing_draw.price = lambda judge, use, who, by: judge.drawn(who, max(by, -1)) * judge.rounds_left
