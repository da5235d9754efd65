"""Plays one game between bots, and notes what a designer would want to know of it."""

import traceback
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from kibitz.bots.measures import Choice, Playthrough
from kibitz.bots.restricted import Restricted
from kibitz.engine import Event, Face, Kind, Match, Option, RulesError, Seat
from kibitz.engine.records import MAX_STEPS
from kibitz.lab.experiment import Experiment
from kibitz.lab.lead import Follower, Lead
from kibitz.lab.measures import note
from kibitz.lab.names import TURN_ORDER

CARD_KINDS = (Kind.CARD, Kind.CARDS, Kind.FACE, Kind.FACES)


@dataclass(slots=True)
class CardUse:
    face: Face
    family: str  # the backs that this face comes with: cards are compared within their own deck
    drawn: list[int]  # by seat, by luck
    picked: list[int]  # by choice
    played: list[int]
    offered: bool = False  # whether an option named it
    for_the_goal: bool = False
    passive: bool = False


@dataclass(slots=True)
class Outcome:
    """One row of the raw games."""

    number: int
    bots: list[str]
    crash: str | None = None
    winners: list[Seat] = field(default_factory=list)
    reason: str = "crash"
    rounds: int = 0
    turns: int = 0
    decisions: int = 0  # choices among two or more options
    scores: list[float] = field(default_factory=list)
    payoffs: list[float] = field(default_factory=list)  # empty unless the result has some
    lead_changes: int = 0
    half_way_leaders: list[Seat] = field(default_factory=list)
    comeback: bool | None = None  # whether the winner was behind at half-way; None if nobody led or won
    rounds_out: int = 0  # summed over the seats
    traits: list[dict[str, Face]] = field(default_factory=list)
    cards: list[CardUse] = field(default_factory=list)  # those that were drawn, offered or played
    offered: dict[str, int] = field(default_factory=dict)  # by verb, at real decisions
    taken: dict[str, int] = field(default_factory=dict)
    visits: dict[str, int] = field(default_factory=dict)  # by square
    measures: dict[str, list[float]] = field(default_factory=dict)  # the game's own
    forced: int = 0  # how often a restricted bot had only barred options
    steps: list[str] = field(default_factory=list)

    def share(self, seat: Seat) -> float:
        """A seat's share of the win: 1, a part of a shared win, or 0."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


def play_batch(experiment: Experiment, numbers: range) -> list[Outcome]:
    return [play(experiment, number) for number in numbers]


def play(experiment: Experiment, number: int) -> Outcome:
    """A game that crashes, in its rules or in a bot, is an outcome too, with the steps that led there."""
    outcome = Outcome(number, list(experiment.levels(number)))
    choices: list[Choice] = []
    try:
        _play(experiment, outcome, choices)
    except Exception as error:
        cause = error.__cause__ if isinstance(error, RulesError) else error
        outcome = Outcome(number, outcome.bots, crash=located(cause or error))
    if experiment.detailed or outcome.crash:
        options = [choice.option for choice in choices]
        keys = {option: str(option) for option in set(options)}
        outcome.steps = [keys[option] for option in options]
    return outcome


def located(error: BaseException) -> str:
    *_, place = traceback.extract_tb(error.__traceback__)
    return f"{error!r} in {place.name} ({Path(place.filename).name}:{place.lineno})"


def _play(experiment: Experiment, outcome: Outcome, choices: list[Choice]) -> None:
    match = Match(experiment.opening(outcome.number), narrate=experiment.detailed)
    game, state, bots = match.game, match.state, experiment.seat_bots(outcome.number)
    watching = [each for each in game.measures() if each.at_choice and experiment.detailed]
    offers, taken = list[Option](), Counter[str]()
    turn, first, follower = (0, -1), None, Follower(match, experiment.model) if experiment.detailed else None
    while match.ask and match.seat is not None:
        if turn != (state.round, state.active):
            if follower and state.round > turn[0] > 0:
                follower.round_ended()
            turn = state.round, state.active
            outcome.turns += 1
            first = state.active if first is None and state.round else first
        choice = bots[match.seat].choose(match)
        choices.append(Choice(match.seat, match.ask.prompt, choice, *turn))
        for measure in watching:
            note(outcome.measures, measure.id, measure.at_choice(state, match.ask, choice))
        if len(match.options) > 1:
            outcome.decisions += 1
            if experiment.detailed:
                offers += match.options
                taken[choice[0]] += 1
        match.choose(choice)
        if len(choices) >= MAX_STEPS:
            raise RuntimeError(f"the game has not ended after {MAX_STEPS:,} steps")
    assert match.result
    outcome.winners, outcome.reason = list(match.result.winners), match.result.reason
    outcome.rounds, outcome.scores = match.result.rounds, list(map(float, game.scores(state)))
    outcome.payoffs = list(map(float, match.result.payoffs or ()))
    for seat, traits in enumerate(game.traits(state)):
        # Where the first player is random, wins by seat would hide an edge for going first.
        outcome.traits.append({**traits, TURN_ORDER: f"{(seat - (first or 0)) % match.players + 1}"})
    outcome.forced = sum(bot.forced for bot in bots if isinstance(bot, Restricted))
    outcome.taken, offered = dict(taken), Counter(offers)
    for option, count in offered.items():
        outcome.offered[option[0]] = outcome.offered.get(option[0], 0) + count
    if follower:
        _read_log(outcome, match, list(offered))
        _look_closer(outcome, match, choices, follower.lead())


def _look_closer(outcome: Outcome, match: Match, choices: Sequence[Choice], lead: Lead) -> None:
    outcome.lead_changes, outcome.half_way_leaders = lead
    if outcome.winners and outcome.half_way_leaders:
        outcome.comeback = set(outcome.winners).isdisjoint(outcome.half_way_leaders)
    playthrough = Playthrough[Any](match, choices)
    for measure in match.game.measures():
        if measure.at_end:
            note(outcome.measures, measure.id, measure.at_end(playthrough))


def _read_log(outcome: Outcome, match: Match, offered: Sequence[Option]) -> None:
    backs, players = match.game.backs(match.state), match.players
    goal, passive = match.game.goal_cards(match.state), match.game.passive_cards(match.state)
    uses: dict[Face, CardUse] = {}

    def use(face: Face) -> CardUse:
        if face not in uses:
            drawn, picked, played = ([0] * players for _ in range(3))
            uses[face] = each = CardUse(face, backs.get(face, ""), drawn, picked, played)
            each.for_the_goal, each.passive = face in goal, face in passive
        return uses[face]

    out_since: dict[Seat, int] = {}
    for entry in match.state.log:
        if not (tally := entry.event.tally):
            continue
        who, what = _tallied(entry.event)
        seat, things = entry.args.get(who), entry.args.get(what)
        things = filter(None, things if type(things) is list else (things,))
        if tally == "visited":
            for square in things:
                outcome.visits[square] = outcome.visits.get(square, 0) + 1
        elif seat is None:
            continue
        elif tally == "out":
            out_since.setdefault(seat, entry.round)
        elif tally == "back":
            outcome.rounds_out += entry.round - out_since.pop(seat, entry.round)
        else:
            for card in things:
                getattr(use(getattr(card, "face", card)), tally)[seat] += 1
    outcome.rounds_out += sum(outcome.rounds - since for since in out_since.values())
    for option in offered:
        if len(option) > 1 and option[1] in backs:
            use(option[1]).offered = True
    outcome.cards = [uses[face] for face in sorted(uses)]


@cache
def _tallied(event: Event) -> tuple[str | None, str | None]:
    """The names of an event's first seat, and of what its tally counts: its first card, or last square."""

    def named(*kinds: Kind) -> list[str]:
        return [name for name, kind in event.params.items() if kind in kinds]

    things = named(Kind.SQUARE, Kind.SQUARES)[::-1] if event.tally == "visited" else named(*CARD_KINDS)
    return next(iter(named(Kind.SEAT)), None), next(iter(things), None)
