"""The files that a page fetches: the shared script and styles, and each game's own."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from kibitz.engine import Game
from kibitz.engine.registry import games

CSP = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}

_published: dict[str, dict[str, Path]] = {}


def files_in(folder: Path) -> dict[str, Path]:
    """Those that a page may fetch."""
    paths = sorted(folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path for path in paths if path.suffix in MEDIA_TYPES}


@cache
def _publish(folder: Path) -> str:
    """The address of a folder. It holds a hash of the files, so that browsers may keep them for ever."""
    files = files_in(folder)
    digest = hashlib.sha256(repr([(name, path.read_bytes()) for name, path in files.items()]).encode())
    version = digest.hexdigest()[:12]
    _published[version] = files
    return f"/table/{version}"


def shared_address() -> str:
    return _publish(STATIC)


def game_address(game: Game[Any]) -> str:
    return _publish(game.folder / "table")


def build(game: Game[Any]) -> str:
    """Names the scripts and styles of a game's page, so that a server can tell a page of another release."""
    return "".join(address.rpartition("/")[2] for address in (shared_address(), game_address(game)))


def asset(path: str) -> tuple[bytes, str] | None:
    """The bytes and media type of the file at `/table/<path>`, if there is one."""
    version, _, name = path.partition("/")
    if version not in _published:  # the page may have come from another server process
        shared_address()
        for game in games().values():
            game_address(game)
    file = _published.get(version, {}).get(name)
    return (file.read_bytes(), MEDIA_TYPES[file.suffix]) if file else None
