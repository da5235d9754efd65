"""The shared words in each language, around the one verb of a game that has nothing else."""

from random import Random
from types import SimpleNamespace

import pytest

from kibitz.abilities import Vocabulary, describe
from kibitz.abilities.parser import parser, split
from kibitz.testing import sentence
from kibitz.text import Translator

WORDS = Vocabulary()


@WORDS.verb("greet {whom:player} {n:amount} time")
def greet(s, use, whom, n): ...


@WORDS.quantity("{who:player} has {by:change} luck")
def luck(s, use): ...


@WORDS.event("{who:player} arrive")
def arrives(s, use): ...


class Speaker(Translator):
    def __call__(self, id, /, **args):
        if id == "word-greet":
            return f"<{args.get('whom_acc', args['whom'])}>"
        return "<…>" if id in ("word-luck", "word-arrives") else super().__call__(id, **args)


def text(line, lang):
    return describe([parser(WORDS).parse(split(line))], Speaker(None, lang, strict=True))


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", "You may <each rival>, then <2 players>."),
        ("es", "Puedes <cada rival> y luego <2 jugadores>."),
        ("ru", "Можете <каждого соперника>, затем <2 игроков>."),
        ("cs", "Můžete <každého soupeře> a potom <2 hráče>."),
        ("ja", "<各相手>。その後、<プレイヤー2人>ことができる。"),
    ],
)
def test_players_take_their_case_and_number(lang, expected):
    line = "greet each rival 1 time, then greet 2 players 1 time"
    may = parser(WORDS).parse(split("you may greet a rival 1 time")).does.args[1].word
    ability = parser(WORDS).parse(split(line))
    assert describe([type(ability)(may(ability.does))], Speaker(None, lang, strict=True)) == expected


@pytest.fixture(scope="module")
def lines():
    rng, game = Random(0), SimpleNamespace(words=WORDS)
    return [line for _ in range(50) if len(split(line := sentence(game, rng))) <= 40]


@pytest.mark.parametrize("lang", ["en", "es", "ru", "cs", "ja"])
def test_every_shared_word_has_its_text(lang, lines):
    assert all("{" not in text(line, lang) for line in lines)
