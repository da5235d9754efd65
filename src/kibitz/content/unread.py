"""Rows with a bad cell, and what they might have been meant to be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kibitz.content.rows import Column, Row, Words

MOST_GUESSES = 64


@dataclass(frozen=True)
class Unread:
    """`values` has one value for each cell that was read, and the guesses for each that was not."""

    file: str
    row_type: type[Row]
    line: int
    values: Mapping[str, Sequence[Any]]

    @property
    def guesses(self) -> int:
        return min(MOST_GUESSES, max(map(len, self.values.values())))

    def guess(self, number: int) -> Row:
        values = {name: guesses[number % len(guesses)] for name, guesses in self.values.items()}
        return self.row_type(**values, line=self.line)


def guesses(column: Column, text: str) -> Sequence[Any]:
    """Every value that a column takes, or its extremes if they are too many."""
    if column.kind is Words:
        return [Words(en=text)]
    found: list[Any]
    if column.among is not None:
        found = list(column.among)
    elif column.kind is int:
        every = range(column.low, column.high + 1)
        found = list(every) if len(every) <= MOST_GUESSES else [column.low, column.high]
    else:
        found = [False, True] if column.kind is bool else [""] if column.name == "picture" else [text]
    if column.many:
        return [(), tuple(found)]
    return [None, *found] if column.default is None else found or [text]
