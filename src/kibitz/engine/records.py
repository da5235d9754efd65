"""A match as one JSON object: the save file, the bug report and the test fixture."""

import dataclasses
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from kibitz.engine.acts import Reseed, Resign
from kibitz.engine.content import checksum
from kibitz.engine.errors import BadRecord, quoted
from kibitz.engine.history import Step
from kibitz.engine.opening import Opening

FORMAT = 1
MAX_BYTES = 16_000_000
MAX_STEPS = 200_000
FIELDS = {
    "format": int,
    "game": str,
    "rules_version": int,
    "players": int,
    "settings": dict,
    "content": dict,
    "seed": str,
    "steps": list,
    "checksum": str,
}


def write(opening: Opening, steps: Iterable[Step]) -> dict[str, Any]:
    return seal(
        {
            "format": FORMAT,
            "game": opening.game.id,
            "rules_version": opening.rules_version,
            "players": opening.players,
            "settings": dataclasses.asdict(opening.settings),
            "content": json.loads(json.dumps(dict(opening.content.rows))),  # the caller's own copy
            "seed": f"{opening.seed:032x}",
            "steps": [write_step(step) for step in steps],
        }
    )


def seal(record: Mapping[str, Any]) -> dict[str, Any]:
    """The record with the checksum of its other fields."""
    fields = {name: record[name] for name in FIELDS if name != "checksum"}
    return fields | {"checksum": checksum(fields)}


def write_step(step: Step) -> str | dict[str, Any]:
    if isinstance(step, Resign):
        return {"act": "resign", "seat": step.seat}
    if isinstance(step, Reseed):
        return {"act": "reseed", "seed": f"{step.seed:032x}"}
    return str(step)


def read_step(step: object) -> str | Resign | Reseed:
    match step:
        case str():
            return step
        case {"act": "resign", "seat": int(seat)}:
            return Resign(seat)
        case {"act": "reseed", "seed": str(seed)}:
            return Reseed(read_seed(seed))
    raise BadRecord(f"{quoted(step)} is neither an option's key nor a table act")


def read_seed(text: str) -> int:
    if not re.fullmatch("[0-9a-f]{32}", text):
        raise BadRecord(f"the seed {quoted(text)} is not 32 hex digits")
    return int(text, 16)


def read(source: Mapping[str, Any] | str | bytes) -> Mapping[str, Any]:
    """A record, or its JSON text, with every field present and of the right type."""
    record = _parse(source) if isinstance(source, str | bytes) else source
    if not isinstance(record, Mapping):
        raise BadRecord(f"a record is a JSON object, not {quoted(record)}")
    if type(version := record.get("format")) is int and version != FORMAT:
        advice = ": it needs a newer Kibitz" if version > FORMAT else ""
        raise BadRecord(f"the record has format {version}, and this Kibitz reads format {FORMAT}{advice}")
    for name, kind in FIELDS.items():
        if name not in record:
            raise BadRecord(f"the record has no {name!r}: it is cut off, or not a Kibitz record")
        if type(record[name]) is not kind:
            raise BadRecord(f"the record's {name!r} cannot be {quoted(record[name])}")
    if len(record["steps"]) > MAX_STEPS:
        raise BadRecord(f"the record has {len(record['steps']):,} steps, and the limit is {MAX_STEPS:,}")
    return record


def check_sum(record: Mapping[str, Any]) -> None:
    try:
        intact = seal(record)["checksum"] == record["checksum"]
    except (TypeError, ValueError, RecursionError):
        intact = False
    if not intact:
        raise BadRecord("the record's checksum does not match: it was edited or cut off")


def _parse(text: str | bytes) -> Any:
    if len(text) > MAX_BYTES:
        raise BadRecord(f"the record is larger than {MAX_BYTES // 1_000_000} MB")
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise BadRecord("the record is nested too deeply") from None
    except ValueError as error:
        raise BadRecord(f"the record is cut off or is not JSON: {error}") from None
