from dataclasses import replace

import pytest

import kibitz
from kibitz.content import load
from kibitz.engine import BadSetup, ContentError
from kibitz.testing import play, play_out
from kibitz.text import Translator
from kibitz.titles.detectives import GAME
from kibitz.titles.detectives.rules.shorthand import spell_out
from kibitz.titles.detectives.schema.components import TERRAINS
from kibitz.titles.detectives.schema.effects import EFFECTS, READERS
from kibitz.titles.detectives.schema.perks import PERKS, WITH_AMOUNT
from kibitz.titles.detectives.schema.rows import COSTS, Location, Perk
from tests.titles.detectives.helpers import hand, pay, table


def edited(folder, file, *changes):
    text = (GAME.folder / "content" / file).read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / file).write_text(text, "utf-8")
    return folder


def test_the_lists_hold_41_locations_9_blanks_and_26_perks():
    content = load(GAME).built
    assert (len(content.locations), len(content.perks)) == (50, 26)
    assert sum(row.effect is None for row in content.locations.values()) == 9


def test_a_designer_can_fill_in_a_blank_location(tmp_path):
    edited(
        tmp_path, "locations.csv", ("L-9S,Empty Street,Пустая улица,,,,,", "L-9S,Bank,,pictures,1,draw,3,red")
    )
    match = table("KS", on="9S", tops="2H 3H 4H", content=tmp_path)
    assert hand(pay(play(match, "activate", "deck hearts"), "KS")) == "2H 3H 4H"
    text = Translator(GAME, "en", match.content, strict=True).describe("L-9S")
    assert text == "Discard a picture card. Draw 3 cards from a red deck."


def test_a_designer_can_fill_in_a_blank_perk(tmp_path):
    edited(tmp_path, "perks.csv", ("P-AS,Blank,Пустая карта,,", "P-AS,Trunk,,hand-limit,3"))
    view = table(perks=["AS 6H"], content=tmp_path).view(0)
    assert view["detectives"][0]["limit"] == 9 and view["perk_deck"]["size"] == 25


def test_an_effect_reads_the_columns_that_it_is_said_to_and_that_its_help_names():
    def reads(row, **cell):
        return repr(spell_out(row)) != repr(spell_out(replace(row, **cell)))

    for effect, doc in EFFECTS.items():
        row = Location(id="L-9S", effect=effect)
        assert reads(row, amount=2) == (effect in READERS["amount"]) == ("`amount`" in doc), effect
        coloured = reads(row, colour="red") or effect == "metro"  # whose colour is in no sentence
        assert coloured == (effect in READERS["colour"]) == ("`colour`" in doc), effect
    for effect, doc in PERKS.items():
        assert (
            reads(Perk(id="P-AS", effect=effect), amount=2) == (effect in WITH_AMOUNT) == ("`amount`" in doc)
        )


@pytest.mark.parametrize("cost", COSTS)
def test_any_cost_goes_with_any_effect(tmp_path, cost):
    rows = (GAME.folder / "content" / "locations.csv").read_text("utf-8").splitlines()
    for number, row in enumerate(rows[1:], 1):
        id, english, russian, _, _, effect, _, colour = row.split(",")
        if effect in EFFECTS and effect not in TERRAINS:
            rows[number] = ",".join([id, english, russian, cost, "1", effect, "2", colour])
    (tmp_path / "locations.csv").write_text("\n".join(rows), "utf-8")
    content = load(GAME, tmp_path)
    for face, row in content.built.locations.items():
        if row.activated:
            match = table("AS KS", "2H", "", on=face[2:], dead=[2], discards="2S 3H", content=content)
            if ("activate",) in match.options:
                GAME.check(play_out(play(match, "activate"), "normal", steps=8).state)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ([("ace-and-picture,,win", "ace-and-picture,,level")], "the effect 'win' belongs to L-BJ"),
        ([("L-RJ,Red Joker,Красный джокер,one-rank,2,take-joker,,\n", "")], "needs the joker L-RJ"),
        ([(",,,metro,1,", ",,,draw,1,")], "needs 2 metros, and there are 0"),
        ([(",,,slums", ",aces,1,slums")], "cannot have a cost"),
        ([("roll-twice", "roll-twise")], "roll-twice"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused(tmp_path, changes, complaint):
    with pytest.raises(ContentError, match=complaint):
        load(GAME, edited(tmp_path, "locations.csv", *changes))


def test_too_few_locations_for_the_city(tmp_path):
    blanks = [(f"L-{card},Empty Street,Пустая улица,,,,,\n", "") for card in ("9S", "9D")]
    edited(tmp_path, "locations.csv", *blanks)
    assert kibitz.start("detectives", content=tmp_path).view(0)["side"] == 6
    with pytest.raises(BadSetup, match="needs 49 locations, and there are 48"):
        kibitz.start("detectives", settings={"city": 7}, content=tmp_path)


def test_the_locksmith_finds_nothing_if_the_shield_went_in_the_window(tmp_path):
    edited(tmp_path, "perks.csv", ("draw-before-scan,1", "draw-before-scan,2"))
    match = table("", "QH 2S 3S", on="QH", shields=["", "KS"], perks=["", "7C"], content=tmp_path)
    play(match, "activate", "break 1 KS", "scan QH", "lower KS", "pass")
    assert (match.seat, match.view(0)["decks"]["spades"]["discards"]) == (0, ["KS"])
