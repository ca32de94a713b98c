"""The board without a browser: what it shows, and what its controls do."""

import json

import pytest
from ipywidgets.widgets import widget as registry

import crackers_lab as cl
from crackers_lab.engine.terms import DECK

from .clicks import buttons, cards_shown, choose, click_card, log_of, press, press_at, send, tab

PEOPLE = ("person", "person")


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def starter_table(game, you, opponent=None, **more):
    return cl.Game.sandbox(cl.starter_cards(game), you, opponent, **more)


def lengths(game):
    return {name: branch.last for name, branch in game.history.branches.items()}


# Stepping, undo and the timeline


def test_the_buttons_and_timeline_step_the_game(decks):
    board = cl.Board(game := cl.Game(*decks, seed=1))
    send(board, "next_turn")
    assert game.turn == 2
    send(board, "undo")
    assert game.moment == 0
    send(board, "play_to_end")
    assert game.over and all(step["off"] for step in board.surface.view["controls"]["steps"])
    last = game.turn
    send(board, "stop", index=0)
    assert board.surface.view["prompt"] == "The opening deal." and not game.over
    assert len(board.surface.view["table"]["sides"][1]["hand"]) == game.rules["opening_hand"]
    send(board, "stop", index=len(board.surface.view["timeline"]["stops"]) - 1)
    assert game.turn == last and game.over


def test_the_timeline_shows_every_stage_as_it_ended_and_marks_the_losses():
    board = cl.Board(game := cl.Game(cl.starter("daredevils"), cl.starter("performers"), seed=2))
    send(board, "play_to_end")
    stages, stops = game.stages, board.surface.view["timeline"]["stops"]
    assert len(stops) == 1 + len(stages)
    for index, row in enumerate(stages.itertuples(), 1):
        send(board, "stop", index=index)
        far, near = board.surface.view["table"]["sides"]
        assert (near["gauges"][0]["value"], far["gauges"][0]["value"]) == (row.shields_0, row.shields_1)
        assert board.surface.view["timeline"]["at"] == index
    losses = game.events.query("kind == 'loss'").groupby("player")["amount"].sum()
    assert [sum(stop[3 + seat] for stop in stops) for seat in (0, 1)] == [losses.get(seat, 0) for seat in (0, 1)]


def test_a_drag_along_the_timeline_is_one_click(decks):
    board = cl.Board(game := cl.Game(*decks, seed=1))
    send(board, "play_to_end")
    for index in (9, 7, 4):
        send(board, "stop", index=index, dragged=index != 9)
    send(board, "undo")
    assert game.over


def test_undo_is_for_clicks_and_not_for_what_came_before_the_board(decks):
    game = cl.Game(*decks, seed=1)
    game.play_to_end()
    board = cl.Board(game)
    assert not board.surface.view["controls"]["undo"]
    send(board, "undo")
    assert game.over


def test_a_click_that_comes_twice_or_late_is_ignored(little_set):
    board = cl.Board(game := cl.Game.sandbox(little_set, {"hand": ["Pup", "Pup", "Pup"]}))
    click = {"type": "card", "stamp": board.stamp, "id": cards_shown(board.surface.view)[0]["id"]}
    board.click(click)
    board.click(click)
    assert len(game.view().you.field) == 1

    sandbox, stamp = tab(board, "Sandbox"), board.stamp
    sandbox.new.value = "Ram"
    press_at(sandbox, "Put", stamp)
    press_at(sandbox, "Put", stamp)
    assert len(game.view().you.field) == 2

    game.put("Giant")
    send(board, "next_turn")
    assert game.turn == 3 and "changed from Python" in board.surface.view["notice"]["text"]
    assert "Giant" in json.dumps(board.surface.view)


def test_a_whole_game_by_clicks_leaks_no_widgets(decks):
    before = len(registry._instances)
    board = cl.Board(game := cl.Game(*decks, seed=5), seats=PEOPLE)
    opened = len(registry._instances)
    while not game.over:
        send(board, "act", index=game.actions().index(game._bot_action()))
    assert len(registry._instances) == opened
    board.close()
    assert len(registry._instances) == before


# Turns


def test_a_person_ends_their_own_turn():
    game = starter_table("energy_crackers", {"hand": ["Thunder Judge"], "shards": 3})
    board = cl.Board(game)
    click_card(board, "Thunder Judge")
    assert (game.turn, game.stage) == (3, "play") and "Player A plays Thunder Judge." in log_of(board)
    choose(board, "End the Play Stage")
    assert (game.turn, game.stage) == (3, "cracking") and "and your turn" in board.surface.view["prompt"]
    choose(board, "End the Cracking Stage")
    assert (game.turn, game.stage) == (5, "play") and "Player A plays Thunder Judge." in log_of(board)
    assert all(section["events"] or section["changes"] for section in board.surface.view["log"]["sections"])


def test_the_bots_moves_are_played_back_with_actor_and_target_and_kept_in_the_log(little_set):
    bots_side = {"field": ["Ram"], "hand": ["Sniper"], "deck": ["Giant"]}
    game = cl.Game.sandbox(little_set, {"field": ["Pup", "Mourner"]}, bots_side, stage="cracking")
    board = cl.Board(game, view=0)
    choose(board, "End")
    deeds = []
    for frame in board.surface.view["frames"]:
        names = {card["id"]: card["label"] for card in cards_shown(frame)}
        deeds += [(names[frame["actor"]], names[target]) for target in frame["targets"]]
    assert sorted(actor for actor, _ in deeds) == ["Ram", "Sniper"]
    assert sorted(target for _, target in deeds) == ["Mourner", "Pup"]
    told = game.events_seen_by(0).query("kind not in ('turn start', 'stage start')")
    assert log_of(board) == list(told["text"])
    assert "Giant" not in json.dumps(board.surface.view)


def test_a_counter_is_a_prompt(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Ram"]}, {"hand": ["Trip"]}, stage="cracking")
    board = cl.Board(game, seats=PEOPLE)
    click_card(board, "Ram")
    send(board, "card", id=1)
    assert board.surface.view["asking"] and game.to_move == 1
    choose(board, "Counter with Trip")
    assert game.view().players[1].shields == 4


# A click on a card


@pytest.mark.parametrize(
    ("game", "you", "card", "named"),
    [
        ("energy_crackers", {"field": ["Gravel Gremlin"]}, "Boulder Avalanche", "sacrifices Gravel Gremlin"),
        ("life_force", {}, "Titan Caller", "it costs 3 energy, and Player A has 2"),
        ("life_force", {"field": ["Toll Keeper"]}, "Lightning Fork", "deals 3 damage to Toll Keeper"),
        ("life_force", {"field": ["Wolf Cub"], "energy": 4}, "Tusked Charger", "Player A's Wolf Cub is destroyed"),
    ],
)
def test_anything_but_a_plain_play_is_named_first_and_can_be_cancelled(game, you, card, named):
    opponent = {"field": ["Hubcap Knight"]} if game == "energy_crackers" else {}
    board = cl.Board(table := starter_table(game, you | {"hand": [card]}, opponent))
    click_card(board, card)
    menu = board.surface.view["menu"]
    assert table.moment == 0 and named in json.dumps(menu)
    send(board, "close", parts=["menu"])
    assert table.moment == 0 and "menu" not in board.surface.view
    click_card(board, card)
    choose(board, card)
    assert card not in [x.name for x in table.view().you.hand]


def test_a_move_can_be_cancelled_while_it_asks_for_a_target(little_set):
    board = cl.Board(game := cl.Game.sandbox(little_set, {"hand": ["Sniper"]}, {"field": ["Pup", "Ram"]}))
    click_card(board, "Sniper")
    choose(board, "Cancel")
    assert [card.name for card in game.view().you.hand] == ["Sniper"] and not game.prompt


@pytest.mark.parametrize(
    ("effect", "outcome"),
    [
        ("destroy one of your Crackers.", "Then you have a choice to make."),
        ("your opponent discards a card. Break 3 of your own Shields.", "Then your opponent has a choice to make."),
        (
            "draw a card. Break 3 of your own Shields.",
            "Player A draws a card. Trap breaks 3 of Player A's own Shields.",
        ),
    ],
)
def test_a_cost_that_comes_after_a_choice_or_a_draw_is_not_paid_unasked(little_set, effect, outcome):
    cards = little_set.add(name="Trap", scale=0, cracking=1, power=1, effect=f"On Action: When played, {effect}")
    game = cl.Game.sandbox(cards, {"hand": ["Trap"], "field": ["Pup"], "deck": ["Ram"]}, {"hand": ["Pup", "Ram"]})
    click_card(board := cl.Board(game, view=0), "Trap")
    assert game.moment == 0 and buttons(board.surface.view)[0]["outcome"] == outcome


class Passive(cl.Bot):
    def choose(self, view, actions):
        return actions[-1]


def test_a_counter_that_the_bot_holds_back_does_not_show():
    screens = []
    for held in ("Gravel Gremlin", "Thought Jammer"):
        you = {"hand": ["Temple Scribe"], "deck": ["Courage"] * 4}
        board = cl.Board(starter_table("energy_crackers", you, {"hand": [held]}), ("person", Passive()), 0)
        click_card(board, "Temple Scribe")
        seen = [[x["label"] for x in buttons(board.surface.view)]]
        for kind in ("earlier", "later", "earlier", "next_action"):
            send(board, kind)
            seen.append(board.surface.view["prompt"])
        screens.append(seen)
    assert board.game.moment == 2 and screens[0] == screens[1] and "Cancel" in screens[0][0]


def test_a_menu_tells_nothing_of_hidden_cards_or_dice(little_set):
    cards = little_set.add(name="Seer", scale=0, cracking=1, power=1, effect="Hand: Draw a card.")
    cards = cards.add(name="Gambler", scale=0, cracking=1, power=1, effect="Hand: Destroy a random enemy Cracker.")
    you = {"field": ["Ram"], "hand": ["Seer", "Gambler"], "deck": ["Secret Plan"]}
    board = cl.Board(
        cl.Game.sandbox(cards, you, {"hand": ["Trip"], "field": ["Pup", "Banner"]}, stage="cracking"), view=0
    )
    outcomes = {}
    for name in ("Seer", "Gambler", "Ram"):
        click_card(board, name)
        outcomes[name] = buttons(board.surface.view)[0]["outcome"]
    assert outcomes == {
        "Seer": "Player A discards Seer. Player A draws a card.",
        "Gambler": "Luck decides what comes of it.",
        "Ram": "Ram (Power 3000) beats Pup (Power 1500). Player B's Pup is destroyed by Ram in battle.",
    }


def test_cards_to_choose_from_a_deck_are_spread_out():
    deck = ["Courage", "Alms Counter", "Diligence"]
    board = cl.Board(game := starter_table("energy_crackers", {"hand": ["Rain Dancer"], "deck": deck}), view=0)
    click_card(board, "Rain Dancer")
    choose(board, "Use Rain Dancer")
    assert [card["label"] for card in board.surface.view["spread"]["cards"]] == ["Courage", "Diligence"]
    click_card(board, "Diligence")
    assert [card.name for card in game.view().you.hand] == ["Diligence"]


# Hidden cards


def test_one_seat_is_sent_nothing_hidden(little_set):
    hidden = {"field": ["Mourner"], "hand": ["Secret Plan"], "deck": ["Secret Plan", "Secret Plan"]}
    board = cl.Board(cl.Game.sandbox(little_set, {"hand": ["Sniper"], "deck": ["Secret Plan"]}, hidden), view=0)
    board.seating.seats[1].value = "person"
    click_card(board, "Sniper")
    assert len(board.game.view().players[1].hand) >= 2
    shown = []
    for player in (0, 1):
        send(board, "pile", player=player, zone=DECK)
        shown.append(json.dumps(board.surface.view))
    for event in board.game.events["id"]:
        send(board, "event", id=event)
        shown.append(json.dumps(board.surface.view))
    shown.append(str(tab(board, "Sandbox").card.options))
    assert "Secret Plan" not in "".join(shown)
    board.seating.hands.value = "open"
    assert "Secret Plan" in json.dumps(board.surface.view)


def test_the_table_is_covered_whenever_the_screen_changes_hands(little_set):
    you, opponent = {"field": ["Ram"], "hand": ["Giant"]}, {"hand": ["Trip", "Secret Plan"]}
    board = cl.Board(cl.Game.sandbox(little_set, you, opponent, stage="cracking"), PEOPLE, "mover")
    sandbox, branches = tab(board, "Sandbox"), tab(board, "Branches")

    def sent():
        return json.dumps(
            [board.surface.view, sandbox.card.options, *(surface.view for surface in branches.pair.children)]
        )

    def hand_over(name, own_card, other_card):
        assert board.surface.view["cover"]["title"] == f"Pass the screen to {name}"
        assert own_card not in sent() and other_card not in sent()
        send(board, "card", id=2)
        assert "table" not in board.surface.view
        send(board, "ready")
        assert own_card in sent() and other_card not in sent()

    hand_over("Player A", "Giant", "Secret Plan")
    press(branches, "Pin this moment")
    click_card(board, "Ram")
    choose(board, "Attack")
    hand_over("Player B", "Secret Plan", "Giant")  # to be asked for a Counter
    send(board, "undo")
    hand_over("Player A", "Giant", "Secret Plan")
    choose(board, "End")
    hand_over("Player B", "Secret Plan", "Giant")
    send(board, "stop", index=0)
    hand_over("Player A", "Giant", "Secret Plan")


# The tabs


def test_every_tab_works_on_both_games(decks):
    board = cl.Board(cl.Game(*decks, seed=1))
    for _ in range(3):
        send(board, "next_turn")
    while board.game.prompt:
        send(board, "next_action")
    tab(board, "Sandbox").new.value = decks[0].cards[0].name
    tab(board, "Sandbox").zone.value, tab(board, "Sandbox").value.value = "hand", 2
    for title, labels in {
        "Why": ["◀ Earlier effect", "Later effect ▶"],
        "Chart": [],
        "Branches": ["Pin this moment", "New branch here"],
        "Advice": ["Hint", "Is there lethal this turn?", "Chance of winning"],
        "Keep": ["Save the game", "Save as a scenario"],
        "Sandbox": ["Put", "Move", "Set", "Start from an empty table"],
        "Edit and replay": ["Replay with this card", "Reload the sheet"],
        "Open": ["Open the game", "Go back to it"],
    }.items():
        panel = tab(board, title)
        for label in labels:
            press(panel, label)
            assert 'role="alert"' not in panel.status.value, (label, panel.status.value)
    assert cl.load_game("game.json").turn == 4
    assert [outcome.failure for outcome in cl.run_scenarios("scenario.yaml")] == [""]


def test_the_branch_box_follows_the_game_and_its_buttons_act_on_the_branch_in_it(little_set):
    board = cl.Board(game := cl.Game.sandbox(little_set, {"hand": ["Pup", "Ram"]}))
    panel = tab(board, "Branches")
    click_card(board, "Pup")
    send(board, "earlier")
    click_card(board, "Ram")
    assert panel.branch.value == game.branch == "branch 2"
    panel.branch.value, panel.name.value = "main", "pup first"
    press(panel, "Rename")
    assert game.branches == ["pup first", "branch 2"] and panel.branch.value == "branch 2"
    press(panel, "Delete")
    assert game.branches == ["pup first"] == list(panel.branch.options)
    send(board, "undo")
    assert (game.branches, panel.branch.value) == (["pup first", "branch 2"], "branch 2")


def test_advice_goes_when_its_position_does(decks):
    board = cl.Board(cl.Game(*decks, seed=1))
    advice = tab(board, "Advice")
    press(advice, "Chance of winning")
    press(advice, "Hint")
    assert "search bot would" in advice.status.value and advice.plot.outputs
    tab(board, "Why")
    send(board, "next_action")
    assert (advice.status.value, advice.plot.outputs) == ("", ())


def test_a_replay_keeps_the_branches_and_the_notebooks_game(little_set):
    board = cl.Board(game := cl.Game.sandbox(little_set, {"hand": ["Pup", "Ram"]}))
    click_card(board, "Pup")
    send(board, "earlier")
    click_card(board, "Ram")
    press(tab(board, "Keep"), "Save the game")
    panel = tab(board, "Edit and replay")
    panel.card.value = "Pup"
    panel.cells["scale"].value = "5"
    press(panel, "Replay with this card")
    assert board.game is game and "main, old cards" in panel.status.value
    press(tab(board, "Keep"), "Save the game")
    assert lengths(cl.load_game("game.json")) == lengths(game) == {"main": 0, "branch 2": 1, "main, old cards": 1}
    send(board, "undo")
    assert lengths(game) == {"main": 1, "branch 2": 1} and tab(board, "Edit and replay").cells["scale"].value == "0"


def test_two_boards_do_not_save_over_each_other(decks):
    panels = [tab(cl.Board(cl.Game(*decks, seed=seed)), "Keep") for seed in (1, 2)]
    for panel in panels:
        press(panel, "Save the game")
    assert "Not saved" in panels[1].status.value and "overwrite" not in panels[1].status.value
    press(panels[1], "Save the game")
    assert [cl.load_game(name).seed for name in ("game.json", "game-2.json")] == [1, 2]


def test_rematch_and_opening_keep_the_game_that_was_there():
    first = cl.Game(cl.starter("daredevils"), cl.starter("believers"), seed=1, rules={"shields": 3})
    cl.Game(*cl.starter_decks("life_force"), seed=9).save("other.json")
    board = cl.Board(first, view=0)
    send(board, "next_turn")
    send(board, "rematch")
    assert (board.game.seed, board.game.rules["shields"], board.game.to_move) == (2, 3, 0)
    panel = tab(board, "Open")
    panel.deck.label, panel.player.value = "energy_crackers/fearful.txt", 1
    press(panel, "Open the deck")
    assert board.game.names == ("Daredevils", "Fearful") and board.seating.seat == 0
    press(tab(board, "Open"), "Open the game")
    assert board.game.seed == 9 and "attack" in tab(board, "Edit and replay").cells
    for _ in range(3):
        send(board, "undo")
    assert board.game is first and first.turn == 2 and len(board.games) == 4
    send(board, "redo")
    assert board.game is board.games[1]
    for kind in ("undo", "undo", "next_action"):
        send(board, kind)
    assert not board.surface.view["controls"]["redo"]


def test_an_error_appears_in_the_board_as_text(little_set):
    panel = tab(cl.Board(cl.Game.sandbox(little_set)), "Sandbox")
    panel.new.value = "<b>Pupp</b>"
    press(panel, "Put")
    assert "There is no card" in panel.status.value and "<b>" not in panel.status.value


@pytest.mark.parametrize("options", [{"seats": ("person", "rulle")}, {"seats": "rule"}, {"view": 2}])
def test_bad_options(decks, options):
    with pytest.raises(cl.LabError):
        cl.Board(cl.Game(*decks), **options)
