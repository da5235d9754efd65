"""The lab finds what is planted, nothing where there is nothing, and the exact odds where they are known."""

import base64
import dataclasses
import json
import re
import signal
from collections import Counter
from itertools import product

import pytest

import kibitz
from kibitz.engine import FACE, PASS, Ask, Verb
from tests.bluffs import kuhn_poker
from tests.sample import ACTION, known
from tests.support import require_module

pl = require_module("polars")

from kibitz.lab.aims import Aim  # noqa: E402
from kibitz.lab.arena import arena  # noqa: E402
from kibitz.lab.comparison import compare, rulings  # noqa: E402
from kibitz.lab.estimates import Estimate, Ratio, beyond_noise, rate  # noqa: E402
from kibitz.lab.experiment import Experiment  # noqa: E402
from kibitz.lab.findings import judge  # noqa: E402
from kibitz.lab.names import TURN_ORDER  # noqa: E402
from kibitz.lab.outcomes import CardUse, Outcome  # noqa: E402
from kibitz.lab.playtest import playtest  # noqa: E402
from kibitz.lab.runner import Runner  # noqa: E402
from kibitz.lab.search_space import parse_parameters  # noqa: E402
from kibitz.lab.summary import Summary  # noqa: E402
from kibitz.lab.tuning import tune  # noqa: E402

HERE = Runner(jobs=1)


def experiment(game=known.Harvest, **settings):
    return Experiment.checked(game(), settings=settings)


def summarise(tried, games=600):
    return Summary(tried).add_all(HERE.outcomes(tried, games))


def found(tried):
    return [(finding.kind, finding.subject) for finding in judge(summarise(tried)).findings]


def covers(estimate, truth):
    return estimate.low < truth < estimate.high


def test_the_exact_odds_of_a_small_game_are_matched():
    summary = summarise(experiment(known.FirstSix), 4000)
    assert covers(summary.seat_rate(0), 6 / 11)
    assert covers(summary.rounds.estimate(), 36 / 11)
    assert not covers(summary.seat_rate(0), 1 / 2)


def test_a_cards_effect_matches_the_exact_one():
    # In one round, a ruby worth 4 against another card wins if die + 3 beats a die, and half wins a tie.
    margins = Counter(mine + 3 - theirs for mine, theirs in product(range(6), repeat=2))
    wins = sum(count * ((margin > 0) + (margin == 0) / 2) for margin, count in margins.items()) / 36
    effect = summarise(experiment(ruby=4, rounds=1), 2000).cards["ruby"].effect("drawn")
    assert covers(effect, wins - (1 - wins))
    assert effect.high - effect.low < 0.12


def test_a_fair_game_has_only_its_idle_option_and_a_card_that_scores_without_being_played():
    assert found(experiment()) == [("never-taken", "peek"), ("unplayed-card", "feather")]


def test_a_card_is_dead_if_it_is_offered_and_turned_down():
    class Spurned(known.Harvest):
        def turn(self, s):
            yield from super().turn(s)
            yield Ask(0, ACTION, [Verb("preen", card=FACE)["feather"], PASS])

    assert ("dead-card", "feather") in found(experiment(Spurned))


def test_a_run_of_bad_luck_among_many_cards_is_no_finding():
    # Of four seats, the one with the card wins 5 games in 60: that happens to one card in a thousand.
    tried = Experiment.checked("detectives", players=4)
    summary = Summary(tried)
    for number in range(60):
        cards = [
            CardUse("luckless", "", [1, 0, 0, 0], [0] * 4, [0] * 4),
            CardUse("other", "", [9, 10, 10, 10], [0] * 4, [0] * 4),
        ]
        winners = [0 if number < 5 else 1 + number % 3]
        summary.add(Outcome(number, [], winners=winners, traits=[{TURN_ORDER: "1"}] * 4, cards=cards))
    assert 0.001 < summary.cards["luckless"].effect("drawn").p < 0.005


def test_what_every_seat_has_is_not_reported():
    class Alike(known.Harvest):
        def traits(self, s):
            return [{"gem": "pearl", "hat": "red"}, {"gem": "opal", "hat": "red"}]

    reported = {name for name, _ in summarise(experiment(Alike), 10).trait_rates()}
    assert ("gem" in reported, "hat" in reported) == (True, False)


def test_a_planted_card_is_the_first_finding():
    assert found(experiment(ruby=5))[0] == ("strong-card", "ruby")


def test_a_planted_seat_advantage_is_the_first_finding():
    assert {("seat", "0"), ("seat", "1"), ("trait", "gem:pearl")} <= set(found(experiment(head_start=2))[:4])


def test_an_edge_for_a_random_first_player_is_found():
    findings_ = found(experiment(known.RandomFirst, head_start=2))
    assert ("trait", "turn-order:1") in findings_
    assert not any(kind == "seat" for kind, _ in findings_)


def test_an_aim_that_touches_zero_prefers_zero():
    summary = summarise(experiment(), 5)
    assert Aim.parse("ending:round-limit=0..5", summary.experiment).miss(summary) == 0


def test_a_killed_worker_keeps_what_was_played():
    with Runner(jobs=2) as runner:
        outcomes = runner.outcomes(experiment(), 10**6)
        first = next(outcomes)
        next(iter(runner._executor._processes.values())).kill()
        assert 1 < len([first, *outcomes]) < 1000
    assert "killed" in runner.interrupted


def test_time_out_of_the_game_is_measured():
    assert summarise(experiment(known.Sleepy), 10).time_out.value == pytest.approx(2 / 6)


def test_a_game_compared_with_itself_on_other_seeds_has_not_changed():
    base = experiment()
    _, other = compare({"a": base, "b": base.on_fresh_seeds()}, 400, HERE)
    assert any(change.difference.value for change in other.changes)
    assert not any(change.beyond_noise for change in other.changes)


def test_each_ruling_is_compared_with_the_game_as_it_is():
    versions = {version.label: version for version in compare(rulings(experiment()), 300, HERE)}
    assert list(versions) == ["as it is", "head_start=1", "ruby=9", "rounds=4"]
    real = {
        label: {c.measure: c.difference.value for c in v.changes if c.beyond_noise}
        for label, v in versions.items()
    }
    assert real["rounds=4"]["rounds"] == 1
    assert real["head_start=1"]["seat:0"] > 0.05
    assert "rounds" not in real["head_start=1"]


def test_tuning_meets_its_aims_on_fresh_seeds():
    base = experiment(head_start=3, rounds=1)
    space = [*parse_parameters("head_start=0..3", base), *parse_parameters("rounds=1,4", base)]
    aims = [Aim.parse("fair-seats", base), Aim.parse("rounds=3..5", base)]
    tuning = tune(base, space, aims, 25, 150, HERE)
    assert tuning.values == {"head_start": 0, "rounds": 4}
    assert [(aim.is_met(tuning.before), aim.is_met(tuning.after)) for aim in aims] == [(False, True)] * 2
    assert tuning.after.experiment.seed != base.seed


def test_results_depend_on_the_seed_alone():
    tried = experiment()
    with Runner(jobs=2) as pool:
        assert list(pool.outcomes(tried, 70)) == list(HERE.outcomes(tried, 70))
    assert list(HERE.outcomes(dataclasses.replace(tried, seed=1), 5)) != list(HERE.outcomes(tried, 5))


def test_a_playtest_writes_every_game_and_keeps_crashes_as_records(tmp_path):
    tried = experiment(known.Fragile)
    test = playtest(tried, 150, HERE, tmp_path)
    raw = pl.read_parquet(test.raw_games)
    crashed = raw.filter(pl.col("crash").is_not_null())["number"].to_list()
    assert raw["number"].to_list() == list(range(150))
    assert 10 < len(crashed) == test.summary.endings["crash"]
    said = f"{len(crashed)} of 150 games crashed with ZeroDivisionError('a one') in turn (known.py:"
    assert test.findings[0].text.startswith(said)
    for number in crashed:
        with pytest.raises(kibitz.RulesError, match="a one"):
            kibitz.replay((tmp_path / f"records/crash-{number}.json").read_bytes(), game=tried.game)

    page = test.report.read_text("utf-8")
    assert "Bots are not people" in page
    assert not re.search(r'(src|href)="(?!#|data:)', page)
    assert set(re.findall(r'href="#(game-\d+)"', page)) == set(re.findall(r'id="(game-\d+)"', page))
    number, data = re.search(r'download="game-(\d+).json" href="data:[^,]*,([^"]*)"', page).groups()
    example = kibitz.replay(base64.b64decode(data), game=tried.game)
    assert list(example.result.winners) == raw["winners"][int(number)].to_list()
    described = json.loads(pl.read_parquet_metadata(test.raw_games)["kibitz"])
    assert (described["format"], described["content_hash"]) == (1, tried.content.digest)

    playtest(experiment(), 2, HERE, tmp_path)
    assert not list(tmp_path.glob("records/crash-*"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_what_was_played(tmp_path, jobs):
    played = iter(range(10**6))
    with Runner(jobs, on_game=lambda: next(played) == 20 and signal.raise_signal(signal.SIGINT)) as runner:
        test = playtest(experiment(), 10**6, runner, tmp_path / "mine.html")
    assert 20 < test.summary.games == len(pl.read_parquet(tmp_path / "mine-games.parquet")) < 400
    assert "stopped early" in (tmp_path / "mine.html").read_text("utf-8")


def test_a_cluster_that_loses_a_worker_gives_the_same_games():
    distributed = require_module("distributed")
    tried = experiment()
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**options) as cluster, Runner(cluster=cluster.scheduler_address) as runner:
        outcomes = runner.outcomes(tried, 300)
        first = [next(outcomes) for _ in range(25)]
        victim = cluster.workers[0].process.process._process
        victim.kill()
        assert [*first, *outcomes] == list(HERE.outcomes(tried, 300))
        assert victim.exitcode == -signal.SIGKILL


def test_intervals_agree_with_scipy():
    stats = require_module("scipy.stats")
    assert rate(7, 20)[1:3] == pytest.approx(stats.binomtest(7, 20).proportion_ci(method="wilson"))
    values, mean = [3, 1, 4, 1, 5, 9, -2, 6], Ratio()
    for value in values:
        mean.add(value)
    test = stats.ttest_1samp(values, 0)
    assert mean.estimate()[1:] == pytest.approx((*test.confidence_interval(), test.pvalue))


def test_holm_allows_for_the_number_of_tests():
    assert beyond_noise([Estimate(0, 0, 0, p) for p in (0.03, 0.001, 0.016, 0.04)]) == [
        False,
        True,
        True,
        False,
    ]


def test_payoffs_are_averaged_by_seat_and_by_bot():
    tried = Experiment.checked(kuhn_poker.GAME, bots=("normal", "random"))
    outcomes = list(HERE.outcomes(tried, 40))
    mean = sum(outcome.payoffs[0] for outcome in outcomes) / 40
    assert {tuple(outcome.payoffs) for outcome in outcomes} == {(1, -1), (-1, 1), (2, -2), (-2, 2)}
    by_seat = Summary(tried).add_all(outcomes).as_json()["mean_payoff_by_seat"]
    assert [each["value"] for each in by_seat] == [mean, -mean]
    assert arena(tried, 40, HERE).as_json()["mean_payoffs"] == {"normal": by_seat[0], "random": by_seat[1]}
    assert "mean_payoff_by_seat" not in summarise(experiment(), 2).as_json()
