"""Draws typeset pieces onto pages, inside the PDF: each is stored once, however often it appears."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import pydyf

from kibitz.press.imposition import Box, Leaf, Placement
from kibitz.press.inventory import Piece

POINTS = 72 / 25.4  # in a millimetre
MARK, MARK_GAP, CROSS = 4, 1, 1
EDGE = 0.1  # the strip of a piece that is stretched into its bleed, and how far inside the edge it lies
ARC = 0.5523  # how far a Bézier curve's handles reach to make a quarter of a circle


def stamp(pdf: Any, leaves: Sequence[Leaf], pieces: Sequence[Piece]) -> None:
    """Finish a PDF that ends with a page for each leaf and then, to be removed, one for each piece."""
    kids = pdf.pages["Kids"]  # three entries for each page: its number, 0 and R
    pages = [pdf.objects[number] for number in kids[::3]]
    kept = len(pages) - len(pieces)
    names = {piece: f"piece{index}" for index, piece in enumerate(pieces)}
    for piece, page in zip(pieces, pages[kept:], strict=True):
        _make_form(pdf, page, piece, names[piece])
    del kids[3 * kept :]
    pdf.pages["Count"] = kept

    for leaf, page in zip(leaves, pages[kept - len(leaves) : kept], strict=True):
        stream = pydyf.Stream(compress=True)
        stream.push_state()
        stream.set_matrix(POINTS, 0, 0, -POINTS, 0, leaf.size.height * POINTS)
        stream.set_line_width(0.15)
        for placement in leaf.placements:
            _draw(stream, placement, names[placement.piece])
        if leaf.crop_marks:
            _crop_marks(stream, leaf.placements)
        stream.pop_state()
        pdf.add_object(stream)
        page["Contents"] = pydyf.Array([stream.reference, page["Contents"]])


def _make_form(pdf: Any, page: Any, piece: Piece, name: str) -> None:
    """Turn a page into a reusable drawing, measured in millimetres from its top left corner."""
    content, resources = (pdf.objects[int(page[key].split()[0])] for key in ("Contents", "Resources"))
    top = page["MediaBox"][3]
    content.extra.update(
        Type="/XObject",
        Subtype="/Form",
        BBox=pydyf.Array([0, top - piece.size.height * POINTS, piece.size.width * POINTS, top]),
        Matrix=pydyf.Array([1 / POINTS, 0, 0, -1 / POINTS, 0, top / POINTS]),
        Resources=resources.reference,
    )
    resources["XObject"][name] = content.reference
    page.clear()


def _draw(stream: Any, placement: Placement, name: str) -> None:
    trim, source = placement.trim, placement.source
    stream.push_state()
    turned = {0: (1, 0, 0, 1), 1: (0, 1, -1, 0), -1: (0, -1, 1, 0)}[placement.turn]
    stream.set_matrix(*turned, trim.x + trim.width / 2, trim.y + trim.height / 2)
    stream.set_matrix(1, 0, 0, 1, -source.x - source.width / 2, -source.y - source.height / 2)
    for x, width, x_scale, x_shift in _bands(source.x, source.width, placement.bleed):
        for y, height, y_scale, y_shift in _bands(source.y, source.height, placement.bleed):
            stream.push_state()
            _outline(stream, Box(x, y, width, height), placement.piece.round)
            stream.clip()
            stream.end()
            stream.set_matrix(x_scale, 0, 0, y_scale, x_shift, y_shift)
            stream.set_color_rgb(0, 0, 0)
            stream.draw_x_object(name)
            stream.pop_state()
    if placement.outlined:
        stream.set_color_rgb(0.5, 0.5, 0.5, stroke=True)
        _outline(stream, source, placement.piece.round)
        stream.stroke()
    stream.pop_state()


def _bands(start: float, length: float, bleed: float) -> Iterator[tuple[float, float, float, float]]:
    """Along one axis, the bleeds and then the piece: where each begins, its length, a scale and a shift."""
    if bleed:
        scale, end = (bleed + EDGE) / EDGE, start + length
        yield start - bleed, bleed + EDGE, scale, start - bleed - scale * (start + EDGE)
        yield end - EDGE, bleed + EDGE, scale, end - EDGE - scale * (end - 2 * EDGE)
    yield start, length, 1, 0


def _outline(stream: Any, box: Box, round: bool) -> None:
    if not round:
        stream.rectangle(*box)
        return
    a, b = box.width / 2, box.height / 2
    x, y = box.x + a, box.y + b
    stream.move_to(x + a, y)
    for s in (1, -1):
        stream.curve_to(x + s * a, y + s * b * ARC, x + s * a * ARC, y + s * b, x, y + s * b)
        stream.curve_to(x - s * a * ARC, y + s * b, x - s * a, y + s * b * ARC, x - s * a, y)


def _crop_marks(stream: Any, placements: Sequence[Placement]) -> None:
    """Short lines in the margins, in line with every cut, and crosses for when the margins are cut off."""
    trims = [placement.trim for placement in placements]
    xs = sorted({round(x, 3) for box in trims for x in (box.x, box.x + box.width)})
    ys = sorted({round(y, 3) for box in trims for y in (box.y, box.y + box.height)})
    near = placements[0].bleed + MARK_GAP
    for end, outward in ((0, -1), (-1, 1)):
        for x in xs:
            stream.move_to(x, ys[end] + outward * near)
            stream.line_to(x, ys[end] + outward * (near + MARK))
        for y in ys:
            stream.move_to(xs[end] + outward * near, y)
            stream.line_to(xs[end] + outward * (near + MARK), y)
    for x, y in product(xs[1:-1], ys[1:-1]):
        for dx, dy in ((CROSS, 0), (0, CROSS)):
            stream.move_to(x - dx, y - dy)
            stream.line_to(x + dx, y + dy)
    stream.stroke()
