"""What one seat sees."""

from typing import Any

from kibitz.engine import Seat
from kibitz.titles.unicornio.startups import valuation
from kibitz.titles.unicornio.state import Announcement, Table


def view(s: Table, seat: Seat | None) -> dict[str, Any]:
    return {
        "goal": s.settings.target,
        "first": s.first,
        "startups": [startup_view(s, owner, seat) for owner in s.seats],
        "announced": [announcement_view(each) for each in s.announced],
        "event": s.event,
        "turn": {
            "acted": s.acted,
            "power_used": s.power_used,
            "extra_play": s.extra_play,
            "closing": s.closing,
        },
        "aiming": s.aiming.ability.face if s.aiming and s.aiming.seat == seat else None,
    }


def startup_view(s: Table, owner: Seat, seat: Seat | None) -> dict[str, Any]:
    startup = s.startups[owner]
    return {
        "ceo": startup.ceo.face,
        "valuation": valuation(s.startups, owner),
        "cards": [
            {"face": each.spec.face, "owner": each.owner, "awake": each.awake} for each in startup.assets
        ],
        "hand": s.cards.seen_faces(s.hands[owner], seat),
        "deck": len(s.decks[owner]),
        "discards": s.cards.faces(s.discards[owner]),
        "buried": len(s.buried[owner]),
        "flashed": s.flashed[owner],
        "run_out": owner not in s.solvent,
    }


def announcement_view(announced: Announcement) -> dict[str, Any]:
    target = announced.target
    return {
        "seat": announced.seat,
        "face": announced.face,
        "target": target and {"seat": target.seat, "face": target.face},
    }
