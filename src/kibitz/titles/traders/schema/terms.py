"""The rulebook's fixed words and figures."""

from typing import TypeAlias

RESOURCES = ("coal", "ore", "parts", "grain")
#: Cubes of each resource, in the order of `RESOURCES`.
Goods: TypeAlias = tuple[int, ...]
NO_GOODS: Goods = (0, 0, 0, 0)
SLOT = {resource: index for index, resource in enumerate(RESOURCES)}

ANY = "any"  # a cube of whatever resource

KINDS = SHIP, AIRSHIP, WALKER = "ship", "airship", "walker"
LAYERS = TOP, SPINE, LEGS = "top", "spine", "legs"
ROLES = SOLDIER, MECHANIC = "soldier", "mechanic"
UPGRADES = EFFICIENCY, EXPANSION = "efficiency", "expansion"
EFFECTS = WINDFALL, OVERTIME, LOSS = (
    "windfall",
    "overtime",
    "loss",
)  # of events: see rules/reading.py
CAPTAIN, NEW_DEAL = "captain", "new-deal"  # what can be paid for besides modules and crew

EPOCHS = (1, 2, 3)
LAST_EPOCH = 3
PRICES = {1: 5, 2: 10, 3: 20}
CITIES = 12
MOST_PLAYERS = 5
MOST_CAPTAINS = 5
CONTRACTS_PER_PLAYER = 4  # in each epoch, unless a setting says otherwise
EVENTS_IN_DECK = 4
EXTRA_CONTRACTS = 2
MARKET_PLACES = 6
CREW_PRICE = 5
REDEAL_PRICE = 2
IDLE_ROUNDS = 3


def plus(goods: Goods, resource: str, count: int = 1) -> Goods:
    """These goods with `count` more cubes of a resource, or fewer if it is negative."""
    changed = list(goods)
    changed[SLOT[resource]] += count
    return tuple(changed)


def added(goods: Goods, more: Goods, times: int = 1) -> Goods:
    """These goods and `more`, that many times over."""
    (a, b, c, d), (e, f, g, h) = goods, more
    return (a + e * times, b + f * times, c + g * times, d + h * times)


def count_of(goods: Goods, resource: str) -> int:
    """The cubes of one resource, or of `ANY`."""
    return sum(goods) if resource == ANY else goods[SLOT[resource]]


def covers(goods: Goods, wanted: Goods) -> bool:
    return goods[0] >= wanted[0] and goods[1] >= wanted[1] and goods[2] >= wanted[2] and goods[3] >= wanted[3]


def cubes_of(goods: Goods) -> list[str]:
    """One name for each cube."""
    return [resource for resource, count in zip(RESOURCES, goods, strict=True) for _ in range(count)]


def without(faces: tuple[str, ...], face: str) -> tuple[str, ...]:
    """These cards less one copy of a face, which must be among them."""
    at = faces.index(face)
    return faces[:at] + faces[at + 1 :]


def including(faces: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """These cards and more, sorted, so that equal hands and machines compare equal."""
    return tuple(sorted(faces + more))


def less(faces: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    """These cards less one copy for each of the others that is among them."""
    for face in others:
        if face in faces:
            faces = without(faces, face)
    return faces
