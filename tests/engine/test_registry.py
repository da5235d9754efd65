from importlib.metadata import EntryPoint

import pytest

import kibitz
from kibitz.engine import registry


def test_a_game_that_cannot_be_loaded_says_where(tmp_path, monkeypatch):
    (tmp_path / "half_written.py").write_text("import kibitz\nGAME = Missing()\n")
    monkeypatch.syspath_prepend(tmp_path)
    entry = EntryPoint("half-written", "half_written:GAME", registry.GROUP)
    monkeypatch.setattr(registry, "_entries", lambda: {entry.name: entry})
    with pytest.raises(kibitz.BadSetup, match=r"NameError.* in half_written\.py, line 2$"):
        kibitz.start("half-written")
