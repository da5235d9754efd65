"""What abilities can name, count and ask about."""

from collections.abc import Iterator

from kibitz.abilities import PLAYER, RIVALS, Bound, Sort, Use
from kibitz.engine import Face, Option, Seat
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.quantities import exposed, exposure, stoppable, valuations
from kibitz.titles.unicornio.rules.startups import TRIO, WIDEST, Asset, Target, asset_of
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.rules.words import HARMS, WORDS, Seats
from kibitz.titles.unicornio.schema.components import ACTION, CHARACTER, INFRASTRUCTURE, UNICORN, CardSpec

# Cards in a startup


def option(target: Target) -> Option:
    return say.TARGET[target.seat, target.face]


def holder(s: UnicornioState, target: Target) -> Seat:
    return target.seat


def spec_of(s: UnicornioState, target: Target) -> CardSpec:
    return s.content.specs[target.face or ""]


def is_there(s: UnicornioState, target: Target) -> bool:
    return target.asset in s.startups[target.seat].assets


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


# Players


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
