"""Why something cannot be played now."""

from kibitz.abilities import Ability, Use, can, contributions, find, total
from kibitz.engine import Face, Seat
from kibitz.table import Scene
from kibitz.titles.unicornio.rules import quantities
from kibitz.titles.unicornio.rules.effects import cost_in

OWN_TURN = ("action", "extra-play", "last-word")
WINDOWS = ("react", "closing")


def why_not(scene: Scene, seat: Seat, face: Face, ability: Ability | None) -> str:
    """Why a card in the hand, or the CEO's power, cannot be played now."""
    spec, view = scene.content.specs[face], scene.view
    is_power, my_move = ability is not None and ability is spec.power, scene.asked in OWN_TURN
    if is_power and ability and ability.timing == "once-a-game" and face in view["startups"][seat]["spent"]:
        return scene.t("used-up", card=scene.t.name(face))
    if is_power and view["active"] == seat and view["turn"]["power_used"]:
        return scene.t("why-power-used")
    if spec.lightning and view["startups"][seat]["flashed"]:
        return scene.t("why-one-lightning")
    if scene.asked not in (None, *OWN_TURN, *WINDOWS):
        return scene.t("why-answer-first")
    if spec.lightning and scene.asked not in ("action", *WINDOWS):
        return scene.t("why-next-window")
    if not spec.lightning and not my_move:
        return scene.t("why-only-lightning" if scene.asked in WINDOWS else "why-not-your-move")
    if not is_power and scene.asked == "last-word":
        return scene.t("why-one-card")
    if spec.answers and not is_power and not view["announced"]:
        return scene.t("why-nothing-to-answer")
    return why_unusable(scene, seat, ability) if ability else scene.t("why-no-target")


def why_unusable(scene: Scene, seat: Seat, ability: Ability) -> str:
    """The moment is right, so it is one of the rules' requirements that fails."""
    s, t = scene.imagined.state, scene.t
    use = Use(seat, ability)
    if ability.cost and not can(s, use, ability.cost):
        burn, discard = cost_in(ability, "pay-burn"), cost_in(ability, "pay-discard")
        if burn > len(s.decks[seat]) or discard:
            return t(
                f"why-short-{'deck' if burn > len(s.decks[seat]) else 'hand'}", burn=burn, discard=discard
            )
    spec = s.content.specs[ability.face]
    if ability is spec.played and total(s, quantities.barred, seat, spec):
        return t("why-barred", card=t.name(contributions(s, quantities.barred, seat, spec)[0][0]))
    if ability is spec.power and total(s, quantities.powerless, seat):
        return t("why-barred", card=t.name(contributions(s, quantities.powerless, seat)[0][0]))
    if not (spec.answers and ability.aim):
        return t("why-no-target")
    waiting = find(s, use, ability.aim[0].args[0])
    if quantities.stoppable(s, use, waiting, True):
        return t("why-nowhere-to-turn")
    return t("why-unstoppable", who=scene.names[waiting[0].seat]) if waiting else t("why-nothing-to-answer")
