"""Magpies: a small game that uses most of the engine, to test it with. Bank gems, steal, peek, block."""

from dataclasses import dataclass

from kibitz.bots.strategy import Strategy
from kibitz.engine import (
    CARD,
    CARDS,
    FACE,
    NUMBER,
    PASS,
    SEAT,
    Ask,
    Event,
    Game,
    Play,
    Prompt,
    State,
    Verb,
    Zone,
    setting,
)

GEMS = {"pearl": 1, "opal": 2, "ruby": 3}
PACK = ["pearl"] * 6 + ["opal"] * 4 + ["ruby"] * 3 + ["guard"] * 4 + ["feather"]

BANK, STEAL, PEEK = Verb("bank", gem=FACE), Verb("steal", victim=SEAT), Verb("peek", victim=SEAT)
GUARD = Verb("guard")
ACTION, DEFEND = Prompt("action", "MA-1"), Prompt("defend", "MA-2", window=True, thief=SEAT)
DREW = Event("drew", who=SEAT, card=CARD, tally="drawn")
BANKED = Event("banked", who=SEAT, card=CARD, points=NUMBER, tally="played")
STOLE = Event("stole", who=SEAT, victim=SEAT, card=CARD)
PEEKED = Event("peeked", who=SEAT, victim=SEAT, cards=CARDS)
GUARDED = Event("guarded", who=SEAT, card=CARD, tally="played")


@dataclass(frozen=True)
class Settings:
    target: int = setting(12, 6, low=1, high=99, rule="MA-3")
    lucky: bool = setting(False, rule="MA-1")


class Nest(State[Settings, None]):
    deck: Zone
    discards: Zone
    hands: tuple[Zone, ...]
    points: list[int]


class Greed(Strategy[Nest]):
    horizon = 2

    def rate(self, s, ask, rng):
        return [GEMS[option[1]] if option[0] == "bank" else 0.5 * (option != PASS) for option in ask.options]


class Magpies(Game[Nest]):
    id = "magpies"
    players = range(2, 5)
    default_players = 3
    state_type = Nest
    settings_type = Settings

    def setup(self, s):
        s.deck = s.cards.pile("deck", PACK)
        s.discards = s.cards.spread("discards")
        s.hands = tuple(s.cards.hand(f"hand-{seat}", seat) for seat in s.seats)
        s.points = [0] * s.players
        s.round = 1
        for hand in s.hands:
            s.cards.deal(s.deck, hand, 2)

    def turn(self, s) -> Play[None]:
        seat = s.active
        self.draw(s, seat)
        options = [BANK[face] for face in s.cards.distinct(s.hands[seat]) if face in GEMS]
        victims = [other for other in s.seats if other != seat and s.hands[other]]
        options += [verb[victim] for verb in (STEAL, PEEK) for victim in victims]
        match (yield Ask(seat, ACTION, [*options, PASS])):
            case ("bank", gem):
                self.bank(s, seat, gem)
            case ("steal", victim):
                yield from self.steal(s, seat, victim)
            case ("peek", victim):
                self.peek(s, seat, victim)
        s.active = (seat + 1) % s.players
        if s.active == 0:
            if s.round == 30:
                s.end([], "round-limit")
            s.round += 1

    def draw(self, s, seat):
        if not s.deck:
            s.cards.shuffle_into(s.discards, s.deck)
        if s.deck:
            s.tell(DREW, seat, s.cards.draw(s.deck, s.hands[seat]))

    def bank(self, s, seat, gem):
        card = s.cards.take(gem, s.hands[seat], s.discards)
        s.points[seat] += GEMS[gem] + (s.settings.lucky and s.roll(seat) == 6)
        s.tell(BANKED, seat, card, s.points[seat])
        if s.points[seat] >= s.settings.target:
            s.end([seat], "target")

    def steal(self, s, seat, victim):
        hand = s.hands[victim]
        guards = [GUARD[()]] if "guard" in s.cards.faces(hand) else []
        if (yield Ask(victim, DEFEND, [*guards, PASS], (seat,), threatens=(victim,))) != PASS:
            s.tell(GUARDED, victim, s.cards.take("guard", hand, s.discards))
            return
        card = s.cards.at_random(hand, seat)
        s.cards.move(card, hand, s.hands[seat])
        s.tell(STOLE, seat, victim, card)

    def peek(self, s, seat, victim):
        for card in s.hands[victim]:
            s.cards.show(card, seat)
        s.tell(PEEKED, seat, victim, sorted(s.hands[victim], key=s.cards.face))

    def view(self, s, seat):
        return {
            "deck": len(s.deck),
            "discards": s.cards.faces(s.discards),
            "hands": [s.cards.seen_faces(hand, seat) for hand in s.hands],
            "points": list(s.points),
        }

    def all_options(self, s):
        yield from (BANK[gem] for gem in GEMS)
        yield from (verb[seat] for verb in (STEAL, PEEK) for seat in s.seats)
        yield from (GUARD[()], PASS)

    def scores(self, s):
        return s.points

    def strategy(self):
        return Greed()


GAME = Magpies()
