"""Nothing prunes a game's history but a delete; undo, redo, the ends of stages, and which files a save replaces."""

import pytest

import crackers_lab as cl


def lines(game):
    return {name: [str(x.step) for x in branch.moments[1:]] for name, branch in game.history.branches.items()}


def place(game):
    return game.branch, game.moment, game.turn, game.stage, str(game.view())


@pytest.fixture
def table(little_set):
    return cl.Game.sandbox(little_set, {"hand": ["Pup", "Ram", "Giant"], "shards": 2})


def test_undo_after_a_switch_takes_back_the_switch(decks):
    game = cl.Game(*decks, seed=1)
    game.play_to_end()
    whole = lines(game)["main"]
    game.go_to(3)
    game.put(decks[0].cards[0].name, "hand")
    game.switch("main")
    game.undo()
    assert (game.branch, game.moment, lines(game)["main"]) == ("branch 2", 4, whole)
    game.redo()
    assert game.over


def test_every_call_is_undone_and_redone_one_at_a_time(table):
    calls = [
        lambda: table.play("Play Pup"),
        lambda: table.set(shields=2, shards=1),
        lambda: table.go_to(1),
        lambda: table.play("Play Ram"),
        lambda: table.rename_branch("ram"),
        lambda: table.new_branch("idea"),
        table.next_turn,
        lambda: table.delete_branch("idea"),
        lambda: table.switch("ram"),
    ]
    places = [place(table)]
    for call in calls:
        call()
        places.append(place(table))
    end = lines(table)
    for before in reversed(places[:-1]):
        table.undo()
        assert place(table) == before
    with pytest.raises(cl.LabError, match="nothing to undo"):
        table.undo()
    for after in places[1:]:
        table.redo()
        assert place(table) == after
    assert lines(table) == end
    with pytest.raises(cl.LabError, match="nothing to redo"):
        table.redo()


def test_what_was_undone_becomes_a_branch(table):
    table.play("Play Pup")
    table.undo()
    table.play("Play Ram")
    assert (table.branch, lines(table)) == ("main", {"main": ["Play Ram"], "undone 1": ["Play Pup"]})
    table.undo()
    table.play("Play Giant for 2 Shards")
    assert sorted(lines(table).values()) == [["Play Giant for 2 Shards"], ["Play Pup"], ["Play Ram"]]


def test_stepping_follows_a_line_looked_back_at_but_not_one_undone(table, tmp_path):
    table.put("Secret Plan")
    table.undo()
    for game in (table.copy(), cl.load_game(table.save(tmp_path / "g.json"))):
        game.next_action()
        assert "Secret Plan" not in str(game.view())
    table.redo()
    table.go_to(0)
    table.next_action()
    assert "Secret Plan" in str(table.view())


def test_a_refused_call_is_nothing_to_undo(table):
    table.play("Play Pup")
    for refused in (lambda: table.put("Pupp"), lambda: table.switch("mian"), lambda: table.delete_branch("main")):
        with pytest.raises(cl.LabError):
            refused()
    table.undo()
    assert table.moment == 0


def test_a_loaded_game_is_undone_a_call_at_a_time(decks, tmp_path):
    game = cl.Game(*decks, seed=1)
    game.next_turn()
    before = place(game)
    game.next_turn()
    loaded = cl.load_game(game.save(tmp_path / "g.json"))
    loaded.undo()
    assert place(loaded) == before


# The ends of stages


def test_go_to_shows_a_stage_after_its_closing_counters():
    game = cl.Game(cl.starter("daredevils"), cl.starter("performers"), seed=2)
    game.play_to_end()
    game.go_to(turn=3, stage="play")
    assert (game.turn, game.stage, game.view().players[0].shields) == (3, "play", 2)
    game.play(game.actions()[-1])
    assert game.stage == "recharge"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("names", [("performers", "isoteric"), ("fearful", "researchers"), ("warband", "wildwood")])
def test_go_to_agrees_with_every_row_of_stages(names, seed):
    game = cl.Game(*map(cl.starter, names), seed=seed, bots=("rule", "random"))
    game.play_to_end()
    for row in game.stages.drop_duplicates(["turn", "stage"], keep="last").itertuples():
        game.go_to(turn=row.turn, stage=row.stage)
        assert str(game.view()) == str(row.position)
    assert game.branches == ["main"]


def test_turn_0_is_the_opening_deal(decks):
    game = cl.Game(*decks, seed=1)
    game.next_turn()
    game.go_to(turn=0)
    assert [len(side.hand) for side in game.view().players] == [game.rules["opening_hand"]] * 2
    assert "the opening deal" in repr(game)
    game.next_action()
    assert (game.turn, game.moment) == (1, 0)


# Edit and replay


def test_a_replay_has_every_branch_and_keeps_those_that_it_cuts_short(table, tmp_path):
    table.play("Play Giant for 2 Shards")
    table.go_to(0)
    table.play("Play Ram")
    assert lines(table.with_card("Ram", power=1)) == lines(table)

    dearer = table.with_card("Giant", scale=3)
    assert lines(dearer) == {"main": [], "branch 2": ["Play Ram"], "main, old cards": ["Play Giant for 2 Shards"]}
    loaded = cl.load_game(dearer.save(tmp_path / "g.json"))
    assert loaded.notices == [] and lines(loaded) == lines(dearer)
    for branch, scale in (("main", 3), ("main, old cards", 2)):
        loaded.switch(branch)
        assert loaded.setup.sets[0]["Giant"].printed.stats[0] == scale


def test_a_replay_does_not_bring_back_what_was_undone(table):
    table.play("Play Pup")
    table.undo()
    assert table.with_card("Pup", power=5).view().you.field == []


# Saving


def test_a_save_replaces_an_earlier_one_of_the_same_game(table, tmp_path):
    path = table.save(tmp_path / "g.json")
    table.play("Play Pup")
    table.new_branch("idea")
    table.play("Play Ram")
    table.save(path)
    table.delete_branch("idea")
    table.save(path)
    loaded = cl.load_game(path)
    loaded.next_turn()
    loaded.save(path)
    assert lines(cl.load_game(path)) == lines(loaded)


def test_a_save_replaces_no_other_game_unless_told_to(decks, tmp_path):
    a, b = decks
    game, path = cl.Game(a, b, seed=1), tmp_path / "game.json"
    game.next_turn()
    sibling = game.copy()
    game.next_turn()
    sibling.put(a.cards[0].name, "hand")
    before = game.save(path).read_bytes()
    edited = a.card_set.edit(a.cards[0].name, **{a.game.stat_columns[0]: 1 + a.cards[0].printed.stats[0]})
    others = [cl.Game(a, b, seed=2), cl.Game(b, a, seed=1), cl.Game(a, b, seed=1, rules={"opening_hand": 2})]
    others.append(cl.Game(a.using(edited), b.using(edited), seed=1))
    others.append(game.with_cards(edited))
    for other in others:
        other.play_to_end()
    for other in (*others, sibling, cl.Game(a, b, seed=1)):
        for overwrite, complaint in ((False, "another game.*overwrite=True"), ("no", "True or False")):
            with pytest.raises(cl.LabError, match=complaint):
                other.save(path, overwrite)
    assert path.read_bytes() == before
    assert cl.load_game(others[0].save(path, overwrite=True)).seed == 2
