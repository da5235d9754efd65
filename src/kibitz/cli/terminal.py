"""How a game looks in a terminal. Text from a game or a designer is never read as markup."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from kibitz.engine import Kind, Option
from kibitz.text import Translator
from kibitz.text.translator import Said

_LONG_LIST = 12
_REDIRECTED_WIDTH = 160


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for at, title in enumerate(header):
        table.add_column(title, no_wrap=at == 0, style="bold" if at == 0 else "", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console = _console()
    if console.is_terminal:
        console.print(table)
        return
    console.width = max(console.width, _REDIRECTED_WIDTH)
    for line in console.render_lines(table, pad=False):
        print("".join(part.text for part in line).rstrip())


def markdown(text: str) -> None:
    """Formatted on a terminal, and as it is written when the output is redirected."""
    console = _console()
    if not console.is_terminal:
        print(text.rstrip())
        return
    # CommonMark ends bold text at a colon only if a space follows, and Japanese has none.
    spaced = re.sub(r"(?<=[:：]\*\*)(?=\w)", " ", text)
    console.print(Markdown(spaced, hyperlinks=False), width=min(console.width, 100))


class Terminal:
    """Prints the parts of a game in one language."""

    def __init__(self, t: Translator) -> None:
        assert t.game
        self.t, self.game, self.console = t, t.game, _console()
        self._round = 0

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(text, style))

    def log(self, lines: Iterable[Mapping[str, Any]]) -> None:
        for line in lines:
            if line["round"] > self._round:
                self.console.rule(
                    Text(self.t("terminal-round", round=line["round"])), align="left", style="dim"
                )
            self._round = line["round"]
            self.say(f"  {self.t.line(line)}", "italic cyan" if line["private"] else "")

    def board(self, view: Mapping[str, Any]) -> None:
        sketch = self.game.sketch(view, self.t)
        self.say()
        if sketch is None:
            from kibitz.table.default import own_part  # slow to import

            self.say("\n".join(_outline(own_part(view, self.t), view["players"], self.t)))
        else:
            self.console.print(Text.from_ansi(sketch.rstrip()), soft_wrap=True)
        self.say()

    def status(self, view: Mapping[str, Any]) -> None:
        """How the game ended, or whom it waits for."""
        if result := view["result"]:
            self.say(self.t.verdict(result), "bold green")
            self.say(self.t.ending(result))
            for seat, payoff in enumerate(result.get("payoffs", ())):
                self.say(f"{self.t.seat(seat)} · {self.t('table-payoff', payoff=round(payoff, 2))}")
        else:
            self.say(self.t.prompt(view["ask"], mine=False, reader=view["seat"]), "bold")

    def menu(self, prompt: str, options: Sequence[Option]) -> None:
        """The numbered options, with the rules text of each card where it first appears."""
        self.say(prompt, "bold yellow")
        labels = [
            Text.assemble((f"{number:>3} ", "bold"), self.t.option(option))
            for number, option in enumerate(options, 1)
        ]
        if len(options) > _LONG_LIST:
            self.console.print(Columns(labels, column_first=True, padding=(0, 2)))
            return
        table = Table.grid(padding=(0, 2))
        told = set()
        for label, option in zip(labels, options, strict=True):
            face = self._face(option)
            table.add_row(label, Text(self.t.describe(face) if face and face not in told else "", "dim"))
            told.add(face)
        self.console.print(table)

    def card(self, face: str) -> None:
        self.console.print(Text.assemble((self.t.name(face), "bold"), "  ", self.t.describe(face)))

    def _face(self, option: Option) -> str | None:
        kinds = self.game.verbs[option[0]].params.values()
        faces = (arg for kind, arg in zip(kinds, option[1:], strict=False) if kind is Kind.FACE)
        return next((face for face in faces if face in self.t.faces), None)


def _outline(part: Mapping[str, Any], players: int, t: Translator, indent: str = "") -> Iterator[str]:
    """A view as indented lines, for a game that has no sketch of its own."""
    for key, value in part.items():
        label = f"{indent}{t(f'view-{key}') if t.has(f'view-{key}') else _phrase(key, t)}:"
        if isinstance(value, list) and len(value) == players and not indent and not _has_faces(value):
            value = {Said(t.seat(seat)): item for seat, item in enumerate(value)}
        elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
            value = {str(number): item for number, item in enumerate(value, 1)}
        if isinstance(value, dict) and any(isinstance(item, dict | list) for item in value.values()):
            yield label
            yield from _outline(value, players, t, indent + "  ")
        else:
            yield f"{label} {_phrase(value, t)}"


def _has_faces(items: list[Any]) -> bool:
    return any(isinstance(item, str) for item in items) or all(item is None for item in items)


def _phrase(value: object, t: Translator) -> str:
    match value:
        case Said():
            return value
        case bool():
            return t("option-yes" if value else "option-no")
        case str():
            return t.name(value)
        case list() if value:
            return ", ".join("?" if item is None else _phrase(item, t) for item in value)
        case dict() if value:
            return ", ".join(f"{_phrase(key, t)} {_phrase(item, t)}" for key, item in value.items())
        case int() | float():
            return str(value)
    return "–"
