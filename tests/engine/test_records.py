import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kibitz
from kibitz.engine.records import FIELDS, MAX_BYTES, MAX_STEPS, seal
from kibitz.testing import play_out
from tests.sample import GAME, Magpies

MATCH = play_out(kibitz.start(GAME, seed=7), steps=12)
RECORD = MATCH.record()


def replay(record, **options):
    return kibitz.replay(record, game=GAME, **options)


def test_a_record_holds_every_setting_and_the_seed_as_hex():
    assert list(RECORD) == list(FIELDS)
    assert RECORD["settings"] == {"target": 12, "lucky": False}
    assert RECORD["seed"] == "00000000000000000000000000000007"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_however_an_editor_saved_it(encoding):
    text = json.dumps(dict(reversed(RECORD.items())), indent=2).replace("\n", "\r\n")
    assert replay(text.encode(encoding)).record() == RECORD


def test_a_record_can_be_replayed_in_part():
    assert replay(RECORD, steps=5).steps() == RECORD["steps"][:5]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2, and this Kibitz reads format 1: it needs a newer Kibitz"),
        ({"rules_version": 2}, "version 2 of the rules"),
        ({"players": 9}, "cannot have 9 players"),
        ({"players": "3"}, "'players' cannot be '3'"),
        ({"seed": "7"}, "not 32 hex digits"),
        ({"settings": {"target": 0}}, "target cannot be 0"),
        ({"settings": {"target": 13, "lucky": False}}, "checksum"),
        ({"steps": RECORD["steps"][:-1]}, "checksum does not match: it was edited or cut off"),
        ({"steps": [*RECORD["steps"][:3], "bank moon"]}, "step 4 .* 'bank moon' is not legal"),
        ({"steps": [{"act": "win"}]}, "step 1 .* neither an option's key nor a table act"),
        ({"steps": [{"act": "resign", "seat": 8}]}, "step 1 .* no seat 8"),
        ({"steps": ["pass"] * (MAX_STEPS + 1)}, "the limit is 200,000"),
    ],
)
def test_an_edited_record_is_refused_with_the_cause(change, message):
    with pytest.raises(kibitz.BadRecord, match=message):
        replay(RECORD | change)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (json.dumps(RECORD)[:-40], "cut off"),
        ({name: RECORD[name] for name in list(FIELDS)[:-2]}, "no 'steps'"),
        ([RECORD], "is a JSON object"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (MAX_BYTES + 1), "larger than 16 MB"),
    ],
    ids=range(6),
)
def test_what_is_not_a_whole_record_is_refused(source, message):
    with pytest.raises(kibitz.BadRecord, match=message):
        replay(source)


def test_a_record_keeps_its_rules_after_they_have_changed():
    class Revised(Magpies):
        rules_version = 2

        def setup(self, s):
            super().setup(s)
            s.points[0] = 100 * (s.rules_version >= 2)

    old = kibitz.replay(RECORD, game=Revised())
    assert (old.fork().view(0), old.record()) == (MATCH.view(0), RECORD)
    new = kibitz.start(Revised())
    assert (new.state.points[0], new.record()["rules_version"]) == (100, 2)


def test_a_record_of_a_game_that_is_not_installed_names_those_that_are():
    with pytest.raises(kibitz.BadRecord, match=r"no game 'magpies'; the games are .*unicornio"):
        kibitz.replay(RECORD)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["pass", "steal 1", "resign", "reseed"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["act", "seat", "seed", "target", "x"]), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(FIELDS)), JSON)
def test_any_value_in_any_field_is_played_or_refused(field, value):
    record = seal(RECORD | {field: value})
    with contextlib.suppress(kibitz.BadRecord):
        assert replay(record).step == len(record["steps"])
