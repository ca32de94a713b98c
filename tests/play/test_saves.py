"""A saved game opens without its sheet, and stays viewable when it no longer replays."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.text import added_rules

VERSION_1 = (Path(__file__).parents[1] / "data") / "saved_game_1.json"
PUP = {"name": "Pup", "type": "Creature", "cost": 1, "attack": 1, "defense": 1, "effect": ""}


def record(game):
    """Everything that can be seen of each branch."""
    game, found = game.copy(), {"now": (game.branch, game.moment, game.rules, game.names, game.seed, game.bots)}
    for branch in game.branches:
        game.switch(branch)
        found[branch] = (game.moves, game.events.to_csv(), game.stages.drop(columns="position").to_csv())
    return found


def changed(tmp_path, change):
    document = json.loads(VERSION_1.read_text("utf-8"))
    change(document)
    (tmp_path / "g.json").write_text(json.dumps(document), "utf-8")
    return tmp_path / "g.json"


@pytest.mark.parametrize(("a", "b"), [("fearful", "performers"), ("warband", "wildwood")])
def test_round_trip_with_branches_edits_and_rules_and_no_sheet(tmp_path, a, b):
    a, b = cl.starter(a), cl.starter(b)
    cards = cl.load_cards(a.card_set.save(tmp_path / "cards.csv"))
    game = cl.Game(a.using(cards), b.using(cards), seed=5, rules={"opening_hand": 6}, bots=("rule", "random"))
    game.put(cards.names[0], "hand", player=1)
    game.stack_deck(cards.names[1:3])
    game.play_to_end()
    game.go_to(1)
    game.new_branch("Zoë's idea")
    game.set(player=1, **{game.spec.keys[0]: 2})
    for _ in range(4):
        game.next_turn()
    game.go_to(game.moment - 2)
    game.save(tmp_path / "g.json")
    (tmp_path / "cards.csv").unlink()

    loaded = cl.load_game(tmp_path / "g.json")
    assert loaded.notices == [] and record(loaded) == record(game)
    for either in (game, loaded):
        either.go_to()
        either.undo()
        either.play_to_end()
    assert record(loaded) == record(game)


def test_a_sandbox_is_saved_as_it_was_laid_out(tmp_path):
    cards = cl.load_cards(pd.DataFrame([PUP | {"made": pd.Timestamp(0)}, PUP | {"name": "Junk", "effect": "Juggle."}]))
    hand = [cards["Pup"]]
    game = cl.Game.sandbox(cards, you={"hand": hand, "life": 7}, crystal=4)
    game.put("Junk", by_hand=True)
    hand.append("Pup")
    loaded = cl.load_game(game.save(tmp_path / "g.json"))
    assert loaded.notices == [] and record(loaded) == record(game) and loaded.actions() == game.actions()


def test_two_versions_of_a_card_stay_apart(tmp_path):
    cards = cl.load_cards(pd.DataFrame([PUP]))
    decks = [cl.load_deck({"Pup": 32}, x) for x in (cards, cards.edit("Pup", attack=9))]
    loaded = cl.load_game(cl.Game(*decks, rules={"legendaries": 0}).save(tmp_path / "g.json"))
    assert [x["Pup"].printed.stats for x in loaded.setup.sets] == [(1, 1, 1), (1, 9, 1)]


def test_a_file_of_version_1():
    game = cl.load_game(VERSION_1)
    assert (game.notices, game.branches, game.rules["opening_hand"]) == ([], ["main", "weak"], 2)
    turn = ["play", "cracking", "recharge"]
    assert game.stages["stage"].tolist() == [*turn, *turn, "charge", "play", "cracking"]
    assert game.stages["shields_1"].tolist() == [4] * 8 + [3]
    deeds = game.events[game.events["card"] == "Zoë"]
    assert {"play", "attack"} <= set(deeds["kind"])
    assert game.stages["events"].iloc[-1] == [
        "Pack A's Zoë attacks Pack B directly.",
        "Zoë breaks 1 of Pack B's Shields.",
    ]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda x: x["sets"][0][0].update(cracking="2"), "comes out differently in turn 1, play"),
        (lambda x: x["sets"][0][0].update(scale="5"), 'step 2, "Play Zoë", can no longer be made'),
        (lambda x: x["sets"][0][0].update(effect="Juggle."), '"Zoë" is not playable'),
        (lambda x: x["rules"].update(retired=1), 'no rule switch "retired"'),
        (lambda x: x["rules"].update(mulligan="retired"), "mulligan cannot be"),
    ],
)
def test_a_game_that_no_longer_replays_stays_whole_and_says_why(tmp_path, change, why):
    path, live = changed(tmp_path, change), cl.load_game(VERSION_1)
    game = cl.load_game(path)
    assert why in game.notices[0] and game.branches == live.branches
    pd.testing.assert_frame_equal(*(x.stages.drop(columns=["position", "changes", "events"]) for x in (game, live)))
    record = json.loads(path.read_bytes())["branches"][game.branch]["stages"]
    assert list(game.stages["events"]) == [stage["events"] for stage in record if stage.get("finished", True)]
    game.go_to(turn=1, stage="play")
    assert "Zoë" in str(game.view()) and game.actions() == []
    game.go_to()
    for move in (game.next_turn, lambda: game.put("Pup"), lambda: game.save_scenario(tmp_path / "s.yaml")):
        with pytest.raises(cl.IllegalAction, match="not played on"):
            move()
    assert json.loads(game.save(tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())


def test_a_missing_phrase_is_named(tmp_path):
    def add():
        cl.phrase("yodel loudly", like="draw a card")(lambda table: "draw a card")

    try:
        add()
        cards = cl.load_cards(pd.DataFrame([PUP | {"effect": "When this creature attacks, yodel loudly."}]))
        game = cl.Game.sandbox(cards, you={"field": ["Pup"], "deck": ["Pup"]})
        game.play("Attack directly with Pup")
        game.next_turn()
        path = game.save(tmp_path / "g.json")
        added_rules.register("yodel loudly", None)
        without = cl.load_game(path)
        assert 'the phrase "yodel loudly"' in without.notices[0]
        pd.testing.assert_frame_equal(*(x.stages.drop(columns=["position", "changes"]) for x in (without, game)))
        add()
        assert cl.load_game(path).notices == []
    finally:
        added_rules.register("yodel loudly", None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x: x.update(version=3), "needs a newer"),
        (lambda x: x.pop("version"), "damaged at version"),
        (lambda x: x.pop("format"), "not a saved game"),
        (lambda x: x.update(seed=-1), "damaged at seed"),
        (lambda x: x.update(branch="gone"), "damaged"),
        (lambda x: x["branches"]["main"].update(stages=[]), "damaged at branches/main/stages"),
        (lambda x: x.update(game="chess"), 'no game "chess"'),
    ],
)
def test_a_damaged_file(tmp_path, change, message):
    with pytest.raises(cl.LabError, match=message):
        cl.load_game(changed(tmp_path, change))


@pytest.mark.parametrize("content", [b"", VERSION_1.read_bytes()[:3000], b"[" * 100_000], ids=["empty", "cut", "deep"])
def test_a_file_that_is_not_json(tmp_path, content):
    (tmp_path / "g.json").write_bytes(content)
    with pytest.raises(cl.LabError, match="g.json is damaged"):
        cl.load_game(tmp_path / "g.json")


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(28, "No space"), cl.LabError), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, failure, raised):
    def fail(_):
        raise failure

    game = cl.load_game(VERSION_1)
    before = game.save(tmp_path / "g.json").read_bytes()
    game.next_turn()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        game.save(tmp_path / "g.json")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_only_another_saved_game_is_overwritten(tmp_path):
    game, sheet = cl.load_game(VERSION_1), tmp_path / "cards.csv"
    sheet.write_bytes(b"name,effect")
    for path in (sheet, sheet / "g.json", tmp_path, tmp_path / "no" / "g.json", "", None):
        with pytest.raises(cl.LabError):
            game.save(path)
    assert sheet.read_bytes() == b"name,effect"
