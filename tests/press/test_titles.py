"""Every edition of every game prints whole in its own language, with nothing cut, tiny or without a glyph."""

from dataclasses import replace

import pytest
from markupsafe import Markup

import kibitz
from kibitz.text import Translator
from tests.support import require_module

require_module("weasyprint")
pypdfium2 = require_module("pypdfium2")

GAMES = kibitz.games()


def letters(text):
    return "".join(filter(str.isalpha, text)).casefold()


@pytest.fixture(scope="module")
def proofread():
    """By game: the pieces that have come out well, and the text of the PDFs that held them."""
    return {id: (set(), []) for id in GAMES}


@pytest.mark.parametrize(
    ("id", "edition"), [(id, each) for id, game in GAMES.items() for each in game.editions]
)
def test_a_game_prints_every_card(id, edition, proofread, monkeypatch):
    """Typesetting is slow, so a piece that another edition has printed just so is not set again."""
    from kibitz import press
    from kibitz.press import pdfs, reprints

    game, (known, texts) = GAMES[id], proofread[id]
    match = kibitz.start(game, game.editions[edition].players[0], seed=1, edition=edition)
    job = press.Job(game.languages[-1], backs=False)
    box = pdfs._inventory(match, job)
    look = reprints._looks(box.parts)
    looks = {piece: (look(piece.html), piece.size) for group in box.groups for piece in set(group.pieces)}
    groups = [
        replace(group, pieces=new)
        for group in box.groups
        if (new := [piece for piece in group.pieces if looks[piece] not in known])
    ]
    monkeypatch.setattr(pdfs, "_inventory", lambda *_: replace(box, groups=groups))
    printed = press.pdf(match, job)
    assert printed.notes == []

    pages = pypdfium2.PdfDocument(printed.data)
    texts.append(letters("".join(page.get_textpage().get_text_range() for page in pages)))
    cards, t = match.state.cards, Translator(game, job.lang, match.content)
    names = {t.name(face) for zone in cards.zones for face in cards.faces(zone)}
    in_the_box = letters("".join(Markup(piece.html).striptags() for piece in looks))
    for text in (in_the_box, "".join(texts)):
        assert [name for name in sorted(names) if letters(name) not in text] == []
    known.update(looks.values())


def test_a_changed_map_is_printed_again_and_no_card_is():
    from kibitz import press
    from kibitz.content import from_rows, load
    from kibitz.press.pdfs import prepare

    game = kibitz.games()["traders"]
    rows = dict(load(game).rows)
    rows["map.txt"] = rows["map.txt"].replace("\n@@", "\n~~", 1)
    box, _ = prepare(kibitz.start(game, content=from_rows(game, rows)), press.Job(only_changed=True))
    assert [group.kind for group in box.groups] == ["board"]


def test_the_cover_calls_changed_only_what_differs_from_the_edition(monkeypatch):
    from kibitz import press
    from kibitz.press.pdfs import booklet, prepare

    match = kibitz.start("traders", settings={"ransom": 0}, edition="second")
    box, typesetter = prepare(match, press.Job("en", rulebook=False))
    monkeypatch.setattr(type(typesetter), "document", lambda *_, changed, **others: changed)
    assert booklet(match, box, typesetter) == {"ransom": 0}
