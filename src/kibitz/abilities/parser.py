"""From a line of text to an ability. Only this module imports Lark."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Tree, UnexpectedEOF, UnexpectedToken
from lark.lexer import Lexer

from kibitz.abilities.checker import Fault
from kibitz.abilities.grammar import Production, Slot, grammar, stem
from kibitz.abilities.sentences import Ability
from kibitz.abilities.vocabulary import Vocabulary
from kibitz.engine import Message

MAX_WORDS, MAX_NUMBER = 60, 5000
_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBERS = {name: number for number, name in enumerate(_NAMES)}
_TOKEN = re.compile(r"'s\b|[0-9]+|[^\W\d_]+|\S")
_OPENERS = {"when", "whenever", "at", "while", "always", "if", "once", "twice"}


class Unexpected(Fault):
    """The word at `index` cannot stand there, and one of `expected` could."""

    def __init__(self, words: list[str], index: int, expected: list[str]) -> None:
        self.index, self.expected = index, expected
        shown = ", ".join("1, 2, 3…" if " " in word else repr(word) for word in expected[:40])
        if index == len(words):
            template = "the line stops after it, and could go on with {shown}"
        elif not index:
            template = "it cannot stand at the start, where there could be {shown}"
        elif expected:
            template = "it cannot stand after {before!r}, where there could be {shown}"
        else:
            template = "the line should end after {before!r}"
        before = spelled(words[max(0, index - 3) : index])
        reason = Message(template, before=before, shown=shown + ", …" * (len(expected) > 40))
        super().__init__(words[min(index, len(words) - 1)], reason)


def split(line: str) -> list[str]:
    """A line's words and marks. A sentence's full stop and the hyphens in words make no difference."""
    line = re.sub("[‘’´`ʼ]", "'", unicodedata.normalize("NFKC", line.replace("´", "'"))).strip().rstrip(".")
    line = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", re.sub("[–—−]", "-", line))
    line = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", re.sub(r"(?<=[sS])'(?![sS]\b)", "'s", line))
    line = re.sub(r"\.(?=\s+then\b)", "", re.sub("'S\\b", "'s", line), flags=re.IGNORECASE)
    return [*_without_commas(_TOKEN.findall(line))]


def _without_commas(words: list[str]) -> Iterator[str]:
    """A comma that ends a "when …" or an "if …", as on a printed card, is its colon. Others are dropped."""
    last, is_open = ":", False
    for word, following in pairwise([*words, ""]):
        if word == ",":
            if not is_open or following.lower() in ("and", ":"):
                continue
            word = ":"
        begins = last in (":", "then", "otherwise") and word.lower() in _OPENERS
        last, is_open = word.lower(), begins or (is_open and word != ":")
        yield word


def spelled(words: list[str]) -> str:
    text = re.sub(r"(?:(?<!s)s(?= 's))? ('s|[:;])", r"\1", " ".join(words)).replace(" - ", "-")
    return re.sub(" (then|otherwise)", r", \1", text)


class _Given(Lexer):
    """The words are split and looked up before Lark sees them."""

    def __init__(self, conf: Any) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from tokens


class _Predictions:
    """Lark predicts a symbol's rules anew for each item that waits for it. This gives them once a word.

    It stands in for a table that is private to Lark. A test holds its trees to those of a plain `Lark.parse`.
    """

    def __init__(self, predictions: dict[Any, list[Any]], rules: set[int]) -> None:
        self.predictions, self.rules = predictions, rules  # the rules to try, by `id`
        self.next_word()

    def next_word(self) -> None:
        self.left, self.asked = set(self.rules), set[str]()

    def __getitem__(self, symbol: Any) -> list[Any]:
        if symbol.name in self.asked:
            return []
        self.asked.add(symbol.name)
        found = [rule for rule in self.predictions[symbol] if id(rule) in self.left]
        self.left.difference_update(map(id, found))
        return found

    def along(self, tokens: list[Token]) -> Iterator[Token]:
        for token in tokens:
            yield token
            self.next_word()


class Parser:
    def __init__(self, words: Vocabulary) -> None:
        rules = grammar(words).rules
        names = {rule: f"r{number}" for number, rule in enumerate(rules)} | {"NUMBER": "NUMBER"}
        self.terminals: dict[str, str] = {}  # by stem
        self.spellings = {"NUMBER": "a number"}  # by terminal
        self.productions: dict[str, Production] = {}
        text = []
        for rule, productions in rules.items():
            ways: dict[str, Production] = {}
            for production in productions:
                symbols = [
                    names[one.type] if isinstance(one, Slot) else self._terminal(one)
                    for one in production.symbols
                ]
                ways.setdefault(" ".join(symbols), production)
            aliases = {way: f"p{len(self.productions) + number}" for number, way in enumerate(ways)}
            self.productions |= {aliases[way]: production for way, production in ways.items()}
            text.append(f"{names[rule]}: " + "\n | ".join(f"{way} -> {aliases[way]}" for way in ways))
        text.append("%declare " + " ".join(self.spellings))
        self.lark = Lark("\n".join(text), start=names["line"], parser="earley", lexer=_Given)
        self._symbols = [(rule, {symbol.name for symbol in rule.expansion}) for rule in self.lark.rules]
        self._parse = lru_cache(maxsize=2000)(self._read)

    def _terminal(self, word: str) -> str:
        terminal = self.terminals.setdefault(stem(word), f"T{len(self.terminals)}")
        self.spellings.setdefault(terminal, word)
        return terminal

    def parse(self, words: list[str], explain: bool = True) -> Ability:
        """It raises `Fault`, which is slow if it must `explain`. Sound lines are remembered."""
        return self._parse(tuple(words), explain)

    def _read(self, line: tuple[str, ...], explain: bool) -> Ability:
        words = list(line)
        if len(words) > MAX_WORDS:
            rule = Message("a line may have {n} words and marks, and this is one more", n=MAX_WORDS)
            raise Fault(words[MAX_WORDS], rule)
        tokens = [self._token(word, index) for index, word in enumerate(words)]
        with suppress(UnexpectedToken, UnexpectedEOF):  # Only the whole grammar knows what could stand there.
            return self._build_line(self._tree(self._fitting(tokens), tokens))
        if not explain:
            raise Fault(words[0], "this line cannot be read either; mend those above it to learn why")
        try:
            return self._build_line(self._tree(set(map(id, self.lark.rules)), tokens))
        except (UnexpectedToken, UnexpectedEOF) as error:
            index = error.token.start_pos if isinstance(error, UnexpectedToken) else len(words)
            expected = sorted({self.spellings[terminal] for terminal in error.expected})
            raise Unexpected(words, index or 0, expected) from None

    def _fitting(self, tokens: list[Token]) -> set[int]:
        """The rules that these words could make up. To try only those is many times faster."""
        possible, rules, size = {token.type for token in tokens}, set[int](), 0
        absent = self.spellings.keys() - possible
        near = [(rule, symbols) for rule, symbols in self._symbols if absent.isdisjoint(symbols)]
        while size < len(possible):
            size = len(possible)
            for rule, symbols in near:
                if symbols <= possible:
                    possible.add(rule.origin.name)
                    rules.add(id(rule))
        return rules

    def _tree(self, rules: set[int], tokens: list[Token]) -> Any:
        lark: Any = copy(self.lark.parser)
        lark.parser = earley = copy(lark.parser)
        earley.predictions = _Predictions(earley.predictions, rules)
        return lark.parse(earley.predictions.along(tokens))

    def _build_line(self, tree: Tree[Token]) -> Ability:
        ability: Ability = self._build(tree)
        return ability

    def _token(self, word: str, index: int) -> Token:
        folded = word.casefold()
        if word.isascii() and word.isdecimal() and (len(word) > 9 or int(word) > MAX_NUMBER):
            raise Fault(word, Message("a number may be at most {n}", n=MAX_NUMBER))
        if folded in NUMBERS or (word.isascii() and word.isdecimal()):
            return Token("NUMBER", str(NUMBERS.get(folded, word)), index)
        return Token(self.terminals.get(stem(folded), "UNKNOWN"), word, index)

    def _build(self, tree: Tree[Token] | Token) -> Any:
        if isinstance(tree, Token):
            return int(tree)
        production = self.productions[tree.data]
        pairs = list(zip(production.symbols, tree.children, strict=True))
        slots = {symbol.name: self._build(child) for symbol, child in pairs if isinstance(symbol, Slot)}
        return production.build(
            typed=[str(child) for symbol, child in pairs if isinstance(symbol, str)], **slots
        )


@cache
def parser(words: Vocabulary) -> Parser:
    return Parser(words)
