"""Which words can follow in an ability as it is typed, and where its fault lies. It runs in a worker."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from kibitz.abilities import Vocabulary
from kibitz.abilities.checker import Fault
from kibitz.abilities.grammar import stem
from kibitz.abilities.library import MAX_LINES
from kibitz.abilities.parser import Unexpected, parser, spelled, split
from kibitz.engine import Game, Message
from kibitz.text import Translator

SHORTENINGS, MOST_LISTED = 8, 8
_NO_WORD = "\0"


def following(game: Game[Any], line: str) -> list[dict[str, str]]:
    """The words that can stand after the beginning of a line. Verbs come first, with their meanings."""
    words = split(line)
    stop = _stop(game.words, [*words, _NO_WORD])
    if not stop or stop.index < len(words):
        return []
    uses, begins = _uses(game.words), not words or words[-1].lower() in (":", "then", "may")
    expected = ["1" if " " in word else word for word in stop.expected]
    ranked = sorted(expected, key=lambda word: begins and stem(word) not in uses)
    return [{"word": word, "means": uses.get(stem(word), "") * begins} for word in ranked]


def sound_beginning(words: Vocabulary, cell: str) -> str:
    """As much of a cell as reads as whole sentences, so that a card shows what has been typed so far."""
    lines: list[str] = []
    for line in map(split, cell.splitlines()[:MAX_LINES]):
        stop = _stop(words, line) if line else None
        lengths = range(stop.index if stop else len(line), 0, -1)[:SHORTENINGS]
        lines += islice((spelled(line[:n]) for n in lengths if not _stop(words, line[:n])), 1)
    return "\n".join(lines)


def pointed(t: Translator, words: Vocabulary, cell: str, message: str) -> dict[str, Any]:
    """The `span` of the word that a fault names, and with a near miss the cell as it could be `mended`."""
    values = message.values if isinstance(message, Message) else {}
    fault = values.get("fault", message)
    word = str(fault.values.get("word")) if isinstance(fault, Message) else ""
    lines = [(line, _stop(words, split(line[0]))) for line in re.finditer(r"[^\n]*\w[^\n]*", cell)]
    # The parser knows the place of its own faults. The checker names only a word.
    places: list[tuple[re.Match[str], int, Unexpected | None]]
    places = [(line, stop.index, stop) for line, stop in lines if stop and stop.word[:40] == word]
    first = split(word.casefold())[:1]
    for line, stop in lines:
        places += [
            (line, at, None) for at, it in enumerate(split(line[0].casefold())) if [it] == first and not stop
        ]
    if not places:
        return {}
    line, index, stop = places[0]
    spans = [*_spans(line[0])]
    # A page counts in UTF-16.
    span = [
        len(cell[: line.start() + at].encode("utf-16-le")) // 2 for at in spans[min(index, len(spans) - 1)]
    ]
    found: dict[str, Any] = {"span": span}
    if stop and (len(stop.expected) > MOST_LISTED or "text" in values):  # The field itself offers them.
        found["text"] = t("studio-slip" if index < len(spans) else "studio-slip.unfinished", word=word)
        found["text"] += f" {t('studio-slip.nearest', text=values['text'])}" if "text" in values else ""
    if "sentence" in values:
        found["mended"] = f"{cell[: line.start()]}{values['sentence']}{cell[line.end() :]}"
    return found


def _stop(words: Vocabulary, line: list[str]) -> Unexpected | None:
    """Where the parser meets a word that cannot stand there, if it does."""
    try:
        parser(words).parse(line)
    except Fault as fault:
        return fault if isinstance(fault, Unexpected) else None
    return None


def _spans(line: str) -> Iterator[tuple[int, int]]:
    """Where each of a line's words stands. One that `split` respelt is given the place after the last."""
    end, plain = 0, re.sub("[‘’´`ʼ]", "'", line)
    for word in split(line):
        found = re.compile("[:,]" if word == ":" else re.escape(word), re.IGNORECASE).search(plain, end)
        start, end = found.span() if found else (end, min(end + 1, len(line)))
        yield start, end


@cache
def _uses(words: Vocabulary) -> dict[str, str]:
    """For a word with which some pattern begins, what that pattern means."""
    entries = [(role, written, doc) for role, written, doc in words.reference() if role in ("verb", "form")]
    uses: dict[str, str] = {}
    for _, written, doc in entries:
        for pattern in written.split(" / "):
            for first in re.findall(r"[a-z]+", pattern.split()[0]) if pattern[0] not in "<[" else ():
                uses.setdefault(stem(first), doc)
    return uses
