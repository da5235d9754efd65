"""What a playtest shows, in plain words, worst first; and what it could not judge.

A difference is reported when it is both beyond noise, allowing for the number of things tested, and large
enough to matter at a table.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from math import inf, sqrt
from typing import NamedTuple

from kibitz.lab.doubts import Doubt, too_few_games
from kibitz.lab.estimates import Estimate, beyond_noise, games_needed, rate
from kibitz.lab.names import Names
from kibitz.lab.outcomes import Outcome
from kibitz.lab.summary import CardTotals, Summary
from kibitz.lab.worth import Worth

UNFAIR = 0.03  # from a fair share of wins
SWING = 0.05  # in the chance to win, from drawing one card
DEAD = 0.05  # of the games in which a card could be played
TOO_OFTEN = 0.05  # of games, for a limit to end or for nobody to win
WORTHLESS = 0.03  # of wins, lost by doing without a kind of action
SITTING_OUT = 0.15  # of a player's time
FEW_COMEBACKS = 0.15
GLIMPSES = 5  # games with a trait; fewer do not tell how often it comes
OFFERS_IGNORED = 100
CHANCES_IGNORED = 20  # games in which a card could be played, and never was


class Finding(NamedTuple):
    severity: float  # roughly, the share of games that it spoils; above 1 for a crash
    kind: str
    subject: str  # a seat from 0, NAME:VALUE of a trait, a card's id, an ending, a verb or a kind of action
    text: str
    example: Outcome | None
    figure: Estimate | None = None  # the one that the text gives


class Question(NamedTuple):
    """What stays open if a suspect is neither convicted nor cleared."""

    topic: str  # a key of `doubts.TOPICS`
    name: str
    error: float  # the standard error of its figure
    size: float  # of the fault that is looked for


class Suspect(NamedTuple):
    """A finding that stands only if its test survives the correction."""

    test: Estimate
    matters: bool
    finding: Finding
    question: Question | None  # None if its interval clears it


class Verdict(NamedTuple):
    findings: list[Finding]
    doubts: list[Doubt]


def judge(summary: Summary, worths: Sequence[Worth] = ()) -> Verdict:
    study = _Study(summary)
    suspects = [*study.fairness(), *study.strength(), *study.use(), *study.course()]
    found = [*study.facts(), *study.worthless(worths)]
    needs = defaultdict[str, dict[str, float]](dict)
    for suspect, real in zip(suspects, beyond_noise([each.test for each in suspects]), strict=True):
        if real and suspect.matters:
            found.append(suspect.finding._replace(figure=suspect.test))
        elif question := suspect.question:
            needed = games_needed(summary.games, question.error, question.size, len(suspects))
            if needed > summary.games:
                needs[question.topic][question.name] = needed
    for worth in worths:
        lost = worth.estimate()
        if worth.avoidable and lost.low <= 0 and lost.high >= WORTHLESS:
            needed = games_needed(worth.games, lost.error, WORTHLESS, 1)
            needs["worth"][worth.kind.doing] = max(needed, 2 * worth.games)
    doubts = [too_few_games(topic, each) for topic, each in needs.items()] + [*study.out_of_reach(worths)]
    return Verdict(sorted(found, key=lambda finding: (-finding.severity, finding.text)), doubts)


def _rate_error(share: float, trials: int) -> float:
    return sqrt(share * (1 - share) / trials) if trials else inf


class _Study:
    def __init__(self, summary: Summary) -> None:
        self.summary, self.names = summary, Names(summary.experiment)

    def finding(self, severity: float, kind: str, subject: object, text: str, example: Hashable) -> Finding:
        return Finding(severity, kind, str(subject), text, self.summary.examples.get(example))

    def fairness(self) -> Iterator[Suspect]:
        summary, names = self.summary, self.names
        if not summary.experiment.one_level:
            return  # a seat's luck could not be told from its bot's skill
        for seat in range(summary.experiment.players):
            yield self._share("seat", seat, seat, names.seat(seat), summary.seat_rate(seat), summary.decided)
        for trait, found in summary.trait_rates().items():
            games = summary.trait_games[trait]
            yield self._share("trait", trait, ":".join(trait), names.trait(trait), found, games)

    def _share(
        self, kind: str, key: Hashable, subject: object, name: str, found: Estimate, games: int
    ) -> Suspect:
        fair = 1 / self.summary.experiment.players
        gap = found.value - fair
        how = "often" if gap > 0 else "seldom"
        text = f"{name} wins too {how}: {found.percent()}, where {fair:.0%} is fair."
        finding = self.finding(
            abs(gap) * (2 if kind == "seat" else 1.5), kind, subject, text, (kind, key, gap > 0)
        )
        is_glimpsed = games < min(GLIMPSES, self.summary.decided)
        question = Question(kind, name, inf if is_glimpsed else _rate_error(fair, games), UNFAIR)
        cleared = fair - UNFAIR < found.low and found.high < fair + UNFAIR
        return Suspect(found, abs(gap) >= UNFAIR, finding, None if cleared else question)

    def strength(self) -> Iterator[Suspect]:
        for face, card in sorted(self.summary.cards.items()):
            slope, name = card.by_drawing, self.names.face(face)
            if card.for_the_goal or not slope.games:
                continue
            effect = card.effect("drawn") or Estimate(0, -inf, inf)
            word = "strong" if effect.value > 0 else "weak"
            text = (
                f"{name} is {word}: drawing it in place of an average card of its deck "
                f"changes the chance to win by {effect.points()}."
            )
            example = "drawn", face, effect.value > 0
            finding = self.finding(min(1, abs(effect.value)), f"{word}-card", face, text, example)
            question = Question("card-strength", name, sqrt(slope.luck) / slope.bottom or inf, SWING)
            cleared = effect.low > -SWING and effect.high < SWING
            yield Suspect(effect, abs(effect.value) >= SWING, finding, None if cleared else question)

    def use(self) -> Iterator[Suspect]:
        summary = self.summary
        for face in summary.played_rates():
            card, name = summary.cards[face], self.names.face(face)
            found = rate(card.played, chances := summary.chances_to_play(card), DEAD)
            if found.value < DEAD and not self._ignored(card):
                text = f"{name} is dead: played in {found.percent()} of the games where it could be."
                finding = self.finding(0.04, "dead-card", face, text, ("played", face, False))
                size = max(DEAD - found.value, DEAD / 2)
                question = Question("card-use", name, _rate_error(DEAD, chances), size)
                yield Suspect(found, True, finding, question)

    def _ignored(self, card: CardTotals) -> bool:
        return not card.played and self.summary.chances_to_play(card) >= CHANCES_IGNORED

    def course(self) -> Iterator[Suspect]:
        summary = self.summary
        for reason, games in sorted(summary.endings.items()):
            if "limit" in reason:
                found, limit = rate(games, summary.games, TOO_OFTEN), self.names.words(reason)
                text = f"{found.percent()} of games are cut short by the {limit}."
                finding = self.finding(found.value, "limit", reason, text, ("ending", reason))
                yield self._too_often(found, finding, f"the {limit}")
        found = rate(summary.draws, summary.finished, TOO_OFTEN)
        text = f"Nobody wins {found.percent()} of games."
        finding = self.finding(found.value / 2, "draws", "", text, ("drawn game", True))
        yield self._too_often(found, finding, "a draw")
        found = rate(summary.comebacks[True], summary.comebacks.total(), FEW_COMEBACKS)
        text = f"The leader runs away: only {found.percent()} of winners were behind at half-way."
        finding = self.finding(FEW_COMEBACKS - found.value, "runaway", "", text, ("comeback", False))
        question = Question("runaway", "", _rate_error(FEW_COMEBACKS, summary.comebacks.total()), SWING)
        in_doubt = summary.comebacks and found.low < FEW_COMEBACKS
        yield Suspect(found, found.value < FEW_COMEBACKS, finding, question if in_doubt else None)

    def _too_often(self, found: Estimate, finding: Finding, name: str) -> Suspect:
        question = Question("endings", name, _rate_error(TOO_OFTEN, self.summary.games), TOO_OFTEN)
        return Suspect(found, found.value > TOO_OFTEN, finding, question if found.high > TOO_OFTEN else None)

    def worthless(self, worths: Sequence[Worth]) -> Iterator[Finding]:
        """To call an action worthless, its whole interval must lie under the threshold."""
        lost = [worth.estimate() for worth in worths]
        for worth, found, real in zip(worths, lost, beyond_noise(lost), strict=True):
            kind = worth.kind
            figures = f"Having the choice changes the chance to win by {found.points()}."
            if not worth.avoidable or found.high >= WORTHLESS:
                continue
            if real and found.high < 0:
                text = (
                    f"{kind.doing} does harm, as bots do it: a player who never {kind.does} wins more often."
                )
            elif found.low > 0:
                text = f"{kind.doing} is worth little: a player who never {kind.does} wins nearly as often."
            else:
                text = f"{kind.doing} is worth nothing: a player who never {kind.does} wins as often."
            yield Finding(0.045, "worthless", kind.id, f"{text} {figures}", None)

    def facts(self) -> Iterator[Finding]:
        """What needs no test."""
        summary = self.summary
        for error, games in summary.crashes.items():
            text = f"{games} of {summary.games} games crashed with {error}."
            yield self.finding(1 + games / summary.games, "crash", error, text, ("crash", error))
        if (out := summary.time_out.estimate()).low > SITTING_OUT:
            text = f"Players spend {out.percent()} of their time out of the game."
            yield self.finding(out.value, "eliminated", "", text, "out")._replace(figure=out)
        for verb, offers in sorted(summary.offered.items()):
            if offers >= OFFERS_IGNORED and not summary.taken[verb]:
                text = f"No bot ever chose “{self.names.words(verb)}”, which was offered {offers:,} times."
                yield self.finding(0.02, "never-taken", verb, text, ("offered", verb))
        for face in summary.played_rates():
            if self._ignored(card := summary.cards[face]):
                name, example = self.names.face(face), ("played", face, False)
                never = f"never played in the {summary.chances_to_play(card):,} games in which it turned up"
                if card.offered:
                    yield self.finding(0.04, "dead-card", face, f"{name} is dead: {never}.", example)
                else:  # No option named it, and the log cannot show a card that works by being there.
                    text = f"{name} was {never}: it is of no use, or it works without being played."
                    yield self.finding(0.01, "unplayed-card", face, text, example)

    def out_of_reach(self, worths: Sequence[Worth]) -> Iterator[Doubt]:
        """What more games of this kind would not settle."""
        summary = self.summary
        if not summary.experiment.one_level:
            yield Doubt("seat", [], "Whether seats and sides are fair: different bots played them.")
        if idle := [self.names.face(face) for face in self.names.unenforced]:
            text = f"What a text with no ability would do, as the bots played without it: {'; '.join(idle)}."
            yield Doubt("not-enforced", idle, text)
        cards = sorted(summary.cards.items())
        if picked := [self.names.face(face) for face, card in cards if card.picked and not card.drawn]:
            text = "How strong the cards are that players only ever picked: their wins show who picks them."
            yield Doubt("picked-cards", picked, f"{text} Change one, and compare.")
        if summary.finished and not summary.comebacks:
            yield Doubt("lead", [], "Comebacks: nobody led at half-way. The game gives no scores or chances.")
        elif summary.finished and summary.lead_held().low <= 1 / summary.experiment.players:
            wins = f"the leader at half-way wins {summary.lead_held().percent()}"
            yield Doubt("lead", [], f"Comebacks and changes of lead: {wins}, so a lead may mean nothing.")
        if forced := [worth.kind.doing for worth in worths if not worth.avoidable]:
            yield Doubt("forced", forced, "The worth of what a player was forced to do in most games.")
        if crashed := [worth.kind.doing for worth in worths if worth.crashes]:
            yield Doubt(
                "crashed", crashed, "The worth of these leaves out the games that crashed without them."
            )
