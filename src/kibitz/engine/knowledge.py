"""Who knows what about the cards.

An observer is a seat or, with the last number, the spectators. An observer has either seen a card, or
knows only its *pool*: some cards whose faces they know as a set. Forgetting a little is allowed here;
knowing more than someone at a real table would is not.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kibitz.engine.phrases import Face, Seat
from kibitz.engine.zones import Card, Zone


def bits(mask: int) -> Iterator[int]:
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


@lru_cache(maxsize=1024)
def members(pool: int) -> frozenset[Card]:
    return frozenset(bits(pool))


def mask_of(cards: Sequence[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


class Knowledge:
    """Faces and what is known of them. Only `_faces` and `_seen` change in place; copies share the rest."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.everyone = (1 << players + 1) - 1
        self.sightings = 0  # how often someone has been shown a card that was new to them
        self._faces: list[Face] = []
        self._seen: list[int] = []  # for each card, a bit for each observer
        self._backs: tuple[str, ...] = ()
        self._packs: dict[str, int] = {}  # for each back, a bit for each card
        self._repeated: frozenset[Face] = frozenset()  # faces that are on several cards with one back
        self._barred: dict[Card, frozenset[Face]] = {}
        # For each observer, every card is in one pool. It counts there only while it is unseen.
        self._pools: tuple[tuple[int, ...], ...] = ((),) * (players + 1)
        self._split: dict[str, int] = {}  # for each back, the observers who may have several pools of it

    def face(self, card: Card) -> Face:
        """The true face, for rules. Views and strategies use `seen_face`."""
        return self._faces[card]

    def faces(self, cards: Sequence[Card]) -> list[Face]:
        """The true faces in order, for rules and for cards that lie face up."""
        faces = self._faces
        return [faces[card] for card in cards]

    def back(self, card: Card) -> str:
        return self._backs[card]

    def observer(self, seat: Seat | None) -> int:
        return self.players if seat is None else seat

    def seen_face(self, card: Card, seat: Seat | None) -> Face | None:
        """The face if this seat has seen it; seat None is a spectator."""
        return self._faces[card] if self._seen[card] >> (self.players if seat is None else seat) & 1 else None

    def seen_faces(self, zone: Zone, seat: Seat | None) -> list[Face | None]:
        """A zone as a seat sees it. A hand is sorted by back and then face, unseen cards last."""
        return [face for _, face in self.seen_cards(zone, seat)]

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

    def could_be(self, card: Card, seat: Seat | None) -> list[Face]:
        """The faces that a card may have as far as a seat knows, sorted, with repeats."""
        if (face := self.seen_face(card, seat)) is not None:
            return [face]
        observer, barred = self.observer(seat), self.ruled_out(card)
        pool = next(pool for pool in self._pools[observer] if pool >> card & 1)
        return sorted(face for face in self._pool_faces(observer, pool) if face not in barred)

    def show(self, card: Card, seat: Seat) -> None:
        """Let one seat look at a card where it lies."""
        if not self._seen[card] >> seat & 1:
            self._show(card, 1 << seat)

    def show_all(self, cards: Sequence[Card], seat: Seat) -> None:
        """Let one seat look through some cards, as when searching a deck."""
        seen, bit = self._seen, 1 << seat
        new = [card for card in cards if not seen[card] & bit]
        for card in new:
            seen[card] |= bit
        self.sightings += len(new)

    def reveal(self, card: Card) -> None:
        """Let everyone see a card where it lies. A card chosen from a hand is moved to a spread instead."""
        if self._seen[card] != self.everyone:
            self._show(card, self.everyone)

    def rule_out(self, card: Card, *faces: Face) -> None:
        """State a public fact: the card is none of these. It follows the card until a shuffle."""
        self._barred = {**self._barred, card: self.ruled_out(card).union(faces)}

    def ruled_out(self, card: Card) -> frozenset[Face]:
        return self._barred.get(card, frozenset())

    def _show(self, card: Card, observers: int) -> None:
        self._seen[card] |= observers
        self.sightings += 1

    def _pool_faces(self, observer: int, pool: int) -> list[Face]:
        faces, seen, bit = self._faces, self._seen, 1 << observer
        return [faces[card] for card in members(pool) if not seen[card] & bit]

    def _mix(self, cards: Sequence[Card], observers: int) -> None:
        """These observers lose track of which of some cards with one back is which."""
        seen, mixed = self._seen, mask_of(cards)
        by_all, by_some = self.everyone, 0
        for audience in {seen[card] for card in cards}:
            by_all &= audience
            by_some |= audience
        for observer in bits(observers & (by_some | self._split[self._backs[cards[0]]])):
            if by_all >> observer & 1:
                unseen = 0
            else:
                unseen = mask_of([card for card in cards if not seen[card] >> observer & 1])
            self._pool_together(observer, mixed, unseen)
        if by_some & observers:
            others = ~observers
            for card in cards:
                seen[card] &= others
        self._share_facts(cards)

    def _pool_together(self, observer: int, cards: int, with_pools_of: int) -> None:
        """Make one pool of some cards and of the whole pools of some others."""
        pools: list[int] = []
        merged, place = cards, None
        for pool in self._pools[observer]:
            if pool & with_pools_of:
                merged |= pool
                place = len(pools) if place is None else place
            elif pool := pool & ~cards:
                pools.append(pool)
        pools.insert(len(pools) if place is None else place, merged)
        self._set_pools(observer, pools)
        back = self._backs[merged.bit_length() - 1]
        if merged != self._packs[back]:
            self._split = {**self._split, back: self._split[back] | 1 << observer}

    def _set_pools(self, observer: int, pools: Sequence[int]) -> None:
        self._pools = (*self._pools[:observer], tuple(pools), *self._pools[observer + 1 :])

    def _share_facts(self, cards: Sequence[Card]) -> None:
        """Of cards that have been mixed, only what was true of all of them is still known."""
        if self._barred and not self._barred.keys().isdisjoint(cards):
            common = frozenset.intersection(*map(self.ruled_out, cards))
            rest = {card: faces for card, faces in self._barred.items() if card not in cards}
            self._barred = rest | dict.fromkeys(cards, common) if common else rest

    def _leave_hand(self, card: Card, hand: Zone, viewers: int) -> None:
        """Keep it secret which of a hand's cards is the one that leaves for these viewers' eyes."""
        backs, seen, others = self._backs, self._seen, self.everyone & ~hand.place.viewers
        could_tell = self._split[backs[card]]
        for other in hand:
            could_tell |= seen[other]
        if not (could_tell & others or self._barred):
            return
        alike = [other for other in hand if backs[other] == backs[card]]
        if len(alike) > 1:
            self._mix(alike, others & ~viewers)
            for observer in bits(could_tell & others & viewers):
                self._watch_leave(observer, card, alike)

    def _watch_leave(self, observer: int, card: Card, alike: Sequence[Card]) -> None:
        """An observer learns the face that left a hand, but not which card of that face it was."""
        bit, seen, face = 1 << observer, self._seen, self._faces[card]
        if seen[card] & bit:
            return
        pools = self._pools[observer]
        for known in alike:
            if seen[known] & bit and self._faces[known] == face:  # they take it for the one that they knew
                both = 1 << card | 1 << known
                self._set_pools(observer, [p if p & both in (0, both) else p ^ both for p in pools])
                seen[card] |= bit
                seen[known] &= ~bit
                return
        unseen = mask_of([other for other in alike if not seen[other] & bit])
        sources = [pool for pool in pools if pool & unseen]
        if len(sources) > 1:
            self._pool_together(observer, 0, sum(p for p in sources if face in self._pool_faces(observer, p)))
