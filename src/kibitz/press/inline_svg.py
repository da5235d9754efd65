"""Makes each inline SVG stand alone, for WeasyPrint draws it without the page's styles or the game's art."""

import copy
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import weasyprint
from tinycss2.color3 import parse_color

from kibitz.press.styles import PAINTING, Cascade, resolve

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
SHAPES = {SVG + name for name in ("circle", "ellipse", "path", "polygon", "polyline", "rect")}
PALE = 0.14  # the share of its colour that a fill keeps in the low-ink form
_INHERITED = ("color", "fill", "font-family", "paint-order", "stroke")
_INK = "--ink-use"  # print.css sets it, and it is inherited like any variable
_REFERENCE = re.compile(r"url\(['\"]?#([^)'\"]+)")


@lru_cache(maxsize=2)
def read_art(art: str) -> Element:
    """A game's definitions, which are slow to parse. Copy from them, and change nothing."""
    root: Element = weasyprint.HTML(string=art).etree_element
    return root


def make_standalone(page: Element, art: Element, cascade: Cascade) -> None:
    """Rewrite every drawing in a page with plain attributes, and with a copy of all that it refers to."""
    defined = {each.attrib["id"]: each for root in (art, page) for each in root.iter() if "id" in each.attrib}
    for use in list(page.iter(SVG + "use")):
        _expand(use, defined)
    _Painter(cascade, defined).visit(cssselect2.ElementWrapper.from_html_root(page), {}, None)


def _expand(use: Element, defined: Mapping[str, Element]) -> None:
    """Replace `<use>` by a group around a copy of what it shows."""
    address = use.attrib.pop("href", None) or use.attrib.pop(XLINK_HREF, "")
    x, y, width, height = (use.attrib.pop(name, None) for name in ("x", "y", "width", "height"))
    use.tag = SVG + "g"
    if address[1:] not in defined:
        return
    shown = copy.deepcopy(defined[address[1:]])
    del shown.attrib["id"]
    if shown.tag in (SVG + "symbol", SVG + "svg"):
        shown.tag = SVG + ("svg" if "viewBox" in shown.attrib else "g")
        for name, length in (("width", width), ("height", height)):
            shown.set(name, length or shown.get(name, "100%"))
    if x or y:
        use.set("transform", f"{use.get('transform', '')} translate({x or 0} {y or 0})".strip())
    use.append(shown)
    for inner in list(shown.iter(SVG + "use")):
        _expand(inner, defined)


class _Painter:
    def __init__(self, cascade: Cascade, defined: Mapping[str, Element]) -> None:
        self.cascade, self.defined = cascade, defined

    def visit(self, wrapper: Any, inherited: dict[str, str], drawing: Element | None) -> None:
        element: Element = wrapper.etree_element
        if drawing is None and next(element.iter(SVG + "svg"), None) is None:
            return
        own = {name: value for name, value in element.attrib.items() if name in PAINTING}
        own |= self.cascade.declared(wrapper)
        style = inherited | {name: value for name, value in own.items() if name.startswith("--")}
        own = {name: resolve(value, style) for name, value in own.items()}
        own = {name: value for name, value in own.items() if value not in ("", "inherit")}
        style |= {name: value for name, value in own.items() if name in _INHERITED or name.startswith("--")}

        outermost = drawing is None and element.tag == SVG + "svg"
        if outermost:
            drawing = element
            own.pop("font-size", None)  # which sizes the drawing's box, and WeasyPrint has used
            own |= {"font-family": style["font-family"]} if "font-family" in style else {}
        for child in list(wrapper.iter_children()):
            self.visit(child, style, drawing)
        if drawing is not None:
            self.paint(element, own, style, keep_style=outermost)
        if outermost:
            self.borrow_definitions(wrapper, style)

    def paint(
        self, element: Element, own: dict[str, str], style: Mapping[str, str], keep_style: bool
    ) -> None:
        is_text = element.tag in (SVG + "text", SVG + "tspan")
        if is_text or element.tag in SHAPES or element.tag == SVG + "line":
            own = {"fill": style.get("fill", "black"), "stroke": style.get("stroke", "none")} | own
        colour = style.get("color", "black")
        own = {name: colour if value.lower() == "currentcolor" else value for name, value in own.items()}
        if style.get(_INK) == "low":
            own |= _sparing(element, own, is_text)
        for name in PAINTING.intersection(element.attrib):
            del element.attrib[name]
        element.attrib.update({name: value for name, value in own.items() if name in PAINTING})
        if not keep_style:
            element.attrib.pop("style", None)
        if style.get("paint-order", "").startswith("stroke") and own.get("stroke", "none") != "none":
            _stroke_first(element)

    def borrow_definitions(self, wrapper: Any, style: dict[str, str]) -> None:
        """Copy in the gradients, patterns and clips that a drawing names but does not hold."""
        drawing: Element = wrapper.etree_element
        while True:
            held = {each.get("id") for each in drawing.iter()}
            values = " ".join(value for each in drawing.iter() for value in each.attrib.values())
            lacking = [
                id for id in dict.fromkeys(_REFERENCE.findall(values)) if id in self.defined.keys() - held
            ]
            if not lacking:
                return
            definitions = Element(SVG + "defs")
            definitions.extend(copy.deepcopy(self.defined[id]) for id in lacking)
            for use in list(definitions.iter(SVG + "use")):
                _expand(use, self.defined)
            variables = {name: value for name, value in style.items() if name.startswith("--")}
            self.visit(cssselect2.ElementWrapper.from_xml_root(definitions), variables, drawing)
            drawing.insert(0, definitions)


def _stroke_first(element: Element) -> None:
    """WeasyPrint strokes over the fill, which hides lettering under its halo. Draw the fill once more."""
    if element.tag != SVG + "text":
        return
    halo, letters = copy.deepcopy(element), copy.deepcopy(element)
    halo.tail = letters.tail = None
    for part in letters.iter():
        part.set("stroke", "none")
    element.clear()
    element.tag = SVG + "g"
    element.extend([halo, letters])


def _sparing(element: Element, own: Mapping[str, str], is_text: bool) -> dict[str, str]:
    """The low-ink form: black lettering, and pale shapes with an outline to keep them apart."""
    if is_text:
        return {"fill": "black", "stroke": "none"}
    changed = {name: _pale(own[name], PALE) for name in ("fill", "stop-color") if name in own}
    if element.tag in SHAPES and own["stroke"] == "none" and own["fill"] != "none":
        return changed | {"stroke": "#777", "stroke-width": "0.4%"}
    if own.get("stroke", "none") != "none":
        changed["stroke"] = "#999" if _is_light(own["stroke"]) else _pale(own["stroke"], 0.6)
    return changed


def _is_light(value: str) -> bool:
    colour = parse_color(value)
    return isinstance(colour, tuple) and min(colour[:3]) > 0.75


def _pale(value: str, share: float) -> str:
    colour = parse_color(value)
    if not isinstance(colour, tuple):
        return value
    red, green, blue = (round(255 * (1 - share * (1 - part))) for part in colour[:3])
    return f"rgba({red}, {green}, {blue}, {colour[3]})"
