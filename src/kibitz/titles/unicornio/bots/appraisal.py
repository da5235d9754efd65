"""What a bot thinks that things are worth, in millions. It reads no card but its own hand and the table."""

from math import log

from kibitz.abilities import Bound, Use, price
from kibitz.engine import Card, Seat
from kibitz.titles.unicornio.rules import effects, targets
from kibitz.titles.unicornio.rules.quantities import valuations
from kibitz.titles.unicornio.rules.startups import Asset, Target
from kibitz.titles.unicornio.rules.state import Announcement, UnicornioState
from kibitz.titles.unicornio.schema.components import ACTION, IDLE, CardSpec

WIN = 2000
CARD = 28  # one more card in a usual hand
HAND = 230  # times the logarithm of its size
TYPICAL_PLAY = 95
GUARDS = {"untouchable": 45, "decoy": 25}  # for one's own startup, whatever is in it today


class Appraisal:
    """One seat's opinion of the table as it stands. Whatever helps that seat is positive, whoever does it."""

    __slots__ = (
        *("finds", "goal", "looking_ahead", "losses", "me"),
        *("rounds_left", "s", "stakes", "time_left", "worth"),
    )

    def __init__(self, s: UnicornioState, me: Seat) -> None:
        self.s, self.me, self.goal = s, me, s.settings.target
        self.worth = worth = valuations(s)
        top = max(worth) or 1
        progress = min(top / self.goal, 1.0)
        self.time_left = 1.1 - progress
        # Hurting one of several rivals is a gift to the rest, unless that one is ahead and close to the goal.
        # The more rivals there are, the likelier it is that another of them will pay for it.
        share = 1 / (s.players - 1) ** 2
        self.stakes = [-share - (1 - share) * (progress * each / top) ** 3 for each in worth]
        self.stakes[me] = 1.0
        self.finds: dict[tuple[Seat, str, Bound | None], float] = {}
        self.losses: dict[Card, float] = {}
        self.rounds_left = 3 * self.time_left  # those that a bot counts on
        self.looking_ahead = False

    def revalued(self, seat: Seat, change: float) -> float:
        before = self.worth[seat]
        crossing = (before + change >= self.goal) - (before >= self.goal)
        return self.stakes[seat] * (change + crossing * WIN)

    def runway(self, cards: int) -> float:
        """What a deck of this size is worth: little, until it may not last the game."""
        short = max(0.0, 11 + 22 * self.time_left - cards)
        fatal = cards <= 1 and len(self.s.still_in) <= 2
        return 4 * cards - 1.5 * short * short - WIN * fatal

    def burned(self, seat: Seat, count: int) -> float:
        deck = len(self.s.decks[seat])
        return self.stakes[seat] * (self.runway(max(0, deck - count)) - self.runway(deck))

    def drawn(self, seat: Seat, count: int) -> float:
        count = min(count, len(self.s.decks[seat]))
        return self.hand_changed(seat, count) + self.burned(seat, count)

    def hand_changed(self, seat: Seat, change: int) -> float:
        """Only one card is played in a turn, so each further card in a hand is worth less."""
        held = len(self.s.hands[seat])
        return self.stakes[seat] * HAND * (log(max(0, held + change) + 2) - log(held + 2))

    def gained(self, seat: Seat, spec: CardSpec) -> float:
        return self.revalued(seat, self.s.startups[seat].rise_with(spec)) + self.lasting(seat, spec)

    def lost(self, seat: Seat, asset: Asset) -> float:
        if self.looking_ahead or (loss := self.losses.get(asset.card)) is None:
            loss = self.revalued(seat, -self.s.startups[seat].fall_without(asset))
            loss -= self.lasting(seat, asset.spec, asset)
            if not self.looking_ahead:
                self.losses[asset.card] = loss
        return loss

    def lasting(self, seat: Seat, spec: CardSpec, asset: Asset | None = None) -> float:
        """What a card in a startup is worth besides the valuation that it adds today."""
        s, working, worth = self.s, spec.in_startup, 0.0
        if working is IDLE:
            return worth
        for rate in working.taxes:
            worth += sum([self.revalued(rival, s.startups[rival].rated(rate)) for rival in s.rivals(seat)])
        if self.looking_ahead or not (working.permanents or working.activated):
            return worth
        self.looking_ahead, this = True, asset and Target(seat, spec.face, asset)
        for ability in working.permanents:
            if ability.key in GUARDS and (ability.does.args[0].is_yours or ability.does.args[0].noun.needs):
                worth += self.stakes[seat] * GUARDS[ability.key]
            else:
                worth += price(self, Use(seat, ability, this))
        for ability in working.activated:
            if (ability, this) in s.abilities.this_game:
                continue
            uses = 1 if ability.timing == "once-a-game" else max(1, self.rounds_left)
            worth += uses * (max if seat == self.me else min)(price(self, Use(seat, ability, this)), 0)
        self.looking_ahead = False
        return worth

    def played(self, announced: Announcement, target: Target | None) -> float:
        """A card that resolves, leaving aside its price."""
        seat, spec = announced.seat, self.s.content.specs[announced.face]
        value = 0 if spec.kind == ACTION else self.gained(seat, spec)
        return value + self.used(Use(seat, spec.played), target) if spec.played else value

    def best_play(self, spec: CardSpec) -> float:
        """One of my cards at its best target, less its price. Only an action's must be paid."""
        value = 0 if spec.kind == ACTION else self.gained(self.me, spec)
        if spec.played is None:
            return value
        does = price(self, Use(self.me, spec.played))
        return value + (max(does, 0) if spec.played.cost and spec.kind != ACTION else does)

    def used(self, use: Use, target: Target | None) -> float:
        return price(self, targets.aimed(use, target), paid=True)

    def dodged(self, asset: Asset) -> float:
        """A card that is aimed at a worker does nothing once that worker has gone."""
        for each in self.s.announced:
            if each.target and each.target.asset == asset and not self.looking_ahead:
                ability = self.s.content.specs[each.face].played
                if ability and ability.has(effects.fire, effects.take, effects.swap):
                    self.looking_ahead = True
                    saved = -self.used(Use(each.seat, ability), each.target)
                    self.looking_ahead = False
                    return saved
        return 0

    def searched(self, seat: Seat, group: str, bound: Bound | None) -> float:
        """What a search may be hoped to find, going by the cards that this seat has not seen."""
        if (key := (seat, group, bound)) not in self.finds:
            s = self.s
            unseen = s.cards.could_be(s.decks[seat][-1], self.me) if s.decks[seat] else []
            fitting = s.content.fitting(group, bound)
            values = [s.content.specs[face].value for face in unseen if face in fitting]
            self.finds[key] = sum(sorted(values)[-2:]) / 2
        return self.finds[key]
