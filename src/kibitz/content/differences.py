"""What one set of content changes in another, in a designer's terms."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from kibitz.content.sheet import row_as_cells
from kibitz.engine import Content


def changes(before: Content, after: Content) -> list[str]:
    """One line for each row that is added or changed, for a file's removed rows, and for a changed text."""
    found = []
    for file, new in after.rows.items():
        compare = _lines if isinstance(new, str) else _rows
        found += [f"{file}: {change}" for change in compare(before.rows[file], new)]
    return found


def changed_ids(before: Content, after: Content) -> list[str]:
    """The rows that are added, changed or removed."""
    old, new = (
        {(file, row["id"]): row for file, rows in each.sheets.items() for row in rows}
        for each in (before, after)
    )
    return list(dict.fromkeys(key[1] for key in new | old if old.get(key) != new.get(key)))


def _lines(old: str, new: str) -> Iterator[str]:
    pairs = enumerate(zip_longest(old.splitlines(), new.splitlines()), 1)
    if numbers := [str(number) for number, (was, now) in pairs if was != now]:
        yield f"changed line{'s' * (len(numbers) > 1)} {', '.join(numbers)}"


def _rows(old: Sequence[Mapping[str, Any]], new: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    before, after = ({row["id"]: row_as_cells(row) for row in rows} for rows in (old, new))
    if removed := [id for id in before if id not in after]:
        yield f"removed {', '.join(removed)}"
    for id, now in after.items():
        if id not in before:
            yield f"added {id}"
        elif (was := before[id]) != now:
            edited = [title for title in was | now if was.get(title) != now.get(title)]
            yield f"{id}: " + ", ".join(
                f"{title} {_shown(was.get(title))} → {_shown(now.get(title))}" for title in edited
            )
    if [id for id in before if id in after] != [id for id in after if id in before]:
        yield "the rows are in another order"


def _shown(cell: str | None) -> str:
    return "(a picture)" if cell and cell.startswith("data:image/") else cell or "(empty)"
