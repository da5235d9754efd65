"""Games whose odds are known, to prove the lab with."""

from dataclasses import dataclass

from kibitz.engine import CARD, PASS, SEAT, SQUARE, Ask, Event, Game, State, Zone, setting
from tests.sample import ACTION, BANK, BANKED, DREW, PEEK, Greed

FLEW = Event("flew", who=SEAT, square=SQUARE, tally="visited")
SLEPT = Event("slept", who=SEAT, card=CARD, tally="out")


@dataclass(frozen=True)
class Odds:
    head_start: int = setting(0, 1, low=0, high=9)
    ruby: int = setting(1, low=1, high=9)
    rounds: int = setting(3, 4, low=1, high=9)


class Perch(State[Odds, None]):
    deck: Zone
    hands: tuple[Zone, ...]
    points: list[int]


class Simple(Game[Perch]):
    players = range(2, 3)
    default_players = 2
    state_type = Perch
    settings_type = Odds

    def setup(self, s):
        s.deck = s.cards.pile("deck", ["pearl", "opal", "ruby", "feather"] * 5)
        s.hands = tuple(s.cards.hand(f"hand-{seat}", seat) for seat in s.seats)
        s.points = [s.settings.head_start, 0]

    def view(self, s, seat):
        return {"points": list(s.points)}

    def all_options(self, s):
        return [PASS]

    def scores(self, s):
        return s.points

    def strategy(self):
        return Greed()


class FirstSix(Simple):
    """The first to roll a six wins: seat 0 with probability 6/11, in 36/11 rounds on average."""

    id = "first-six"

    def turn(self, s):
        s.round += 1
        for seat in s.seats:
            s.active = seat
            yield Ask(s.active, ACTION, [PASS])
            if s.roll(s.active) == 6:
                s.end([s.active], "six")


class Harvest(Simple):
    """Each turn: a die's worth of points, and a card worth 1. A feather is never played; nobody peeks."""

    id = "harvest"

    def turn(self, s):
        s.round += 1
        for seat in s.seats:
            s.active = seat
            card = s.cards.draw(s.deck, s.hands[seat])
            s.tell(DREW, seat, card)
            face = s.cards.face(card)
            s.points[seat] += (roll := s.roll(seat)) + (s.settings.ruby if face == "ruby" else 1)
            s.tell(FLEW, seat, f"{'ab'[seat]}{roll}")
            if face != "feather" and (yield Ask(seat, ACTION, [BANK[face], PEEK[1 - seat]]))[0] == "bank":
                s.tell(BANKED, seat, card, s.points[seat])
        yield Ask(0, ACTION, [PASS])
        if s.round == s.settings.rounds:
            s.end([seat for seat in s.seats if s.points[seat] == max(s.points)], "points")

    def traits(self, s):
        return [{"gem": "pearl"}, {"gem": "opal"}]


class Fragile(Harvest):
    def turn(self, s):
        yield from super().turn(s)
        if s.points[0] == 2:
            raise ZeroDivisionError("a one")


class Sleepy(Harvest):
    """Seat 1 is out from round 1 of 3."""

    def turn(self, s):
        yield from super().turn(s)
        s.tell(SLEPT, 1, None)


class RandomFirst(Harvest):
    """Whoever begins, by chance, has the head start."""

    def setup(self, s):
        super().setup(s)
        s.active = s.chance.below("first", 2)
        s.points = [s.settings.head_start * (seat == s.active) for seat in s.seats]

    def turn(self, s):
        if not s.round:
            s.round = 1
            yield Ask(s.active, ACTION, [PASS])
        yield from super().turn(s)
