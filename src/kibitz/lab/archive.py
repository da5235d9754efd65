"""Writes a run's raw games as Parquet, its content once by hash, and records of single games."""

import json
import re
import tempfile
from pathlib import Path
from typing import Any

import polars as pl

from kibitz.lab.experiment import Experiment
from kibitz.lab.outcomes import Outcome

FORMAT = 1  # It rises if a column goes or changes its meaning.
GAMES_A_PART = 100
NUMBERS = pl.List(pl.Int32)
COUNTS = pl.List(pl.Struct({"name": pl.String, "count": pl.Int32}))
SCHEMA: dict[str, Any] = {
    "number": pl.Int64,
    "seed": pl.String,
    "bots": pl.List(pl.String),
    "crash": pl.String,
    "winners": NUMBERS,
    "reason": pl.String,
    "rounds": pl.Int32,
    "turns": pl.Int32,
    "decisions": pl.Int32,
    "scores": pl.List(pl.Float64),
    "payoffs": pl.List(pl.Float64),
    "lead_changes": pl.Int32,
    "half_way_leaders": NUMBERS,
    "comeback": pl.Boolean,
    "rounds_out": pl.Int32,
    "traits": pl.List(pl.Struct({"seat": pl.Int32, "name": pl.String, "value": pl.String})),
    "cards": pl.List(pl.Struct({"face": pl.String, "drawn": NUMBERS, "played": NUMBERS, "picked": NUMBERS})),
    "offered": COUNTS,
    "taken": COUNTS,
    "visits": COUNTS,
    "measures": pl.List(pl.Struct({"name": pl.String, "values": pl.List(pl.Float64)})),
    "steps": pl.List(pl.String),
}


class Archive:
    """Use it in a `with`: however that ends, the games that were added are in `games`."""

    def __init__(self, experiment: Experiment, out: Path) -> None:
        """`out` is a folder, or the name of the report, beside which the rest is written."""
        self.experiment = experiment
        folder, prefix = (out.parent, f"{out.stem}-") if out.suffix == ".html" else (out, "")
        self.report = out if prefix else folder / "report.html"
        self.games, self.records = folder / f"{prefix}games.parquet", folder / f"{prefix}records"
        folder.mkdir(parents=True, exist_ok=True)
        if self.games.exists():  # An earlier run's crashes would pass for this one's.
            for record in self.records.glob("*.json"):
                if re.fullmatch(r"(crash|game)-\d+", record.stem):
                    record.unlink()
        content = folder / f"content-{experiment.content.digest[:16]}.json"
        content.write_text(json.dumps(experiment.rows, ensure_ascii=False), encoding="utf-8")
        self._rows: list[str] = []
        self._parts: list[Path] = []
        self._scratch = tempfile.TemporaryDirectory(prefix="parts-", dir=folder)

    def __enter__(self) -> "Archive":
        return self

    def __exit__(self, *error: object) -> None:
        with self._scratch:
            self._flush()
            metadata = {"kibitz": json.dumps({"format": FORMAT} | self.experiment.described())}
            # One small part at a time, or the writer would read ahead and hold them all.
            with pl.Config(streaming_chunk_size=GAMES_A_PART):
                games = (
                    pl.scan_parquet(self._parts, low_memory=True)
                    if self._parts
                    else pl.LazyFrame(schema=SCHEMA)
                )
                games.sink_parquet(self.games, row_group_size=GAMES_A_PART, metadata=metadata)

    def add(self, outcome: Outcome) -> None:
        if outcome.crash:
            self.save_record(outcome)
        row: dict[str, Any] = {column: getattr(outcome, column, None) for column in SCHEMA}
        row["seed"] = f"{self.experiment.opening(outcome.number).seed:032x}"
        row["cards"] = [
            {"face": use.face, "drawn": use.drawn, "played": use.played, "picked": use.picked}
            for use in outcome.cards
        ]
        row["measures"] = [{"name": name, "values": values} for name, values in outcome.measures.items()]
        row["traits"] = [
            {"seat": seat, "name": name, "value": value}
            for seat, traits in enumerate(outcome.traits)
            for name, value in traits.items()
        ]
        for counts in ("offered", "taken", "visits"):
            row[counts] = [{"name": name, "count": count} for name, count in sorted(row[counts].items())]
        self._rows.append(json.dumps(row))  # Polars reads nested JSON much faster than nested Python
        if len(self._rows) >= GAMES_A_PART:
            self._flush()

    def save_record(self, outcome: Outcome) -> Path:
        self.records.mkdir(exist_ok=True)
        path = self.records / f"{'crash' if outcome.crash else 'game'}-{outcome.number}.json"
        record = self.experiment.record(outcome.number, outcome.steps)
        path.write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")
        return path

    def _flush(self) -> None:
        if self._rows:
            self._parts.append(part := Path(self._scratch.name) / f"{len(self._parts)}.parquet")
            pl.read_ndjson("\n".join(self._rows).encode(), schema=SCHEMA).write_parquet(part)
            self._rows = []
