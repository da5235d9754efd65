"""Kibitz's games for other libraries: `pettingzoo.env(GAME)` and `openspiel.load(GAME)`."""

from importlib.util import find_spec

if not find_spec("numpy") or not (find_spec("pettingzoo") or find_spec("pyspiel")):
    raise ModuleNotFoundError(
        "this needs the extra 'rl': in Kibitz's folder, run uv sync --extra rl --inexact "
        "(or pip install '.[rl]')"
    )
