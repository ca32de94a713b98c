"""Runs, workers and bots."""

import os

import joblib
import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.sim import workers

QUESTIONS = ["matchup", "lengths", "first_player", "economy", "snowball", "fingerprint", "cards", "abilities"]
QUESTIONS += ["endings", "first_energy", "behind", "effects"]


@pytest.fixture
def eager_workers(monkeypatch):
    """Send even a short run to the workers."""
    monkeypatch.setattr(workers, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    monkeypatch.setattr(workers, "TASK_SECONDS", 0.05)


class Aggressor(cl.Bot):
    def choose(self, view, actions):
        attacks = [action for action in actions if action.kind == "attack"]
        return view.random.choice(attacks) if attacks else self.ask("rule", view)


def test_a_row_replays_as_the_same_game(decks):
    run = cl.simulate(*decks, games=6)
    assert list(run.games["first"]) == [0, 1] * 3
    for row in run.games.itertuples():
        game = run.replay(row.Index)
        assert (game.winner, game.ending, game.turn) == (row.winner, row.ending, row.turns)


def test_stalls_are_nobodys_wins(decks):
    answer = cl.simulate(*decks, games=10, rules={"turn_limit": 1}).matchup()
    assert answer[["wins", "decided", "stalled"]].values.tolist() == [[0, 0, 10]] * 2
    assert answer["win_rate"].isna().all() and "turn_limit=1" in answer.about


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_answer_has_a_figure_its_terms_and_a_replay(decks, question):
    answer = getattr(cl.simulate(*decks, games=30), question)()
    assert isinstance(answer, pd.DataFrame) and answer.figure.data
    assert answer.about.startswith("30 games; bots: rule v rule; rules: default")
    busiest = {"abilities": "used", "effects": "times_fired"}.get(question)
    assert answer.replay(answer[busiest].idxmax() if busiest else 0).moment > 0


def test_card_counts_agree_with_the_events(decks):
    run = cl.simulate(*decks, games=8)
    events = pd.concat(run.replay(row).events for row in range(8))
    played = events[events["kind"] == "play"].groupby("card").size()
    counted = run.cards().groupby("card")["times_played"].sum()
    assert counted[counted > 0].to_dict() == played.to_dict()


def test_workers_change_nothing(decks, eager_workers):
    alone, shared = (cl.simulate(*decks, games=900, bots="random", jobs=jobs, details="all") for jobs in (1, 2))
    assert alone.games.equals(shared.games)
    for question in QUESTIONS + ["summons"] * (decks[0].game.name == "energy_crackers"):
        assert getattr(alone, question)().equals(getattr(shared, question)()), question


def test_counting_changes_no_game_and_counts_the_same_afterwards(decks):
    during, after = (cl.simulate(*decks, games=60, details=details) for details in ("all", False))
    assert during.games.equals(after.games)
    assert during.effects().equals(after.effects()) and during.economy().equals(after.economy())


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_answer_about_one_stalled_game_still_shows(decks, question):
    answer = getattr(cl.simulate(*decks, games=1, rules={"turn_limit": 1}), question)()
    assert answer.figure.layout.title.text == answer.title and "nan" not in answer.summary


def test_the_same_call_runs_on_dask():
    distributed = pytest.importorskip("distributed")
    decks = cl.starter_decks()[:2]
    with distributed.Client(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as client:
        with joblib.parallel_config("dask"):
            run = cl.simulate(*decks, games=5000, bots="random")
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) > 0
    assert run.games.equals(cl.simulate(*decks, games=5000, bots="random", jobs=1).games)


def test_an_interrupt_keeps_the_finished_games(decks):
    def interrupt(done, total):
        raise KeyboardInterrupt

    run = cl.simulate(*decks, games=10**6, progress=interrupt)
    assert run.partial and "PARTIAL" in run.matchup().about
    assert run.games.equals(cl.simulate(*decks, games=len(run), jobs=1).games)


def test_a_killed_worker_is_an_error_and_the_next_run_works(eager_workers):
    here, decks = os.getpid(), cl.starter_decks()[:2]

    def dies_in_a_worker(view, actions):
        return actions[0] if os.getpid() == here else os._exit(1)

    with pytest.raises(cl.LabError, match="worker"):
        cl.simulate(*decks, games=400, bots=dies_in_a_worker, jobs=2)
    assert len(cl.simulate(*decks, games=900, bots="random", jobs=2)) == 900


def test_a_bot_of_ones_own(decks, eager_workers):
    alone, shared = (cl.simulate(*decks, games=30, bots=(Aggressor, "random"), jobs=jobs) for jobs in (1, 2))
    assert alone.games.equals(shared.games) and alone.replay(3).over
    assert (alone.games["winner"] == 0).sum() > 15


def test_a_bot_sees_only_its_own_hand(decks):
    hands = []

    def spy(view, actions):
        hands.append((view.you.hand, view.opponent.hand))
        return actions[-1]

    cl.Game(*decks, bots=spy).play_to_end()
    assert None not in hands[0][0] and set(hands[0][1]) == {None}


@pytest.mark.parametrize(
    "options", [{"games": 0}, {"games": 1.5}, {"bots": "rulle"}, {"jobs": 0}, {"seed": -1}, {"details": "some"}]
)
def test_bad_options(decks, options):
    with pytest.raises(cl.LabError):
        cl.simulate(*decks, **options)
