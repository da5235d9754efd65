"""The lab says no more than its games show, and says what they do not."""

import json
import threading

import pytest

import kibitz
from kibitz.bots import Measure
from kibitz.engine import CARD, SEAT, Event
from tests.sample import BANKED, DREW, Greed, known
from tests.support import require_module
from tests.titles.unicornio.helpers import changed

pl = require_module("polars")

from kibitz.lab.comparison import compare  # noqa: E402
from kibitz.lab.experiment import Experiment  # noqa: E402
from kibitz.lab.findings import judge  # noqa: E402
from kibitz.lab.names import Names  # noqa: E402
from kibitz.lab.outcomes import play  # noqa: E402
from kibitz.lab.playtest import playtest  # noqa: E402
from kibitz.lab.runner import Runner  # noqa: E402
from tests.lab.test_commands import QUICK, run  # noqa: E402
from tests.lab.test_playtest import HERE, experiment, found, summarise  # noqa: E402

BOUGHT = Event("bought", who=SEAT, card=CARD, tally="picked")


def doubts(summary):
    return {doubt.kind: doubt for doubt in judge(summary).doubts}


def test_a_text_that_nothing_enforces_is_marked_and_not_judged():
    content = changed(garage={"text": {"es": "Canta."}}, layoff={"text": {"en": "Sack them."}})
    summary = summarise(Experiment.checked("unicornio", content=content), 1)
    assert doubts(summary)["not-enforced"].subjects == ["Legendary Garage (not enforced)"]


def test_a_card_that_is_never_played_needs_no_large_run():
    (finding,) = [each for each in judge(summarise(experiment(), 30)).findings if each.subject == "feather"]
    assert "was never played in the 2" in finding.text


def test_a_card_that_works_by_being_there_is_not_called_dead():
    class Charmed(known.Harvest):
        def passive_cards(self, s):
            return {"feather"}

    assert "feather" not in [each.subject for each in judge(summarise(experiment(Charmed), 30)).findings]
    s = kibitz.start("detectives", edition="second").state
    passive = kibitz.games()["detectives"].passive_cards(s)
    assert passive == {"P-JH", "P-10C", "P-6H", "P-5D", "L-4C", "L-4D"}


def test_a_run_says_how_many_games_it_needs():
    few, more = (doubts(summarise(experiment(), games)) for games in (40, 200))
    assert few["seat"].subjects == ["Seat 1", "Seat 2"]
    # Three points from a half, by 2.8 + 0.84 standard errors.
    assert few["seat"].games_needed == pytest.approx((3.64 * 0.5 / 0.03) ** 2, rel=0.1)
    assert few["card-strength"].games_needed == pytest.approx(more["card-strength"].games_needed, rel=0.3)


def test_the_way_to_win_is_not_a_strong_card():
    class Quest(known.Harvest):
        def goal_cards(self, s):
            return {"ruby"}

    assert ("strong-card", "ruby") not in found(experiment(Quest, ruby=5))
    s = kibitz.start("detectives").state
    assert {"L-BJ", "AS", "KH"} <= kibitz.games()["detectives"].goal_cards(s)


def test_a_card_that_the_leader_buys_is_not_called_strong():
    class Vain(known.Harvest):
        def setup(self, s):
            super().setup(s)
            s.cards.pile("shop", ["crown"])

        def backs(self, s):
            return dict.fromkeys(super().backs(s), "deck")

        def turn(self, s):
            if s.round == 2:
                s.tell(BOUGHT, s.leaders(s.points)[0], s.cards.zones[-1][0])
            yield from super().turn(s)

    summary = summarise(experiment(Vain), 200)
    assert not any(each.kind == "strong-card" for each in judge(summary).findings)
    assert doubts(summary)["picked-cards"].subjects == ["Crown"]
    (crown,) = [use for use in play(experiment(Vain), 0).cards if use.face == "crown"]
    assert (sum(crown.picked), len(crown.picked), crown.drawn) == (1, 2, [0, 0])


def test_the_leader_is_whoever_has_the_best_chance():
    class Shrewd(Greed):
        def prospects(self, s):
            return [0.5 + (s.points[seat] - s.points[1 - seat]) / 100 for seat in s.seats]

    class Misscored(known.Harvest):
        def scores(self, s):
            return [-points for points in s.points]

    class Advised(Misscored):
        def strategy(self):
            return Shrewd()

    misled, advised = summarise(experiment(Misscored), 200), summarise(experiment(Advised), 200)
    assert misled.lead_held().high < 0.5 < advised.lead_held().low
    assert ("lead" in doubts(misled), "lead" in doubts(advised)) == (True, False)


def test_detectives_leader_wins_more_than_a_fair_share():
    assert summarise(Experiment.checked("detectives"), 20).lead_held().low > 1 / 4


def test_a_games_own_measures_are_reported_and_stored(tmp_path):
    def drawn(game):
        return [line["args"]["card"] for line in game.told(DREW)]

    class Measured(known.Harvest):
        def measures(self):
            return [
                Measure(
                    "rubies", "Draws of a ruby", "share", lambda g: [face == "ruby" for face in drawn(g)]
                ),
                Measure("turns", "Turns", "mean", lambda game: len(game.told(DREW))),
                Measure("round", "Round of a choice", "median", at_choice=lambda s, ask, option: s.round),
                Measure("gems", "Gems banked", "usage", banked),
                Measure("never", "Never", "mean", lambda game: None),
            ]

    def banked(game):
        faces = {line["args"]["card"] for line in game.told(BANKED)}
        return {face: face in faces for face in ("opal", "feather")}

    test = playtest(experiment(Measured), 200, HERE, tmp_path)
    figures = {name: each["estimate"] for name, each in test.as_json()["measures"].items()}
    assert figures["rubies"]["low"] < 1 / 4 < figures["rubies"]["high"] < 0.3
    assert [figures[name]["value"] for name in ("turns", "round", "gems")] == [6, 2, 1]
    assert figures["never"] is None
    assert "1 of 2; most often Opal" in test.report.read_text("utf-8")
    assert {"name": "turns", "values": [6]} in pl.read_parquet(test.raw_games)["measures"][0].to_list()


@pytest.mark.parametrize("game", kibitz.games())
def test_each_measure_of_ours_has_a_figure(game):
    summary = summarise(Experiment.checked(game, players=2), 2)
    assert (summary.finished, bool(summary.measures)) == (2, True)
    assert all(each.estimate() and each.text(Names(summary.experiment)) for each in summary.measures)


def test_a_new_trait_has_not_changed_and_neither_have_those_that_it_makes_rarer():
    class Hats(known.Harvest):
        def traits(self, s):
            hats = ["red", "blue", "green"][: 2 + s.settings.head_start % 2]
            return [{"hat": s.chance.pick("hats", hats)} for _ in s.seats]

        def setup(self, s):
            super().setup(s)
            s.points = [0, 0]

    _, after = compare({"two": experiment(Hats), "three": experiment(Hats, head_start=1)}, 600, HERE)
    (new,) = after.unpaired
    assert (new.measure, new.before, new.cells()[-1]) == ("trait:hat:green", None, "only after")
    assert new.after == pytest.approx(0.5, abs=0.06)
    assert "trait:hat:red" in [change.measure for change in after.changes]
    assert not any(change.beyond_noise for change in after.changes)


def test_compare_writes_a_report_and_keeps_its_figures_if_it_cannot(tmp_path):
    command = f"compare unicornio --set awesomic=false,true --games 4 {QUICK} --json --out {tmp_path}"
    answer = json.loads(run(command).stdout)
    assert answer["report"] == str(tmp_path / "comparison.html")
    assert "awesomic=false → awesomic=true" in (tmp_path / "comparison.html").read_text("utf-8")
    assert answer["versions"][1]["unjudged"][0]["kind"] == "change"
    blocked = run(f"{command}/comparison.html/deeper")
    assert "could not be written" in blocked.stderr
    assert json.loads(blocked.stdout) == answer | {"report": None}


def test_losing_the_scheduler_keeps_what_was_played(tmp_path):
    distributed = require_module("distributed")
    options = {"processes": False, "host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    played = iter(range(10**6))
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        closing = threading.Thread(target=cluster.close)
        with Runner(
            None, cluster.scheduler_address, lambda: next(played) == 20 and closing.start()
        ) as runner:
            test = playtest(experiment(), 10**6, runner, tmp_path)
        closing.join()
    assert 20 < test.summary.games == len(pl.read_parquet(test.raw_games))
    assert "was lost" in test.report.read_text("utf-8")


def test_a_run_that_has_only_glimpsed_each_trait_does_not_guess_how_many_games_they_need():
    found = doubts(summarise(Experiment.checked(kibitz.games()["unicornio"], players=2), 4))
    assert found["seat"].games_needed and found["trait"].games_needed is None
