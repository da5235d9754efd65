"""What abilities can do: the verbs and costs of the card language. A docstring is a designer's reference."""

from kibitz.abilities import Ability, Bound, Phrase, Selector, Use, common, settle
from kibitz.engine import Face, Play, Seat, Zone, choose, may_choose
from kibitz.titles.unicornio.rules import moving, targets
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.aiming import TargetOptions, choose_target, tell_target
from kibitz.titles.unicornio.rules.selectors import is_there
from kibitz.titles.unicornio.rules.startups import Asset, Target, asset_of
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.rules.words import WORDS
from kibitz.titles.unicornio.schema.components import ACTION, INFRASTRUCTURE, CardSpec

State = UnicornioState


def alone(use: Use) -> bool:
    """Whether the verb in hand is the whole ability. Only then may its owner's secrets make it illegal."""
    return use.ability.does.word.role == "verb" and use.ability.does.word not in (common.may, common.either)


def cost_in(ability: Ability, name: str) -> int:
    """How many cards one of an ability's costs takes: `pay-burn` or `pay-discard`."""
    cost: Phrase | None = ability.cost
    while cost:
        first, cost = cost.args if cost.word is common.both else (cost, None)
        if first.word.name == name:
            return int(first.args[0])
    return 0


def deck_outlasts_cost(s: State, use: Use, *_: object) -> bool:
    """UN-6: there is a deck to work on, once the price is paid."""
    return not alone(use) or len(s.decks[use.seat]) > cost_in(use.ability, "pay-burn")


def fitting(s: State, zone: Zone, group: str, bound: Bound | None = None) -> list[Face]:
    """The different cards of a group in a zone, if their figures are within the bound."""
    return s.cards.among(zone, s.content.fitting(group, bound))


def exists(specs: dict[Face, CardSpec], group: str, bound: Bound | None = None, *_: object) -> str | None:
    return (
        None if any(spec.fits(group, bound) for spec in specs.values()) else "nothing in the content matches"
    )


# Costs


def _spare_cards(s: State, use: Use, n: int) -> bool:
    """An action that is still in the hand cannot pay for itself."""
    held = use.this is None and s.content.specs[use.ability.face].kind == ACTION
    return len(s.hands[use.seat]) - held >= n


@WORDS.cost(
    "burn {n:number} [card]", legal=lambda s, use, n: len(s.decks[use.seat]) >= n, counts=lambda s, use, n: n
)
def pay_burn(s: State, use: Use, n: int) -> None:
    """Cards from the top of your deck."""
    moving.burn_cards(s, use.seat, n)


@WORDS.cost("discard {n:number} [card]", legal=_spare_cards, counts=lambda s, use, n: n)
def pay_discard(s: State, use: Use, n: int) -> Play[None]:
    """Cards of your choice from your hand."""
    asks: Play[None] = discard.does(s, use, n)
    return asks


def _yours(content: object, what: Selector, *_: object) -> str | None:
    mine = what.is_yours or what.noun.name == "this"
    return None if mine else "this takes one of your own cards, so say 'your'"


@WORDS.cost("(fire|destroy|lose|sacrifice) {what:card}", legal=lambda *_: True, check=_yours, harms=True)
def pay_card(s: State, use: Use, what: Target) -> None:
    """Cards of your own startup."""
    moving.remove(s, what.seat, asset_of(what))


# Cards in startups


@WORDS.verb("fire {what:worker}", harms=True)
def fire(s: State, use: Use, what: Target) -> None:
    """The worker is discarded."""
    moving.remove(s, what.seat, asset_of(what))


@WORDS.verb("destroy {what:infrastructure}", harms=True)
def destroy(s: State, use: Use, what: Target) -> None:
    """The infrastructure is discarded."""
    moving.remove(s, what.seat, asset_of(what))


def _own(content: object, what: Selector, *_: object) -> str | None:
    mine = (what.whose or what).noun.role == "pronoun"
    return None if mine else "a player can only part with their own cards, so say 'your' or 'their'"


def _held(s: State, use: Use, thing: Target | Seat, *_: object) -> bool:
    """Of the cards, the actor's own; of the players, the others."""
    return thing.seat == use.seat if isinstance(thing, Target) else thing != use.seat


@WORDS.verb("(lose|sacrifice) {what:card}", harms=True, forced=True, check=_own, suits=_held, steady=True)
def lose(s: State, use: Use, what: Target) -> None:
    """A drawback: one's own card is discarded. A card can be played although there is none to lose."""
    moving.remove(s, what.seat, asset_of(what))


def _not_held(s: State, use: Use, what: Target) -> bool:
    return what.seat != use.seat


@WORDS.verb("(take|poach|steal) {what:card}", harms=True, suits=_not_held, steady=True, elsewhere=True)
def take(s: State, use: Use, what: Target) -> None:
    """It moves to your startup. A worker does not use its one-off ability."""
    moving.transfer(s, what.seat, asset_of(what), use.seat)


@WORDS.verb(
    "give {what:card} to {whom:player}", harms=True, forced=True, check=_own, suits=_held, steady=True
)
def give(s: State, use: Use, what: Target, whom: Seat) -> None:
    """One's own card moves to another startup."""
    moving.transfer(s, what.seat, asset_of(what), whom)


def _two_startups(content: object, mine: Selector, theirs: Selector) -> str | None:
    same = theirs.is_yours or theirs.noun.name == "this"
    return _yours(content, mine) or ("the second card must be a rival's" if same else None)


@WORDS.verb("(swap|exchange|trade) {mine:card} (for|with) {theirs:card}", harms=True, check=_two_startups)
def swap(s: State, use: Use, mine: Target, theirs: Target) -> Play[None]:
    """The two cards change startups."""
    moving.transfer(s, mine.seat, asset_of(mine), theirs.seat)
    yield from settle(s)
    if is_there(s, theirs):
        moving.transfer(s, theirs.seat, asset_of(theirs), mine.seat)


@WORDS.verb("send {what:card} home", "return {what:card} to (its owner 's|the|their|your) hand", harms=True)
def send_home(s: State, use: Use, what: Target) -> None:
    """It goes back to the hand of the player whose deck it came from."""
    asset = asset_of(what)
    s.cards.move(asset.card, s.in_play, s.hands[asset.owner])
    s.tell(say.SENT_HOME, what.seat, asset.spec.face, asset.owner)
    moving.leave(s, what.seat, asset)


# New workers and infrastructure

_FROM = "[card] [worth {bound}] from [your|their|the]"


def search(
    s: State, use: Use, group: str, bound: Bound | None, old: Face | None = None
) -> Play[Asset | None]:
    """UN-10: pick a card straight from the deck, which is then shuffled."""
    seat, deck = use.seat, s.decks[use.seat]
    if not deck:
        return None
    s.cards.show_all(deck, seat)
    s.tell(say.SEARCHED, seat)
    face = yield from may_choose(
        seat, say.SEARCH, say.PICK, fitting(s, deck, group, bound), use.ability.face, old
    )
    found = None if face is None else bring_in(s, seat, face, deck)
    s.cards.shuffle(deck)
    return found


def bring_in(s: State, seat: Seat, face: Face, source: Zone) -> Asset:
    return moving.arrival(s, s.cards.take(face, source, s.in_play), s.content.specs[face], seat)


def _pick(s: State, use: Use, group: str, bound: Bound | None, zone: str) -> Play[None]:
    seat, found = use.seat, None
    if zone == "deck":
        found = yield from search(s, use, group, bound)
    elif source := (s.hands if zone == "hand" else s.discards)[seat]:
        faces = fitting(s, source, group, bound)
        if face := (yield from may_choose(seat, say.ENLIST, say.PICK, faces, use.ability.face)):
            found = bring_in(s, seat, face, source)
    if found:
        moving.join(s, seat, found)


def _can_pick(s: State, use: Use, group: str, bound: Bound | None, zone: str) -> bool:
    if zone == "deck" or not alone(use):
        return deck_outlasts_cost(s, use)
    return bool(fitting(s, (s.hands if zone == "hand" else s.discards)[use.seat], group, bound))


@WORDS.verb(f"(hire|recruit) a {{character}} {_FROM} {{zone}}", legal=_can_pick, check=exists)
def hire(s: State, use: Use, character: str, bound: Bound | None, zone: str) -> Play[None]:
    """It joins your startup, and does not use its one-off ability. A searched deck is shuffled."""
    return _pick(s, use, character, bound, zone)


@WORDS.verb(
    f"(build|install) a infrastructure {_FROM} {{zone}}",
    legal=lambda s, use, bound, zone: _can_pick(s, use, INFRASTRUCTURE, bound, zone),
    check=lambda specs, bound, zone: exists(specs, INFRASTRUCTURE, bound),
)
def build(s: State, use: Use, bound: Bound | None, zone: str) -> Play[None]:
    """It joins your startup, and does not use its one-off ability. A searched deck is shuffled."""
    return _pick(s, use, INFRASTRUCTURE, bound, zone)


def _take_over(s: State, old: Target, new: Asset) -> Play[None]:
    s.arriving += (new,)
    moving.remove(s, old.seat, asset_of(old))
    yield from settle(s)
    s.arriving = s.arriving[:-1]
    moving.join(s, old.seat, new)


def _replaceable(specs: dict[Face, CardSpec], what: Selector, group: str, bound: Bound | None) -> str | None:
    return _own(specs, what) or exists(specs, group, bound)


@WORDS.verb(
    f"replace {{what:worker}} with a {{character}} {_FROM} hand",
    legal=lambda s, use, what, character, bound: _can_pick(s, use, character, bound, "hand"),
    check=_replaceable,
    suits=_held,
    steady=True,
)
def replace(s: State, use: Use, what: Target, character: str, bound: Bound | None) -> Play[None]:
    """The worker is discarded, and the new one does not use its one-off ability."""
    seat, hand = use.seat, s.hands[use.seat]
    if face := (
        yield from may_choose(seat, say.REPLACE, say.PICK, fitting(s, hand, character, bound), what.face)
    ):
        yield from _take_over(s, what, bring_in(s, seat, face, hand))


@WORDS.verb(
    f"replace {{what:worker}} with a {{character}} {_FROM} deck",
    legal=deck_outlasts_cost,
    check=_replaceable,
    suits=_held,
    steady=True,
)
def replace_from_deck(s: State, use: Use, what: Target, character: str, bound: Bound | None) -> Play[None]:
    """The same, from a search of the deck."""
    if found := (yield from search(s, use, character, bound, what.face)):
        yield from _take_over(s, what, found)


# Hands, decks and discards


def _from_deck(s: State, use: Use, n: int) -> int:
    return min(n, len(s.decks[use.seat]))


def _from_hand(s: State, use: Use, n: int) -> int:
    return min(n, len(s.hands[use.seat]))


def _worth_aiming(use: Use, zone: Zone) -> bool:
    """UN-6: a rival is a target only if they have a card to lose. One's own loss is a drawback."""
    return bool(zone) or use.seat == use.you or use.ability.aim is None


@WORDS.verb("draw {n:amount} [card]", legal=deck_outlasts_cost, counts=_from_deck)
def draw(s: State, use: Use, n: int) -> None:
    """As many as remain."""
    moving.draw_cards(s, use.seat, n)


@WORDS.verb("draw until (you|they) has {n:number} card [in [your|their] hand]", legal=deck_outlasts_cost)
def draw_up(s: State, use: Use, n: int) -> None:
    """Nothing happens to a hand that has so many already."""
    moving.draw_cards(s, use.seat, n - len(s.hands[use.seat]))


@WORDS.verb(
    "burn {n:amount} [card]",
    legal=lambda s, use, n: _worth_aiming(use, s.decks[use.seat]),
    counts=_from_deck,
    harms=True,
)
def burn(s: State, use: Use, n: int) -> None:
    """Discard from the top of one's deck: a rival burns 8."""
    moving.burn_cards(s, use.seat, n)


def _has_hand(s: State, use: Use, *_: object) -> bool:
    return _worth_aiming(use, s.hands[use.seat])


@WORDS.verb("discard {n:amount} [card]", legal=_has_hand, counts=_from_hand, harms=True)
def discard(s: State, use: Use, n: int) -> Play[None]:
    """From the hand, as its holder chooses."""
    seat, hand = use.seat, s.hands[use.seat]
    for _ in range(min(n, len(hand))):
        face = yield from choose(seat, say.DISCARD, say.PICK, s.cards.distinct(hand), use.ability.face)
        moving.discard_card(s, seat, face)


@WORDS.verb(
    "discard {n:amount} (random card|[card] at random)", legal=_has_hand, counts=_from_hand, harms=True
)
def discard_at_random(s: State, use: Use, n: int) -> None:
    """From the hand."""
    hand = s.hands[use.seat]
    for _ in range(min(n, len(hand))):
        moving.discard_card(s, use.seat, s.cards.face(s.cards.at_random(hand, use.seat)))


@WORDS.verb(
    "discard (your|their) hand", legal=_has_hand, counts=lambda s, use: len(s.hands[use.seat]), harms=True
)
def discard_hand(s: State, use: Use) -> None:
    """All of it."""
    for face in sorted(s.cards.faces(s.hands[use.seat])):
        moving.discard_card(s, use.seat, face)


def _hidden_hand(s: State, use: Use, who: Seat) -> bool:
    return who != use.seat and bool(s.hands[who])


@WORDS.verb("(look at|see) {who:whose} hand", suits=_hidden_hand, elsewhere=True)
def see_hand(s: State, use: Use, who: Seat) -> None:
    """You go on knowing those cards."""
    s.cards.show_all(s.hands[who], use.seat)
    s.tell(say.SPIED, use.seat, who)


@WORDS.verb(
    "spy on {who:player}",
    "discard a card from {who:whose} hand",
    suits=_hidden_hand,
    harms=True,
    elsewhere=True,
)
def spy(s: State, use: Use, who: Seat) -> Play[None]:
    """See their hand, and choose a card for them to discard."""
    if hand := s.hands[who]:
        see_hand.does(s, use, who)
        moving.discard_card(
            s, who, (yield from choose(use.seat, say.SPY, say.PICK, s.cards.distinct(hand), who))
        )


def _keeps_some(content: object, n: int, kept: int) -> str | None:
    return None if kept < n <= 20 else "it must look at up to 20 cards, and keep fewer"


@WORDS.verb(
    "look at the top {n:number} [card] of (your|their) deck [and|then] keep {kept:number} [card]",
    legal=deck_outlasts_cost,
    check=_keeps_some,
)
def dig(s: State, use: Use, n: int, kept: int) -> Play[None]:
    """The kept cards go to the hand, and the rest under the deck."""
    seat, deck = use.seat, s.decks[use.seat]
    top = deck[-n:]
    s.cards.show_all(top, seat)
    s.tell(say.DUG, seat, len(top))
    for left in range(len(top), max(0, len(top) - kept), -1):
        faces = sorted(set(s.cards.faces(deck[-left:])))
        face = yield from choose(seat, say.KEEP, say.PICK, faces, use.ability.face)
        card = next(card for card in deck[-left:] if s.cards.face(card) == face)
        s.cards.move(card, deck, s.hands[seat])
        s.tell(say.DREW, seat, card)
    for _ in range(len(top) - kept):
        s.cards.move(deck[-1], deck, deck, bottom=True)


@WORDS.verb(
    "look at the top {n:number} [card] of (your|their) deck [and|then] put them back [in any order]",
    legal=deck_outlasts_cost,
    check=lambda content, n: None if 1 < n <= 6 else "it must look at 2 to 6 cards",
)
def arrange(s: State, use: Use, n: int) -> Play[None]:
    """They are chosen in the order in which they will be drawn."""
    seat, deck = use.seat, s.decks[use.seat]
    top = deck[-n:]
    s.cards.show_all(top, seat)
    s.tell(say.DUG, seat, len(top))
    for left in range(len(top), 1, -1):
        start = len(deck) - len(top)
        faces = sorted(set(s.cards.faces(deck[start : start + left])))
        face = yield from choose(seat, say.ARRANGE, say.PICK, faces, use.ability.face)
        unplaced, placed = deck[start : start + left], deck[start + left :]
        for card in (next(card for card in unplaced if s.cards.face(card) == face), *placed):
            s.cards.move(card, deck, deck)


@WORDS.verb("shuffle (your|their) hand into (your|their) deck", counts=lambda s, use: len(s.hands[use.seat]))
def start_over(s: State, use: Use) -> None:
    """That many is the size that the hand had."""
    if hand := s.hands[use.seat]:
        s.tell(say.STARTED_OVER, use.seat, len(hand))
        s.cards.shuffle_into(hand, s.decks[use.seat])


@WORDS.verb("search (your|their) deck for a {kind} [card]", legal=deck_outlasts_cost, check=exists)
def fetch(s: State, use: Use, kind: str) -> Play[None]:
    """It is shown and goes to the hand, and the deck is shuffled."""
    seat, deck = use.seat, s.decks[use.seat]
    if deck:
        s.cards.show_all(deck, seat)
        s.tell(say.SEARCHED, seat)
        if face := (
            yield from may_choose(seat, say.KEEP, say.PICK, fitting(s, deck, kind), use.ability.face)
        ):
            s.cards.move(s.cards.take(face, deck, s.in_play), s.in_play, s.hands[seat])
            s.tell(say.FETCHED, seat, face)
        s.cards.shuffle(deck)


def _has_discards(s: State, use: Use, kind: object = "any") -> bool:
    group = kind if isinstance(kind, str) else "any"
    return bool(cost_in(use.ability, "pay-burn") or fitting(s, s.discards[use.seat], group))


@WORDS.verb(
    "(recover|take back) a {kind} [card] [from (your|their) discard [pile]]",
    legal=_has_discards,
    check=exists,
)
def recover(s: State, use: Use, kind: str) -> Play[None]:
    """One of your face-up discards goes back to your hand."""
    seat = use.seat
    if faces := fitting(s, s.discards[seat], kind):
        face = yield from choose(seat, say.RECOVER, say.PICK, faces, use.ability.face)
        s.cards.take(face, s.discards[seat], s.hands[seat])
        s.tell(say.RECOVERED, seat, face)


@WORDS.verb(
    "put {n:amount} discard under (your|their) deck",
    legal=_has_discards,
    counts=lambda s, use, n: min(n, len(s.discards[use.seat])),
)
def refill(s: State, use: Use, n: int) -> None:
    """The latest face-up ones."""
    discards = s.discards[use.seat]
    if cards := discards[-n:] if n else []:
        for card in cards:
            s.cards.move(card, discards, s.decks[use.seat], bottom=True)
        s.tell(say.REFILLED, use.seat, cards)


@WORDS.verb("shuffle (your|their) discard [pile] into (your|their) deck", legal=_has_discards)
def reshuffle(s: State, use: Use) -> None:
    """The face-up ones."""
    if discards := s.discards[use.seat]:
        s.tell(say.RESHUFFLED, use.seat, len(discards))
        s.cards.shuffle_into(discards, s.decks[use.seat])


# Turns


@WORDS.verb("play (another|a extra) card [this turn]", legal=lambda s, use: not s.extra_granted)
def extra_play(s: State, use: Use) -> None:
    """UN-6: in one's own turn, and once in it."""
    if not s.extra_granted and use.seat == s.active and not s.closing:
        s.extra_granted = s.extra_play = True
        s.tell(say.GRANTED, use.seat)


@WORDS.verb("(skip|miss) (your|their) next turn", harms=True)
def skip_turn(s: State, use: Use) -> None:
    """They neither play nor draw in it. Missed turns do not add up."""
    s.skipping |= {use.seat}
    s.tell(say.WILL_SKIP, use.seat)


@WORDS.verb("(skip|miss) (your|their) next play [or draw]", harms=True)
def skip_play(s: State, use: Use) -> None:
    """UN-6: the rest of that turn happens, with its closing draw."""
    s.stalled |= {use.seat}
    s.tell(say.STALLED, use.seat)


@WORDS.verb("win [the game]")
def win(s: State, use: Use) -> None:
    """At once."""
    s.end([use.seat], "card")


# Against announced cards


@WORDS.verb("cancel {what:announced}", harms=True, elsewhere=True)
def cancel(s: State, use: Use, what: Target) -> None:
    """Lightning only: the card is discarded with no effect."""
    cancelled = s.announcement(what)
    assert cancelled
    s.announced.remove(cancelled)
    s.cards.move(cancelled.card, s.in_play, s.discards[cancelled.seat])
    s.tell(say.CANCELLED, cancelled.seat, cancelled.face)


def _can_turn(s: State, use: Use, what: Target) -> bool:
    turned = s.announcement(what)
    return bool(turned and targets.other_targets(s, turned))


@WORDS.verb("redirect {what:announced}", suits=_can_turn, elsewhere=True)
def redirect(s: State, use: Use, what: Target) -> Play[None]:
    """Lightning only: give the card another target that its player could have chosen."""
    turned = s.announcement(what)
    assert turned
    ability = s.content.specs[turned.face].played
    if ability and (found := targets.other_targets(s, turned)):
        aims = TargetOptions(Use(turned.seat, ability), found)
        turned.target = yield from choose_target(use.seat, say.REDIRECT, aims, turned.face)
        tell_target(s, use.seat, turned.face, turned.target)
