"""Fluent messages, parsed when first wanted and remembered once formatted."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

SHARED = Path(__file__).parent / "locales"
_BLANK = "\0"
_ENTRY = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")  # and some words that name nothing

Arguments = tuple[tuple[str, Hashable], ...]


def files(folder: Path, lang: str) -> list[Path]:
    """One language's files in a `locales` folder."""
    return [*folder.glob(f"{lang}.ftl"), *sorted(folder.glob(f"{lang}/*.ftl"))]


@cache
def parse(file: Path) -> ast.Resource:
    return FluentParser(with_spans=False).parse(file.read_text("utf-8-sig"))


def ids(resource: ast.Resource) -> set[str]:
    """The ids that can be formatted: `message` and `message.attribute`."""
    found = set()
    for entry in resource.body:
        if isinstance(entry, ast.Message):
            found |= {f"{entry.id.name}.{attribute.id.name}" for attribute in entry.attributes}
            found |= {entry.id.name} if entry.value else set()
    return found


def faults(paths: Iterable[Path]) -> Iterator[str]:
    """What Fluent would pass over in silence: an entry that it cannot parse, or a second of one name."""
    seen = set()
    for path in paths:
        for entry in parse(path).body:
            if isinstance(entry, ast.Junk):
                yield f"{path.name} cannot be parsed at {(entry.content or '').strip()[:60]!r}"
            elif isinstance(entry, ast.Message):
                if entry.id.name in seen:
                    yield f"{path.name} defines {entry.id.name} a second time"
                seen.add(entry.id.name)


@cache
def _sources(file: Path) -> list[tuple[str, str]]:
    """The name and text of each message and term, still unparsed: a page needs few of them."""
    parts = _ENTRY.split(file.read_text("utf-8-sig"))
    return list(zip(parts[1::2], parts[2::2], strict=True))


@cache
def _entry(source: str) -> ast.EntryType:
    return FluentParser(with_spans=False).parse(source).body[0]


class Catalogue:
    """The shared messages of one language, overridden by a game's own."""

    def __init__(self, folder: Path | None, lang: str) -> None:
        self._bundle = FluentBundle([lang, "en"], use_isolating=False)
        shared, own = files(SHARED, lang), files(folder, lang) if folder else []
        if folder and lang != "en" and not any("title" in dict(_sources(file)) for file in own):
            # The game lacks this language. Its cards are in English, so their connecting words are too.
            shared = [file for file in shared if file.stem != "abilities"]
        self._sources: dict[str, tuple[str, ...]] = {}  # by name, the latest first
        for file in shared + own:
            for name, source in _sources(file):
                self._sources[name] = (source, *self._sources.get(name, ()))
        self.has = lru_cache(maxsize=10_000)(self._has)
        self.format = lru_cache(maxsize=10_000)(self._format)
        self._form = lru_cache(maxsize=10_000)(self._resolve)
        self._load = cache(self._load_with_references)
        self._deciding = cache(lambda name: set(_deciding(self._entries([name]))))

    def ids(self, prefix: str = "") -> set[str]:
        """All that can be formatted, and begin so."""
        return ids(self._entries(name for name in self._sources if name.startswith(prefix)))

    def _has(self, id: str) -> bool:
        return id in ids(self._entries([id.partition(".")[0]]))

    def _entries(self, names: Iterable[str]) -> ast.Resource:
        """Of each name, the latest that can be parsed."""
        parsed = (map(_entry, self._sources.get(name, ())) for name in names)
        sound = (next((entry for entry in each if not isinstance(entry, ast.Junk)), None) for each in parsed)
        return ast.Resource(list(filter(None, sound)))

    def _load_with_references(self, name: str) -> None:
        """Give Fluent a message, and all that it may refer to."""
        names = [name]
        for each in names:
            self._bundle.add_resource(self._entries([each]))
            referred = _REFERENCE.findall("".join(self._sources.get(each, ())))
            names += set(referred).difference(names)

    def _format(self, id: str, arguments: Arguments) -> tuple[str, str | None]:
        """A message's text, and what went wrong in it.

        Fluent is slow, and each table has other names. So it gets blanks for texts, which are filled here.
        """
        deciding, texts = self._deciding(id.partition(".")[0]), dict[str, str]()
        if "*" not in deciding:
            texts = {name: value for name, value in arguments if type(value) is str and name not in deciding}
        blanks = tuple(
            [(name, f"{_BLANK}{name}{_BLANK}" if name in texts else value) for name, value in arguments]
        )
        form, fault = self._form(id, blanks)
        parts = form.split(_BLANK)
        parts[1::2] = [texts.get(name, name) for name in parts[1::2]]
        return _one_stop("".join(parts), arguments), fault

    def _resolve(self, id: str, arguments: Arguments) -> tuple[str, str | None]:
        name, _, attribute = id.partition(".")
        self._load(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        return str(text), str(errors[0]) if errors else None


def _deciding(node: object, decides: bool = False) -> Iterator[str]:
    """The variables on which a message's wording depends, and `*` if that is up to another message."""
    if isinstance(node, ast.MessageReference):
        yield "*"
    elif isinstance(node, ast.VariableReference) and decides:
        yield node.id.name
    elif isinstance(node, list):
        for item in node:
            yield from _deciding(item, decides)
    elif isinstance(node, ast.BaseNode):
        for name, part in vars(node).items():
            yield from _deciding(part, decides or name in ("selector", "arguments"))


def _one_stop(text: str, arguments: Arguments) -> str:
    """A name such as `Acme Inc.` or `Eureka!` ends a sentence by itself."""
    for _, value in arguments:
        if isinstance(value, str) and value.endswith((".", "!", "?", "…")) and value.strip(".!?… ,"):
            text = re.sub(rf"(?<={re.escape(value[-40:])})\.(?!\S)", "", text)
    return text


@cache
def catalogue(folder: Path | None, lang: str) -> Catalogue:
    return Catalogue(folder, lang)
