"""What checks clean does what it says, in every game."""

import csv
import io

import pytest

import kibitz
from kibitz.content import export_folder, load, read, read_upload
from kibitz.engine import ContentError
from kibitz.testing import with_abilities
from kibitz.text import Translator
from kibitz.text.figures import credits, filled_in
from tests.abilities.games import BLANK, GAMES

CELLS = {
    "action": ("unicornio", "actions.csv", "layoff"),
    "perk": ("detectives", "perks.csv", "P-AS"),
    "skill": ("pocket-war", "skills.csv", "radar"),
    "module": ("traders", "modules.csv", "oak-planking"),
}


def written(card, line):
    game, file, id = CELLS[card]
    return with_abilities(kibitz.games()[game], {(file, id, "ability"): line}, BLANK[game])


def edited(game, file, id, **cells):
    """An upload of one file, with some of a row's cells changed."""
    game, out = kibitz.games()[game], io.StringIO()
    rows = list(csv.DictReader(io.StringIO(export_folder(game)[file].decode("utf-8-sig"))))
    writer = csv.DictWriter(out, rows[0] | cells)
    writer.writeheader()
    writer.writerows(row | cells if row["id"] == id else row for row in rows)
    reading = read_upload(game, [(file, out.getvalue().encode())])
    return reading.content, reading.warnings


@pytest.mark.parametrize(
    ("card", "line", "fault"),
    [
        ("action", "each rival worth at least 500 worth at most 400: they discard 1", "rule each other out"),
        ("action", "if you are worth at least 9 and you are worth at most 8: draw 1", "rule each other out"),
        ("perk", "resurrect a living dead player", "at 'living': this and 'dead player' rule each other"),
        ("perk", "resurrect a rival within 2", "at 'resurrect': this and 'within' rule"),
        ("perk", "kill a dead player", "at 'kill': this and 'dead player' rule"),
        ("perk", "a dead player draws 1", "the dead cannot do this"),
        ("perk", "look at a face-up location", "at 'look': this and 'face up' rule"),
        ("perk", "go to a face-down metro", "at 'face down': this and 'metro' rule"),
        ("perk", "draw 1 from a red spades deck", "at 'spades': this and 'red' rule"),
        ("perk", "when a rival within 2 is killed: draw 1", "once this has happened, 'within' never"),
        ("perk", "when you uncover a face-down location: draw 1", "'face down' never holds"),
        ("perk", "when you kill yourself: draw 1", "only between two players"),
        ("skill", "move a friendly enemy 1", "at 'friendly': this and 'enemy' rule"),
        ("skill", "move your enemy 1", "at 'your': this and 'enemy' rule"),
        ("skill", "attack a friend", "what is yours"),
        ("skill", "remove a light token from an undamaged friend", "this and 'undamaged' rule"),
        ("skill", "while she has at least 2 light tokens: she has 1 more speed", "can never be so"),
        ("skill", "if she is steady and she is evading: draw 1", "rule each other out"),
        ("skill", "when a steady enemy moves: draw 1", "'steady' never holds"),
        ("skill", "when an enemy hits an enemy: draw 1", "only between two players"),
        ("module", "take 3 coins from yourself", "to yourself"),
        ("module", "take 1 coal from this machine", "this and 'this machine' rule"),
        ("module", "a ship in this city at sea loses 1 life", "rule each other out"),
        ("module", "when this machine attacks your walker: gain 1 coin", "only between two players"),
    ],
)
def test_words_that_rule_each_other_out_are_refused(card, line, fault):
    with pytest.raises(ContentError, match=fault):
        written(card, line)


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("action", "each rival worth at least 400 worth at most 400: they discard 1"),
        ("perk", "a dead player gains a perk"),
        ("perk", "draw 1 from a black spades deck"),
        ("perk", "when a rival shoots a rival: draw 1"),
        ("skill", "remove a light token from a heavily damaged friend with no light tokens"),
        ("skill", "when an enemy hits a friend: if it is steady and she is evading: draw 1"),
        ("module", "take 1 coal from your other machine"),
    ],
)
def test_words_that_can_hold_together_are_not(card, line):
    game, _, id = CELLS[card]
    assert Translator(kibitz.games()[game], "en", written(card, line), strict=True).describe(id)


@pytest.mark.parametrize(
    ("card", "prose", "line"),
    [
        ("action", "If you are last, draw 2; otherwise, burn 1.", "if you are last: draw 2 otherwise burn 1"),
        ("action", "A rival discards 1. Then draw 1.", "a rival discards 1 then draw 1"),
        ("action", "Everyone draws 1", "each player draws 1"),
        ("action", "Roll a die: on 1–2, draw 1; on 6, burn 1", "roll a die: 1-2 draw 1; 6 burn 1"),
        ("perk", "When a rival shoots, a rival draws 1", "when a rival shoots: a rival draws 1"),
        ("skill", "Twice a game, when she is hit, draw 1", "twice a game when she is hit: draw 1"),
        (
            "skill",
            "If she is steady, and she is damaged, draw 1",
            "if she is steady and she is damaged: draw 1",
        ),
        (
            "module",
            "At the start of your turn, if you are last, gain 1 coin, then gain 2 coins",
            "at the start of your turn: if you are last: gain 1 coin then gain 2 coins",
        ),
    ],
)
def test_a_line_may_be_punctuated_as_cards_are_printed(card, prose, line):
    game, _, id = CELLS[card]
    texts = [
        Translator(kibitz.games()[game], "en", written(card, each)).describe(id) for each in (prose, line)
    ]
    assert texts[0] == texts[1]


@pytest.mark.parametrize(
    ("game", "file", "id", "column", "value", "is_used"),
    [
        ("detectives", "locations.csv", "L-8H", "amount", 2, False),
        ("detectives", "locations.csv", "L-8H", "colour", "red", False),
        ("detectives", "locations.csv", "L-8H", "cards", 2, False),
        ("detectives", "locations.csv", "L-BJ", "cards", 3, False),
        ("detectives", "locations.csv", "L-JS", "amount", 2, True),
        ("detectives", "locations.csv", "L-3S", "colour", "red", True),
        ("detectives", "locations.csv", "L-7D", "colour", "red", True),
        ("detectives", "perks.csv", "P-JS", "amount", 2, False),
        ("detectives", "perks.csv", "P-4H", "amount", 2, True),
        ("pocket-war", "skills.csv", "lucky-ship", "amount", 2, False),
        ("pocket-war", "skills.csv", "radar", "reach", 2, False),
        ("pocket-war", "skills.csv", "pincer", "reach", 3, True),
        ("traders", "modules.csv", "mainsail", "range", 2, False),
        ("traders", "modules.csv", "ballista", "range", 0, True),
    ],
)
def test_a_changed_cell_changes_the_text_or_is_warned_of(game, file, id, column, value, is_used):
    content, warnings = edited(game, file, id, **{column: value})
    before, after = (Translator(kibitz.games()[game], "en", each).describe(id) for each in (None, content))
    assert (before != after) == is_used
    assert [warning.column for warning in warnings] == [column] * (not is_used)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_no_edition_has_a_cell_that_changes_nothing(game):
    warnings = [each for id in game.editions for each in read(game, edition=id).warnings]
    assert not [each for each in warnings if "changes nothing" in each.message]


@pytest.mark.parametrize("card", CELLS)
def test_a_text_with_no_ability_is_printed_as_written_and_credited_to_its_designer(card):
    id, file, row = CELLS[card]
    blank = dict.fromkeys(("effect", "amount", "group") if card == "action" else (), "")
    blank |= dict.fromkeys(("effect", "amount") if card == "skill" else (), "")
    game, (content, _) = kibitz.games()[id], edited(id, file, row, text_en="Sing a song.", **blank)
    t = Translator(game, "en", content)
    assert t("ability-not-enforced", text="Sing a song.") in t.describe(row)
    assert t("credits-designer") in credits(game, t) and t("credits") not in credits(game, t)


def rulebook(game, lang, content):
    source = (game.folder / "rulebook" / f"{lang}.md").read_text("utf-8")
    return filled_in(source, game, None, Translator(game, lang, content))


def test_no_card_or_rule_of_detectives_names_a_way_to_win_that_is_gone():
    game = kibitz.games()["detectives"]
    content = with_abilities(game, {("locations.csv", "L-BJ", "ability"): "pay 2 aces: win"}, BLANK[game.id])
    for cards, is_named in ((load(game), True), (content, False)):
        assert ("it wins" in Translator(game, "en", cards).describe("AS")) == is_named
        assert ("winning pair" in rulebook(game, "en", cards)) == is_named
        assert ("победн" in rulebook(game, "ru", cards)) == is_named


def test_no_metro_is_like_one_that_has_changed():
    content, _ = edited("detectives", "locations.csv", "L-3S", amount=2)
    assert "like 3♠" not in rulebook(kibitz.games()["detectives"], "en", content)


def test_the_rules_of_traders_name_the_basic_modules_in_use():
    content, _ = edited("traders", "modules.csv", "ballista", basic="yes")
    assert "(Spare sail, Cargo net, and Ballista)" in rulebook(kibitz.games()["traders"], "en", content)
