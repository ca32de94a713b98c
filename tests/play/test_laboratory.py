"""Asking why, branching, the sandbox, edit and replay, and advice, as Python calls."""

import pytest

import crackers_lab as cl


@pytest.fixture
def chain(little_set):
    """Sniper destroys Mourner, whose owner draws, which Scholar turns into a broken Shield."""
    game = cl.Game.sandbox(little_set, {"hand": ["Sniper"]}, {"field": ["Mourner", "Scholar"], "deck": ["Secret Plan"]})
    game.play("Play Sniper")
    game.play(next(action for action in game.actions() if action.card == "Mourner"))
    return game


def act(game, kind, card=None, target=None):
    game.play(next(x for x in game.actions() if x.kind == kind and card in (None, x.card) and target == x.target))


def test_an_event_leads_back_to_each_card_and_line(chain):
    assert chain.view().players[0].shields == 3
    broken = chain.events[chain.events["text"].str.contains("Shield")].iloc[-1]
    path = " | ".join(cause.text for _, cause in chain.why(broken["id"]).flat() if cause.on_path)
    order = [path.index(x) for x in ("destroy an enemy", "When this card is destroyed", "Whenever you draw")]
    assert order == sorted(order)


def test_a_chain_steps_one_effect_at_a_time(chain):
    seen = [(len(v.players[1].field), len(v.players[1].hand), v.players[0].shields) for _, v in chain.chain_steps()]
    assert list(dict.fromkeys(seen))[-3:] == [(1, 0, 4), (1, 1, 4), (1, 1, 3)]


def test_a_seat_is_not_told_what_the_other_drew(chain):
    assert "Secret Plan" in chain.events.to_csv()
    assert "Secret Plan" not in chain.events_seen_by(0).to_csv() + str(chain.chain_steps(0)) + str(chain.view(0))


def test_a_stat_shows_its_arithmetic(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Pup", "Banner"]})
    text = str(game.why_stat("Pup", "power"))
    assert all(part in text for part in ("1000", "+500", "Banner", "1500"))


def test_why_not(little_set):
    game = cl.Game.sandbox(little_set, {"hand": ["Giant", "Pup"]})
    assert "Shard" in str(game.why_not("Giant"))
    act(game, "play", "Pup")
    act(game, "end")
    assert "this turn" in str(game.why_not("Pup"))


def test_run_until(decks):
    game = cl.Game(*decks, seed=2)
    assert game.run_until(event="attack") and "attack" in set(game.events["kind"])
    game.go_to(game.moment - 1)
    assert "attack" not in set(game.events["kind"])
    turn = game.turn
    assert game.run_until(lambda now: now.turn > turn) and game.turn == turn + 1
    assert not game.run_until(lambda now: False) and game.over
    with pytest.raises(cl.LabError, match='Did you mean "attack"'):
        game.run_until(event="atack")


def test_playing_on_from_an_earlier_moment_keeps_the_old_line(little_set):
    game = cl.Game.sandbox(little_set, {"hand": ["Pup", "Ram"]})
    act(game, "play", "Pup")
    old = game.branch
    game.go_to(0)
    act(game, "play", "Ram")
    game.rename_branch("ram first")
    assert game.branches == [old, "ram first"]
    assert "Ram" in str(game.differences(1, old))
    game.switch(old)
    assert [card.name for card in game.view().you.field] == ["Pup"]


def test_edits_are_steps_that_undo(little_set):
    game = cl.Game.sandbox(little_set)
    empty = str(game.view())
    game.put("Pup")
    game.set(card="Pup", power=4200)
    game.set(player=1, shields=1, shards=3)
    game.stack_deck(["Ram", "Giant"])
    view = game.view()
    assert (view.you.field[0].power, view.opponent.shields, view.opponent.shards) == (4200, 1, 3)
    assert [card.name for card in view.you.deck] == ["Ram", "Giant"]
    game.move("Pup", "dump")
    assert [card.name for card in game.view().you.dump] == ["Pup"]
    game.remove("Pup")
    assert game.view().you.dump == []
    for _ in range(6):
        game.undo()
    assert str(game.view()) == empty


def test_life_force_edits():
    game = cl.Game.sandbox(cl.starter_cards("life_force"))
    game.set(player=1, life=7)
    game.set(crystal=5)
    assert (game.view().opponent.life, game.view().you.energy) == (7, 5)


def test_an_unreadable_card_is_placed_only_by_hand(little_set):
    game = cl.Game.sandbox(little_set)
    with pytest.raises(cl.LabError, match="Riddle"):
        game.put("Riddle")
    game.put("Riddle", by_hand=True)
    assert [card.name for card in game.view().you.field] == ["Riddle"]
    assert "by hand" in game.events["text"].iloc[-1]


def test_an_edited_card_replays_to_the_first_difference(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Pup"], "hand": ["Giant"], "shards": 2}, {"field": ["Ram"]})
    act(game, "play", "Giant")
    act(game, "end")
    act(game, "attack", "Pup", "Ram")
    dearer = game.with_card("Giant", scale=3)
    assert dearer.moment == 0 and "Play Giant" in dearer.difference.stopped
    stronger = game.with_card("Giant", power=6000)
    assert (stronger.difference.moment, stronger.difference.stopped) == (1, "")
    assert game.with_card("Trip", power=5).difference.moment is None


def test_reload_reads_the_sheet_and_leaves_it_alone(little_set, tmp_path):
    sheet = little_set.save(tmp_path / "set.csv")
    game = cl.Game.sandbox(cl.load_cards(sheet), {"hand": ["Ram"]})
    act(game, "play", "Ram")
    edited = sheet.read_bytes().replace(b"3000", b"3500")
    sheet.write_bytes(edited)
    assert game.reload().view().you.field[0].power == 3500
    assert sheet.read_bytes() == edited


def test_lethal_answers_with_a_line_that_wins(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Pup", "Ram"], "hand": ["Sniper"]}, {"field": ["Giant"]})
    assert game.lethal(budget=2).answer == "not found within the budget"
    for action in game.lethal().line:
        game.play(action)
    assert game.winner == 0
    game.go_to(0)
    game.remove("Sniper")
    assert game.lethal().answer == "no"


def test_hint_and_chances(decks):
    game = cl.Game(*decks, seed=3)
    game.next_turn()
    assert game.hint() in game.actions()
    game.play_to_end()
    chances = game.chances(games=10)
    assert chances["chance_0"].iloc[-1] == (game.winner == 0)
    assert (chances[["wins_0", "wins_1", "no_winner"]].sum(axis=1) == 10).all()


def test_stages_hold_each_finished_stage(decks):
    game = cl.Game(*decks, seed=1)
    stage = game.stage
    game.next_stage()
    assert stage in list(game.stages["stage"])
    game.play_to_end()
    assert game.stages["turn"].is_monotonic_increasing and set(game.stages["player"]) == {0, 1}
    assert set(game.events["cause"].dropna()) <= set(game.events["id"])
    assert len(game.chart().data) >= 4
