"""Writing results, without harm to a designer's own files."""

from collections.abc import Mapping
from pathlib import Path

from kibitz.cli.errors import fail


def check_replaceable(file: Path, kind: str, mark: bytes) -> None:
    """`--out` replaces only a file of its own kind: given for `--content` by a slip, it would ruin one."""
    if not file.parent.is_dir():
        fail(f"{file.parent}: there is no such folder")
    if file.is_dir():
        fail(f"{file} is a folder; give --out a file's name")
    if file.is_file():
        with file.open("rb") as stream:
            if stream.read(len(mark)) not in (b"", mark):
                fail(f"--out would replace {file}, which is not {kind}; give another name")


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
