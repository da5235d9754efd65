import pytest

import kibitz
from kibitz.text import LANGUAGES, MissingText, Translator, catalogue, missing, negotiate, percent, rulebook
from kibitz.text.catalogue import Catalogue
from tests.content.helpers import GAME as KIT
from tests.content.helpers import upload
from tests.sample import GAME, PEEKED, STEAL


def test_a_log_line_names_a_card_only_to_those_who_saw_it():
    match = kibitz.start(GAME, seed=1)
    t = Translator(GAME, "en", names=["Ada"], strict=True)
    assert [t.line(match.log(seat)[0]) for seat in (0, 1)] == ["Ada drew Pearl.", "Ada drew a card."]


def test_parameters_arrive_in_words_and_raw():
    t = Translator(GAME, "en", names=["Ada", None])
    assert t.arguments(PEEKED, {"who": 0, "victim": 1, "cards": ["opal", "ruby", None]}) == {
        "who": "Ada",
        "who_id": 0,
        "victim": "Player 2",
        "victim_id": 1,
        "cards": "Opal, Ruby, and a card",
        "cards_id": "opal ruby none",
        "cards_count": 3,
    }
    assert t.option("steal 0") == t.option(STEAL[0])
    assert "Ada" in t.option("steal 0")


def test_who_won():
    t = Translator(GAME, "es", names=["Ana", "Luis"])
    said = [t.verdict({"winners": winners}) for winners in ([1], [0, 1], [])]
    assert said == ["¡Gana Luis!", "¡Ana y Luis comparten la victoria!", "La partida termina en empate."]


def test_plurals_flags_and_a_games_own_message():
    assert [Translator(KIT, "cs")("cards", count=n) for n in (1, 3, 5)] == ["1 karta", "3 karty", "5 karet"]
    assert [Translator(KIT)("flag", on=on) for on in (True, False, None)] == ["on", "off", "unset"]
    assert (Translator(KIT)("option-pass"), Translator(None)("option-pass")) == ("Wait", "Pass")


def test_a_settings_value_in_words():
    t = Translator(KIT)
    assert [t.choice("first", value) for value in ("random", 0, "2")] == ["Anyone", "Seat 1", "Seat 3"]
    assert (t.choice("target", 12), t.choice("lucky", True)) == ("12", "Yes")


def test_a_name_comes_from_the_content_in_play():
    t = Translator(KIT, "cs")
    assert [t.name(id) for id in ("wolf", "brno", "kolin")] == ["Šedý vlk", "Štatl", "Kolin"]
    own = upload("id,power,name_en\nwolf,1,{ $x } <b>\nsea-dog,1,").content
    assert [Translator(KIT, "cs", own).name(id) for id in ("wolf", "sea-dog")] == ["{ $x } <b>", "Sea dog"]


def test_a_missing_message_falls_back_unless_strict():
    assert Translator(KIT, "cs")("only-english", who="Ada") == "Hello, Ada"
    assert Translator(KIT, "cs")("log-took-coin", who="Ada", who_id=0) == "Took coin: Ada"
    with pytest.raises(MissingText, match="no message only-english in cs"):
        Translator(KIT, "cs", strict=True)("only-english", who="Ada")
    with pytest.raises(MissingText, match="who"):
        Translator(KIT, "en", strict=True)("only-english")


def test_missing_lists_what_is_needed_uneven_or_broken():
    assert missing(GAME) == []
    found = missing(KIT)
    assert {"en: tagline", "cs: setting-target.help", "cs: only-english", "en: cards"} <= set(found)
    assert found[-2:] == [
        "cs: cs.ftl defines title a second time",
        "cs: cs.ftl cannot be parsed at 'broken = { $count'",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_shared_catalogues_are_whole(lang):
    own, english = catalogue.catalogue(None, lang).ids(), catalogue.catalogue(None, "en").ids()
    # A language has its own pieces of grammar, and English problems and help are written where they arise.
    differing = [id for id in own ^ english if "-part-" not in id and not id.endswith(".gender")]
    assert all(id in own and id.startswith(("problem-", "studio-help-")) for id in differing)
    assert list(catalogue.faults(catalogue.files(catalogue.SHARED, lang))) == []


@pytest.mark.parametrize(
    ("wishes", "lang"),
    [
        (["es-MX"], "es"),
        (["ja_JP.UTF-8"], "ja"),
        (["de-CH, en;q=0.5, cs;q=0.8"], "cs"),
        (["ru;q=0, *"], "en"),
        ([None, "fr", "RU"], "ru"),
        (["../../x;q=a,,"], "en"),
    ],
)
def test_negotiation(wishes, lang):
    assert negotiate(LANGUAGES, *wishes) == lang


def test_a_rulebook_has_an_anchor_for_each_rule():
    book = rulebook(KIT, "cs")
    assert (book.lang, list(book.rules)) == ("en", ["KI-1", "KI-2", "KI-3"])
    assert all(book.html.count(f'id="{id}"') == 1 for id in book.rules)
    assert [(each.level, each.title) for each in book.headings] == [(1, "Kit"), (2, "A turn"), (2, "The end")]
    assert '<strong class="ruling">Ruling:</strong>' in book.rule("KI-1")
    assert book.rule("KI-1").strip().endswith("</table>")
    assert book.rule("KI-3").strip() == '<strong class="rule-id">KI-3</strong> The last card wins.'
    assert book.sources["KI-2"] == "**KI-2** Play it, as in **KI-1**."
    assert '<img src="data:image/svg+xml;base64,' in book.html
    assert "<script>" not in book.html


def test_japanese_needs_no_spaces():
    assert rulebook(KIT, "ja").rule("KI-1").striptags() == "KI-1 カードを引きます。裁定：山の上から。"
    assert 'class="ruling"' in rulebook(KIT, "ja").html


def test_texts_are_put_into_a_sentence_afterwards_unless_they_decide_its_wording(tmp_path):
    (tmp_path / "en.ftl").write_text(
        "sails = { $who } sails { $kind ->\n"
        "    [raft] by raft\n   *[other] a { $kind }\n    }, { $miles } miles.\n"
        "again = Again { sails }\n"
    )
    worded = Catalogue(tmp_path, "en").format
    for id, who, kind, text in [
        ("sails", "Ada", "raft", "Ada sails by raft, 1,200 miles."),
        ("sails", "{ $kind }\0kind\0", "yacht", "{ $kind }\0kind\0 sails a yacht, 1,200 miles."),
        ("again", "Bo", "raft", "Again Bo sails by raft, 1,200 miles."),
    ]:
        assert worded(id, (("who", who), ("kind", kind), ("miles", 1200))) == (text, None)


def test_a_message_brings_what_it_refers_to_and_a_broken_one_overrides_nothing(tmp_path):
    (tmp_path / "en.ftl").write_text(
        "sails = { boat.small } and { -ship(size: 2) }\n"
        "# A comment.\n"
        "boat =\n    .small = A { -wood } raft\n"
        "-ship = a { -wood } ship of { $size }\n"
        "-wood = pine\n"
        "own = { own.name }\n    .name = Itself\n"
        "option-yes = { $broken\n"
        "broken = {\n"
    )
    read = Catalogue(tmp_path, "en")
    assert read.format("sails", ()) == ("A pine raft and a pine ship of 2", None)
    assert read.format("own", ()) == ("Itself", None)
    assert read.format("option-yes", ()) == ("Yes", None)
    assert list(filter(read.has, ["boat", "boat.small", "-wood", "wood", "broken"])) == ["boat.small"]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0"), (0.00003, "<1"), (0.014, "1"), (0.556, "56"), (0.9996, ">99"), (1, "100")]
)
def test_a_chance_is_not_rounded_into_another(chance, shown):
    assert percent(chance) == shown
