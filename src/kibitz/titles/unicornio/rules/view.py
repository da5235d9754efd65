"""What one seat sees."""

from typing import Any

from kibitz.abilities import lasting_view
from kibitz.engine import Face, Seat
from kibitz.titles.unicornio.rules.quantities import changes, exposure, valuations
from kibitz.titles.unicornio.rules.startups import Asset, Startup
from kibitz.titles.unicornio.rules.state import Announcement, UnicornioState
from kibitz.titles.unicornio.schema.components import Working


def view(s: UnicornioState, seat: Seat | None) -> dict[str, Any]:
    worth, safe = valuations(s), [card.asset for card in exposure(s).shielded]
    return {
        "goal": s.settings.target,
        "first": s.first,
        "startups": [startup_view(s, owner, seat, worth[owner], safe) for owner in s.seats],
        "announced": [announcement_view(each) for each in s.announced],
        "event": s.event,
        "lasting": lasting_view(s),
        "turn": {
            "acted": s.acted,
            "power_used": s.power_used,
            "extra_play": s.extra_play,
            "closing": s.closing,
        },
    }


def startup_view(
    s: UnicornioState, owner: Seat, seat: Seat | None, worth: int, safe: list[Asset | None]
) -> dict[str, Any]:
    startup = s.startups[owner]
    return {
        "ceo": startup.ceo.face,
        "valuation": worth,
        "ceo_adds": startup.ceo.value * s.settings.ceo_counts + modifier(startup, startup.ceo.as_ceo),
        "taxed": max(startup.worth - worth, 0),
        "changes": [{"card": face, "amount": by} for face, by in from_elsewhere(s, owner) if by],
        "skipping": owner in s.skipping,
        "stalled": owner in s.stalled,
        "spent": [card.face for each, card in startup.activated if (each, card) in s.abilities.this_game],
        "cards": [asset_view(startup, asset, asset in safe) for asset in startup.assets],
        "hand": s.cards.seen_faces(s.hands[owner], seat),
        "deck": len(s.decks[owner]),
        "discards": s.cards.faces(s.discards[owner]),
        "buried": len(s.buried[owner]),
        "flashed": s.played_lightning[owner],
        "run_out": owner not in s.still_in,
    }


def asset_view(startup: Startup, asset: Asset, is_shielded: bool) -> dict[str, Any]:
    return {
        "face": asset.spec.face,
        "owner": asset.owner,
        "awake": asset.awake,
        "adds": modifier(startup, asset.spec.in_startup) if asset.awake else 0,
        "shielded": is_shielded,
    }


def modifier(startup: Startup, working: Working) -> int:
    return sum(map(startup.rated, working.rates))


def from_elsewhere(s: UnicornioState, seat: Seat) -> list[tuple[Face, int]]:
    """What changes a valuation besides the figures and rates that the startup's own cards show."""
    taxes = [rate for rival in s.rivals(seat) for rate in s.startups[rival].taxes]
    return [(rate.face, s.startups[seat].rated(rate)) for rate in taxes] + changes(s, seat)


def announcement_view(announced: Announcement) -> dict[str, Any]:
    target = announced.target
    return {
        "seat": announced.seat,
        "face": announced.face,
        "target": target and {"seat": target.seat, "face": target.face},
    }
