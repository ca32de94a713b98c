"""The board's controls, and what a click on the table means."""

from __future__ import annotations

from typing import Any

import ipywidgets as w

from ...engine import terms as t
from ...engine.position import Position
from ...errors import LabError
from ...play import explain
from ...play.actions import Action, prompt
from ...play.game import Game
from ...play.narration import own
from ...play.players import BOTS, bot_name
from ...play.views import is_visible, label
from ..common import Status, close_all, labelled, row
from . import table
from .panels import PANELS
from .surface import Surface

PERSON, OPEN, MOVER = "person", "open", "mover"
MOST_CAUSES = 200
ON_CARDS = (t.PLAY, t.SUMMON, t.USE, t.ATTACK, t.SPECIAL)


class Board(w.VBox):  # type: ignore[misc]
    """A table to play or step through a game on.

    `seats` says who plays each side: "person", or a bot. `view` is a seat, to show only what it may see; "mover",
    for two people at one screen; or None, for open hands. `board.game` is the game; after changing it from Python,
    call `board.refresh()`.
    """

    def __init__(self, game: Game, seats: tuple[Any, Any] | None = None, view: int | str | None = None) -> None:
        if not isinstance(game, Game):
            raise LabError(
                f"A board shows a Game, as in cl.Board(cl.Game(a, b)); it was given a {type(game).__name__}."
            )
        if view not in (None, 0, 1, MOVER):
            raise LabError('view is 0 or 1 for one seat, "mover" for whoever is to move, or None for open hands.')
        if seats is not None and (isinstance(seats, str) or len(seats) != 2):
            raise LabError('Give both seats, as in seats=("person", "rule").')
        self.game = game
        self.status, self.surface = Status(), Surface()
        self._stamp, self._updating = 0, False
        self._shown: tuple[Position, int | None, tuple[int, ...]] | None = None
        self._extras: dict[str, Any] = {}
        self.seats = [self._seat_control(seat, who) for seat, who in enumerate(seats or (PERSON, game.bots[1]))]
        hands = [
            ("open", OPEN),
            *((f"as {name} sees them", seat) for seat, name in enumerate(game.names)),
            ("as whoever is to move", MOVER),
        ]
        self.hands = labelled(w.Dropdown, "Hands", options=hands, value=OPEN if view is None else view)
        self.timeline = labelled(w.IntSlider, "Timeline", readout=False, min=0, max=0)
        self.timeline.layout.flex = "1 1 220px"
        self.when = w.Label(layout={"min_width": "170px"})
        self.buttons = {
            name: self.status.button(name, self.then_refresh(lambda method=method: getattr(self.game, method)()), tip)
            for name, method, tip in [
                ("Next action", "next_action", "A bot makes one move for whoever is to move"),
                ("Next stage", "next_stage", "Bots finish this stage"),
                ("Next turn", "next_turn", "Bots finish this turn"),
                ("Play to end", "play_to_end", "Bots finish the game"),
                ("Undo", "undo", "Take back the last click"),
            ]
        }
        self.panels = [kind(self) for kind in PANELS]
        self.tabs = w.Tab(self.panels, titles=[panel.title for panel in self.panels])
        self.timeline.observe(self.status.guard(self._scrub), "value")
        self.hands.observe(self.status.guard(self.refresh), "value")
        self.tabs.observe(self.status.guard(self._refresh_panel), "selected_index")
        for control in self.seats:
            control.observe(self.status.guard(self.then_refresh(self._take_seats)), "value")
        self.surface.on_msg(lambda _, message, __: self.status.guard(lambda: self.click(message))())
        controls = row(*self.buttons.values(), self.timeline, self.when)
        super().__init__([controls, self.status, self.surface, row(*self.seats, self.hands), self.tabs])
        self._take_seats()
        self.refresh()
        self.status.say("\n".join([*game.notices, str(game.difference or "")]).strip())

    def _seat_control(self, seat: int, who: Any) -> Any:
        own_bots = [bot for bot in dict.fromkeys([who, self.game.bots[seat]]) if not isinstance(bot, str)]
        options = [
            ("a person", PERSON),
            *((f"the {name} bot", name) for name in BOTS),
            *((bot_name(bot), bot) for bot in own_bots),
        ]
        if isinstance(who, str) and who not in (PERSON, *BOTS):
            raise LabError(
                f'A seat is taken by "{PERSON}", {", ".join(map(repr, BOTS))} or a bot of your own, not "{who}".'
            )
        return labelled(w.Dropdown, f"{self.game.names[seat]}:", options=options, value=who)

    def _take_seats(self) -> None:
        self.game.bots = [
            old if x.value == PERSON else x.value for x, old in zip(self.seats, self.game.bots, strict=True)
        ]

    @property
    def people(self) -> list[int]:
        return [seat for seat, control in enumerate(self.seats) if control.value == PERSON]

    @property
    def seat(self) -> int | None:
        """Through whose eyes the table is seen; None for open hands."""
        if self.hands.value != MOVER:
            return None if self.hands.value == OPEN else int(self.hands.value)
        return (
            self.people[0]
            if len(self.people) == 1
            else self.game.player
            if self.game.to_move is None
            else self.game.to_move
        )

    @property
    def position(self) -> Position:
        return self.game.history.now.position

    def then_refresh(self, change: Any) -> Any:
        def run() -> None:
            try:
                change()
            finally:
                self.refresh()

        return run

    def show(self, game: Game) -> None:
        """Put another game between the same players on the board."""
        self.game = game
        self._take_seats()
        self.refresh()

    # Drawing

    def refresh(self) -> None:
        now = (self.position, self.seat, tuple(self.people))
        if now != self._shown:
            if self._shown is not None and self._shown[1] != self.seat:
                for panel in self.panels:
                    panel.forget()
            self._stamp, self._shown, self._extras = self._stamp + 1, now, {}
        self.draw()
        self._updating = True
        try:
            ends = self._stage_ends()
            with self.timeline.hold_sync():
                self.timeline.max = len(ends) - 1
                self.timeline.value = next(at for at, end in enumerate(ends) if end >= self.game.moment)
        finally:
            self._updating = False
        branch = f" · {self.game.branch}" * (len(self.game.branches) > 1)
        self.when.value = f"Turn {self.game.turn}, {self.game.spec.words.stages[self.game.stage]}{branch}"
        for name, button in self.buttons.items():
            button.disabled = self.game.moment == 0 if name == "Undo" else self.game.over
        self._refresh_panel()

    def _refresh_panel(self) -> None:
        self.panels[self.tabs.selected_index or 0].refresh()

    def table_model(self, p: Position) -> dict[str, Any]:
        near = self.seat if self.seat is not None else self.people[0] if len(self.people) == 1 else 0
        return table.table_model(self.game, p, self.seat, near)

    def draw(self, preview: tuple[str, Position] | None = None) -> None:
        """With `preview`, a caption and a position from the middle of a chain are shown in place of the game's."""
        game = self.game
        view = self.table_model(preview[1] if preview else self.position) | {"stamp": self._stamp}
        view |= {"inspector": table.inspector_model(game, game.narrator(self.seat))}
        self.surface.view = view | (
            {"prompt": preview[0], "asking": True} if preview else self._question() | self._extras
        )

    def _question(self) -> dict[str, Any]:
        game, p = self.game, self.position
        narrator, mover = game.narrator(self.seat), game.to_move
        if mover is None:
            ending = narrator.ending(p)
            return {"prompt": f"{ending[0].upper()}{ending[1:]}.", "asking": True}
        name = game.names[mover]
        if game.notices:
            return {"prompt": "A record of a saved game: use the timeline."}
        if self.seat not in (None, mover) and mover in self.people:
            return {"prompt": f"{name} to move. Switch Hands to their seat."}
        question = prompt(narrator, p) if self.seat in (None, mover) else ""
        if mover not in self.people:
            resume = f"Let {name} play" if self.people else ""
            return {"prompt": f"{name} to move. {question}".strip(), "resume": resume}
        actions = [self._action_model(at, action) for at, action in enumerate(game.actions())]
        idle = "click a lit card, or end the stage." if len(actions) > 1 else "nothing more to do here."
        return {"prompt": f"{name}: {question or idle}", "asking": bool(question), "actions": actions}

    def _action_model(self, index: int, action: Action) -> dict[str, Any]:
        p, kind, card = self.position, t.kind_of(action.code), t.card_of(action.code)
        cards = [card] if kind in (*ON_CARDS, t.PICK, t.COUNTER) else []
        if cards and p.zone(card) == t.HAND:  # one action stands for all the copies in a hand
            cards = [c for c in p.piles[p.place[card]] if p.face[c] is p.face[card] and is_visible(p, c, self.seat)]
        return {
            "index": index,
            "text": action.text,
            "cards": cards,
            "target": t.argument_of(action.code) if kind == t.ATTACK else None,
            "listed": kind not in ON_CARDS or p.zone(card) not in (t.HAND, t.FIELD) or bool(self.game.prompt),
        }

    # The timeline

    def _stage_ends(self) -> list[int]:
        """The last moment of each stage of the branch."""
        stages = [(moment.position.turn, moment.position.stage) for moment in self.game.history.line]
        return [at for at, stage in enumerate(stages) if at + 1 == len(stages) or stages[at + 1] != stage]

    def _scrub(self) -> None:
        if not self._updating:
            self.game.go_to(self._stage_ends()[self.timeline.value])
            self.refresh()

    # Clicks on the table

    def click(self, message: dict[str, Any]) -> None:
        """A message from the surface. One that was meant for an earlier moment, such as a double click, is dropped."""
        if message.get("stamp") != self._stamp or self._shown is None or self._shown[0] is not self.position:
            return self.refresh()
        kind = message["type"]
        if kind in ("act", "resume"):
            return self.then_refresh(lambda: self._move(message.get("index")))()  # type: ignore[no-any-return]
        if kind == "pile":
            self._extras["pile"] = table.pile_model(
                self.game, self.position, message["player"], message["zone"], self.seat
            )
        elif kind == "close":
            self._extras.pop("pile" if "pile" in self._extras else "detail", None)
        else:
            self._extras["detail"] = {"lines": [], "tree": []} | self._detail(kind, message)
        self.draw()

    def _move(self, index: int | None) -> None:
        if index is not None:
            self.game.play(self.game.actions()[index])
        self.game.run_bots(self.people)

    def _detail(self, kind: str, message: dict[str, Any]) -> dict[str, Any]:
        game, p, number = self.game, self.position, message["id"]
        if kind == "event":
            rows = game.why(number, self.seat).flat()
            rows = rows if len(rows) <= MOST_CAUSES else [x for x in rows if x[1].on_path][-MOST_CAUSES:]
            tree = [{"id": x.id, "text": x.text, "depth": depth, "marked": x.on_path} for depth, x in rows]
            return {"title": "Why did that happen?", "tree": tree}
        if not is_visible(p, number, self.seat):
            raise LabError("That card cannot be seen from this seat.")
        name = label(p, number)
        if kind == "stat":
            title = f"{own(name)} {game.spec.words.stats[message['stat']]}"
            return {"title": title, "lines": list(explain.arithmetic(game.spec, p, number, message["stat"]))}
        lines = explain.obstacles(game.narrator(self.seat), p, number) if not game.notices else []
        for stat in range(3):
            steps = explain.arithmetic(game.spec, p, number, stat)
            lines += [" ".join(steps)] * (len(steps) > 2)
        return {"title": name, "lines": list(lines) or ["It does nothing from there."]}

    def close(self) -> None:
        close_all(self)
