"""The grammar of one vocabulary: productions, which the parser and the test generator both read."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from kibitz.abilities import common
from kibitz.abilities.sentences import Ability, Bound, How, Phrase, Selector, Word
from kibitz.abilities.vocabulary import PLAYER, SHARED, SLOT, Vocabulary

_PIECE = re.compile(r"\{[^}]*\}|[()\[\]|]|[^\s()\[\]|{]+")
_SAME = {"an": "a", "are": "is", "have": "has", "does": "do", "goes": "go", "every": "each", "all": "each"}


class Slot(NamedTuple):
    name: str
    type: str


class Production(NamedTuple):
    symbols: tuple[str | Slot, ...]
    build: Callable[..., Any]  # gets each slot by name, and the words as typed as `typed`
    word: Word | None = None


def stem(word: str) -> str:
    """What plurals and persons have in common: "draws" is "draw", and "cities" is "city"."""
    if word in _SAME or word in ("is", "has", "this", "its", "'s", "plus") or word.endswith("ss"):
        return _SAME.get(word, word)
    return re.sub("ies$", "y", word) if len(word) > 4 and word.endswith("ies") else _singular(word)


def _singular(word: str) -> str:
    return word[:-2] if word.endswith(("ches", "shes", "sses", "xes")) else word.removesuffix("s") or word


def expand(pattern: str) -> list[tuple[str | Slot, ...]]:
    """Every way to write a pattern, the plainest first."""
    return _alternatives(iter(_PIECE.findall(pattern.replace(",", " "))))


def _alternatives(pieces: Iterator[str]) -> list[tuple[str | Slot, ...]]:
    done: list[tuple[str | Slot, ...]] = []
    ways: list[tuple[str | Slot, ...]] = [()]
    for piece in pieces:
        following: list[tuple[str | Slot, ...]]
        if piece in ")]":
            break
        if piece == "|":
            done, ways = done + ways, [()]
            continue
        if piece in "([":
            following = [()] * (piece == "[") + _alternatives(pieces)
        elif slot := SLOT.fullmatch(piece):
            following = [(Slot(slot[1], slot[2] or slot[1]),)]
        else:
            following = [tuple(piece.split("-") if piece != "-" else piece)]
        ways = [way + more for way in ways for more in following]
    return list(dict.fromkeys(done + ways))


class Grammar:
    def __init__(self, words: Vocabulary) -> None:
        self.rules: dict[str, list[Production]] = defaultdict(list)
        self.words = [*SHARED.words.values(), *words.words.values()]
        self._lines()
        self._numbers()
        for word in self.words:
            self._word(word)
        for type, terms in words.term_sets.items():
            for name, pattern in terms.items():
                self.add(type, pattern, partial(lambda name, typed: name, name))
        self.add("holder", "you", lambda typed: Selector(common.you, at=typed[0]))
        self.add("holder", "they", lambda typed: Selector(common.they, at=typed[0]))
        for rule in ("player", "each-player"):
            self.add(rule, "(everyone|everybody)", lambda typed: Selector(common.player, at=typed[0]))
        self._drop_the_impossible()

    def add(self, rule: str, pattern: str, build: Callable[..., Any], word: Word | None = None) -> None:
        self.rules[rule] += [Production(symbols, build, word) for symbols in expand(pattern)]

    def same(self, rule: str, *others: str) -> None:
        for other in others:
            self.add(rule, f"{{it:{other}}}", lambda it, typed: it)

    def _lines(self) -> None:
        add = self.add
        add("line", "{does:steps}", partial(_ability, "played"))
        add("line", "once (a|per|each) turn : {does:steps}", partial(_ability, "once-a-turn"))
        add("line", "once (a|per) game : {does:steps}", partial(_ability, "once-a-game"))
        add("line", "(when|whenever) {given:event} : {does:steps}", partial(_ability, "when"))
        add("line", "at {given:moment} : {does:steps}", partial(_ability, "when"))
        add("line", "{limit} : {does:steps}", partial(_ability, "once-a-turn"))
        add(
            "line",
            "{limit} [:] (when {given:event}|at {given:moment}) : {does:steps}",
            partial(_ability, "when"),
        )
        add("line", "always : {does:quantity}", partial(_ability, "always"))
        add("line", "while {given:condition} : {does:quantity}", partial(_ability, "always"))
        self.same("steps", "step")
        self.same("step", "verb")
        self.same("costs", "cost")
        self.same("condition", "one-condition")
        add("ranges", "{first:range} [; {rest:ranges}]", lambda first, typed, rest=(): (first, *rest))
        add(
            "range",
            "[on] {low:number} [(-|to) {high:number}] [:] {does:steps}",
            lambda low, does, typed, high=None: (low, low if high is None else high, does),
        )

    def _numbers(self) -> None:
        add = self.add
        self.same("number", "NUMBER")
        self.same("term", "number")
        add("term", "a", lambda typed: 1)
        self.same("addend", "term")
        self.same("amount", "addend")
        add("bound", "(at least {n:number}|{n:number} or more)", lambda n, typed: Bound(n))
        add("bound", "(at most {n:number}|{n:number} or (less|fewer))", lambda n, typed: Bound(0, n))
        add("bound", "more than {n:number}", lambda n, typed: Bound(n + 1))
        add("bound", "(less|fewer) than {n:number}", lambda n, typed: Bound(0, n - 1))
        add("bound", "exactly {n:number}", lambda n, typed: Bound(n, n))
        add("bound", "no", lambda typed: Bound(0, 0))
        add("bound", "a", lambda typed: Bound(1))
        add("how", "(a|any)", lambda typed: ("a", 1))
        add("how", "each [of [the]]", lambda typed: ("each", 1))
        add("how", "{n:number} [of [a|the]]", lambda n, typed: ("a", n))
        add("how", "up to {n:number} [of [a|the]]", lambda n, typed: ("up-to", n))
        add("how", "(a|{n:number}) random", lambda typed, n=1: ("random", n))
        add("owner", "your", lambda typed: Selector(common.you, at=typed[0]))
        add("owner", "(their|that player 's)", lambda typed: Selector(common.they, at=typed[0]))
        self.same("whose", "owner")
        add("whose", "(a|any) {it:possessive}", lambda it, typed: replace(it, how="a"))
        add("whose", "(each|the) {it:possessive}", lambda it, typed: it)

    def _word(self, word: Word) -> None:
        if word.role == "noun":
            return self._noun(word)
        if word.role == "pronoun":
            for pattern in word.patterns:
                for sort in word.sorts:
                    self.add(sort.name, pattern, lambda typed: Selector(word, at=" ".join(typed)), word)
            return None
        rule = (
            f"{word.role}-{word.sorts[0].name}"
            if word.sorts
            else _RULES.get(word.name, _ROLES.get(word.role))
        )
        scaled = word.role in ("verb", "quantity") and {"amount", "change"} & {*word.slots.values()}
        for pattern in word.patterns:
            self.add(rule or word.role, pattern, partial(_phrase, word), word)
            if scaled:
                self.add(word.role, f"({pattern}) (for each|per) {{per:count}}", partial(_phrase, word), word)
        return None

    def _noun(self, noun: Word) -> None:
        add, name, is_player = self.add, noun.name, noun.sorts[-1] is PLAYER
        for role in ("adjective", "filter", "order"):
            self.same(f"{role}-of-{name}", *(f"{role}-{sort.name}" for sort in noun.sorts))
        head, bare = f"head-{name}", f"bare-{name}"
        for pattern in noun.patterns:
            add(head, f"({pattern})" + " [card]" * (not is_player), partial(_head, noun), noun)
        add(head, f"{{test:adjective-of-{name}}} {{it:{head}}}", _before)
        self.same(bare, head)
        add(bare, f"{{it:{bare}}} {{test:filter-of-{name}}}", _after)
        whose = "" if is_player else "[{whose:owner}|{whose:possessive}]"
        rest = f"{whose} [{{order:order-of-{name}}}] {{it:{bare}}}"
        add(f"selector-{name}", f"[{{how}}|the] {rest}", _selector)
        for sort in noun.sorts:
            self.same(sort.name, f"selector-{name}")
        if not noun.sorts[-1].countable:
            return
        add("counted", f"{whose} {{it:{bare}}}", lambda it, typed, whose=None: replace(it, whose=whose))
        if is_player:
            add("possessive", f"{{it:{head}}} 's", lambda it, typed: it)
            add("each-player", f"each {{it:{bare}}}", lambda it, typed: it)
        else:
            self.same("things", bare)
            add(
                "counted",
                f"{{it:{bare}}} {{whose:holder}} has",
                lambda it, whose, typed: replace(it, whose=whose),
            )

    def _drop_the_impossible(self) -> None:
        """A game with no costs has no "pay", and so on."""
        possible, size = {"NUMBER"}, 0

        def works(production: Production) -> bool:
            return all(isinstance(symbol, str) or symbol.type in possible for symbol in production.symbols)

        while size < len(possible):
            size = len(possible)
            possible |= {rule for rule, ways in self.rules.items() if any(map(works, ways))}
        self.rules = {
            rule: list(filter(works, ways)) for rule, ways in self.rules.items() if rule in possible
        }


_ROLES = {"form": "step", "condition": "one-condition", "conditions": "condition"}
_RULES = {"then": "steps", "die": "term", "that-many": "term", "for-each": "addend"}


@cache
def grammar(words: Vocabulary) -> Grammar:
    return Grammar(words)


def _ability(
    timing: Any, does: Phrase, typed: list[str], given: Phrase | None = None, limit: Phrase | None = None
) -> Ability:
    if does.word is common.pay and does.at.lower() == "pay":
        return Ability(does.args[1], timing, given, does.args[0], limit=limit)
    return Ability(does, timing, given, limit=limit)


def _phrase(word: Word, typed: list[str], per: Phrase | None = None, **slots: Any) -> Phrase:
    if word is common.then:
        return sequence(slots["first"], slots["second"])
    you_may = word is common.subject and slots["who"].noun is common.you and slots["does"].word is common.may
    if you_may and (offer := slots["does"].args[0]).word is common.pay:  # which is optional in itself
        return Phrase(common.pay, offer.args, slots["who"].at)
    if per:
        name = next(name for name, type in word.slots.items() if type in ("amount", "change"))
        slots[name] = _times(slots.get(name, 1), per)
    either = word.role == "verb" and any("your|their" in pattern for pattern in word.patterns)
    says = tuple(each for each in typed if either and each.lower() in ("your", "their"))
    at = " ".join(typed if word.role == "adjective" else typed[:1])
    return Phrase(word, tuple(slots.get(name) for name in word.slots), at, says)


def _times(amount: Any, count: Phrase) -> Phrase:
    """A "for each" at the end of a step belongs to the last term of its amount."""
    if isinstance(amount, Phrase) and amount.word in (common.more, common.less, common.plus):
        return Phrase(amount.word, (*amount.args[:-1], _times(amount.args[-1], count)), amount.at)
    return Phrase(common.for_each, (amount, count), "for each")


def sequence(first: Phrase, second: Phrase) -> Phrase:
    """One step and then another. What follows "each …:", "pay …:" or a die's last range is part of it."""
    word, args = first.word, first.args
    if word in (common.each, common.pay, common.then):
        return Phrase(word, (args[0], sequence(args[1], second)), first.at)
    if word is common.roll_a_die:
        *others, (low, high, last) = args[0]
        return Phrase(word, ((*others, (low, high, sequence(last, second))),), first.at)
    return Phrase(common.then, (first, second), "then")


def _head(noun: Word, typed: list[str]) -> Selector:
    return Selector(noun, at=" ".join(typed))


def _before(test: Phrase, it: Selector, typed: list[str]) -> Selector:
    return replace(it, filters=(test, *it.filters))


def _after(it: Selector, test: Phrase, typed: list[str]) -> Selector:
    return replace(it, filters=(*it.filters, test))


def _selector(
    it: Selector,
    typed: list[str],
    how: tuple[How, int] | None = None,
    whose: Selector | None = None,
    order: Phrase | None = None,
) -> Selector:
    """With no number, "your workers" and "the cheapest worker" are all that fit, and "your worker" is one."""
    plural = it.at.lower().endswith("s") and not it.at.lower().endswith("ss")
    plural |= it.noun.mass and whose is not None and not it.at.lower().endswith("card")
    way, count = how or ("each" if order or plural or it.noun.definite else "a", 1)
    if order and count == 1 and (whose is None or whose.noun.role == "pronoun"):
        way = "each"
    elif order and not how and whose and not whose.noun.definite:
        way = "a"
    return replace(it, how=way, count=count, whose=whose, order=order.word if order else None)
