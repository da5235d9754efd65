"""What the grammar allows and could never happen, or would not do what it says."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kibitz.abilities import common, traits
from kibitz.abilities.sentences import (
    Ability,
    Bound,
    Phrase,
    Selector,
    Sort,
    Timing,
    Use,
    Word,
    phrases_in,
    walk,
)
from kibitz.abilities.vocabulary import PLAYER
from kibitz.engine import Game, Message

MAX_DEPTH, MAX_PICKS, MAX_COUNTS = 4, 10, 3
_NEEDS = {
    "they": "no player has been named before it",
    "it": "nothing of this kind has been named before it",
    "many": "nothing has been counted before it",
    "this": "this kind of card is never in play",
}
_TIMINGS = {"played": "no timing", "when": "'when' or 'at'", "always": "'always' or 'while'"}
_COUNTS = (common.for_each, common.owning, common.owns)


class Fault(Exception):
    """What is wrong with a line, and at which word."""

    def __init__(self, word: str, reason: str) -> None:
        if not isinstance(reason, Message):
            reason = Message(reason.replace("{", "{{").replace("}", "}}"))
        super().__init__(Message("at {word!r}: {reason}", word=word[:40], reason=reason))
        self.word, self.reason = word, reason


@dataclass(frozen=True)
class Place:
    """A kind of card, as far as its abilities go."""

    name: str  # with its article: "an action"
    timings: tuple[Timing, ...] = ("played", "once-a-turn", "once-a-game", "when", "always")
    this: str = ""  # the sort of thing that such a card is in play, if it is
    forbids: Callable[[Word, Ability], str | None] = lambda word, ability: None  # why a word cannot be here

    def timing_rule(self) -> Message:
        if self.timings == ("played",):
            return Message("a line on {place} can only have no timing", place=self.name)
        allowed = [_TIMINGS.get(each, repr(each.replace("-", " "))) for each in self.timings]
        return Message(
            "a line on {place} can only have {allowed}",
            place=self.name,
            allowed=", or ".join(allowed),
            words=", ".join(each for each in allowed if each.startswith("'")).replace(" or ", ", "),
            bare="yes" if "played" in self.timings else "no",
        )


class Checker:
    """Goes through one ability in the order in which it happens, knowing what has been named so far."""

    def __init__(
        self, ability: Ability, place: Place, content: Any, game: Game[Any], sound: set[Any]
    ) -> None:
        """`sound` keeps the parts that have passed the checks that go through all the content."""
        self.sound = sound
        self.ability, self.place, self.content, self.die = ability, place, content, game.words.die
        self.single_players = ("own", "rival") if max(game.players) == 2 else ("own",)
        self.actor_is_you = True
        self.named = {"this", f"this {place.this}"} if place.this else set()

    def check(self, first_word: str) -> None:
        ability = self.ability
        if ability.timing not in self.place.timings:
            raise Fault(first_word, self.place.timing_rule())
        counts = [part for part in phrases_in(ability) if part.word in _COUNTS]
        if len(counts) > MAX_COUNTS:
            raise Fault(
                counts[-1].at or "for each", Message("a line may count things {n} times", n=MAX_COUNTS)
            )
        for part in (ability.limit, ability.given, ability.cost, ability.does):
            if part:
                self.phrase(part, 0)

    def phrase(self, phrase: Phrase, depth: int) -> None:
        word, at = phrase.word, phrase.at or next((part.at for part in walk(phrase) if part.at), "")
        if depth > MAX_DEPTH:
            raise Fault(at, Message("steps may be nested {n} deep", n=MAX_DEPTH))
        self.word(word, at)
        if word.check and phrase not in self.sound:
            if reason := word.check(self.content, *phrase.args):
                raise Fault(at, reason)
            self.sound.add(phrase)
        if word is common.die and self.ability.timing == "always":
            raise Fault("die", "what always holds cannot depend on a roll")
        if word is common.both and _kind(phrase.args[0]) in map(_kind, phrases_in(phrase.args[1])):
            raise Fault(phrase.args[0].at, "a cost is named twice; add the two together")
        if word is common.roll_a_die:
            self.ranges(phrase.args[0], depth)
        if word.elsewhere:
            self.elsewhere(phrase, at)
        if word is common.and_:
            self.together([each for each in phrases_in(phrase) if each.word.role == "condition"])
        for said in phrase.says:
            if (said.lower() == "your") != self.actor_is_you:
                template = "whoever does this uses only what is their own, so say {word!r}"
                raise Fault(said, Message(template, word="your" if self.actor_is_you else "their"))
        if word in (common.subject, common.each):
            self.actor_is_you = word is common.each or phrase.args[0].is_yours
        for index in phrase.selectors:
            self.selector(phrase.args[index], phrase)
            _agree(traits.claims(phrase.args[index]) + traits.demands(phrase, index), word.role == "event")
        branches = word in (common.either, common.if_)
        before, after = set(self.named), []
        for index, (type, arg) in enumerate(zip(word.slots.values(), phrase.args, strict=True)):
            if isinstance(arg, Phrase):
                nested = arg.word.role in ("form", "verb") and word not in (common.then, common.subject)
                self.phrase(arg, depth + nested)
            elif isinstance(arg, Selector) and index not in phrase.selectors:
                self.selector(arg, None)
            elif isinstance(arg, Bound) and (arg == Bound() or (arg.high or 0) < 0):
                raise Fault(at, "this is so of every number, or of none")
            elif arg == 0 and type in ("amount", "term", "addend", "number"):
                raise Fault("0", "with 0 it would do nothing")
            if branches and type == "step":
                after.append(self.named)
                self.named = set(before)
        self.actor_is_you |= word is common.subject
        if branches:
            self.named = set.intersection(*after)
        counts = word.counts or phrase.selectors or "amount" in word.slots.values()
        if word.role == "event" or (word.role in ("verb", "cost") and counts):
            self.named.add("many")

    def elsewhere(self, phrase: Phrase, at: str) -> None:
        *others, last = [phrase.args[index] for index in phrase.selectors]
        side = traits.side(last)
        if phrase.word.role == "event":
            if others and side in self.single_players and side == traits.side(others[0]):
                raise Fault(at, "this happens only between two players, and both of these are one player's")
        elif self.actor_is_you and (side == "own" or last.noun.needs == "this"):
            raise Fault(at, "you cannot do this to yourself, or to what is yours")

    def together(self, conditions: list[Phrase]) -> None:
        """Conditions that are joined by "and" must agree about what a pronoun means."""
        said: dict[Word, list[traits.Claim]] = {}
        for condition in conditions:
            for index in condition.selectors:
                if (noun := condition.args[index].noun).role == "pronoun":
                    said.setdefault(noun, []).extend(traits.demands(condition, index))
                    _agree(said[noun])

    def ranges(self, ranges: common.Ranges, depth: int) -> None:
        before, last = self.named | {"many"}, 0
        for low, high, step in ranges:
            if not last < low <= high <= self.die:
                rule = Message("the ranges must rise, from 1 to {n}", n=self.die)
                raise Fault(str(low if low <= last else high), rule)
            self.named, last = set(before), high
            self.phrase(step, depth + 1)
        self.named = before

    def word(self, word: Word, at: str) -> None:
        if reason := self.place.forbids(word, self.ability):
            raise Fault(at, reason)
        if word.needs and word.needs not in self.named:
            raise Fault(at, _NEEDS[word.needs])

    def selector(self, selector: Selector, phrase: Phrase | None) -> None:
        noun, role = selector.noun, phrase.word.role if phrase else "count"
        self.word(noun, selector.at)
        if noun.needs in ("it", "this") and phrase:
            wanted = list(phrase.word.slots.values())[phrase.args.index(selector)]
            if noun.needs == "it" and f"it {selector.sort.name}" not in self.named:
                raise Fault(selector.at, _NEEDS["it"])
            if not {f"{noun.needs} {wanted}"} & self.named and wanted != selector.sort.name:
                raise Fault(selector.at, Message("it is not sure to be a {sort}", sort=wanted))
        if selector.whose:
            self.selector(selector.whose, None)
        for test in selector.filters:
            self.phrase(test, 0)
        _agree(traits.claims(selector))
        if not 1 <= selector.count <= MAX_PICKS:
            raise Fault(str(selector.count), Message("from 1 to {n} things can be selected", n=MAX_PICKS))
        if selector.order and selector.count > 1:
            raise Fault(str(selector.count), "only one thing is first in an order")
        acts = role in ("verb", "cost", "form") or (role == "quantity" and self.ability.timing != "always")
        if not acts and (selector.count > 1 or selector.how in ("random", "up-to")):
            raise Fault(selector.at, "nothing is chosen here, so say 'a' or 'each'")
        if not acts and selector.chosen and role in ("quantity", "count") and phrase:
            raise Fault(selector.at, "nothing is chosen here, so say 'each'")
        self.printed(selector)
        if (
            phrase
            and role not in ("condition", "count", "filter")
            and not (noun.definite and noun.role == "pronoun")
        ):
            if selector.sort is not PLAYER:
                kept = {name for name in self.named if not name.startswith("it ")}
                kinds = noun.sorts if noun.role == "noun" else noun.sorts[-1:]
                if noun.needs != "it":
                    self.named = kept | {"it", *(f"it {sort.name}" for sort in kinds)}
            is_owned = selector.sort.owner is not Sort.owner
            if is_owned and not selector.is_yours and noun.needs != "this":
                self.named.add("they")

    def printed(self, selector: Selector) -> None:
        """A selector must match something in the content."""
        if selector.sort.printed is None or selector.noun.role != "noun" or selector in self.sound:
            return
        use, things = Use(0, self.ability), selector.sort.printed(self.content, selector.noun.name)
        tests = [test for test in selector.filters if test.word.printed]
        if not any(all(test.word.does(None, use, thing, *test.args) for test in tests) for thing in things):
            raise Fault(
                tests[-1].at or selector.at if tests else selector.at, "nothing in the content matches"
            )
        self.sound.add(selector)


def _agree(said: list[traits.Claim], afterwards: bool = False) -> None:
    if words := traits.clash(said):
        at, other = words
        if other is None:
            raise Fault(at, "this can never be so")
        if afterwards:
            raise Fault(at, Message("once this has happened, {other!r} never holds", other=other))
        raise Fault(at, Message("this and {other!r} rule each other out", other=other))


def _kind(cost: Phrase) -> tuple[Any, ...]:
    """Coal and ore are different costs, though one word takes both."""
    return cost.word, *(arg for arg in cost.args if isinstance(arg, str))
