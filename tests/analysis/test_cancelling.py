"""A run that is stopped at any point still answers, and concludes nothing from games that it did not play."""

import itertools
import re
import threading

import pytest

import crackers_lab as cl
from crackers_lab.analysis.experiments import pairing
from crackers_lab.analysis.intervals import NOT_TESTED
from crackers_lab.sim import workers

from . import questions

GAMES, PIECE = 4, 3


@pytest.fixture
def small_pieces(monkeypatch):
    """Whatever the machine's speed, a match is played in two pieces, so it can be stopped with none, some or all."""
    play = workers.play
    monkeypatch.setattr(workers, "play", lambda match, start, stop, *_: play(match, start, min(stop, start + PIECE)))


def stopped_after(pieces, way):
    cancel, seen = threading.Event(), itertools.count(1)

    def progress(done, total):
        if next(seen) == pieces and done < total:
            cancel.set()
            if way == "interrupt":
                raise KeyboardInterrupt

    return {"progress": progress, "cancel": cancel, "jobs": 1, "games": GAMES}


def check(answer):
    assert "PARTIAL" in answer.about and "stopped early" in answer._repr_html_() and answer.untitled_figure.data
    words = " ".join([answer.summary, *answer.table.to_numpy().ravel()])
    assert answer.summary and not re.search(r"\b(nan|unknown|inf)\b|<NA>", words), words
    empty = answer["games"] == 0 if "games" in answer else []
    for column in {"verdict", "moves_most", "outside_40_60"} & set(answer.columns) if any(empty) else ():
        assert set(answer[column][empty]) == set(answer.table["Verdict"][empty]) == {NOT_TESTED}
        assert answer.replays(answer.index[empty][0]) == [] or "rank_rule" in answer


@pytest.mark.parametrize("ask", questions.PLAYED, ids=lambda ask: ask.__name__)
def test_every_question_can_be_stopped_at_every_point(ask, small_pieces):
    for pieces in itertools.count(1):
        options = stopped_after(pieces, "interrupt" if pieces % 3 == 0 else "cancel")
        answers = questions.with_parts(ask(**options))
        if not options["cancel"].is_set():
            break
        for answer in answers:
            if answer.attrs["partial"]:
                check(answer)
        assert answers[0].attrs["partial"]
    assert pieces > 1 and not any("PARTIAL" in answer.about for answer in answers)


@pytest.mark.parametrize("ask", questions.PLAYED, ids=lambda ask: ask.__name__)
def test_an_interrupt_before_any_game_is_no_traceback(ask, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(workers, "play", interrupt)
    try:
        answers = questions.with_parts(ask(games=GAMES, jobs=1))
    except cl.LabError as error:
        assert "No game" in str(error)
    else:
        for answer in answers:
            check(answer)
            assert NOT_TESTED in answer.summary


def test_each_matchup_counts_the_games_that_both_its_versions_finished():
    a, b, c = questions.three_decks()
    runs = [cl.simulate(a, b, 300), cl.simulate(a, c, 10)]
    longer = [runs[0], cl.simulate(a, c, 25)]
    winners = [winner for run in runs for winner in run.games["winner"].dropna()]
    found = pairing.moved(runs, longer, pairing.WIN_RATE)
    assert (found.before, found.after, found.games) == (winners.count(0) / len(winners), found.before, 310)


def test_a_comparison_names_the_opponent_that_it_did_not_reach(small_pieces):
    (answer,) = questions.compare(**stopped_after(3, "cancel"))
    assert list(answer["games"][:3]) == [3, 3, 0] and "Not tested against: Performers." in answer.summary


def test_workers_play_some_of_every_match_before_much_of_any():
    tasks = workers.shares([130, 20, 0, 1000], 1000, [600] * 4)
    assert tasks[:2] == [(2, 0, 100), (1, 20, 100)]
    for match, first in enumerate([130, 20, 0, 1000]):
        assert [n for at, start, stop in tasks if at == match for n in range(start, stop)] == list(range(first, 1000))


def test_a_cancel_stops_the_drafting_too():
    cancel = threading.Event()
    cancel.set()
    assert len(cl.simulate_drafts(cl.starter_cards("life_force"), 10_000, cancel=cancel, progress=False)) == 1
