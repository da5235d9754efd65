"""The languages of the site, and the choice among them."""

import re
from collections.abc import Iterable

ENGLISH = "en"
# Each in its own words, as a language menu shows them.
LANGUAGES = {"en": "English", "es": "Español", "ja": "日本語", "ru": "Русский", "cs": "Čeština"}

_WISH = re.compile(
    r"\s*([a-z]{2,3})(?:[-_.][\w.@-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*", re.IGNORECASE
)


def negotiate(available: Iterable[str], *wishes: str | None) -> str:
    """The first available language that is wished for, or else English.

    A wish is a tag (`es-MX`), a locale (`ja_JP.UTF-8`) or a whole `Accept-Language` header.
    """
    available = list(available)
    for wish in wishes:
        parts = filter(None, map(_WISH.fullmatch, (wish or "")[:500].split(",")))
        weighed = [(float(part[2] or 1), part[1].lower()) for part in parts]
        for weight, lang in sorted(weighed, key=lambda each: -each[0]):
            if weight and lang in available:
                return lang
    return ENGLISH if ENGLISH in available or not available else available[0]
