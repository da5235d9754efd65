from tests.table.ferry import DOCKS, ROW

HELPERS = {"DOCKS": DOCKS}


def present(scene):
    here = scene.view["boats"][scene.seat or 0]
    routes = {to: [ROW[dock] for dock in DOCKS[here + 1 : to + 1]] for to in range(here + 1, len(DOCKS))}
    next_dock = scene.preview(routes[here + 1]).view(scene.seat)["boats"] if scene.asked == "sail" else None
    return {"routes": routes, "after_a_stroke": next_dock}


def standing(scene, seat):
    return f"at {DOCKS[scene.view['boats'][seat]]}"
