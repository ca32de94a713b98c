"""Clicks at random, doubled and late ones too. After each, the screen, the game and its history must agree."""

import json
import random
import re

import pandas as pd
import pytest
from ipywidgets import Widget

import crackers_lab as cl
from crackers_lab.engine import terms as t
from crackers_lab.play.telling.narration import chain

from .clicks import buttons, cards_shown, press_at, tab

CLICKS = 350
SECRET = re.compile(r"Q[ab]\d\dx")
TEXTS = {
    "energy_crackers": [
        "",
        "On Action: When played, draw a card.",
        "On Action: When played, destroy an enemy Cracker.",
        "On Action: When played, look at the top 3 cards of your Deck. Put them on the bottom.",
        "Hand: Search your Deck for a Cracker and add it to your hand.",
        "Hand: Your opponent discards a card at random.",
        "Hand Counter: When an enemy Cracker attacks, discard this card to negate the attack.",
        "Counter: When your opponent ends their Play Stage, break one of their Shields.",
        "On Action: When this card is destroyed, return a Cracker from your Dump to your hand.",
    ],
    "life_force": [
        "",
        "Blockade",
        "Sacrifice",
        "When played, draw a card.",
        "When played, deal 2 damage to any target.",
        "When played, flip a coin. If heads, draw a card.",
        "When this creature dies, your opponent discards a card.",
        "At the end of your turn, create a 1/1 Bee token.",
    ],
}
PANEL_BUTTONS = {
    "Why": ["◀ Earlier effect", "Later effect ▶"],
    "Branches": ["Switch", "Delete", "Rename", "New branch here", "Pin this moment"],
    "Sandbox": ["Move", "Set"],
    "Edit and replay": ["Replay with this card"],
    "Advice": ["Hint"],
    "Keep": ["Save the game"],
    "Open": ["Go back to it"],
}


def new_game(name, seed):
    """Each card is there once, so that a name in a message gives one card away."""
    rng, rows = random.Random(seed), []
    for number in range(48):
        if name == "energy_crackers":
            stats = {"scale": rng.choice([0, 0, 1]), "cracking": rng.randint(1, 3), "power": 500 * rng.randint(1, 6)}
        else:
            stats = {"type": "Creature", "cost": rng.randint(1, 3), "attack": rng.randint(1, 4), "defense": 2}
        rows.append({"name": f"Q{'ab'[number % 2]}{number:02}x", **stats, "effect": rng.choice(TEXTS[name])})
    cards = cl.load_cards(pd.DataFrame(rows))
    rules = {"deck_size": 24} | ({"solo": "at_most_one"} if name == "energy_crackers" else {"legendaries": 0})
    return cl.Game(
        cl.load_deck(cards.names[::2], cards, "Reds"), cl.load_deck(cards.names[1::2], cards, "Blue"), seed, rules
    )


def seen_by(p, seat):
    """The cards that the seat knows now, or has been told of."""
    told = {e.card for e in chain(p.last_event) if e.seen >> seat & 1 and e.card >= t.FIRST_CARD}
    return {p.face[card].name for card in range(len(p.place)) if card in told or p.known[card] >> seat & 1}


def all_lines(board):
    return {
        (number, *(str(moment.step.meaning()) for moment in branch.moments[1:]))
        for number, game in enumerate(board.games)
        for branch in game.history.branches.values()
    }


def place(board):
    return board.game, board.game.branch, board.game.moment, board.game.history.shown


class Clicker:
    def __init__(self, board, seed, sent):
        self.board, self.rng, self.sent = board, random.Random(seed), sent
        self.old_clicks = []

    def table_message(self):
        view, rng = self.board.surface.view, self.rng
        controls, stops = view["controls"], view["timeline"]["stops"]
        tools = [step["type"] for step in controls["steps"][:3] if not step["off"]]
        tools += [name for name in ("undo", "undo", "redo", "earlier", "later") if controls[name]]
        messages = [{"type": name} for name in tools] + [{"type": "stop", "index": rng.randrange(len(stops))}]
        if rng.random() < 0.1:
            messages += [{"type": "play_to_end"}, {"type": "rematch"}]
        if "cover" in view:
            return {"type": "ready"} if rng.random() < 0.8 else rng.choice(messages)
        moves = [x["send"] for x in buttons(view)]
        moves += [
            {"type": "card", "id": card} for card in [*view.get("lit", []), *view.get("menu", {}).get("targets", [])]
        ]
        if moves and rng.random() < 0.65:
            return rng.choice(moves)
        events = [event["id"] for section in view["log"]["sections"] for event in section["events"]]
        card = rng.choice(cards_shown(view) or [{"id": 0}])["id"]
        messages += [{"type": "event", "id": rng.choice(events)}, {"type": "explain", "id": card}]
        messages += [{"type": "pile", "player": rng.randrange(2), "zone": rng.choice([t.DECK, t.DUMP])}]
        return rng.choice([*messages, {"type": "close", "parts": ["menu", "spread", "detail"]}, {"type": "more"}])

    def next_click(self):
        """Its name, and a function that sends it, with the stamp that is on the screen now."""
        board, rng, stamp = self.board, self.rng, self.board.surface.view["stamp"]
        if rng.random() < 0.85 or "cover" in board.surface.view:
            message = self.table_message() | {"stamp": stamp}
            return message["type"], lambda: board.click(message)
        title = rng.choice(list(PANEL_BUTTONS))
        panel, label = tab(board, title), rng.choice(PANEL_BUTTONS[title])
        for box in (getattr(panel, name, None) for name in ("branch", "card", "earlier")):
            if box is not None and box.options and title != "Why":
                box.index = rng.randrange(len(box.options))
        if title == "Branches":
            panel.name.value = f"line {stamp}"
        if title == "Edit and replay":
            panel.cells[board.game.spec.stat_columns[0]].value = str(rng.randint(0, 4))
        return label, lambda: press_at(panel, label, stamp)

    def click(self):
        board, rng = self.board, self.rng
        name, click = self.next_click()
        before, lines, stamp = place(board), all_lines(board), board.stamp
        standing = board.game.history.standing
        self.sent.clear()
        click()
        self.check()
        if name not in ("Delete", "redo"):  # which may be of a delete
            now = all_lines(board)
            assert all(any(new[: len(old)] == old for new in now) for old in lines), name
        if board.stamp == stamp:
            return
        after = place(board)
        self.old_clicks.append(click)
        for stale in (click, rng.choice(self.old_clicks)) if rng.random() < 0.4 else ():
            stale()
            assert place(board) == after, name
            self.check()
        changed = board.game is not before[0] or board.game.history.standing != standing
        if changed and name not in ("undo", "redo") and rng.random() < 0.3:
            for kind, expected in (("undo", before), ("redo", after)):
                board.click({"type": kind, "stamp": board.stamp})
                assert place(board) == expected, (kind, name)
                self.check()

    def check(self):
        board, game, view = self.board, self.board.game, self.board.surface.view
        assert not view["notice"].get("error"), view["notice"]["text"]
        assert not any("Traceback" in panel.status.value for panel in board.panels)
        assert view["controls"]["branch"] in (game.branch, "") and view["stamp"] == board.stamp
        assert game.moves == [moment.step for moment in game.history.line[1 : game.moment + 1]]
        self.check_secrets()
        if "cover" in view:
            assert "table" not in view and "log" not in view
        elif not board.opened.chain_step:
            self.check_table(view)

    def check_table(self, view):
        game, seat = self.board.game, self.board.seating.seat
        assert view["table"]["turn"] == (f"Turn {game.turn}" if game.turn else "The deal")
        assert view["timeline"]["stops"][view["timeline"]["at"]][0] == game.turn
        for side in view["table"]["sides"]:
            player = game.view(seat).players[side["id"]]
            assert side["gauges"][0]["value"] == getattr(player, game.spec.keys[0])
            for zone in ("field", "hand"):
                on_screen = sorted(card.get("id", 0) for card in side[zone])
                assert on_screen == sorted(card.id if card else 0 for card in getattr(player, zone))
        for option in buttons(view):
            if option["send"]["type"] == "act":
                assert game.actions()[option["send"]["index"]].text == option["label"]

    def check_secrets(self):
        board, seating = self.board, self.board.seating
        named = set(SECRET.findall(json.dumps(self.sent)))
        self.sent.clear()
        if seating.covered:
            assert named == set()
        elif seating.seat is not None:
            pinned = board.panels[2].pinned
            positions = [board.game.history.shown, *(pinned[1:] if pinned else ())]
            assert named <= set().union(*(seen_by(p, seating.seat) for p in positions))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("seats", "view"),
    [(("person", "rule"), 0), (("random", "person"), 1), (("person", "person"), "mover"), (("person", "rule"), None)],
    ids=["first seat", "second seat", "hot seat", "open hands"],
)
@pytest.mark.parametrize("name", list(TEXTS))
def test_clicks_at_random(name, seats, view, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, sent = new_game(name, seed), []
    board = cl.Board(game, seats, view)
    editor = board.panels[4]
    public = {editor.card, *editor.cells.values(), board.panels[0].card, board.panels[3].new}  # they list the whole set
    monkeypatch.setattr(Widget, "_send", lambda widget, message, buffers=None: widget in public or sent.append(message))
    clicker = Clicker(board, seed, sent)
    for _ in range(CLICKS):
        clicker.click()
    assert board.games[0] is game and board.stamp > CLICKS / 3
    for number, played in enumerate(board.games):
        loaded = cl.load_game(played.save(f"end-{number}.json"))
        assert (loaded.notices, loaded.branches, loaded.moves) == ([], played.branches, played.moves)
    board.close()
