"""What a rulebook and a cover say of the content and settings in use."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from babel.numbers import format_decimal

from kibitz.content import load
from kibitz.content.loader import is_own
from kibitz.engine import Content, Game
from kibitz.engine.editions import all_settings
from kibitz.text.languages import ENGLISH, LANGUAGES
from kibitz.text.translator import Translator

MARK = "{#"  # a rulebook that begins with a Jinja comment is a template


def filled_in(source: str, game: Game[Any], settings: Mapping[str, Any] | None, t: Translator) -> str:
    """A rulebook's Markdown. A template gets `content`, `settings`, `t`, `own` and `unchanged(*ids)`.

    `own` is false for a designer's content, and `unchanged` tells whether these rows are as the game's
    first edition has them, as an example needs. Numbers are written as the language writes them.
    """
    if not source.startswith(MARK):
        return source
    first = load(game)

    def unchanged(*ids: str) -> bool:
        return first.digest == t.content.digest or _rows(first, ids) == _rows(t.content, ids)

    return str(
        _template(source, t.lang).render(
            content=t.content.built,
            settings=all_settings(game, {**t.content.settings, **(settings or {})}),
            t=t,
            own=is_own(game, t.content),
            unchanged=unchanged,
        )
    )


def credits(game: Game[Any], t: Translator) -> str:
    """The message `credits`. A designer's cards are not credited to the game: it gets `credits.rules`."""
    if is_own(game, t.content):
        return t("credits") if t.has("credits") else ""
    of_rules = next((t(id) for id in ("credits.rules", "credits") if t.has(id)), "")
    return f"{of_rules} {t('credits-designer')}".strip()


def _rows(content: Content, ids: tuple[str, ...]) -> list[Any]:
    return [row for row in content.all_rows if row["id"] in ids]


@lru_cache(maxsize=32)
def _template(source: str, lang: str) -> Any:
    from jinja2 import Environment, StrictUndefined

    def as_text(value: object) -> str:
        """A designer's words stay words, whatever marks they have."""
        if type(value) is int:
            return format_decimal(value, locale=lang if lang in LANGUAGES else ENGLISH)
        return re.sub(r"([\\`*_\[\]<>|#&])", r"\\\1", " ".join(str(value).split()))

    jinja = Environment(
        undefined=StrictUndefined, finalize=as_text, trim_blocks=True, keep_trailing_newline=True
    )
    return jinja.from_string(source)
