"""The resource pack, and what each of its cards counts as."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, TypeAlias

from kibitz.engine import Face, cached_property

Suit: TypeAlias = str

SUITS = ("spades", "clubs", "hearts", "diamonds")  # DE-3: in the order of the die
COLOURS = {"black": SUITS[:2], "red": SUITS[2:]}
SUITS_OF = {suit: (suit,) for suit in SUITS} | COLOURS
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
JOKERS = {"BJ": COLOURS["black"], "RJ": COLOURS["red"]}
JOKER_OF = {suit: joker for joker, suits in JOKERS.items() for suit in suits}
JOKER_COPIES = 2
JACK_WORTH = 12

CARD_OF = {(rank, suit): rank + suit[0].upper() for rank in RANKS for suit in SUITS}
FACES = (*JOKERS, *CARD_OF.values())  # from the highest to the lowest
ORDER = {face: index for index, face in enumerate(FACES)}
RANK = {face: rank for (rank, _), face in CARD_OF.items()} | dict.fromkeys(JOKERS, "joker")
# A joker comes from the open supply, so it is as good as its own back.
BACK = {face: suit for (_, suit), face in CARD_OF.items()} | {joker: joker for joker in JOKERS}
GROUPS = (
    "aces",
    "kings",
    "queens",
    "jacks",
    "jokers",
    "pictures",
    "numbers",
    *SUITS_OF,
)  # that abilities name


in_order: Callable[[Iterable[Face]], list[Face]] = partial(sorted, key=ORDER.__getitem__)
"""DE-3: the order in which cards are held, paid and discarded."""


@dataclass(frozen=True, eq=False)
class CardValues:
    """What cards count as in one player's hand, which their perks and `joker_wild` decide."""

    worth: Mapping[Face, int]
    suits: Mapping[Face, frozenset[Suit]]
    aces: frozenset[Face]
    kings: frozenset[Face]
    queens: frozenset[Face]
    pictures: frozenset[Face]
    wild: frozenset[Face]

    def of(self, group: str) -> frozenset[Face]:
        """The cards in one of the `GROUPS`; or with `cards`, all."""
        return self._groups[group]

    @cached_property
    def _groups(self) -> dict[str, frozenset[Face]]:
        return {
            "cards": frozenset(FACES),
            "aces": self.aces,
            "kings": self.kings,
            "queens": self.queens,
            "pictures": self.pictures,
            "jacks": self.wild.union(face for face in FACES if RANK[face] == "J"),
            "numbers": self.wild.union(face for face in FACES if RANK[face].isdigit()),
            "jokers": frozenset(JOKERS),
        } | {
            name: frozenset(face for face in FACES if not self.suits[face].isdisjoint(suits))
            for name, suits in SUITS_OF.items()
        }

    @cached_property
    def halves(self) -> frozenset[Face]:
        """The cards that can be half of a pair."""
        return self.aces | self.pictures

    def points(self, faces: Iterable[Face]) -> int:
        return sum(map(self.worth.__getitem__, faces))

    def is_pair(self, ace: Face, picture: Face) -> bool:
        """DE-L-BJ: an ace, and a picture card of its suit."""
        return ace in self.aces and picture in self.pictures and bool(self.suits[ace] & self.suits[picture])


@lru_cache(maxsize=256)
def card_values(
    wild_jokers: bool,
    both_colours: bool,
    more_pictures: bool,
    bonuses: tuple[tuple[str, int], ...] = (),
    roles: tuple[tuple[str, str], ...] = (),
) -> CardValues:
    """DE-12 and DE-17, with the perks DE-P-JH and DE-P-10C, and what groups are worth or count as besides."""
    wild = frozenset(JOKERS if wild_jokers else ())

    def of_rank(*ranks: str) -> frozenset[Face]:
        return frozenset(face for face in FACES if RANK[face] in ranks) | wild

    numbers = {face: int(rank) if rank.isdigit() else 0 for face, rank in RANK.items()}
    joker_suits = dict.fromkeys(JOKERS, SUITS) if both_colours else JOKERS
    plain = CardValues(
        worth=numbers | dict.fromkeys(of_rank("J"), JACK_WORTH),
        suits={face: frozenset(joker_suits.get(face, [BACK[face]])) for face in FACES},
        aces=of_rank("A"),
        kings=of_rank("K"),
        queens=of_rank("Q"),
        pictures=of_rank("J", "Q", "K", "joker", *(("10", "A") if more_pictures else ())),
        wild=wild,
    )
    more: dict[str, Any] = {
        role: plain.of(role).union(*[plain.of(group) for group, other in roles if other == role])
        for _, role in roles
    }
    raised = [(plain.of(group), by) for group, by in bonuses]
    worth = {
        face: max(0, base + sum(by for cards, by in raised if face in cards))
        for face, base in plain.worth.items()
    }
    return replace(plain, worth=worth, **more)
