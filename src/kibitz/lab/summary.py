"""Running totals over an experiment's games. They take no more memory for more games."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import mul
from statistics import fmean
from typing import Any, Self

from kibitz.engine import Face, Seat
from kibitz.lab.estimates import FEWEST_GAMES, Estimate, Ratio, rate
from kibitz.lab.experiment import Experiment
from kibitz.lab.measures import MeasureTotals
from kibitz.lab.names import TURN_ORDER
from kibitz.lab.outcomes import CardUse, Outcome


@dataclass(slots=True)
class CardTotals:
    family: str = ""
    available: int = 0  # games in which it was drawn, offered or played
    for_the_goal: bool = False
    passive: bool = False
    drawn: int = 0  # games
    picked: int = 0
    offered: int = 0
    played: int = 0
    by_drawing: Ratio = field(default_factory=Ratio)
    by_playing: Ratio = field(default_factory=Ratio)

    def effect(self, of: str) -> Estimate | None:
        """How a seat's chance to win changes with one more copy "drawn" or "played"."""
        slope = self.by_drawing if of == "drawn" else self.by_playing
        # A chance cannot change by more than 1: such a slope only says that winners use the card.
        return slope.estimate() if slope.games >= FEWEST_GAMES and abs(slope.value) <= 1 else None


class Summary:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.games = self.draws = self.decided = 0
        self.crashes = Counter[str]()
        self.seat_0_always_begins = True
        self.wins_by_seat = [0] * experiment.players  # a shared win counts for each winner
        self.shares = [0.0] * experiment.players  # and here for a part
        self.payoffs = defaultdict[Seat, Ratio](Ratio)  # empty unless results have some
        self.trait_games, self.trait_shares = (
            Counter[tuple[str, Face]](),
            defaultdict[tuple[str, Face], float](float),
        )
        self.endings, self.lengths, self.lead_changes = Counter[str](), Counter[int](), Counter[int]()
        self.comebacks = Counter[bool]()
        self.leaders_wins = 0.0  # of the games in `comebacks`; a shared lead counts for a part
        self.measures = [MeasureTotals(measure) for measure in experiment.game.measures()]
        self.rounds, self.decisions_a_turn, self.time_out, self.changes = Ratio(), Ratio(), Ratio(), Ratio()
        self.decision_counts, self.time_out_counts = Counter[float](), Counter[float]()
        self.cards = defaultdict[Face, CardTotals](CardTotals)
        self.offered, self.taken, self.visits = Counter[str](), Counter[str](), Counter[str]()
        self.examples: dict[Hashable, Outcome] = {}  # the first game that shows each thing

    @property
    def finished(self) -> int:
        return self.games - self.crashes.total()

    def add_all(self, outcomes: Iterable[Outcome]) -> Self:
        for outcome in outcomes:
            self.add(outcome)
        return self

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.endings[outcome.reason] += 1
        if outcome.crash:
            self.crashes[outcome.crash] += 1
            self.examples.setdefault(("crash", outcome.crash), outcome)
            return
        self._add_course(outcome)
        for seat, payoff in enumerate(outcome.payoffs):
            self.payoffs[seat].add(payoff)
        if outcome.winners:
            self._add_wins(outcome)
        else:
            self.draws += 1
        self._add_cards(outcome)
        for measure in self.measures:
            measure.add(outcome.measures)
        self.offered.update(outcome.offered)
        self.taken.update(outcome.taken)
        self.visits.update(outcome.visits)
        for verb in outcome.offered:
            self.examples.setdefault(("offered", verb), outcome)

    def _add_course(self, outcome: Outcome) -> None:
        seat_rounds = max(1, outcome.rounds * self.experiment.players)
        self.rounds.add(outcome.rounds)
        self.lengths[outcome.rounds] += 1
        self.changes.add(outcome.lead_changes)
        self.lead_changes[outcome.lead_changes] += 1
        self.decisions_a_turn.add(outcome.decisions, outcome.turns)
        self.decision_counts[round(4 * outcome.decisions / max(1, outcome.turns)) / 4] += 1
        self.time_out.add(outcome.rounds_out, seat_rounds)
        self.time_out_counts[round(20 * outcome.rounds_out / seat_rounds) * 5] += 1
        if outcome.comeback is not None:
            self.comebacks[outcome.comeback] += 1
            self.leaders_wins += fmean(map(outcome.share, outcome.half_way_leaders))
        for key in (
            ("ending", outcome.reason),
            ("comeback", outcome.comeback),
            ("drawn game", not outcome.winners),
        ):
            self.examples.setdefault(key, outcome)
        if outcome.rounds_out > self.examples.setdefault("out", outcome).rounds_out:
            self.examples["out"] = outcome

    def _add_wins(self, outcome: Outcome) -> None:
        self.decided += 1
        self.seat_0_always_begins &= outcome.traits[0][TURN_ORDER] == "1"
        for seat, traits in enumerate(outcome.traits):
            won = seat in outcome.winners
            self.wins_by_seat[seat] += won
            self.shares[seat] += outcome.share(seat)
            self.examples.setdefault(("seat", seat, won), outcome)
            for trait in traits.items():
                self.trait_games[trait] += 1
                self.trait_shares[trait] += outcome.share(seat)
                self.examples.setdefault(("trait", trait, won), outcome)

    def _add_cards(self, outcome: Outcome) -> None:
        families = defaultdict[str, list[CardUse]](list)
        for use in outcome.cards:
            families[use.family].append(use)
        shares = [outcome.share(seat) for seat in range(self.experiment.players)]
        for family, uses in families.items():
            all_drawn = [sum(column) for column in zip(*(use.drawn for use in uses), strict=True)]
            all_played = [sum(column) for column in zip(*(use.played for use in uses), strict=True)]
            for use in uses:
                totals = self.cards[use.face]
                totals.family = family
                totals.for_the_goal |= use.for_the_goal
                totals.passive |= use.passive
                totals.available += 1
                totals.drawn += any(use.drawn)
                totals.picked += any(use.picked)
                totals.offered += use.offered
                totals.played += any(use.played)
                self.examples.setdefault(("played", use.face, any(use.played)), outcome)
                if outcome.winners:
                    _add_slope(totals.by_drawing, use.drawn, all_drawn, shares)
                    _add_slope(totals.by_playing, use.played, all_played, shares)
                    if any(use.drawn):
                        won = any(use.drawn[seat] for seat in outcome.winners)
                        self.examples.setdefault(("drawn", use.face, won), outcome)

    # Rates of winning are among decided games, where a fair seat has 1 ÷ players.

    def seat_rate(self, seat: Seat) -> Estimate:
        return rate(self.shares[seat], self.decided, 1 / self.experiment.players)

    def trait_rates(self) -> dict[tuple[str, Face], Estimate]:
        """Without those that tell nothing: what every seat had, and a turn order that is the seats'."""
        fair = 1 / self.experiment.players
        everyone = self.decided * self.experiment.players
        return {
            key: rate(self.trait_shares[key], games, fair)
            for key, games in sorted(self.trait_games.items())
            if games < everyone and (key[0] != TURN_ORDER or not self.seat_0_always_begins)
        }

    def comeback_rate(self) -> Estimate:
        return rate(self.comebacks[True], self.comebacks.total())

    def lead_held(self) -> Estimate:
        """How often the leader at half-way wins. Unless that is above a fair share, a lead means nothing."""
        return rate(self.leaders_wins, self.comebacks.total())

    def chances_to_play(self, card: CardTotals) -> int:
        """What is in no deck, such as a ship's skill, is only noticed when it is used: count every game."""
        return card.available if card.family else self.finished

    def played_rates(self) -> dict[Face, Estimate]:
        """Of the games in which a card could be played. Passive cards and unplayed decks are left out."""
        playable = {totals.family for totals in self.cards.values() if totals.played}
        cards = sorted(self.cards.items())
        return {
            face: rate(card.played, self.chances_to_play(card))
            for face, card in cards
            if card.family in playable and not card.passive
        }

    def as_json(self) -> dict[str, Any]:
        traits = defaultdict[str, dict[Face, Any]](dict)
        for (name, value), found in self.trait_rates().items():
            traits[name][value] = {"games": self.trait_games[name, value], **(found.as_json() or {})}
        played, payoffs = self.played_rates(), [mean.estimate().as_json() for mean in self.payoffs.values()]
        return self.experiment.described() | {
            "games": self.games,
            "wins_by_seat": self.wins_by_seat,
            "draws": self.draws,
            "crashes": self.crashes.total(),
            "mean_rounds": self.rounds.value,
            "endings": dict(self.endings.most_common()),
            "win_rate_by_seat": [self.seat_rate(seat).as_json() for seat in range(self.experiment.players)],
            **({"mean_payoff_by_seat": payoffs} if payoffs else {}),
            "win_rate_by_trait": traits,
            "mean_lead_changes": self.changes.value,
            "comeback_rate": self.comeback_rate().as_json() if self.comebacks else None,
            "half_way_leader_wins": self.lead_held().as_json() if self.comebacks else None,
            "measures": {each.measure.id: each.as_json() for each in self.measures},
            "mean_decisions_a_turn": self.decisions_a_turn.value,
            "time_eliminated": self.time_out.value,
            "cards": {
                face: {
                    "drawn": rate(card.drawn, self.finished).as_json(),
                    "picked": rate(card.picked, self.finished).as_json(),
                    "played": _json(played.get(face)),
                    "win_change_when_drawn": _json(card.effect("drawn")),
                    "win_change_when_played": _json(card.effect("played")),
                }
                for face, card in sorted(self.cards.items())
            },
        }


def _json(found: Estimate | None) -> dict[str, float] | None:
    return found.as_json() if found else None


def _add_slope(
    slope: Ratio, copies: Sequence[int], all_cards: Sequence[int], shares: Sequence[float]
) -> None:
    """Regress winning on how many more copies a seat had than its part of that game's cards would give it.

    Comparing seats within a game takes out the game's length, and the expected copies take out that
    winners often see more cards.
    """
    if total := sum(copies):
        part = total / sum(all_cards)
        excess = [mine - part * cards for mine, cards in zip(copies, all_cards, strict=True)]
        if (spread := sum(map(mul, excess, excess))) > 1e-9:
            seats = len(shares)
            luck = spread * (sum(map(mul, shares, shares)) - 1 / seats) / (seats - 1)
            slope.add(sum(map(mul, excess, shares)), spread, luck)
