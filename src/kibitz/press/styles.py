"""The part of CSS that WeasyPrint does not apply to SVG: which rule paints which shape."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import cssselect2
import tinycss2

PAINTING = frozenset(
    """
    color display dominant-baseline fill fill-opacity fill-rule font-family font-size font-style font-weight
    letter-spacing opacity paint-order stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset
    stroke-linecap stroke-linejoin stroke-opacity stroke-width text-anchor visibility
    """.split()  # noqa: SIM905
)
_INNERMOST_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)")
_IMPORT = re.compile(r"""^@import (?:url\()?["']([^"']+)["']\)?;""", re.MULTILINE)
_FONT = re.compile(r"(italic\s+)?(bold\s+|[1-9]00\s+)?([\d.]+(?:px|em))(?:\s*/\s*\S+)?\s+(.+)")


def read(file: Path) -> str:
    """A stylesheet, with those that it imports written in."""
    return _IMPORT.sub(lambda found: read(file.parent / found[1]), file.read_text("utf-8"))


class Cascade:
    def __init__(self, css: str) -> None:
        self._matcher = cssselect2.Matcher()
        for selectors, declared in _rules(tinycss2.parse_stylesheet(css, True, True), None):
            with suppress(cssselect2.SelectorError):  # such as `:popover-open`, which no paper matches
                for selector in cssselect2.compile_selector_list(selectors):
                    self._matcher.add_selector(selector, declared)

    def declared(self, element: Any) -> dict[str, str]:
        """The painting properties and variables that rules and the `style` attribute give an element."""
        found: dict[str, str] = {}
        for _, _, pseudo, declared in self._matcher.match(element):
            if pseudo is None:
                found |= declared
        if style := element.etree_element.get("style"):
            found |= _declarations(tinycss2.parse_blocks_contents(style))
        return found


def resolve(value: str, variables: Mapping[str, str]) -> str:
    """A value with each `var()` replaced."""
    for _ in range(10):  # Variables refer to variables, and a mistaken one to itself.
        if "var(" not in value:
            break
        value = _INNERMOST_VARIABLE.sub(lambda use: variables.get(use[1]) or (use[2] or "").strip(), value)
    return value


def _rules(nodes: Iterable[Any], parent: str | None) -> Iterator[tuple[str, dict[str, str]]]:
    """Each rule that paints, with nesting undone."""
    for node in nodes:
        if node.type not in ("qualified-rule", "at-rule") or node.content is None:
            continue
        prelude, inside = (
            tinycss2.serialize(node.prelude).strip(),
            tinycss2.parse_blocks_contents(node.content),
        )
        if node.type == "at-rule":
            if prelude == "print":
                yield from _rules(inside, parent)
            continue
        if parent:
            prelude = (prelude if "&" in prelude else f"& :is({prelude})").replace("&", f":is({parent})")
        if declared := _declarations(inside):
            yield prelude, declared
        yield from _rules(inside, prelude)


def _declarations(nodes: Iterable[Any]) -> dict[str, str]:
    found = {}
    for node in nodes:
        if node.type != "declaration":
            continue
        value = tinycss2.serialize(node.value).strip()
        if node.name in PAINTING or node.name.startswith("--"):
            found[node.name] = value
        elif node.name == "font" and (font := _FONT.fullmatch(value)):
            names = ("font-style", "font-weight", "font-size", "font-family")
            found |= {
                name: (part or "normal").strip() for name, part in zip(names, font.groups(), strict=True)
            }
    return found
