"""The prompt line, where the position allows a more exact one than the ask's own."""

from kibitz.table import Scene


def prompt(scene: Scene) -> str | None:
    if scene.asked == "under-fire" and scene.seat is not None:
        safe = scene.view["detectives"][scene.seat]["protected"]
        outcome = scene.t("de-pass-is-safe" if safe else "de-pass-is-fatal")
        return f"{scene.t.prompt(scene.view['ask'])} {outcome}"
    if scene.asked != "action" or scene.can("gather"):
        return None
    if any(map(scene.offered, ("look", "activate", "ride", "shoot"))):
        return scene.t("de-only-a-square")
    return scene.t("de-only-a-step" if scene.offered("move") else "de-turn-done")
