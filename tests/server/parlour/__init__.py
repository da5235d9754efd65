"""Parlour: a game for testing the server. Every card is unique, so a leaked one can be searched for.

On a turn: count (nothing is revealed), roll, stop, or play a card, at which the others may snap.
"""

from dataclasses import dataclass

from kibitz.bots.strategy import Strategy
from kibitz.engine import CARD, FACE, NUMBER, PASS, SEAT, Ask, Event, Game, Prompt, State, Verb, Zone, setting

PACK = [f"gem{letter}{other}x" for letter in "abcdef" for other in "abcdef"]

COUNT, ROLL, STOP, NOD, SNAP, TRIP = map(Verb, ("count", "roll", "stop", "nod", "snap", "trip"))
PLAY = Verb("play", card=FACE)
ACTION, AGREE = Prompt("action", "PA-1"), Prompt("agree", "PA-2")
REACT = Prompt("react", "PA-3", window=True, player=SEAT)
DREW, PLAYED = Event("drew", who=SEAT, card=CARD), Event("played", who=SEAT, card=CARD)
ROLLED = Event("rolled", who=SEAT, pips=NUMBER)


@dataclass(frozen=True)
class Settings:
    rounds: int = setting(2, low=1, high=9999, rule="PA-4")
    snaps: int = setting(
        1, low=0, high=9, ruling=False
    )  # for each seat; with none, a window offers only a pass
    faulty: bool = setting(False)


class Parlour(State[Settings, None]):
    deck: Zone
    played: Zone
    hands: tuple[Zone, ...]
    points: list[int]
    snaps: list[int]


class Eager(Strategy[Parlour]):
    horizon = 1
    effort = 8

    def rate(self, s, ask, rng):
        return [
            {"play": 2, "trip": -9}.get(option[0], option[0] in ("stop", "pass")) for option in ask.options
        ]


class ParlourGame(Game[Parlour]):
    id = "parlour"
    players = range(2, 5)
    default_players = 2
    state_type = Parlour
    settings_type = Settings

    def setup(self, s):
        s.deck, s.played = s.cards.pile("deck", PACK), s.cards.spread("played")
        s.hands = tuple(s.cards.hand(f"hand-{seat}", seat) for seat in s.seats)
        s.points, s.snaps, s.round = [0] * s.players, [s.settings.snaps] * s.players, 1
        for hand in s.hands:
            s.cards.deal(s.deck, hand, 3)

    def turn(self, s):
        seat, hand = s.active, s.hands[s.active]
        for left in (3, 2, 1, 0):
            options = [STOP[()], *(PLAY[face] for face in s.cards.distinct(hand))]
            options += [COUNT[()], ROLL[()]] * (left > 0) + [TRIP[()]] * s.settings.faulty
            match (yield Ask(seat, ACTION, options)):
                case ("count",):
                    yield Ask(seat, AGREE, [NOD[()]])
                    s.points[seat] += 1
                case ("roll",):
                    s.tell(ROLLED, seat, s.roll(seat))
                case ("trip",):
                    raise ZeroDivisionError
                case ("play", face):
                    s.tell(PLAYED, seat, s.cards.take(face, hand, s.played))
                    yield from self.window(s, seat)
                    if s.deck:
                        s.tell(DREW, seat, s.cards.draw(s.deck, hand))
                    break
                case _:
                    break
        s.active = (seat + 1) % s.players
        if s.active == 0 and s.round == s.settings.rounds:
            s.end([each for each in s.seats if s.points[each] == max(s.points)], "rounds")
        s.round += s.active == 0

    def window(self, s, player):
        """Each other seat may snap. Only the next one is threatened."""
        others = [(player + ahead) % s.players for ahead in range(1, s.players)]
        for seat in others:
            options = [*[SNAP[()]] * (s.snaps[seat] > 0), PASS]
            if (yield Ask(seat, REACT, options, (player,), threatens=(others[0],))) != PASS:
                s.snaps[seat] -= 1

    def view(self, s, seat):
        hands = [s.cards.seen_faces(hand, seat) for hand in s.hands]
        return {"hands": hands, "played": s.cards.faces(s.played), "points": list(s.points)}

    def all_options(self, s):
        return [*(verb[()] for verb in (COUNT, ROLL, STOP, NOD, SNAP, TRIP)), PASS, *(PLAY[f] for f in PACK)]

    def scores(self, s):
        return s.points

    def strategy(self):
        return Eager()


GAME = ParlourGame()
