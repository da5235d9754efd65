"""Night Market: a whole game whose cards are sentences. Each turn you open a stall, and the richest wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple

from kibitz import abilities
from kibitz.abilities import Ability, AbilityRow, Library, Offer, Ongoing, Place, Use, Vocabulary
from kibitz.bots import Strategy
from kibitz.content import Tables, column
from kibitz.engine import (
    CARD,
    FACE,
    NUMBER,
    PASS,
    SEAT,
    Ask,
    Event,
    Face,
    Game,
    Option,
    Play,
    Prompt,
    Seat,
    State,
    Verb,
    Zone,
    choose,
    setting,
)
from kibitz.text import Translator

HAND, FEWEST_CARDS = 3, 12
STALL = Place("a stall", timings=("played", "when", "always"))

OPEN = Verb("open", card=FACE)
OPENING = Prompt("open", "NM-2")
OPENED = Event("opened", who=SEAT, card=CARD, tally="played")
DREW = Event("drew", who=SEAT, card=CARD, tally="drawn")
GAINED = Event("gained", who=SEAT, coins=NUMBER)
LOST = Event("lost", who=SEAT, coins=NUMBER)


@dataclass(frozen=True, kw_only=True)
class StallRow(AbilityRow):
    copies: int = column(1, doc="How many of this card the deck holds.")
    coins: int = column(0, low=0, high=9, doc="What it earns as it opens.")


@dataclass(frozen=True)
class Stalls:
    rows: dict[Face, StallRow]
    printed: dict[Face, list[Ability]]
    abilities: Library


@dataclass(frozen=True)
class Settings:
    rounds: int = setting(5, 2, low=1, high=8, rule="NM-3", ruling=False)


class Market(State[Settings, Stalls]):
    deck: Zone
    hands: tuple[Zone, ...]
    stalls: tuple[Zone, ...]
    coins: list[int]
    abilities: Ongoing


# What a card can say. Each word's text is `word-NAME` in locales/en.ftl.


def in_play(s: Market, key: str, seats: Sequence[Seat]) -> list[Use]:
    """These seats' abilities that wait for an event, or change a quantity."""
    return [
        Use(seat, ability)
        for seat in seats
        for face in s.cards.faces(s.stalls[seat])
        for ability in s.content.printed[face]
        if ability.key == key
    ]


WORDS = Vocabulary(in_play)


@WORDS.verb("gain {n:amount} coin")
def gain(s: Market, use: Use, n: int) -> None:
    """From the bank."""
    pay_out(s, use.seat, n)


@WORDS.verb("lose {n:amount} coin")
def lose(s: Market, use: Use, n: int) -> None:
    """To the bank, as far as they go."""
    lost = min(n, s.coins[use.seat])
    s.coins[use.seat] -= lost
    s.tell(LOST, use.seat, lost)


@WORDS.event("{who:player} open a stall")
def opens() -> None:
    """After it has earned its coins."""


@WORDS.quantity("{who:player} earn {by:change}")
def earning() -> None:
    """From each stall that they open, down to nothing."""


# The rules


def pay_out(s: Market, seat: Seat, coins: int) -> None:
    s.coins[seat] += coins
    s.tell(GAINED, seat, coins)


def refill(s: Market, seat: Seat) -> None:
    for card in s.cards.deal(s.deck, s.hands[seat], HAND - len(s.hands[seat])):
        s.tell(DREW, seat, card)


def open_a_stall(s: Market, seat: Seat) -> Play[None]:
    """NM-2."""
    face = yield from choose(seat, OPENING, OPEN, s.cards.distinct(s.hands[seat]))
    coins = max(0, s.content.rows[face].coins + abilities.total(s, earning, seat))
    s.tell(OPENED, seat, s.cards.take(face, s.hands[seat], s.stalls[seat]))
    pay_out(s, seat, coins)
    for ability in s.content.printed[face]:
        if ability.timing == "played" and abilities.usable(s, use := Use(seat, ability)):
            yield from abilities.pay_and_resolve(s, use)
    abilities.notice(s, opens, seat)
    yield from abilities.settle(s)


# What the words are worth to a bot, in coins. Without this, bots search with random play.


class Judge(NamedTuple):
    s: Market
    me: Seat
    rounds_left: float

    def cares(self, seat: Seat) -> float:
        return 1 if seat == self.me else -1 / (self.s.players - 1)


gain.price = lambda judge, use, n: judge.cares(use.seat) * n
lose.price = lambda judge, use, n: judge.cares(use.seat) * -min(n, judge.s.coins[use.seat])
earning.price = lambda judge, use, who, by: judge.cares(who) * by * judge.rounds_left


class Haggler(Strategy[Market]):
    def rate(self, s: Market, ask: Ask, rng: Random) -> list[float]:
        judge = Judge(s, ask.seat, s.settings.rounds - s.round)
        if isinstance(ask.options, Offer):  # a choice within an ability
            return abilities.rate(judge, ask.options)
        return [
            s.content.rows[face].coins
            + sum(abilities.price(judge, Use(ask.seat, ability)) for ability in s.content.printed[face])
            for _, face in ask.options
        ]


class NightMarket(Game[Market]):
    id = "night-market"
    players = range(2, 5)
    default_players = 3
    state_type = Market
    settings_type = Settings
    content_files: ClassVar = {"stalls.csv": StallRow}
    words = WORDS

    def prepare(self, tables: Tables) -> Stalls:
        content = Stalls(tables.by_id("stalls.csv", StallRow), {}, Library(self))
        for id, row in content.rows.items():
            content.printed[id] = content.abilities.read(tables, "stalls.csv", row, "ability", STALL, content)
        if (count := sum(row.copies for row in content.rows.values())) < FEWEST_CARDS:
            tables.error("stalls.csv", f"the deck has {count} cards, and needs at least {FEWEST_CARDS}")
        return content

    def setup(self, s: Market) -> None:
        s.deck = s.cards.pile("deck", [row.id for row in s.content.rows.values() for _ in range(row.copies)])
        s.hands = tuple(s.cards.hand(f"hand-{seat}", seat) for seat in s.seats)
        s.stalls = tuple(s.cards.spread(f"stalls-{seat}") for seat in s.seats)
        s.coins, s.abilities = [0] * s.players, Ongoing()
        for seat in s.seats:
            refill(s, seat)
        s.round = 1

    def turn(self, s: Market) -> Play[None]:
        abilities.new_turn(s)
        if s.hands[s.active]:
            yield from open_a_stall(s, s.active)
        if s.ends_round and s.round == s.settings.rounds:  # NM-3
            s.end(s.leaders(s.coins), "richest")
        refill(s, s.active)
        s.pass_turn()

    def view(self, s: Market, seat: Seat | None) -> dict[str, Any]:
        return {
            "deck": len(s.deck),
            "coins": list(s.coins),
            "stalls": [s.cards.faces(zone) for zone in s.stalls],
            "hand": [s.cards.seen_faces(zone, seat) for zone in s.hands],
            "lasting": abilities.lasting_view(s),
        }

    def all_options(self, s: Market) -> list[Option]:
        return [PASS, *(OPEN[face] for face in s.content.rows), *s.content.abilities.options(s)]

    def scores(self, s: Market) -> list[int]:
        return s.coins

    def strategy(self) -> Haggler:
        return Haggler()

    def describe(self, content: Stalls, face: Face, t: Translator) -> str:
        row = content.rows[face]
        does = abilities.card_text(content.printed[face], row.text, t)
        return t("card", coins=row.coins, does=does).strip()


GAME = NightMarket()
