"""Where each piece goes on which page. Only geometry: millimetres from a page's top left corner."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kibitz.press.inventory import Group, Piece
from kibitz.press.job import BLEED, CARD, PAPERS, Job, Size
from kibitz.text import Translator

MARGIN = 7.5  # what a home printer cannot reach, and room for crop marks
TOKEN_MARGIN, TOKEN_GAP = 12, 2


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Placement:
    """A piece, or the `part` of it that fits a page, with the corner of what is cut out at `x`, `y`."""

    piece: Piece
    x: float
    y: float
    turn: int = 0  # 1 is a quarter turn clockwise, and -1 the other way
    part: Box | None = None
    bleed: float = 0
    outlined: bool = False

    @property
    def source(self) -> Box:
        return self.part or Box(0, 0, *self.piece.size)

    @property
    def trim(self) -> Box:
        size = Size(self.source.width, self.source.height)
        return Box(self.x, self.y, *(size.turned() if self.turn else size))


@dataclass(frozen=True)
class Leaf:
    """One side of a sheet of paper."""

    size: Size
    caption: str = ""
    placements: list[Placement] = field(default_factory=list)
    crop_marks: bool = False


def impose(groups: Sequence[Group], job: Job, t: Translator) -> list[Leaf]:
    """Cards, then boards, then tokens. With backs, what has none is followed by a blank side."""
    paper = PAPERS[job.paper]
    cards, boards, tokens = ([g for g in groups if g.kind == kind] for kind in ("cards", "board", "tokens"))
    leaves = list(_card_leaves(cards, job, t))
    tiles = [leaf for board in boards for leaf in _tiles(board.pieces[0], job, t)]
    for leaf in [*tiles, *_token_leaves(tokens, paper)]:
        if job.backs and len(leaves) % 2:
            leaves.append(blank(paper, t))
        leaves.append(leaf)
    return leaves


def blank(paper: Size, t: Translator) -> Leaf:
    return Leaf(paper, t("press-blank"))


def _card_leaves(groups: Sequence[Group], job: Job, t: Translator) -> Iterator[Leaf]:
    paper, bleed = PAPERS[job.paper], BLEED if job.bleed else 0
    turn, spots = max(enumerate(_grid(paper, size, bleed) for size in (CARD, CARD.turned())), key=_most)
    cards = [(piece, group) for group in groups for piece in group.pieces]
    for start in range(0, len(cards), len(spots)):
        batch = cards[start : start + len(spots)]
        fronts = [
            Placement(piece, *spot, turn, bleed=bleed, outlined=job.low_ink)
            for (piece, _), spot in zip(batch, spots, strict=False)
        ]
        yield Leaf(paper, _titles([group for _, group in batch]), fronts, crop_marks=True)
        if job.backs:
            backs = [
                _behind(front, group.back, paper)
                for front, (_, group) in zip(fronts, batch, strict=True)
                if group.back
            ]
            yield Leaf(paper, t("press-backs"), backs)


def _most(candidate: tuple[int, Sequence[object]]) -> int:
    return len(candidate[1])


def _grid(paper: Size, size: Size, bleed: float) -> list[tuple[float, float]]:
    """The corners of as many pieces as fit, centred on the page."""

    def starts(room: float, length: float) -> list[float]:
        cell = length + 2 * bleed
        count = int((room - 2 * MARGIN) // cell)
        return [(room - count * cell) / 2 + index * cell + bleed for index in range(count)]

    return [(x, y) for y in starts(paper.height, size.height) for x in starts(paper.width, size.width)]


def _behind(front: Placement, back: Piece, paper: Size) -> Placement:
    """Where a back lies once the sheet is turned over its long edge."""
    return replace(
        front, piece=back, x=paper.width - front.x - front.trim.width, turn=-front.turn, outlined=False
    )


def _tiles(board: Piece, job: Job, t: Translator) -> Iterator[Leaf]:
    """Equal tiles, on as few pages as either way round allows."""
    paper, bleed = PAPERS[job.paper], BLEED if job.bleed else 0
    room = Size(*(side - 2 * (MARGIN + bleed) for side in paper))
    counts = [
        (math.ceil(board.size.width / page.width), math.ceil(board.size.height / page.height))
        for page in (room, room.turned())
    ]
    turn = int(math.prod(counts[1]) < math.prod(counts[0]))
    columns, rows = counts[turn]
    tile = Size(board.size.width / columns, board.size.height / rows)
    on_page = tile.turned() if turn else tile
    x, y = (paper.width - on_page.width) / 2, (paper.height - on_page.height) / 2
    for row in range(rows):
        for column in range(columns):
            part = Box(column * tile.width, row * tile.height, *tile)
            caption = t("press-tile", title=board.name, row=row + 1, column=column + 1)
            yield Leaf(paper, caption, [Placement(board, x, y, turn, part, bleed)], crop_marks=True)


def _token_leaves(groups: Sequence[Group], paper: Size) -> Iterator[Leaf]:
    """Rows of tokens, the tallest first, each with a line to cut along."""
    right, bottom = paper.width - TOKEN_MARGIN, paper.height - TOKEN_MARGIN
    placed: list[tuple[Placement, Group]] = []
    x = y = next_row = float(TOKEN_MARGIN)
    for group in sorted(groups, key=lambda group: -group.pieces[0].size.height):
        for piece in group.pieces:
            turn = int(TOKEN_MARGIN + piece.size.width > right)
            size = piece.size.turned() if turn else piece.size
            if x + size.width > right:
                x, y = TOKEN_MARGIN, next_row
            if y + size.height > bottom:
                yield _token_leaf(placed, paper)
                placed, x, y, next_row = [], TOKEN_MARGIN, TOKEN_MARGIN, TOKEN_MARGIN
            placed.append((Placement(piece, x, y, turn, outlined=True), group))
            x, next_row = x + size.width + TOKEN_GAP, max(next_row, y + size.height + TOKEN_GAP)
    if placed:
        yield _token_leaf(placed, paper)


def _token_leaf(placed: Sequence[tuple[Placement, Group]], paper: Size) -> Leaf:
    return Leaf(paper, _titles([group for _, group in placed]), [placement for placement, _ in placed])


def _titles(groups: Sequence[Group]) -> str:
    titles = list(dict.fromkeys(group.title for group in groups))
    return " · ".join(titles if len(titles) <= 2 else [titles[0], "…", titles[-1]])
