"""Who knows what about the cards.

An observer is a seat or, with the last number, the spectators. An observer has either seen a card, or
knows only its *pool*: some cards whose faces they know as a set. Forgetting a little is allowed here;
knowing more than someone at a real table would is not.

A set of observers is a number with a bit for each, as `audience` gives it.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import filterfalse
from operator import and_
from typing import TypeAlias

from kibitz.engine.phrases import Face, Seat
from kibitz.engine.zones import Card, Zone

Pool: TypeAlias = frozenset[Card]
_NO_FACES = frozenset[Face]()


@cache
def _each(observers: int) -> tuple[int, ...]:
    return tuple([observer for observer in range(observers.bit_length()) if observers & 1 << observer])


class Knowledge:
    """Faces and what is known of them. Only `_faces` and `_seen` change in place; copies share the rest."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.everyone = (1 << players + 1) - 1
        self.sightings = 0  # how often someone has been shown a card that was new to them
        self._faces: list[Face] = []
        self._seen: list[int] = []  # for each card, a bit for each observer
        self._backs: tuple[str, ...] = ()
        self._packs: dict[str, Pool] = {}  # the cards with each back
        self._repeated: frozenset[Face] = frozenset()  # faces that are on several cards with one back
        self._barred: dict[Card, frozenset[Face]] = {}
        # For each observer, every card is in one pool. It counts there only while it is unseen.
        self._pools: tuple[tuple[Pool, ...], ...] = ((),) * (players + 1)

    def face(self, card: Card) -> Face:
        """The true face, for rules. Views and strategies use `seen_face`."""
        return self._faces[card]

    def faces(self, cards: Sequence[Card]) -> list[Face]:
        """The true faces in order, for rules and for cards that lie face up."""
        return [self._faces[card] for card in cards]

    def back(self, card: Card) -> str:
        return self._backs[card]

    def observer(self, seat: Seat | None) -> int:
        return self.players if seat is None else seat

    def seen_face(self, card: Card, seat: Seat | None) -> Face | None:
        """The face if this seat has seen it; seat None is a spectator."""
        return self._faces[card] if self._seen[card] >> (self.players if seat is None else seat) & 1 else None

    def seen_faces(self, zone: Zone, seat: Seat | None) -> list[Face | None]:
        """A zone as a seat sees it. A hand is sorted by back and then face, unseen cards last."""
        if zone.place.is_hand:
            return [face for _, face in self.seen_cards(zone, seat)]
        bit, seen, faces = 1 << self.observer(seat), self._seen, self._faces
        return [faces[card] if seen[card] & bit else None for card in zone]

    def seen_cards(self, zone: Zone, seat: Seat | None) -> list[tuple[str, Face | None]]:
        """As `seen_faces`, with the back of each card."""
        bit, seen, faces, backs = 1 << self.observer(seat), self._seen, self._faces, self._backs
        cards = [(backs[card], faces[card] if seen[card] & bit else None) for card in zone]
        if zone.place.is_hand:
            cards.sort(key=lambda card: (card[0], card[1] is None, card[1]))
        return cards

    def audience(self, card: Card) -> int:
        """A bit for each observer who has seen the card. Public, unless the card is in a hand."""
        return self._seen[card]

    def audiences(self, cards: Iterable[Card]) -> list[int]:
        seen = self._seen
        return [seen[card] for card in cards]

    def could_be(self, card: Card, seat: Seat | None) -> list[Face]:
        """The faces that a card may have as far as a seat knows, sorted, with repeats."""
        if (face := self.seen_face(card, seat)) is not None:
            return [face]
        observer, barred = self.observer(seat), self.ruled_out(card)
        pool = next(pool for pool in self._pools[observer] if card in pool)
        faces = self._pool_faces(observer, pool)
        return sorted(filterfalse(barred.__contains__, faces) if barred else faces)

    def show(self, card: Card, seat: Seat) -> None:
        """Let one seat look at a card where it lies."""
        self._show(card, 1 << seat)

    def show_all(self, cards: Sequence[Card], seat: Seat) -> None:
        """Let one seat look through some cards, as when searching a deck."""
        for card in cards:
            self._show(card, 1 << seat)

    def reveal(self, card: Card) -> None:
        """Let everyone see a card where it lies. A card chosen from a hand is moved to a spread instead."""
        self._show(card, self.everyone)

    def rule_out(self, card: Card, *faces: Face) -> None:
        """State a public fact: the card is none of these. It follows the card until a shuffle."""
        self._barred = {**self._barred, card: self.ruled_out(card).union(faces)}

    def ruled_out(self, card: Card) -> frozenset[Face]:
        return self._barred.get(card, _NO_FACES)

    def known_not_to_be(self, face: Face) -> set[Card]:
        """The cards for which a face has been ruled out."""
        return {card for card, faces in self._barred.items() if face in faces}

    def _show(self, card: Card, observers: int) -> None:
        if observers & ~self._seen[card]:
            self._seen[card] |= observers
            self.sightings += 1

    def _pool_faces(self, observer: int, pool: Pool) -> list[Face]:
        faces, seen, bit = self._faces, self._seen, 1 << observer
        return [faces[card] for card in pool if not seen[card] & bit]

    def _pools_of(self, observer: int, cards: Iterable[Card]) -> list[Pool]:
        """The pools of those of some cards that an observer has not seen."""
        seen, bit = self._seen, 1 << observer
        unseen = [card for card in cards if not seen[card] & bit]
        return [pool for pool in self._pools[observer] if not pool.isdisjoint(unseen)]

    def _mix(self, cards: Sequence[Card], observers: int) -> None:
        """These observers lose track of which of some cards with one back is which."""
        mixed, seen, others = frozenset(cards), self._seen, ~observers
        saw_all = reduce(and_, map(seen.__getitem__, cards), observers)
        for observer in _each(observers):
            if saw_all & 1 << observer or not any(map(mixed.issubset, self._pools[observer])):
                self._merge_pools(observer, self._pools_of(observer, cards), mixed)
        for card in cards:
            seen[card] &= others
        self._share_facts(cards)

    def _merge_pools(self, observer: int, sources: Sequence[Pool], cards: Pool = frozenset()) -> None:
        """Make one pool of some pools and some more cards.

        It takes the place of the first, because pools are dealt in order and a record repeats its deals.
        """
        if len(sources) == 1 and cards <= sources[0]:
            return
        merged, pools = cards.union(*sources), []
        for pool in self._pools[observer]:
            if pool in sources:
                pools.append(merged)
            elif not pool <= cards:
                pools.append(pool if pool.isdisjoint(cards) else pool - cards)
        self._set_pools(observer, list(dict.fromkeys([*pools, merged])))

    def _set_pools(self, observer: int, pools: Sequence[Pool]) -> None:
        self._pools = (*self._pools[:observer], tuple(pools), *self._pools[observer + 1 :])

    def _share_facts(self, cards: Sequence[Card]) -> None:
        """Of cards that have been mixed, only what was true of all of them is still known."""
        if self._barred and not self._barred.keys().isdisjoint(cards):
            common = frozenset.intersection(*map(self.ruled_out, cards))
            rest = {card: faces for card, faces in self._barred.items() if card not in cards}
            self._barred = rest | dict.fromkeys(cards, common) if common else rest

    def _leave_hand(self, card: Card, hand: Zone, viewers: int) -> None:
        """Keep it secret which of a hand's cards is the one that leaves for these viewers' eyes."""
        backs = self._backs
        alike = hand if len(self._packs) == 1 else [other for other in hand if backs[other] == backs[card]]
        if len(alike) > 1:
            others = self.everyone & ~hand.place.viewers
            if others & ~viewers or self._barred:
                self._mix(alike, others & ~viewers)
            for observer in _each(others & viewers):
                self._watch_leave(observer, card, alike)

    def _watch_leave(self, observer: int, card: Card, alike: Sequence[Card]) -> None:
        """An observer learns the face that left a hand, but not which card of that face it was."""
        seen, bit, face = self._seen, 1 << observer, self._faces[card]
        if seen[card] & bit:
            return
        for known in alike:
            if seen[known] & bit and self._faces[known] == face:
                self._mistake(observer, card, known)
                return
        for pool in self._pools[observer]:
            if pool.issuperset(alike):
                return
        if len(pools := self._pools_of(observer, alike)) > 1:
            self._merge_pools(observer, [pool for pool in pools if face in self._pool_faces(observer, pool)])

    def _mistake(self, observer: int, card: Card, known: Card) -> None:
        """An observer takes an unseen card for one that they knew: the two exchange what is known of them."""
        both, pools = {card, known}, self._pools[observer]
        self._set_pools(observer, [pool ^ both if len(pool & both) == 1 else pool for pool in pools])
        self._seen[card] |= 1 << observer
        self._seen[known] &= ~(1 << observer)
