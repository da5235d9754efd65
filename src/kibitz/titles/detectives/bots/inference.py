"""What better bots notice besides: `normal` what a look gives away, and `strong` the cards that are gone."""

from functools import cached_property

from kibitz.engine import Seat, Square
from kibitz.titles.detectives.bots.assessment import Assessment
from kibitz.titles.detectives.bots.hands import NO_PAIR
from kibitz.titles.detectives.rules.city import in_sight
from kibitz.titles.detectives.rules.state import DetectivesState
from kibitz.titles.detectives.schema.resources import SUITS, Suit
from kibitz.titles.detectives.schema.rows import BLACK_JOKER

# The odds of the black joker, against those of a square that no one has seen.
CLEARED = 0.03  # where a rival looked, and then looked on
FEINT = 0.1  # likewise, but they have stayed within sight of it, and may have looked on for show
ON_IT = 0.3  # and if they stand on it
SUSPECT = (1.0, 1.0, 1.3, 1.8, 2.5, 4.0, 8.0)  # at a rival's last look, by how many turns ago it was
FAR_FROM_IT = 5.0  # the turns to the win, beyond which a find is worth one turn to hide
NO_ACE = 0.4  # players keep aces, so a hand without one is less likely than the shuffle makes it


class NormalAssessment(Assessment):
    """It reads its rivals' looks, and knows that they read its own. All of this is public."""

    def may_dig(self) -> bool:
        """The pair comes before the search, since a rival's search may spare one's own."""
        return self.wait > 0

    @cached_property
    def odds(self) -> dict[Square, float]:
        s, places = self.s, self.hiding_places()
        odds = dict.fromkeys(places, 1.0)
        audiences = dict(zip(places, s.cards.audiences(places.values()), strict=True))
        looked_at = [(square, audience) for square, audience in audiences.items() if audience]
        for seat, rival in enumerate(s.detectives):
            if seen := [square for square, audience in looked_at if audience >> seat & 1]:
                sight = in_sight(s, rival.square, seat) if rival.square else ()
                suspicion = self.suspicion(seat, 0 in map(audiences.get, sight))
                for square in seen:
                    if square == rival.lead:
                        odds[square] *= suspicion
                    elif square in sight:
                        odds[square] *= suspicion * (ON_IT if square == rival.square else FEINT)
                    else:
                        odds[square] *= CLEARED
        return odds

    def suspicion(self, seat: Seat, passes_up_a_look: bool) -> float:
        """How much likelier a rival's behaviour is if they have found the black joker."""
        rival = self.s.detectives[seat]
        by_time = SUSPECT[min(rival.idle, len(SUSPECT) - 1)]
        if rival.idle < 2 or not passes_up_a_look:
            return by_time
        return by_time * (3 if rival.square == rival.lead else 15)

    @cached_property
    def likely_joker(self) -> Square | None:
        if self.joker:
            return self.joker
        likeliest = max(self.odds, key=self.odds.__getitem__)
        return likeliest if self.odds[likeliest] > 0.6 * sum(self.odds.values()) else None

    @cached_property
    def gives_itself_away(self) -> bool:
        s, joker = self.s, self.joker
        if not joker or joker != self.me.lead or self.wait + self.way(self.here, joker) < FAR_FROM_IT:
            return False
        return not all(s.known_at(joker, rival) for rival in s.rivals(self.seat))


class StrongAssessment(NormalAssessment):
    """It counts cards, and minds where it stands."""

    a_rivals_card = 3.0  # players keep the best of all that they have drawn

    def waits(self) -> tuple[tuple[float, float], ...]:
        return tuple([self.count_cards(suit) for suit in SUITS])

    def count_cards(self, suit: Suit) -> tuple[float, float]:
        """The gatherings until a suit gives an ace, and until it gives a picture card."""
        s, values = self.s, self.me.values
        deck, pile = s.decks[suit], s.cards.faces(s.discards[suit])
        unseen = s.cards.could_be(deck[0], self.seat) if deck else []
        elsewhere = max(0, len(unseen) - len(deck))
        waits = []
        # Rivals keep these more than other cards.
        for wanted, hoarded in ((values.aces, 4), (values.pictures, 1.5)):
            in_deck = len(deck) / (len(deck) + hoarded * elsewhere) if deck else 0
            fresh, spent = (sum(face in wanted for face in faces) for faces in (unseen, pile))
            this_time = (len(deck) + 1) / (max(1, fresh * in_deck) + 1)
            next_time = len(deck) + ((len(pile) + 1) / (spent + 1) if spent else 10)
            none_left = (1 - in_deck) ** fresh
            waits.append(round(len(SUITS) * (none_left * next_time + (1 - none_left) * this_time)))
        return waits[0], waits[1]

    def appeal(self, square: Square) -> float:
        """The middle of the city is near to wherever a rival may find him."""
        middle = (self.s.settings.city - 1) / 2
        off_centre = sum(abs(each - middle) for each in self.s.city_map.grid.xy[square])
        return super().appeal(square) / (1 + 0.08 * off_centre)

    @cached_property
    def saved_for_later(self) -> Square | None:
        """The next stop: a look from the square itself comes with a chance to activate it."""
        goal = max(self.goals, key=self.goals.__getitem__, default=None)
        return None if goal == self.here else goal

    def exposure(self, square: Square) -> float:
        """The turns at stake within one ace's reach of a rival. With an ace to spare, they are the prey."""
        beside, detectives = self.s.city_map.grid.neighbours[square], self.s.detectives
        near = [detectives[seat] for seat in self.rivals if detectives[seat].square in beside]
        if (
            near
            and self.wait
            and self.s.settings.respawn_after
            and not self.me.values.aces.isdisjoint(self.hand)
        ):
            spoils = max([len(rival.hand) for rival in near if not rival.shields], default=0)
            return -spoils / len(self.rivals)
        armed = any(rival.hand for rival in near) and not self.me.shields
        return 0.3 * (NO_PAIR - self.wait) + super().exposure(square) if armed else 0.0


class RolloutAssessment(StrongAssessment):
    """For rollouts. Counting cards costs more than all the rest, as no two hands are then valued alike."""

    def waits(self) -> tuple[tuple[float, float], ...]:
        return ()


def hideout(s: DetectivesState) -> Square:
    return s.city_map.grid.cells[s.cards.faces(s.city).index(BLACK_JOKER)]


def has_ace(s: DetectivesState, seat: Seat) -> bool:
    return not s.detectives[seat].values.aces.isdisjoint(s.held(seat))


def credence(s: DetectivesState, seat: Seat) -> float:
    """How believable an imagined game is: by the seat's odds for the black joker's square, and by hands."""
    a = RolloutAssessment(s, seat)
    place = a.odds[hideout(s)] / max(a.odds.values()) if a.odds else 1.0
    hoards = [1.0 if has_ace(s, rival) else NO_ACE for rival in a.rivals if len(s.detectives[rival].hand) > 2]
    return place * sum(hoards) / len(hoards) if hoards else place
