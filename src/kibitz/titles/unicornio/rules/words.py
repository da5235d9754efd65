"""What abilities can name, ask about, wait for and change. What they can do is in `effects`."""

from collections.abc import Iterator, Sequence

from kibitz.abilities import (
    PLAYER,
    RIVALS,
    Bound,
    Selector,
    Sort,
    Use,
    Vocabulary,
    Word,
    affected,
    contributions,
    total,
)
from kibitz.engine import Face, Option, Seat
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.startups import TRIO, WIDEST, Asset, Target, asset_of
from kibitz.titles.unicornio.rules.state import Exposure, UnicornioState
from kibitz.titles.unicornio.schema.components import (
    ACTION,
    CATEGORIES,
    CHARACTER,
    INFRASTRUCTURE,
    UNICORN,
    CardSpec,
)

Seats = Sequence[Seat]


def in_play(s: UnicornioState, key: str, seats: Seats) -> list[Use]:
    """UN-9: each startup's permanent abilities, the CEO's and then the oldest first."""
    found = []
    for seat in seats:
        if key in (permanents := s.startups[seat].permanents):
            for ability, card in permanents[key]:
                found.append(Use(seat, ability, card))
    return found


def at_work(s: UnicornioState, quantity: Word) -> bool:
    """A quick test of whether anything may be changing a quantity."""
    for startup in s.startups:
        if quantity.name in startup.permanents:
            return True
    return bool(s.abilities.lasting)


HARMS = {"fired": ("fire",), "destroyed": ("destroy",), "stolen": ("take", "swap")}  # with their verbs

WORDS = Vocabulary(in_play, player_option=say.TARGET.__getitem__)
WORDS.terms("category", *CATEGORIES)
WORDS.terms("character", character="character", **{each: f"{each} [character]" for each in CATEGORIES})
WORDS.terms(
    "kind", **WORDS.term_sets["character"], action="action", infrastructure="infrastructure", any="card"
)
WORDS.terms("playable", **WORDS.term_sets["kind"], lightning="lightning")
WORDS.terms("harm", "fired", "destroyed", stolen="(stolen|taken|poached)")
WORDS.terms("deed", fired="fire", destroyed="destroy", stolen="(steal|take|poach)")
WORDS.terms("zone", "hand", "deck", discards="discard [pile]")

# Cards in a startup


def option(target: Target) -> Option:
    return say.TARGET[target.seat, target.face]


def holder(s: UnicornioState, target: Target) -> Seat:
    return target.seat


def spec_of(s: UnicornioState, target: Target) -> CardSpec:
    return s.content.specs[target.face or ""]


def is_there(s: UnicornioState, target: Target) -> bool:
    return target.asset in s.startups[target.seat].assets


def exposed(s: UnicornioState, use: Use, cards: list[Target], chosen: bool) -> list[Target]:
    """UN-13: a shield keeps rivals off, and one who chooses in a startup with a decoy must choose that."""
    now = exposure(s)
    if now.immune:
        cards = [card for card in cards if card not in now.immune.get(use.verb.name, ())]
    if now.shielded:
        cards = [card for card in cards if card.seat == use.you or card not in now.shielded]
    for lure in now.decoys if chosen else ():
        if lure.seat != use.you and lure in cards:
            cards = [card for card in cards if card.seat != lure.seat or card in now.decoys]
    return cards


def exposure(s: UnicornioState) -> Exposure:
    """The shielded cards, and the decoys. No shield covers another."""
    shifting = s.abilities.lasting or s.content.has_shifting_guards
    if not shifting and s.exposure.startups == s.startups:
        return s.exposure
    now = Exposure(s.startups.copy(), [], [])
    if at_work(s, untouchable):
        now.shielded = [card for card in affected(s, untouchable) if not card.asset.spec.is_shield]
    if at_work(s, decoy):
        now.decoys = affected(s, decoy)
    if immune.name in s.content.abilities.keys and at_work(s, immune):
        cards = affected(s, immune)
        for harm, verbs in HARMS.items():
            now.immune |= {verb: [card for card in cards if total(s, immune, card, harm)] for verb in verbs}
    if not shifting:
        s.exposure = now
    return now


def printed(specs: dict[Face, CardSpec], noun: str) -> Iterator[Target]:
    kinds = {"worker": (CHARACTER,), "infrastructure": (INFRASTRUCTURE,)}.get(
        noun, (CHARACTER, INFRASTRUCTURE)
    )
    return (Target(0, face, Asset(0, spec, 0)) for face, spec in specs.items() if spec.kind in kinds)


CARD = Sort("card", option, holder, is_there, exposed, printed, memory=lambda s: exposure(s).selections)
WORKER, BUILDING = Sort("worker", option), Sort("infrastructure", option)


def assets(s: UnicornioState, owners: Seats, kind: str) -> list[Target]:
    found: list[Target] = []
    for seat in owners:
        found += s.startups[seat].cards[kind]
    return found


@WORDS.noun((WORKER, CARD), "(worker|character|employee)")
def worker(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """A character in a startup. A CEO is not one."""
    return assets(s, owners, CHARACTER)


@WORDS.noun((BUILDING, CARD), "infrastructure", mass=True)
def infrastructure(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """Infrastructure in a startup."""
    return assets(s, owners, INFRASTRUCTURE)


@WORDS.noun(CARD, "card [in play]")
def card(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """A worker or infrastructure."""
    return assets(s, owners, "")


@WORDS.pronoun((WORKER, BUILDING, CARD), "this [card|worker|infrastructure]", needs="this")
def this(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """The card that the ability is printed on."""
    return [use.this] if use.this and is_there(s, use.this) else []


@WORDS.pronoun((WORKER, BUILDING, CARD), "(it|that card|that worker)", needs="it")
def it(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """The card that was named last, if it is still in that startup."""
    return [use.it] if use.it and is_there(s, use.it) else []


@WORDS.adjective(WORKER, "{category}", printed=True)
def of_category(s: UnicornioState, use: Use, target: Target, category: str) -> bool:
    """UN-11: a Unicorn is of a category when that helps its owner, and never when it hurts."""
    printed = asset_of(target).spec.category
    return printed == category or (printed == UNICORN and not use.harms and target.seat == use.seat)


@WORDS.adjective(WORKER, "unicorn", printed=True)
def unicorn(s: UnicornioState, use: Use, target: Target) -> bool:
    """Unicorns themselves."""
    return asset_of(target).spec.category == UNICORN


@WORDS.adjective(CARD, "other", needs="this")
def other(s: UnicornioState, use: Use, target: Target) -> bool:
    """Not the card that the ability is printed on."""
    return bool(target != use.this)


@WORDS.filter(CARD, "worth {bound}", printed=True)
def valued(s: UnicornioState, use: Use, target: Target, bound: Bound) -> bool:
    """By the figure on the card."""
    return bound.allows(asset_of(target).spec.value)


@WORDS.order(CARD, "(cheapest|least valuable)", steady=True)
def cheapest(s: UnicornioState, use: Use, target: Target) -> int:
    """By the figure on the card; in a tie, the oldest."""
    return asset_of(target).spec.value


@WORDS.order(CARD, "(most valuable|most expensive|best)", steady=True)
def dearest(s: UnicornioState, use: Use, target: Target) -> int:
    """By the figure on the card; in a tie, the oldest."""
    return -asset_of(target).spec.value


@WORDS.order(CARD, "(newest|latest)", steady=True)
def newest(s: UnicornioState, use: Use, target: Target) -> int:
    """The last to have joined its startup."""
    return -s.startups[target.seat].assets.index(target.asset)


# Cards that are being played


def is_announced(s: UnicornioState, target: Target) -> bool:
    return s.announcement(target) is not None


def stoppable(s: UnicornioState, use: Use, cards: list[Target], chosen: bool) -> list[Target]:
    if not at_work(s, unstoppable):
        return cards
    immune = affected(s, unstoppable)
    return [card for card in cards if card.seat not in immune]


ANNOUNCED = Sort("announced", option, holder, is_announced, stoppable, countable=False)
HIRING = Sort("hiring", option)


def announced(s: UnicornioState, use: Use, owners: Seats, kind: str) -> list[Target]:
    """UN-15: the rivals' cards that wait for their windows to close."""
    return [
        Target(each.seat, each.face)
        for each in s.announced
        if each.seat != use.you and s.content.specs[each.face].is_a(kind) and each.seat in owners
    ]


@WORDS.noun(ANNOUNCED, "card", traits=RIVALS)
def announced_card(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """After cancel or redirect: any card that a rival is playing."""
    return announced(s, use, owners, "")


@WORDS.noun(ANNOUNCED, "action", traits=RIVALS)
def announced_action(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """After cancel or redirect: an action that a rival is playing."""
    return announced(s, use, owners, ACTION)


@WORDS.noun((HIRING, ANNOUNCED), "character", traits=RIVALS)
def announced_character(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """After cancel or redirect: a character that a rival is playing."""
    return announced(s, use, owners, CHARACTER)


@WORDS.noun(ANNOUNCED, "infrastructure", traits=RIVALS)
def announced_infrastructure(s: UnicornioState, use: Use, owners: Seats) -> list[Target]:
    """After cancel or redirect: infrastructure that a rival is playing."""
    return announced(s, use, owners, INFRASTRUCTURE)


@WORDS.adjective(HIRING, "{category}")
def announced_category(s: UnicornioState, use: Use, target: Target, category: str) -> bool:
    """The category of a character that is being played."""
    return spec_of(s, target).is_a(category)


@WORDS.filter(ANNOUNCED, "aimed at {who:player}")
def aimed_at(s: UnicornioState, use: Use, card: Target, who: Seat) -> bool:
    """It was announced with that player, or a card of theirs, as its target."""
    played = s.announcement(card)
    return bool(played and played.target and played.target.seat == who)


@WORDS.filter(ANNOUNCED, "that would {deed} {what:card}")
def that_would(s: UnicornioState, use: Use, card: Target, deed: str, what: Target) -> bool:
    """It was announced with such a card as its target, for this."""
    played, ability = s.announcement(card), spec_of(s, card).played
    verb = ability and ability.aim and ability.aim[0].word.name
    return bool(played and played.target == what and verb in HARMS[deed])


# What a startup is worth


@WORDS.quantity("{who:player} is worth {by:change}")
def worth() -> None:
    """A startup's valuation, in millions."""


@WORDS.quantity("{what:card} is worth {by:change}")
def card_worth() -> None:
    """What a card adds to its startup. The figure on it, by which it is selected, stays the same."""


def changes(s: UnicornioState, seat: Seat, asked_by: Use | None = None) -> list[tuple[Face, int]]:
    """What each card adds to a valuation, other than by a `Rate`."""
    found = contributions(s, worth, seat, asked_by=asked_by)
    if card_worth.name in s.content.abilities.keys:
        for target in s.startups[seat].cards[""]:
            found += contributions(s, card_worth, target, asked_by=asked_by)
    return found


def valuations(s: UnicornioState, asked_by: Use | None = None) -> list[int]:
    """UN-17: workers, infrastructure and all modifiers in play, never less than 0."""
    startups = s.startups
    totals = [startup.worth for startup in startups]
    for taxman in startups:
        for rate in taxman.taxes:
            for seat, rival in enumerate(startups):
                if rival is not taxman:
                    totals[seat] += rival.rated(rate)
    if s.content.has_changes and (at_work(s, worth) or at_work(s, card_worth)):
        for seat in s.seats:
            totals[seat] += sum([by for _, by in changes(s, seat, asked_by)])
    return totals if min(totals) >= 0 else [max(each, 0) for each in totals]


@WORDS.noun(PLAYER, "leader", definite=True, derived=True)
def leader(s: UnicornioState, use: Use, owners: Seats) -> list[Seat]:
    """Whoever has the most valuable startup. A tie is shared."""
    return s.leaders(valuations(s, use), owners)


@WORDS.noun(PLAYER, "last player", definite=True, derived=True)
def last_player(s: UnicornioState, use: Use, owners: Seats) -> list[Seat]:
    """Whoever has the least valuable startup. A tie is shared."""
    return s.leaders([-each for each in valuations(s, use)], owners)


@WORDS.order(PLAYER, "(poorest|least valuable)", derived=True)
def poorest(s: UnicornioState, use: Use, seat: Seat) -> int:
    """By valuation; in a tie, the next clockwise."""
    return valuations(s, use)[seat]


@WORDS.order(PLAYER, "(richest|most valuable)", derived=True)
def richest(s: UnicornioState, use: Use, seat: Seat) -> int:
    """By valuation; in a tie, the next clockwise."""
    return -valuations(s, use)[seat]


@WORDS.filter(PLAYER, "worth {bound}", derived=True)
def valued_at(s: UnicornioState, use: Use, seat: Seat, bound: Bound) -> bool:
    """By valuation."""
    return bound.allows(valuations(s, use)[seat])


@WORDS.filter(PLAYER, "(worth more than you|ahead of you)", derived=True)
def ahead(s: UnicornioState, use: Use, seat: Seat) -> bool:
    """With a higher valuation than yours."""
    totals = valuations(s, use)
    return totals[seat] > totals[use.you]


# Conditions and counts


@WORDS.condition("{who:player} is (last|the poorest)", derived=True)
def is_last(s: UnicornioState, use: Use, who: Seat) -> bool:
    """Nobody is worth less."""
    return who in last_player.does(s, use, s.seats)


@WORDS.condition("{who:player} (is the leader|is first|is leading|lead)", derived=True)
def leads(s: UnicornioState, use: Use, who: Seat) -> bool:
    """Nobody is worth more."""
    return who in leader.does(s, use, s.seats)


@WORDS.condition("{who:player} is (not the leader|not first|behind)", derived=True)
def is_behind(s: UnicornioState, use: Use, who: Seat) -> bool:
    """Somebody is worth more."""
    return not leads.does(s, use, who)


@WORDS.condition("{who:player} is worth {bound}", derived=True)
def is_worth(s: UnicornioState, use: Use, who: Seat, bound: Bound) -> bool:
    """By valuation."""
    return bound.allows(valuations(s, use)[who])


@WORDS.condition("{who:whose} ceo is [a] {category}")
def ceo_is(s: UnicornioState, use: Use, who: Seat, category: str) -> bool:
    """A Unicorn passes for any category, on its owner's cards."""
    ceo = s.startups[who].ceo
    return ceo.passes_for(category) if who == use.you else ceo.is_a(category)


@WORDS.count("card in {who:whose} {zone}")
def cards_in(s: UnicornioState, use: Use, who: Seat, zone: str) -> int:
    """The size of a hand, a deck or a face-up discard pile."""
    return len({"hand": s.hands, "deck": s.decks, "discards": s.discards}[zone][who])


@WORDS.condition(
    "{who:whose} {zone} has {bound} card", "{who:player} has {bound} card in [your|their] {zone}"
)
def has_cards(s: UnicornioState, use: Use, who: Seat, zone: str, bound: Bound) -> bool:
    """The size of a hand, a deck or a face-up discard pile."""
    return bound.allows(cards_in.does(s, use, who, zone))


@WORDS.secret("{who:player} (hold [a] {kind}|has a {kind} in [your|their] hand)")
def holds(s: UnicornioState, use: Use, who: Seat, kind: str) -> None:
    """UN-4: a hand is secret."""


@WORDS.count("{category} {who:player} has", "[of] {who:whose} {category}")
def members(s: UnicornioState, use: Use, category: str, who: Seat) -> int:
    """UN-2, UN-11: a category's workers, with the CEO if it is one of them."""
    return s.startups[who].tally(category, use.harms or who != use.seat)


@WORDS.count("member of {who:whose} largest category")
def largest_category(s: UnicornioState, use: Use, who: Seat) -> int:
    """With the CEO, and every Unicorn."""
    return s.startups[who].tally(WIDEST)


@WORDS.count("trio {who:player} has")
def trios(s: UnicornioState, use: Use, who: Seat) -> int:
    """Sets of a Bisnes, a Tech and an Ops, with the CEO. Unicorns fill the gaps."""
    return s.startups[who].tally(TRIO)


# Other things that can hold for a while


def _not_itself(content: object, what: Selector) -> str | None:
    return "a shield never covers itself" if what.noun is this else None


@WORDS.quantity("rival cannot touch {what:card}", "{what:card} cannot be touched", check=_not_itself)
def untouchable() -> None:
    """A shield. It does not cover a card that is always a shield itself."""


@WORDS.quantity("{what:card} cannot be {harm} [or {other:harm}]")
def immune(s: UnicornioState, use: Use, harm: str, other: str | None, asked: str) -> bool:
    """By anyone. It can still be lost as a drawback, or given up as a cost."""
    return asked in (harm, other)


@WORDS.quantity("(attack|rival) must target {what:card}")
def decoy() -> None:
    """A rival who could choose such a card cannot choose any other in its startup."""


@WORDS.quantity("{who:whose} card cannot be (cancelled|canceled) [or redirected]")
def unstoppable() -> None:
    """Nor can they be redirected."""


@WORDS.quantity("{who:player} cannot play {playable} [card]", harms=True)
def barred(s: UnicornioState, use: Use, playable: str, spec: CardSpec) -> bool:
    """They may still draw."""
    return spec.lightning if playable == "lightning" else playable == "any" or spec.is_a(playable)


@WORDS.quantity("{who:player} cannot use [your|their] ceo ['s] power", harms=True)
def powerless() -> None:
    """A permanent power goes on working."""


@WORDS.quantity("{who:player} draw {by:change} [card] at the end of (your|their|each) turn")
def closing_draw() -> None:
    """UN-7: the card that ends a turn."""


# Events


@WORDS.moment("the (start|beginning) of {who:whose} turn")
def turn_starts() -> None:
    """Before anything is played."""


@WORDS.moment("the end of {who:whose} turn")
def turn_ends() -> None:
    """After the turn's last draw, and before anyone wins."""


@WORDS.event("{who:player} play a {kind:playable} [card]", often=0.4)
def plays(s: UnicornioState, use: Use, kind: str, spec: CardSpec) -> bool:
    """From the hand, and not cancelled. It comes before what the card itself does."""
    return bool(barred.does(s, use, kind, spec))


@WORDS.event("{who:player} hire {what:worker}", often=0.45)
def hires() -> None:
    """A character joins a startup: played, picked or as a replacement, but not stolen."""


@WORDS.event("{who:player} build {what:infrastructure}", often=0.3)
def builds() -> None:
    """Infrastructure joins a startup: played or picked, but not stolen."""


@WORDS.event("{who:player} lose {what:card}", often=0.4)
def loses() -> None:
    """A card leaves a startup in any way. A card does not see itself go: for that, see "leaves play"."""


@WORDS.event("{what:card} (leave play|is lost)", often=0.1)
def leaves() -> None:
    """A card is fired, destroyed, sent home or taken: when this leaves play."""


@WORDS.event("{who:player} draw [a card]", often=1.2)
def draws() -> None:
    """Once, however many cards are drawn. That many is their number."""


@WORDS.event("{who:player} discard [a card]", often=0.15)
def discards() -> None:
    """For each card that is discarded from a hand."""


@WORDS.event("{who:player} burn [[a] card]", often=0.3)
def burns() -> None:
    """Once, however many cards are burned. That many is their number."""


@WORDS.event("{who:player} use (a|your|their) ceo ['s] power", often=0.2)
def uses_power() -> None:
    """After it has happened."""
