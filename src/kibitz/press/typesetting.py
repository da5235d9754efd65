"""From HTML to pages, with WeasyPrint."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import weasyprint
from markupsafe import Markup
from weasyprint.text.fonts import FontConfiguration

from kibitz.engine import Message
from kibitz.press import fonts, inline_svg, stamping, styles, text_fit
from kibitz.press.imposition import Leaf
from kibitz.press.inventory import Piece
from kibitz.press.job import PAPERS, Job, PrintError
from kibitz.table import Components
from kibitz.table.assets import STATIC

TEMPLATES = Path(__file__).parent / "templates"
ATTEMPTS = 10  # at shrinking a text
READABLE = 5.5  # points; text that was shrunk below this is reported

_jinja = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True, undefined=jinja2.StrictUndefined
)


class Typesetter:
    def __init__(self, parts: Components, job: Job) -> None:
        self.parts, self.job = parts, job
        self.notes: list[str] = []
        self._fonts = FontConfiguration()
        self._source = {
            "base_url": parts.folder.as_uri() + "/",
            "url_fetcher": weasyprint.URLFetcher(allowed_protocols=("data", "file")),
        }
        files = (STATIC / "cards.css", parts.folder / "table.css", TEMPLATES / "print.css")
        css = "\n".join(styles.read(file) for file in files if file.is_file())
        self._css = weasyprint.CSS(string=css, font_config=self._fonts, **self._source)
        self._cascade = styles.Cascade(css)
        self._art = inline_svg.read_art(parts.with_pictures(parts.art))
        self._pages: dict[Piece, Any] = {}

    def document(self, template: str, **context: object) -> Any:
        """One of the press's own templates, laid out."""
        return self._lay_out(self._html(template, **context))

    def write(self, leaves: Sequence[Leaf], front: Any = None) -> bytes:
        """A PDF of these leaves, after the pages of a document."""
        pieces = list(dict.fromkeys(placement.piece for leaf in leaves for placement in leaf.placements))
        self._typeset([piece for piece in pieces if piece not in self._pages])
        captions = self.document("leaves.html", leaves=leaves)
        pages = [*(front.pages if front else ()), *captions.pages[: len(leaves)]]
        whole = (front or captions).copy([*pages, *(self._pages[piece] for piece in pieces)])
        with fonts.every_glyph():
            return bytes(whole.write_pdf(finisher=lambda _, pdf: stamping.stamp(pdf, leaves, pieces)))

    def _typeset(self, pieces: Sequence[Piece]) -> None:
        """Lay out each piece on a page of its own, and again with smaller text while it overflows."""
        if not pieces:
            return
        html = self._html("pieces.html", pieces=pieces, Markup=Markup)
        body = html.etree_element.find("body")
        waiting = dict(zip(pieces, body, strict=True))
        for _ in range(ATTEMPTS):
            body[:] = waiting.values()
            for piece, page in zip(list(waiting), self._lay_out(html).pages, strict=True):
                overflows = text_fit.overflows(page)
                for overflow in overflows:
                    text_fit.shrink(overflow)
                if not overflows:
                    del waiting[piece]
                    self._accept(piece, page)
            if not waiting:
                return
        names = ", ".join(dict.fromkeys(piece.name[:60] for piece in waiting))
        raise PrintError(Message("the text does not fit, however small it is made, on: {names}", names=names))

    def _accept(self, piece: Piece, page: Any) -> None:
        self._pages[piece] = page
        size = text_fit.smallest_shrunk(page)
        if size is not None and size < READABLE:
            note = "{card}: the text was shrunk to {size} pt; shorten it"
            self.notes.append(Message(note, card=piece.name[:60], size=f"{size:.1f}"))

    def _html(self, template: str, **context: object) -> Any:
        text = _jinja.get_template(template).render(
            context, t=self.parts.t, job=self.job, paper=PAPERS[self.job.paper]
        )
        html = weasyprint.HTML(string=self.parts.with_pictures(text), **self._source)
        inline_svg.make_standalone(html.etree_element, self._art, self._cascade)
        _mark_right_to_left(html.etree_element)
        return html

    def _lay_out(self, html: Any) -> Any:
        # The wrapper remembers the tree as it was when it was last matched against selectors.
        html.wrapper_element = type(html.wrapper_element).from_html_root(html.etree_element)
        return html.render(self._fonts, stylesheets=[self._css])


def _mark_right_to_left(root: Any) -> None:
    """A text runs the way of its first letter. Browsers have `unicode-bidi` for it; WeasyPrint has not."""
    for element in root.iter():
        ways = map(unicodedata.bidirectional, element.text or "")
        if next((way for way in ways if way in ("L", "R", "AL")), "L") != "L":
            element.set("dir", "rtl")
