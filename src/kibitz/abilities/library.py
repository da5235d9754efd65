"""The abilities of one set of content: reading their cells, and what the rules look up in them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from kibitz.abilities import common
from kibitz.abilities.checker import Checker, Fault, Place
from kibitz.abilities.sentences import Ability, Phrase, Selector, phrases_in
from kibitz.abilities.vocabulary import CHOOSE_PLAYER, DO, PLAYER, Vocabulary
from kibitz.abilities.wording import describe, step_text, to_its_actor
from kibitz.content import Row, Tables, Words, column
from kibitz.engine import Content, Game, Message, Option, State
from kibitz.text import Translator

MAX_LINES, MAX_SENTENCES = 4, 600  # in a cell; and different ones in a set of content
MAX_SUGGESTIONS, TRIES = 10, 40  # for a set of content; and parses for each
MAX_EXPLAINED = 1000  # words of faulty lines in a set of content, and again of the sentences tried for them
_SMALL_WORDS = (":", "a", "your", "'s", "of", "the", "then", "1", "this turn", "always :")


def ability_column(doc: str) -> Any:
    """A column of sentences, one a line. Content that does not use it is stored as if it did not exist."""
    return column("", doc=doc, lines=True, sparse=True)


def both_filled(one: str, other: str) -> Message:
    """The fault of a row that has a sentence, and also a column that is short for one."""
    return Message("the row has both {one} and {other}; leave one of them empty", one=one, other=other)


@dataclass(frozen=True, kw_only=True)
class AbilityRow(Row):
    """A row of a card that can have abilities."""

    ability: str = ability_column("What it does, in the game’s own words. One ability a line.")
    text: Words = column(Words(), sparse=True, doc="Your own wording. With no ability, nothing enforces it.")


class Library:
    """A game's content holds one, as `abilities`. Every ability goes through `read` or `add`."""

    def __init__(self, game: Game[Any]) -> None:
        self.game, self.die = game, game.words.die
        self.keys: set[str] = set()  # the events and quantities that some card speaks of
        self.about_you: dict[str, bool] = {}  # by key: whether each card speaks only of its own owner
        self.phrases: list[Phrase] = []  # those that an option or a view refers to, by number
        self.numbers: dict[Phrase, int] = {}
        self._theirs: set[Phrase] = set()  # the steps that someone other than "you" carries out
        self._parsed: dict[str, Ability | tuple[str, str]] = {}
        self._sound: set[Any] = set()
        self._suggestions = self._explained = self._tried = 0

    @property
    def words(self) -> Vocabulary:
        words: Vocabulary = self.game.words
        return words

    def read(
        self, tables: Tables, file: str, row: Row, column: str, place: Place, content: Any
    ) -> list[Ability]:
        """The abilities in a cell. Its faults go to `tables`. The words' checks are given `content`."""
        lines = getattr(row, column).splitlines()
        if len(lines) > MAX_LINES:
            tables.error(
                file, Message("a cell may have {n} lines", n=MAX_LINES), line=row.line, column=column
            )
            return []
        found = []
        for line in lines:
            try:
                found.append(self.add(replace(self.understand(line, place, content), face=row.id)))
            except Fault as fault:
                tables.error(file, self._advised(fault, line, place, content), line=row.line, column=column)
        return found

    def understand(self, line: str, place: Place, content: Any) -> Ability:
        """One line, parsed and checked. It raises `Fault`."""
        from kibitz.abilities.parser import parser, split

        words = split(line) or [line]
        if line not in self._parsed:
            if len(self._parsed) >= MAX_SENTENCES:
                raise Fault(words[0], Message("content may have {n} different abilities", n=MAX_SENTENCES))
            try:
                self._parsed[line] = parser(self.words).parse(words, self._explained < MAX_EXPLAINED)
            except Fault as fault:
                self._explained += len(words)
                self._parsed[line] = fault.word, fault.reason
        if isinstance(ability := self._parsed[line], tuple):
            raise Fault(*ability)
        Checker(ability, place, content, self.game, self._sound).check(words[0])
        return ability

    def add(self, ability: Ability) -> Ability:
        """Take in an ability that was put together in Python."""
        self.keys.add(ability.key)
        self.about_you[ability.key] = ability.about_you and self.about_you.get(ability.key, True)
        numbered = [ability.cost] if ability.cost else []
        for part in phrases_in(ability.does):
            if part.word in (common.may, common.either):
                numbered += part.args
            elif part.word in (common.pay, common.lasting):
                numbered.append(part.args[0])
                self.keys.add(part.args[0].word.name)
            elif part.word is common.subject and not part.args[0].is_yours:
                self._theirs.update(phrases_in(part.args[1]))
        for phrase in numbered:
            if self.numbers.setdefault(phrase, len(self.phrases)) == len(self.phrases):
                self.phrases.append(phrase)
        return ability

    def option(self, selector: Selector, thing: Any) -> Option:
        return (self.words.player_option if selector.sort is PLAYER else selector.sort.option)(thing)

    def options(self, s: State[Any, Any]) -> Iterator[Option]:
        """For `Game.all_options`: all that abilities can offer, but for `PASS` and the game's own things."""
        if self._parsed:
            yield from (DO[number] for number in range(len(self.phrases)))
            yield from (
                option
                for seat in s.seats
                if (option := self.words.player_option(seat))[0] == CHOOSE_PLAYER.name
            )

    def label(self, number: int, t: Translator) -> str:
        step = self.phrases[number]
        return step_text(to_its_actor(step) if step in self._theirs else step, t)

    def _advised(self, fault: Fault, line: str, place: Place, content: Any) -> str:
        """A fault, and the nearest whole sentence with its text, so that it cannot pass for another card."""
        from kibitz.abilities.parser import Unexpected, parser, spelled, split

        self._suggestions += 1
        queue = [(split(line), 0)] if self._suggestions <= MAX_SUGGESTIONS else []
        for _ in range(TRIES):
            if not queue or not queue[0][0] or self._tried >= MAX_EXPLAINED:
                break
            words, edits = queue.pop(0)
            self._tried += len(words)
            try:
                ability = parser(self.words).parse(words)
                Checker(ability, place, content, self.game, self._sound).check(words[0])
            except Unexpected as slip:
                if edits < 2:
                    queue += [
                        (mended, edits + 1) for mended in _mended(words, slip.index, slip.expected) if mended
                    ]
            except Fault:
                continue
            else:
                text = describe([ability], Translator(self.game, content=Content({}, None)))
                template = '{fault}. The nearest sentence is "{sentence}", which would print "{text}"'
                return Message(template, fault=str(fault), sentence=spelled(words), text=text)
        return str(fault)


def _mended(words: list[str], at: int, expected: Iterable[str]) -> Iterator[list[str]]:
    """The line with a word respelt, put in or left out, where it went wrong."""
    before, after = words[:at], words[at:]
    expected = ["1" if word == "a number" else word for word in expected]
    for close in get_close_matches(after[0].lower(), expected, 2, 0.65) if after else ():
        yield [*before, close, *after[1:]]
    for small in _SMALL_WORDS:
        if small == "always :" and not after and ":" not in words:
            yield [*small.split(), *words]
        elif small.split()[0] in expected and small != "always :":
            yield [*before, *small.split(), *after]
    if after:
        yield [*before, *after[1:]]
