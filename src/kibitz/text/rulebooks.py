"""A game's rulebook as HTML, with an anchor for each rule."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from kibitz.engine import Content, Game
from kibitz.text.editions import edition_chapter
from kibitz.text.figures import credits, filled_in
from kibitz.text.languages import negotiate
from kibitz.text.translator import Translator

_RULE_ID = re.compile(r"[A-Z][A-Z0-9]{0,7}-([0-9]+[a-z]?|[A-Z]-[A-Z0-9]{1,3})")  # PW-12, or a card: DE-L-10H
_BOLD = re.compile(r"\*\*([^\s*](?:[^*]*[^\s*])?)\*\*")
_PICTURES = {".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".webp": "image/webp"}


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    title: str


@dataclass(frozen=True)
class Rulebook:
    """In the HTML a rule has its id as its anchor and the class `rule`, and its number the class `rule-id`.

    The mark of a ruling has the class `ruling`. Pictures are embedded.
    """

    lang: str
    markdown: str
    html: Markup
    headings: tuple[Heading, ...]
    rules: Mapping[str, Markup]  # Each rule alone, by id.
    sources: Mapping[str, str]  # The same in Markdown.
    credits: str = ""

    def rule(self, id: str) -> Markup | None:
        return self.rules.get(id)


def rulebook(
    game: Game[Any], lang: str, content: Content | None = None, settings: Mapping[str, Any] | None = None
) -> Rulebook:
    """The rulebook in this language, or else in English. It is empty if the game has none.

    For the content of a later edition it begins with a chapter on that edition and its `settings`.
    A rulebook that is a template takes its figures from them: see `figures`.
    """
    written = sorted(file.stem for file in (game.folder / "rulebook").glob("*.md"))
    lang = negotiate(written, lang)
    t, chapter = Translator(game, lang, content), ""
    if content and (edition := game.editions[content.edition]).based_on:
        chapter = edition_chapter(game, edition, content.settings if settings is None else settings, t)
    file = game.folder / "rulebook" / f"{lang}.md"
    book = _rulebook(file, filled_in(_read(file), game, settings, t), lang, t("ruling"), chapter)
    return replace(book, credits=credits(game, t))


@lru_cache(maxsize=64)
def _read(file: Path) -> str:
    return file.read_text("utf-8-sig") if file.exists() else ""


@lru_cache(maxsize=64)
def _rulebook(file: Path, markdown: str, lang: str, ruling: str, first_chapter: str) -> Rulebook:
    if first_chapter:
        at = markdown.find("\n## ") + 1 or markdown.find("\n") + 1  # after the introduction, or the title
        markdown = f"{markdown[:at]}\n{first_chapter}{markdown[at:]}"
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.inline.ruler.before("emphasis", "bold", _bold)
    tokens = parser.parse(markdown, {"ruling": ruling})
    for token in tokens:
        for child in token.children or ():
            _finish_inline(child, file.parent, lang)

    def html(part: Sequence[Token]) -> Markup:
        return Markup(parser.renderer.render(part, parser.options, {}))

    spans = dict(_rule_spans(tokens))
    rules = {id: html(tokens[start:end]) for id, (start, end) in spans.items()}
    sources = {id: _source(markdown, tokens[start:end]) for id, (start, end) in spans.items()}
    for id, (start, _) in spans.items():
        # The paragraphs of a tight list are not rendered, so there the item takes the anchor.
        tokens[start - tokens[start].hidden].attrs.update({"id": id, "class": "rule"})
    headings = tuple(_anchor_headings(tokens))
    return Rulebook(lang, markdown, html(tokens), headings, rules, sources)


def _bold(state: StateInline, silent: bool) -> bool:
    """Bold text that, unlike CommonMark's, may end in a colon with no space after it, as in Japanese."""
    found = _BOLD.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        opening = state.push("strong_open", "strong", 1)
        if _RULE_ID.fullmatch(found[1]) and state.pos == 0:
            opening.attrs["class"] = "rule-id"
        elif found[1].rstrip(":：.") in ("Ruling", state.env["ruling"]):
            opening.attrs["class"] = "ruling"
        limit = state.posMax
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = limit
        state.push("strong_close", "strong", -1)
    state.pos = found.end()
    return True


def _finish_inline(token: Token, folder: Path, lang: str) -> None:
    if token.type == "softbreak" and lang in ("ja", "zh"):
        token.type = "text"  # A line break in the source would show as a space.
    elif token.type == "image":
        picture = folder / str(token.attrs["src"])
        if picture.suffix in _PICTURES and picture.is_file():
            data = base64.b64encode(picture.read_bytes()).decode()
            token.attrs["src"] = f"data:{_PICTURES[picture.suffix]};base64,{data}"


def _rule_id(tokens: Sequence[Token], at: int) -> str | None:
    if tokens[at].type != "paragraph_open":
        return None
    bold = _BOLD.match(tokens[at + 1].content)
    return bold[1] if bold and _RULE_ID.fullmatch(bold[1]) else None


def _rule_spans(tokens: Sequence[Token]) -> Iterator[tuple[str, tuple[int, int]]]:
    """A rule runs to the next rule or heading, or to the end of the list item that it is in."""
    starts = {at: id for at in range(len(tokens)) if (id := _rule_id(tokens, at))}
    for start, id in starts.items():
        level = tokens[start].level
        end = start + 1
        for at in range(start + 1, len(tokens)):
            token = tokens[at]
            if at in starts or token.type == "heading_open" or token.level < level:
                break
            if token.level == level and token.nesting <= 0:
                end = at + 1
        yield id, (start, end)


def _source(markdown: str, tokens: Sequence[Token]) -> str:
    lines = [line for token in tokens for line in token.map or ()]
    return "\n".join(markdown.split("\n")[min(lines) : max(lines)]).strip()


def _anchor_headings(tokens: Sequence[Token]) -> Iterator[Heading]:
    openings = (at for at, token in enumerate(tokens) if token.type == "heading_open")
    for number, at in enumerate(openings):
        tokens[at].attrs["id"] = anchor = f"section-{number}"
        title = "".join(child.content for child in tokens[at + 1].children or ())
        yield Heading(int(tokens[at].tag[1]), anchor, title)
