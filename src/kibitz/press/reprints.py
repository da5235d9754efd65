"""What must be printed again after a change of content."""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from xml.etree.ElementTree import tostring

from kibitz.press.inline_svg import read_art
from kibitz.press.inventory import Inventory
from kibitz.table import Components

_REFERENCE = re.compile(r"#([\w.-]+)")


def to_reprint(box: Inventory, owned: Inventory) -> Inventory:
    """The part of `box` that someone who has printed `owned` does not have."""
    old, new = _looks(owned.parts), _looks(box.parts)
    spare = Counter((old(piece.html), group.back) for group in owned.groups for piece in group.pieces)
    groups = []
    for group in box.groups:
        pieces = []
        for piece in group.pieces:
            spare[kind := (new(piece.html), group.back)] -= 1
            if spare[kind] < 0:
                pieces.append(piece)
        if pieces:
            groups.append(replace(group, pieces=pieces))
    sheets = {old(sheet.html) for sheet in owned.sheets}
    return Inventory(box.parts, groups, [sheet for sheet in box.sheets if new(sheet.html) not in sheets])


def _looks(parts: Components) -> Callable[[str], Hashable]:
    """All that decides how some HTML looks: itself, its pictures, and the art that it uses, such as a map."""
    art = read_art(parts.art)
    defined = {each.attrib["id"]: tostring(each, "unicode") for each in art.iter() if "id" in each.attrib}

    def look(html: str) -> Hashable:
        sources = [str(html)]
        for source in sources:
            used = (defined[id] for id in dict.fromkeys(_REFERENCE.findall(source)) if id in defined)
            sources += [each for each in used if each not in sources]
        return parts.with_pictures("".join(sources))

    return look
