"""Positions in a few lines. Seat 0 begins, and nothing is held or in play unless a test says so."""

import copy
from functools import cache

from kibitz.content import from_rows, load
from kibitz.testing import keys, position, settle
from kibitz.titles.unicornio import GAME
from kibitz.titles.unicornio.rules.quantities import valuations
from kibitz.titles.unicornio.rules.startups import Asset, Startup

# The usual CEO is a character of the tests' own, with no power to get in the way.
NOBODY = {"id": "nobody", "name": {"en": "Nobody"}, "category": "bisnes", "value": 40}


def changed(**edits):
    """The game's content and NOBODY, with some cells changed: `changed(tax_audit={"amount": 3})`."""
    rows = copy.deepcopy(load(GAME).rows)
    plain = next(row for row in rows["characters.csv"] if row["id"] == "uncle")
    rows["characters.csv"].append(plain | {"power": None, "power_amount": 0, "power_burn": 0} | NOBODY)
    for file in rows.values():
        for row in file:
            row.update(edits.get(row["id"].replace("-", "_"), {}))
    return from_rows(GAME, rows)


@cache
def usual():
    return changed()


def table(*seats, event=None, content=None, **settings):
    """A match with one dict for each seat, of `ceo`, `hand`, `cards`, `discards`, `top` and `deck`.

    All but `deck` are ids with spaces between; `top` is drawn first to last. `deck` is how many cards
    the deck holds, 30 unless given: the rest are buried. `event` is the only event that can strike.
    """
    seats = [*seats, {}, {}][: max(2, len(seats))]
    if event:
        others = {row["id"].replace("-", "_"): {"copies": 0} for row in usual().rows["events.csv"]}
        content, settings = changed(**others | {event.replace("-", "_"): {}}), settings | {"awesomic": True}

    def arrange(s):
        for seat, wanted in enumerate(seats):
            _arrange_seat(s, seat, **wanted)

    settings = {"first_player": 0} | settings
    return position(GAME, arrange, players=len(seats), settings=settings, content=content or usual())


def _arrange_seat(s, seat, ceo="nobody", hand="", cards="", discards="", top="", deck=30):
    box, specs, move = s.buried[seat], s.content.specs, s.cards.move
    for zone in (s.decks[seat], s.hands[seat], s.in_play):
        for card in [card for card in zone if s.cards.back(card) == f"deck-{seat}"]:
            move(card, zone, box)
    s.cards.shuffle(box)
    s.cards.take(ceo, box, s.in_play)
    s.startups[seat] = Startup.founded(seat, specs[ceo], s.settings.ceo_counts)
    for face in cards.split():
        s.startups[seat] = s.startups[seat].plus(Asset(s.cards.take(face, box, s.in_play), specs[face], seat))
    for faces, zone in ((hand, s.hands[seat]), (discards, s.discards[seat])):
        for face in faces.split():
            s.cards.take(face, box, zone)
    for face in reversed(top.split()):
        s.cards.take(face, box, s.decks[seat])
    # Lightning goes in last, and so lies deepest: a card drawn by the way does not change a window.
    for card in sorted(box, key=lambda card: (s.cards.face(card) in s.content.lightning, s.cards.face(card))):
        if len(s.decks[seat]) < deck:
            move(card, box, s.decks[seat], bottom=True)


def turn(match, *choices):
    """Make these choices, and pass in every window that follows."""
    for choice in choices:
        if str(choice) not in keys(match):
            settle(match)
        match.choose(choice)
    return settle(match)


def asked(match):
    return match.seat, match.ask.prompt.name


def worth(match):
    return valuations(match.state)


def cards_of(match, seat):
    return " ".join(asset.spec.face for asset in match.state.startups[seat].assets)


def hand(match, seat):
    return sorted(match.state.cards.faces(match.state.hands[seat]))


def pile(match, seat):
    return " ".join(match.state.cards.faces(match.state.discards[seat]))


def told(match, event):
    return [tuple(line["args"].values()) for line in match.log(None) if line["event"] == event]


def sizes(match):
    """How many cards each seat has in the hand, and in the deck."""
    return [(len(match.state.hands[seat]), len(match.state.decks[seat])) for seat in range(match.players)]
