"""How a seat stands, for the game's model. Money is in parts of the target."""

from collections import defaultdict
from functools import lru_cache
from math import log

from kibitz.abilities import Ability, Phrase, common
from kibitz.bots import Features
from kibitz.engine import Seat
from kibitz.titles.unicornio.bots.appraisal import Appraisal
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.schema.components import ACTION, CHARACTER, INFRASTRUCTURE, CardSpec

RISES = ("best rise", "second rise", "third rise", "fourth rise")
MOST_PLAY = 400  # a play that wins has features of its own


def features(s: UnicornioState, seat: Seat) -> Features:
    opinion = Appraisal(s, seat)
    goal, worths, startup = opinion.goal, opinion.worth, s.startups[seat]
    worth, top, deck = worths[seat] / goal, max(worths) / goal, len(s.decks[seat])
    time_left, to_move = max(0.1, 1.1 - top), seat == s.active and not s.acted
    hand = [s.content.specs[face] for face in s.cards.faces(s.hands[seat])]
    rises = sorted([startup.rise_with(spec) / goal for spec in hand if spec.kind != ACTION], reverse=True)
    wins_next = worth + sum(rises[:1]) >= 1
    found = defaultdict[str, float](float, zip(RISES, rises, strict=False))
    found |= {
        "rivals": 1 / (s.players - 1),
        "time left": time_left,
        "worth": worth,
        "worth near the goal": max(0, worth - 0.7),
        "behind": top - worth,
        "at the goal": worth >= 1,
        "wins with a card": wins_next,
        "wins with a card now": wins_next and to_move,
        "wins with two cards": worth + sum(rises[:2]) >= 1,
        "to move": to_move,
        "turns to wait": (seat - s.active - s.acted) % s.players / s.players + (seat in s.skipping),
        "hand": log(1 + len(hand)),
        "workers": startup.counts[CHARACTER],
        "infrastructure": startup.counts[INFRASTRUCTURE],
        "best worker": max([0, *[each.spec.value for each in startup.assets if each.spec.kind == CHARACTER]])
        / goal,
        "deck": deck,
        "deck is short": max(0, 6 + 22 * time_left - deck),
        "deck is ending": 1 / (1 + deck),
        "deck behind": min(0, deck - max([len(s.decks[rival]) for rival in s.rivals(seat)])) / (4 + deck),
        f"ceo {startup.ceo.face}": 1,
        f"ceo {startup.ceo.face}, in time": time_left,
    }
    for spec in hand:
        for name in in_hand(spec):
            found[name] += 1
    for asset in startup.assets:
        if asset.awake and any(asset.spec.in_startup):
            found[f"has {asset.spec.face}"] += time_left
    for each in s.announced:
        spec = s.content.specs[each.face]
        found["announced"] += each.seat == seat
        found["announced rise"] += (
            each.seat == seat and spec.kind != ACTION and startup.rise_with(spec) / goal
        )
        found["aimed at"] += bool(each.target and each.target.seat == seat != each.seat)
    return found | appraised(opinion, hand)


def appraised(opinion: Appraisal, hand: list[CardSpec]) -> dict[str, float]:
    """What the cards would do on this table, by the written advice."""
    seat, goal = opinion.me, opinion.goal
    gains = {spec: max(0, min(MOST_PLAY, opinion.best_play(spec))) / goal for spec in set(hand)}
    plays = sorted([gains[spec] for spec in hand if not spec.lightning], reverse=True)
    at_work = [asset for asset in opinion.s.startups[seat].assets if asset.awake]
    return {
        "best play": sum(plays[:1]),
        "second play": sum(plays[1:2]),
        "later plays": sum(plays[2:5]),
        "best action": max(
            [0, *[gains[spec] for spec in hand if spec.kind == ACTION and not spec.lightning]]
        ),
        "lightning": sum([gains[spec] for spec in hand if spec.lightning]),
        "lasting": sum([opinion.lasting(seat, asset.spec, asset) for asset in at_work]) / goal,
    }


@lru_cache(maxsize=1024)
def in_hand(spec: CardSpec) -> tuple[str, ...]:
    """The card itself; and what it does, which carries over to cards that the model has not met."""
    kind = "lightning" if spec.lightning else ACTION if spec.kind == ACTION else "asset"
    does = [f"can {main_verb(spec.played)}"] if spec.played else []
    return f"holds {spec.face}", f"{kind} in hand", *does


def main_verb(ability: Ability) -> str:
    step: Phrase = ability.does
    while step.word is common.then:
        step = step.args[1]
    if step.word is common.subject:
        return "make rivals " * (not step.args[0].is_yours) + str(step.args[1].word.name)
    return step.word.name
