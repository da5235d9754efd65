"""A card's rules text, made from its row, and the table as a terminal shows it."""

from collections import Counter
from collections.abc import Mapping
from textwrap import fill
from typing import TYPE_CHECKING, Any

from kibitz.engine import Face
from kibitz.titles.unicornio.specs import ACTION, EVENT, Ability, Catalogue, Spec

if TYPE_CHECKING:
    from kibitz.text import Translator

WIDTH, BAR = 96, 20


def describe(content: Catalogue, face: Face, t: "Translator") -> str:
    """What the card does when it is played, and for a character its power as CEO."""
    spec = content.specs[face]
    parts = [ability_text(spec, t), t("as-ceo", power=power_text(spec, t)) if spec.power else ""]
    return " ".join(filter(None, parts)) or t("no-ability")


def ability_text(spec: Spec, t: "Translator") -> str:
    if spec.kind == EVENT:
        does = effect_text(spec.ability, t) if spec.ability else ""
        return t(f"strikes-{spec.strikes}", does=does) if does else t("no-effect")
    return sentence(effect_text(spec.ability, t, in_play=spec.kind != ACTION)) if spec.ability else ""


def power_text(spec: Spec, t: "Translator") -> str:
    if spec.power is None:
        return t("no-power")
    does = effect_text(spec.power, t)
    return sentence(does if spec.power.permanent else t("once-a-turn", does=does))


def effect_text(ability: Ability, t: "Translator", in_play: bool = False) -> str:
    """`in_play` is for a card that is in the startup itself, and so speaks of the others."""
    text = t(f"effect-{ability.effect}", amount=ability.amount, group=ability.group or "any", others=in_play)
    prices = {"burn": ability.burn, "discard": ability.discard}
    if price := [t(f"price-{name}", amount=cards) for name, cards in prices.items() if cards]:
        text = t("at-a-price", price=", ".join(price), does=text)
    return t(f"when-{ability.when}", does=text) if ability.when else text


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def sketch(view: Mapping[str, Any], t: "Translator") -> str:
    lines = [line for seat in range(view["players"]) for line in _startup(view, seat, t)]
    if view["event"]:
        lines.append(_wrap(f"{t('latest-event')}: {_card(view['event'], t)}"))
    for each in view["announced"]:
        lines.append(_wrap(f"» {t.seat(each['seat'])}: {_card(each['face'], t)}{_aim(each['target'], t)}"))
    if view["seat"] is not None:
        mine = view["startups"][view["seat"]]
        lines += ["", _wrap(f"{t('your-ceo')}: {power_text(t.content.built.specs[mine['ceo']], t)}")]
        lines.append(f"{t('your-hand')}:")
        for face, copies in Counter(mine["hand"]).items():
            lines.append(_wrap(f"  {f'{copies} × ' * (copies > 1)}{_card(face, t)}"))
    return "\n".join(lines)


def _startup(view: Mapping[str, Any], seat: int, t: "Translator") -> list[str]:
    startup, specs = view["startups"][seat], t.content.built.specs
    filled = min(BAR, BAR * startup["valuation"] // view["goal"])
    facts = [
        f"{'▶' if seat == view['active'] else ' '} {t.seat(seat)}",
        f"{'█' * filled}{'░' * (BAR - filled)} {startup['valuation']}/{view['goal']}",
        f"CEO: {t.name(startup['ceo'])} ({t.name(specs[startup['ceo']].category)})",
        t("hand-and-deck", hand=len(startup["hand"]), deck=startup["deck"]),
    ]
    cards = ", ".join(_label(specs[card["face"]], t) for card in startup["cards"])
    return ["  ".join(facts), *([_wrap(f"      {cards}")] if cards else [])]


def _label(spec: Spec, t: "Translator") -> str:
    if spec.kind in (ACTION, EVENT):
        return t.name(spec.face) + f" ({t('lightning')})" * spec.lightning
    return f"{t.name(spec.face)} ({t.name(spec.category)} {spec.value})"


def _card(face: Face, t: "Translator") -> str:
    spec = t.content.built.specs[face]
    return ": ".join(filter(None, [_label(spec, t), ability_text(spec, t)]))


def _aim(target: Mapping[str, Any] | None, t: "Translator") -> str:
    if target is None:
        return ""
    return f" → {t.seat(target['seat'])}" + (f", {t.name(target['face'])}" if target["face"] else "")


def _wrap(text: str) -> str:
    return fill(text, WIDTH, subsequent_indent="      ")
