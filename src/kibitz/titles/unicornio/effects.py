"""The effects that happen once. A row of a spreadsheet names one, and gives its `amount` and `group`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from kibitz.engine import Ask, Face, Option, Play, Prompt, Seat, Zone, choose, may_choose
from kibitz.titles.unicornio import moves, needs, targets
from kibitz.titles.unicornio import vocabulary as say
from kibitz.titles.unicornio.components import ACTION, CATEGORIES, CHARACTER, INFRASTRUCTURE, Ability
from kibitz.titles.unicornio.startups import Asset, Target, valuations
from kibitz.titles.unicornio.state import Announcement, Table, Use

Targets: TypeAlias = Callable[[Table, Seat, Ability], list[Target]]


def victim(use: Use) -> Seat:
    assert use.target
    return use.target.seat


def struck_card(use: Use) -> Asset:
    assert use.target and use.target.asset
    return use.target.asset


def printed_value(asset: Asset) -> int:
    return asset.spec.value


def cards_of(s: Table, seat: Seat, group: str) -> list[Asset]:
    return [asset for asset in s.startups[seat].assets if asset.spec.is_a(group)]


# Against rivals


def fire(s: Table, use: Use) -> None:
    """Discard a rival's worker: of the category `group` if any, and worth at most `amount` if any."""
    moves.remove(s, victim(use), struck_card(use))


def poach(s: Table, use: Use) -> None:
    """Take a rival's worker: of the category `group` if any, and worth at most `amount` if any."""
    moves.transfer(s, victim(use), struck_card(use), use.seat)


def destroy(s: Table, use: Use) -> None:
    """Discard a rival's infrastructure, worth at most `amount` if any."""
    moves.remove(s, victim(use), struck_card(use))


def swap(s: Table, use: Use) -> None:
    """Exchange your cheapest worker for a rival's worker, chosen as for `poach`."""
    if workers := cards_of(s, use.seat, CHARACTER):
        moves.transfer(s, use.seat, min(workers, key=printed_value), victim(use))
        poach(s, use)


def send_home(s: Table, use: Use) -> None:
    """Return a worker of any startup to the hand of the player whose deck it came from."""
    asset = struck_card(use)
    s.cards.move(asset.card, s.in_play, s.hands[asset.owner])
    s.tell(say.SENT_HOME, victim(use), asset.spec.face, asset.owner)
    moves.leave(s, victim(use), asset)


def purged(s: Table, seat: Seat, ability: Ability) -> Iterator[tuple[Seat, Asset]]:
    for rival in s.rivals(seat):
        if found := targets.exposed(s.startups[rival], ability):
            yield rival, min(found, key=printed_value)


def purge(s: Table, use: Use) -> None:
    """Each rival loses their cheapest card of `group`."""
    for rival, asset in purged(s, use.seat, use.ability):
        moves.remove(s, rival, asset)


def drain(s: Table, use: Use) -> None:
    """A rival discards the top `amount` cards of their deck, for each of their cards of `group` if any."""
    moves.burn_cards(s, victim(use), moves.cards_drained(s, victim(use), use.ability))


def spy(s: Table, use: Use) -> Play[None]:
    """Look at a rival's hand, and choose a card for them to discard."""
    if hand := s.hands[victim(use)]:
        s.cards.show_all(hand, use.seat)
        s.tell(say.SPIED, use.seat, victim(use))
        face = yield from choose(use.seat, say.SPY, say.PICK, s.cards.distinct(hand), victim(use))
        discard_from_hand(s, victim(use), face)


# For one's own startup


def fitting(s: Table, zone: Zone, group: str, most: int = 0) -> list[Face]:
    """The different cards of a group in a zone, if they are worth at most `most`."""
    return s.cards.among(zone, s.content.fitting(group, most))


def search(s: Table, use: Use, kind: str) -> Play[Asset | None]:
    """UN-10: pick a card straight from the deck, which is then shuffled."""
    seat, ability, deck = use.seat, use.ability, s.decks[use.seat]
    if not deck:
        return None
    s.cards.show_all(deck, seat)
    s.tell(say.SEARCHED, seat)
    faces = fitting(s, deck, ability.group or kind, ability.amount)
    replaced = use.target.face if use.target else None
    face = yield from may_choose(seat, say.SEARCH, say.PICK, faces, ability.face, replaced)
    found = None if face is None else bring_in(s, seat, face, deck)
    s.cards.shuffle(deck)
    return found


def bring_in(s: Table, seat: Seat, face: Face, source: Zone) -> Asset:
    return moves.arrival(s, s.cards.take(face, source, s.in_play), s.content.specs[face], seat)


def recruit(s: Table, use: Use) -> Play[None]:
    """Pick a worker from your deck: of the category `group` if any, and worth at most `amount` if any."""
    if found := (yield from search(s, use, CHARACTER)):
        moves.join(s, use.seat, found)


def install(s: Table, use: Use) -> Play[None]:
    """Pick an infrastructure card from your deck, worth at most `amount` if any."""
    if found := (yield from search(s, use, INFRASTRUCTURE)):
        moves.join(s, use.seat, found)


def replace(s: Table, use: Use) -> Play[None]:
    """Replace one of your workers with a character from your hand."""
    seat, hand, old = use.seat, s.hands[use.seat], struck_card(use)
    face = yield from may_choose(seat, say.REPLACE, say.PICK, fitting(s, hand, CHARACTER), old.spec.face)
    if face is not None:
        new = bring_in(s, seat, face, hand)
        moves.remove(s, seat, old)
        moves.join(s, seat, new)


def replace_from_deck(s: Table, use: Use) -> Play[None]:
    """Replace one of your workers with a character from your deck, chosen as for `recruit`."""
    if found := (yield from search(s, use, CHARACTER)):
        moves.remove(s, use.seat, struck_card(use))
        moves.join(s, use.seat, found)


def recover(s: Table, use: Use) -> Play[None]:
    """Take one of your face-up discards back into your hand: of `group`, if any."""
    seat = use.seat
    if faces := fitting(s, s.discards[seat], use.ability.group):
        face = yield from choose(seat, say.RECOVER, say.PICK, faces, use.ability.face)
        s.cards.take(face, s.discards[seat], s.hands[seat])
        s.tell(say.RECOVERED, seat, face)


def extra_play(s: Table, use: Use) -> None:
    """Draw `amount` cards, if any. You may play one more card in this turn, unless you already could."""
    moves.draw_cards(s, use.seat, use.ability.amount)
    if not s.extra_granted:
        s.extra_granted = s.extra_play = True
        s.tell(say.GRANTED, use.seat)


# Drawbacks and misfortunes


def discard(s: Table, use: Use) -> Play[None]:
    """Discard `amount` cards of your choice from your hand."""
    return choose_discards(s, use.seat, use.ability.amount, use.ability.face)


def choose_discards(s: Table, seat: Seat, count: int, source: Face) -> Play[None]:
    hand = s.hands[seat]
    for _ in range(min(count, len(hand))):
        face = yield from choose(seat, say.DISCARD, say.PICK, s.cards.distinct(hand), source)
        discard_from_hand(s, seat, face)


def discard_from_hand(s: Table, seat: Seat, face: Face) -> None:
    s.cards.take(face, s.hands[seat], s.discards[seat])
    s.tell(say.DISCARDED, seat, face)


def others_of_group(s: Table, use: Use) -> list[Asset]:
    return [asset for asset in cards_of(s, use.seat, use.ability.group) if asset.card != use.card]


def lose_cheapest(s: Table, use: Use) -> None:
    """Lose your cheapest other card of `group`."""
    if found := others_of_group(s, use):
        moves.remove(s, use.seat, min(found, key=printed_value))


def lose_best(s: Table, use: Use) -> None:
    """Lose your most valuable other card of `group`."""
    if found := others_of_group(s, use):
        moves.remove(s, use.seat, max(found, key=printed_value))


def defect(s: Table, use: Use) -> None:
    """Your most valuable worker moves to the least valuable rival startup; in a tie, the next clockwise."""
    if workers := cards_of(s, use.seat, CHARACTER):
        poorest = min(s.rivals(use.seat), key=valuations(s.startups).__getitem__)
        moves.transfer(s, use.seat, max(workers, key=printed_value), poorest)


# Against announced cards


def announcement(s: Table, target: Target) -> Announcement | None:
    for each in s.announced:
        if each.seat == target.seat and each.face == target.face:
            return each
    return None


def answered_card(s: Table, use: Use) -> Announcement:
    found = announcement(s, use.target) if use.target else None
    assert found
    return found


def cancel(s: Table, use: Use) -> None:
    """Lightning only: a card that a rival has announced, of `group` if any, is discarded with no effect."""
    cancelled = answered_card(s, use)
    s.announced.remove(cancelled)
    s.cards.move(cancelled.card, s.in_play, s.discards[cancelled.seat])
    s.tell(say.CANCELLED, cancelled.seat, cancelled.face)


def other_targets(s: Table, announced: Announcement) -> list[Target]:
    """What else an announced card could be aimed at. A card that answers another is never turned."""
    ability, old = s.content.specs[announced.face].ability, announced.target
    if ability is None or old is None or EFFECTS[ability.effect].reacts:
        return []
    return [target for target in legal_targets(s, announced.seat, ability) if target[:2] != old[:2]]


def redirectable_cards(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    found = targets.announced_cards(s, seat, ability)
    return [target for target in found if (each := announcement(s, target)) and other_targets(s, each)]


def redirect(s: Table, use: Use) -> Play[None]:
    """Lightning only: give a card that a rival has announced another target that they could have chosen."""
    turned = answered_card(s, use)
    ability = s.content.specs[turned.face].ability
    if ability and (found := other_targets(s, turned)):
        aims = Aims(Use(turned.seat, ability), found)
        turned.target = yield from choose_target(use.seat, say.REDIRECT, aims, turned.face)
        tell_target(s, use.seat, turned.face, turned.target)


# Aiming and resolving


def legal_targets(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    finder = None if ability.permanent else EFFECTS[ability.effect].targets
    return finder(s, seat, ability) if finder else []


def by_option(found: list[Target]) -> dict[Option, Target]:
    """Copies of a card in one startup give one option. It means the oldest, or one whose ability works."""
    options: dict[Option, Target] = {}
    for target in found:
        seat, face, asset = target
        option = say.TARGET[seat, face] if face else say.TARGET[seat]
        rival = options.setdefault(option, target).asset
        if asset and rival and asset.awake > rival.awake:
            options[option] = target
    return options


class Aims(list[Option]):
    """The options of an ask for a target, and what is being aimed.

    A card is a secret until it has its target. So it travels with the options, which no other seat sees,
    and is not in the state.
    """

    def __init__(self, use: Use, found: list[Target]) -> None:
        self.use, self.targets = use, by_option(found)
        super().__init__(self.targets)


def choose_target(seat: Seat, prompt: Prompt, aims: Aims, *args: Face) -> Play[Target]:
    return aims.targets[(yield Ask(seat, prompt, aims, args))]


def tell_target(s: Table, seat: Seat, source: Face, target: Target) -> None:
    if target.face:
        s.tell(say.AIMED, seat, source, target.seat, target.face)
    else:
        s.tell(say.AIMED_AT_PLAYER, seat, source, target.seat)


def is_there(s: Table, target: Target) -> bool:
    if target.asset:
        return target.asset in s.startups[target.seat].assets
    return target.face is None or announcement(s, target) is not None


def resolve(s: Table, use: Use) -> Play[None]:
    """UN-6, UN-15: an ability that found no target is skipped, and one whose target has gone does nothing."""
    effect = EFFECTS[use.ability.effect]
    if effect.targets and not (use.target and is_there(s, use.target)):
        s.tell(say.FIZZLED, use.seat, use.ability.face)
    elif (asks := effect.apply(s, use)) is not None:
        yield from asks


@dataclass(frozen=True, slots=True)
class Effect:
    apply: Callable[[Table, Use], Play[None] | None]
    targets: Targets | None = None
    needs: Callable[[Table, Seat, Ability], bool] | None = None  # to be played, if not just any target
    groups: tuple[str, ...] = ("",)  # what its `group` may be
    amount: str = "none"  # or "needed", or "optional"
    reacts: bool = False  # it is aimed at an announced card
    hits_all: bool = False


IN_PLAY = (*CATEGORIES, CHARACTER, INFRASTRUCTURE)
ANY_CATEGORY, ANY_IN_PLAY, ANY_CARD = ("", *CATEGORIES), ("", *IN_PLAY), ("", *IN_PLAY, ACTION)

EFFECTS = {
    "fire": Effect(fire, targets.rival_cards, needs.rival_card, ANY_CATEGORY, "optional"),
    "poach": Effect(poach, targets.rival_cards, needs.rival_card, ANY_CATEGORY, "optional"),
    "destroy": Effect(destroy, targets.rival_cards, needs.rival_card, amount="optional"),
    "swap": Effect(swap, targets.workers_to_swap, needs.worker_and_rival_worker, ANY_CATEGORY, "optional"),
    "send-home": Effect(send_home, targets.any_workers, needs.any_worker),
    "purge": Effect(purge, needs=needs.rival_card, groups=IN_PLAY, hits_all=True),
    "drain": Effect(drain, targets.rival_decks, groups=ANY_IN_PLAY, amount="needed"),
    "drain-all": Effect(moves.drain_all, groups=ANY_IN_PLAY, amount="needed", hits_all=True),
    "spy": Effect(spy, targets.rival_hands),
    "draw": Effect(moves.draw, needs=needs.deck, groups=ANY_IN_PLAY, amount="needed"),
    "recruit": Effect(recruit, needs=needs.deck, groups=ANY_CATEGORY, amount="optional"),
    "install": Effect(install, needs=needs.deck, amount="optional"),
    "replace": Effect(replace, targets.own_workers, needs.worker_and_character),
    "replace-from-deck": Effect(
        replace_from_deck, targets.own_workers, needs.worker_and_deck, ANY_CATEGORY, "optional"
    ),
    "recover": Effect(recover, needs=needs.discards, groups=ANY_CARD),
    "refill": Effect(moves.refill, needs=needs.discards, amount="needed"),
    "extra-play": Effect(extra_play, needs=needs.spare_play, amount="optional"),
    "burn": Effect(moves.burn, amount="needed"),
    "discard": Effect(discard, amount="needed"),
    "lose-cheapest": Effect(lose_cheapest, groups=IN_PLAY),
    "lose-best": Effect(lose_best, groups=IN_PLAY),
    "defect": Effect(defect),
    "cancel": Effect(cancel, targets.announced_cards, groups=ANY_CARD, reacts=True),
    "redirect": Effect(redirect, redirectable_cards, reacts=True),
}
