"""What is true at every ask, in a real game and in an imagined one."""

from collections import Counter

from kibitz.titles.detectives.rules.setup import has_two_metros
from kibitz.titles.detectives.rules.state import DetectivesState
from kibitz.titles.detectives.schema.resources import BACK, FACES, JOKER_COPIES, JOKERS, RANK
from kibitz.titles.detectives.schema.rows import BLACK_JOKER, RED_JOKER

# Each suit has a second ace in the location pack.
RESOURCES = Counter({face: JOKER_COPIES if face in JOKERS else 1 + (RANK[face] == "A") for face in FACES})


def check(s: DetectivesState) -> None:
    check_city(s)
    check_cards(s)
    for seat, detective in enumerate(s.detectives):
        assert len(detective.stash) <= 1
        if detective.start and not detective.square and seat != s.turn.body:
            assert not (detective.hand or detective.shields or detective.stash), "the dead hold no cards"
        # Only an ability can put a hand over its limit.
        if seat != s.active and not (s.turn.looked or s.content.has_sentences):
            assert len(detective.hand) <= detective.limit


def check_city(s: DetectivesState) -> None:
    faces = s.cards.faces(s.city)
    assert len(set(faces)) == len(faces) == s.settings.city**2
    assert BLACK_JOKER in faces and RED_JOKER in faces and has_two_metros(s)
    assert all(s.cards.face(card) not in s.cards.ruled_out(card) for card in s.city)
    for square, location in s.uncovered.items():
        assert s.cards.seen_face(s.card_at(square), None) == location.id and square != s.crater


def check_cards(s: DetectivesState) -> None:
    zones = [*s.decks.values(), *s.discards.values(), s.spare_aces, s.spent_queens]
    zones += [zone for each in s.detectives for zone in (each.hand, each.shields, each.stash)]
    cards = [card for zone in zones for card in zone]
    assert Counter(s.cards.faces(cards)) == RESOURCES
    assert all(BACK[s.cards.face(card)] == s.cards.back(card) for card in cards)
    for back, zone in (*s.decks.items(), *s.discards.items()):
        assert all(s.cards.back(card) == back for card in zone)
    zones = [s.perk_deck, s.earned_perks, s.removed_perks, *[each.perks for each in s.detectives]]
    perks = [card for zone in zones for card in zone]
    assert sorted(s.cards.faces(perks)) == sorted(s.content.perks)
