import html
import json
import re
import shutil

import kibitz
from kibitz.testing import position, put
from tests.table.ferry import GAME as FERRY


def ferry(*hand):
    """A new game in which seat 0 holds these coins."""

    def arrange(s):
        s.cards.move_all(s.hands[0], s.bank)
        for face in hand or ("penny", "penny", "groat"):
            put(s, face, s.hands[0])

    return position(FERRY, arrange)


def frames(region):
    """What the controls in this HTML would send."""
    return [json.loads(html.unescape(frame)) for frame in re.findall('data-send="([^"]+)"', region)]


def redesigned(folder, old, new, picture=None):
    """A new game whose content is a designer's copy with one change."""
    shutil.copytree(FERRY.folder / "content", folder, dirs_exist_ok=True)
    text = (folder / "coins.csv").read_text("utf-8").replace(old, new)
    if picture:
        picture.save(folder / "own.png")
        text = text.replace("motto_ja\n", "motto_ja,picture\n").replace("。\n", "。,own.png\n")
    (folder / "coins.csv").write_text(text, "utf-8")
    return kibitz.start(FERRY, seed=1, content=folder)
