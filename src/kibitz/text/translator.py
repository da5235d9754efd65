"""Turns a game's ids, asks, options and log lines into sentences."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, wraps
from math import isclose
from typing import Any

from babel import Locale
from babel.lists import format_list

from kibitz.content import Words, load
from kibitz.engine import Content, Game, KibitzError, Kind, Option, cached_property
from kibitz.engine.phrases import Phrase
from kibitz.text.catalogue import catalogue
from kibitz.text.languages import ENGLISH, LANGUAGES

_ITEMS = {
    Kind.SEATS: Kind.SEAT,
    Kind.CARDS: Kind.CARD,
    Kind.FACES: Kind.FACE,
    Kind.SQUARES: Kind.SQUARE,
    Kind.NUMBERS: Kind.NUMBER,
}
_NOT_WORDS = "_id", "_count", "_is_you"
_AS_THEY_ARE = frozenset({str, int, float})


class MissingText(KibitzError, LookupError):
    """A strict translator lacks a message, or an argument that a message uses."""


class Said(str):
    """Text that is not an id."""


class Translator:
    """Plain text in one language, for one table: escape it before it goes into a page.

    A missing message falls back to English and then to the words of its id, unless `strict` is set.
    What is put into a game's sentence is in the game's language too: English, if it lacks the reader's.
    """

    def __init__(
        self,
        game: Game[Any] | None,
        lang: str = ENGLISH,
        content: Content | None = None,
        names: Sequence[str | None] | None = None,
        *,
        strict: bool = False,
    ) -> None:
        self.game, self.strict = game, strict
        self.lang = lang if lang in LANGUAGES or (game and lang in game.languages) else ENGLISH
        self._game_lang = self.lang if game is None or self.lang in game.languages else ENGLISH
        self._content, self._names = content, names or ()
        folder = game.folder / "locales" if game else None
        self._own = catalogue(folder, self.lang)
        self._english = self._own if strict else catalogue(folder, ENGLISH)

    @cached_property
    def content(self) -> Content:
        """The content whose rows give names: the game's own, unless another was given."""
        return self._content or (load(self.game) if self.game else Content({}, None))

    @property
    def faces(self) -> Collection[str]:
        """The ids of the content's rows."""
        return self.content.derived(_row_names).keys()

    def __call__(self, id: str, /, **args: object) -> str:
        """A message, or its attribute: `t("setting-target.help")`. True, False and None arrive as words."""
        source = self._own if self._own.has(id) else self._english
        if not source.has(id):
            if self.strict:
                raise MissingText(f"there is no message {id} in {self.lang}")
            return _readable(id, args)
        if args and not _AS_THEY_ARE.issuperset(map(type, args.values())):
            args = {name: _fluent(arg) for name, arg in args.items()}
        text, fault = source.format(id, tuple(args.items()))
        if fault and self.strict:
            raise MissingText(f"the message {id} in {self.lang} failed: {fault}")
        return text

    def has(self, id: str) -> bool:
        return self._own.has(id) or self._english.has(id)

    def name(self, id: object) -> str:
        """A content row's name, or else the message `name-<id>`."""
        return self._row_name(str(id))

    @cached_property
    def _row_name(self) -> Callable[[str], str]:
        return lru_cache(maxsize=512)(self._name)

    def _name(self, id: str) -> str:
        words = self.content.derived(_row_names).get(id)
        if words is None or (self.lang not in words and self._own.has(f"name-{id}")):
            return self(f"name-{id}")
        return words[self.lang] or _readable(f"name-{id}", {})

    def words(self, texts: Mapping[str, str]) -> str:
        """One of some texts by language, such as an edition's names."""
        return Words(texts)[self.lang]

    def seat(self, seat: int) -> str:
        """A player's name, or `Player 1`."""
        return (self._names[seat] if seat < len(self._names) else None) or self("seat-name", number=seat + 1)

    def join(self, items: Iterable[str]) -> str:
        """`A, B and C`, for one of the game's sentences."""
        return format_list(list(items), locale=_locale(self._game_lang))

    def players(self, seats: Iterable[int]) -> str:
        """Their names, for a sentence that all games share."""
        return format_list([self.seat(seat) for seat in seats], locale=_locale(self.lang))

    def describe(self, face: str) -> str:
        """A card's rules text."""
        return self._game.describe(self.content.built, face, self)

    def line(self, line: Mapping[str, Any]) -> str:
        """A line of `Match.log`."""
        id = f"log-{line['event']}"
        if line["hidden"] and self.has(f"{id}-hidden"):
            id += "-hidden"
        return self(id, **self.arguments(self._game.events[line["event"]], line["args"]))

    def prompt(self, ask: Mapping[str, Any], mine: bool = True, reader: int | None = None) -> str:
        """A view's `ask`, as the question to its seat or as what the seat `reader` is waiting for."""
        name, reader = ask["prompt"], ask["seat"] if mine else reader
        args = {"who": self.seat(ask["seat"]), "who_id": ask["seat"]}
        args |= self.arguments(self._game.prompts[name], ask["args"])
        for param, kind in self._game.prompts[name].params.items():
            if kind is Kind.SEAT:
                args[f"{param}_is_you"] = reader is not None and ask["args"][param] == reader
        if mine:
            return self(f"ask-{name}", **args)
        return self(f"wait-{name}", **args) if self.has(f"wait-{name}") else self("waiting-for", **args)

    def occasion(self, ask: Mapping[str, Any]) -> str:
        """What a window is about, told to no one in particular, or nothing if the game does not say."""
        id, prompt = f"window-{ask['prompt']}", self._game.prompts[ask["prompt"]]
        return self(id, **self.arguments(prompt, ask["args"])) if self.has(id) else ""

    def option(self, option: Option | str) -> str:
        """The label of an option, or of its key."""
        return self._labels(option)

    @cached_property
    def _labels(self) -> Callable[[Option | str], str]:
        return lru_cache(maxsize=512)(self._label)

    def _label(self, option: Option | str) -> str:
        name, *values = option.split() if isinstance(option, str) else option
        verb = self._game.verbs[name]
        args = verb.bind(values)
        if isinstance(option, str):
            args = {param: _from_key(verb.params[param], arg) for param, arg in args.items()}
        if label := getattr(verb, "label", None):
            return self(f"option-{name}", label=label(self, **args))
        return self(f"option-{name}", **self.arguments(verb, args))

    def verdict(self, result: Mapping[str, Any]) -> str:
        """Who won, from a view's `result`."""
        winners = result["winners"]
        if not winners:
            return self("result-draw")
        return self("result-won", who=self.players(winners), count=len(winners))

    def ending(self, result: Mapping[str, Any]) -> str:
        """Why the game ended. The message `end-<reason>` gets `$who`, `$who_count` and `$rounds`."""
        who = self._argument("who", Kind.SEATS, result["winners"])
        return self(f"end-{result['reason']}", rounds=result["rounds"], **who)

    def choice(self, setting: str, value: object) -> str:
        """A setting's value in words."""
        id = f"setting-{setting}.{_fluent(value)}"
        if isinstance(value, bool) and not self.has(id):
            return self("option-yes" if value else "option-no")
        if not str(value).removeprefix("-").isdecimal():
            return self(id)
        id, number = f"setting-{setting}.number", int(str(value))
        return self(id, value=number, position=number + 1) if self.has(id) else str(value)

    def arguments(self, phrase: Phrase, args: Mapping[str, Any]) -> dict[str, Any]:
        """Each parameter in words; also raw as `<name>_id`, and a list's length as `<name>_count`."""
        found: dict[str, Any] = {}
        for name, kind in phrase.params.items():
            found |= self._argument(name, kind, args[name])
        return found

    def _argument(self, name: str, kind: Kind, value: Any) -> dict[str, Any]:
        if kind not in _ITEMS:
            return {name: self._words(kind, value), f"{name}_id": value}
        items = value or ()
        words = [str(self._words(_ITEMS[kind], item)) for item in items]
        return {
            name: ", ".join(words) if kind in (Kind.NUMBERS, Kind.SQUARES) else self.join(words),
            f"{name}_id": " ".join([str(_fluent(item)) for item in items]),
            f"{name}_count": len(items),
        }

    def _words(self, kind: Kind, value: Any) -> Any:
        if kind is Kind.SECRET:
            if isinstance(value, list | tuple):
                return ", ".join([str(self._words(kind, item)) for item in value])
            return "?" if value is None else self.name(value) if isinstance(value, str) else value
        if value is None:
            return self.in_game("unseen-card") if kind is Kind.CARD else ""
        if kind is Kind.SEAT:
            return self.seat(value)
        return self.name(value) if kind in (Kind.CARD, Kind.FACE) else value

    @property
    def in_game(self) -> "Translator":
        """This one, or if the game lacks its language, one for English."""
        if self._game_lang == self.lang:
            return self
        return Translator(self.game, self._game_lang, self._content, self._names)

    @property
    def _game(self) -> Game[Any]:
        if self.game is None:
            raise TypeError("this translator was made without a game")
        return self.game


def cached_by_translator(words: Callable[..., str]) -> Callable[..., str]:
    """A cache for a function whose last argument is a translator. It goes when that, and its content, do."""

    @wraps(words)
    def recall(*args: Any) -> str:
        caches: dict[object, Callable[..., str]] = vars(args[-1]).setdefault("_caches", {})
        if words not in caches:
            caches[words] = lru_cache(maxsize=256)(words)
        return caches[words](*args)

    return recall


def percent(chance: float) -> str:
    """A chance in hundredths. Only what is impossible reads 0, and only what is certain 100."""
    if not chance or isclose(chance, 1, rel_tol=1e-12):
        return "100" if chance else "0"
    return "<1" if chance < 0.01 else ">99" if chance > 0.99 else str(round(100 * chance))


@cache
def _locale(lang: str) -> Locale:
    return Locale.parse(lang if lang in LANGUAGES else ENGLISH)


def _fluent(value: object) -> Hashable:
    if value is None or value is True or value is False:
        return str(value).lower()
    return value if isinstance(value, (int, float)) else str(value)


def _from_key(kind: Kind, word: str | None) -> object:
    if word is None or word == "None":
        return None
    return int(word) if kind in (Kind.SEAT, Kind.NUMBER) and word.lstrip("-").isdecimal() else word


def _readable(id: str, args: Mapping[str, object]) -> str:
    """For a game whose texts are not written yet: `log-took-coin` gives `Took coin: Ada, 2`."""
    name, _, attribute = id.partition(".")
    if attribute == "help":
        return ""
    words = re.sub("[-_]", " ", attribute or re.sub("^(name|option|ask|log|end|setting|bot)-", "", name))
    shown = [str(arg) for key, arg in args.items() if arg != "" and not key.endswith(_NOT_WORDS)]
    return words[:1].upper() + words[1:] + (": " + ", ".join(shown) if shown else "")


def _row_names(content: Content) -> dict[str, Words]:
    names: dict[str, Words] = {}
    for row in content.all_rows:
        if not names.get(row["id"]):
            names[row["id"]] = Words(row["name"])
    return names
