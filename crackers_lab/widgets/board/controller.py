"""The board: what it shows, and what a click on it means."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets as w

from ...engine import terms as t
from ...errors import LabError
from ...play.actions import Action
from ...play.game import Game
from ...play.setups import Shuffled
from ...play.telling import playback
from ...play.telling.wording import does
from ...play.views import ZONES, is_visible, label
from ..common import STAMPED, close_all, error_text
from ..trail import Trail
from . import inspector, seating
from .beside import Beside
from .choices import Choices
from .opened import LOG_STAGES, Opened
from .panels import PANELS, Panel
from .seating import Arrangement, Seating
from .surface import Surface
from .table import TableModel
from .timeline import Timeline

Message = Mapping[str, Any]
STEPS = {
    "next_action": ("Next action", "A bot makes one move for whoever is to move"),
    "next_stage": ("Next stage", "Bots finish this stage"),
    "next_turn": ("Next turn", "Bots finish this turn"),
    "play_to_end": ("Play to end", "Bots finish the game"),
}


class Board(w.VBox):  # type: ignore[misc]
    """A table to play or step through a game on.

    `seats` says who plays each side: "person", or a bot. `view` is a seat, to show only what it may see; "mover",
    for two people at one screen; or None, for open hands. `board.game` is the game on the table, and `board.games`
    all that have been. After changing the game from Python, call `board.refresh()`.
    """

    def __init__(self, game: Game, seats: tuple[Any, Any] | None = None, view: int | str | None = None) -> None:
        if not isinstance(game, Game):
            raise LabError(
                f"A board shows a Game, as in cl.Board(cl.Game(a, b)); it was given a {type(game).__name__}."
            )
        seats = seating.usual(game) if seats is None else seats
        seating.check(seats, view)
        self.trail: Trail[Game] = Trail(game, lambda shown: shown.history)
        self.seating = Seating(game, (seats, view), lambda: self._guarded(self.seating.take_seats))
        self.surface, self.opened = Surface(), Opened()
        self.beside = Beside(self.show)
        self.tabs = w.Tab([w.VBox() for _ in PANELS], titles=[kind.title for kind in PANELS])
        self.stamp = 0  # names what is on the screen; each click carries it
        self._answers = 0
        self._stamped: tuple[Any, ...] = ()
        self._arrangements: dict[Game, Arrangement] = {}
        self._timeline = Timeline(game)
        self._beats: list[playback.Beat] = []
        self._notice = self._introduction()
        self._make_panels()
        self.tabs.observe(lambda _: self._refresh_panel(), "selected_index")
        self.surface.on_msg(lambda _, message, __: self.click(message))
        super().__init__([self.beside, self.surface, self.seating, self.tabs])
        self.add_class(STAMPED)
        self.refresh()

    @property
    def game(self) -> Game:
        return self.trail.current

    @property
    def games(self) -> list[Game]:
        return list(self.trail.items)

    def show(self, game: Game, arrangement: Arrangement | None = None) -> None:
        """Put another game on the board. The one that was there is kept, and Undo goes back to it."""
        self._arrangements[game] = arrangement or self._arrangements.get(game, self.seating.arrangement)
        self.trail.show(game)
        self._follow_trail()
        self._notice = self._introduction()
        self.refresh()

    def show_both(self) -> None:
        """Show a comparison's replay and its other version side by side, from where they part."""
        if self.seating.seat is not None:
            raise LabError("The two versions are shown with open hands. Set Hands to open first.")
        self.refresh()
        self.beside.show_pair()

    def start(self) -> None:
        """Let the bots play up to a person's first move, as part of the click that brought the game."""
        if self.seating.people:
            self._move(None)
            self.trail.settle()
            self._notice = self.opened.notice
            self.refresh()

    def _introduction(self) -> dict[str, Any]:
        game = self.game
        lines = list(game.notices)
        if game.difference and self.seating.seat is None:  # it may name either player's cards
            lines.append(str(game.difference))
        if game is not self.trail.items[0] and not game.caption:
            lines.append("This is another game: in Python it is board.game. The Open tab has the earlier ones.")
        return {"text": "\n".join(lines)} if lines else {}

    def _follow_trail(self) -> None:
        old, game = self.seating.game, self.game
        if game is not old:
            self._arrangements[old] = self.seating.arrangement
            self.seating.arrange(game, self._arrangements[game])
            if (game.spec, game.names) != (old.spec, old.names):
                self._make_panels()

    def _make_panels(self) -> None:
        """The tabs themselves stay, or the browser would go back to the first."""
        self.panels: list[Panel] = [kind(self) for kind in PANELS]
        for page, panel in zip(self.tabs.children, self.panels, strict=True):
            old, page.children = page.children, [panel]
            for widget in old:
                close_all(widget)

    def close(self) -> None:
        close_all(self)

    # Drawing

    def _situation(self) -> tuple[Any, ...]:
        viewer = (self.game, self.seating.seat, self.seating.covered)
        return viewer, self.game.history.standing, self.seating.people

    def refresh(self) -> None:
        self._follow_trail()
        self.trail.catch_up()
        if self.seating.covered:
            self.seating.holder = None  # anybody may be at the screen by now
        before, self._stamped = self._stamped, self._situation()
        moved = before != self._stamped
        if moved:
            self.stamp, self.opened = self.stamp + 1, Opened()
        if self._notice:
            self.opened.notice, self._notice = self._notice, {}
        self.draw()
        self.beside.follow(self.game, self.seating.seat is None)
        for panel in self.panels if moved else ():
            panel.forget(new_viewer=before[:1] != self._stamped[:1])
        self.tabs.layout.visibility = "hidden" if self.seating.covered else None
        self._refresh_panel()

    def _refresh_panel(self) -> None:
        if not self.seating.covered:
            panel = self.panels[self.tabs.selected_index or 0]
            try:
                panel.refresh()
            except Exception as error:
                panel.status.fail(error)

    def table_model(self) -> TableModel:
        return TableModel(self.game, self.seating.seat, self.seating.near)

    def draw(self) -> None:
        if not self._timeline.is_of(self.game):
            self._timeline = Timeline(self.game)
        view = {"stamp": self.stamp, "answers": self._answers, "notice": self.opened.notice}
        view |= {"controls": self._controls(), "timeline": self._timeline.model()}
        self.surface.view = view | (self._cover() if self.seating.covered else self._table())
        self._beats = []

    def _controls(self) -> dict[str, Any]:
        game, history = self.game, self.game.history
        at_end = history.at == history.branch.last and not history.standing.picture
        stuck = at_end and (game.over or bool(game.notices))
        return {
            "steps": [{"type": name, "label": text, "tip": tip, "off": stuck} for name, (text, tip) in STEPS.items()],
            "undo": self.trail.can_undo,
            "redo": self.trail.can_redo,
            "earlier": history.at > 0,
            "later": not at_end,
            "captioned": bool(game.caption),  # then the table must not scroll its caption out of sight
            "rematch": isinstance(game.setup, Shuffled),
            "branch": game.branch if len(game.branches) > 1 else "",
        }

    def _cover(self) -> dict[str, Any]:
        assert self.seating.seat is not None
        name = self.game.names[self.seating.seat]
        return {"cover": {"title": f"Pass the screen to {name}", "button": f"{does(name, 'be')} ready"}}

    def _table(self) -> dict[str, Any]:
        game, opened, model = self.game, self.opened, self.table_model()
        history, narrator = game.history, game.narrator(self.seating.seat)
        since = playback.last_move(history.line, history.at, self.seating.watchers or (0, 1))
        log = inspector.log_model(game, narrator, since, opened.log_stages)
        view: dict[str, Any] = {"faces": model.faces, "log": log, "detail": opened.detail}
        if opened.chain_step:
            return view | {"table": model.table(opened.chain_step[1]), "prompt": opened.chain_step[0], "asking": True}
        choices = Choices(game, self.seating)
        view |= {"table": model.table(history.shown), "frames": model.frames(self._beats)} | choices.bar()
        if opened.card is not None:
            view["menu"] = choices.menu(opened.card, opened.explains)
        if opened.pile:
            view["spread"] = model.pile(history.shown, *opened.pile)
        elif choices.off_table() and not opened.hides_choices:
            view["spread"] = model.spread(history.shown, "Choose one of these", choices.off_table(), view["prompt"])
        return view

    # Clicks

    def is_current(self, stamp: object) -> bool:
        """Whether a click was made on what the game is now. One that comes twice, or late, is not."""
        if self._stamped != self._situation():
            self._notice = {"text": "The game was changed from Python, so that click was ignored."}
            self.refresh()
        return str(stamp) == str(self.stamp)

    def click(self, message: Message) -> None:
        """A message from the surface. Every one is answered, so that the surface can tell when the kernel is busy."""
        self._answers += 1
        if self.is_current(message.get("stamp")):
            self.opened.notice = {}
            self._guarded(lambda: self._respond(message))
        else:
            self.draw()

    def _guarded(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Exception as error:
            self._notice = {"text": error_text(error), "error": True}
        self.refresh()

    def _respond(self, message: Message) -> None:
        game, kind = self.game, message["type"]
        if kind in STEPS:
            self._step(getattr(game, kind), game.next_action)
        elif kind in ("undo", "redo"):
            getattr(self.trail, kind)()
        elif kind == "stop":
            stop = self._timeline.stops[message["index"]]
            with game.history.call(joins_last=bool(message.get("dragged"))):
                game.history.go(stop.moment, stop.picture)
        elif kind in ("earlier", "later"):
            step = partial(self._go_by_one, kind == "later")
            self._step(step, step)
        elif kind == "rematch":
            self.show(game.rematch(max(shown.seed for shown in self.games) + 1))
            self.start()
        elif kind == "ready":
            self._uncover()
        elif not self.seating.covered:
            self._respond_on_table(kind, message)

    def _step(self, first: Callable[[], None], again: Callable[[], None]) -> None:
        """Never stop where a bot is offered a Counter, if that would tell the viewer that it has one."""
        game, seating = self.game, self.seating
        with game.history.call():
            first()
            while seating.seat is not None and game.to_move not in (None, seating.seat, *seating.people):
                offered = game.actions() and game.actions()[-1].kind == "decline"
                standing = game.history.standing
                if offered:
                    again()
                if game.history.standing == standing:
                    break

    def _go_by_one(self, forwards: bool) -> None:
        history = self.game.history
        if not forwards:
            history.go(max(0, history.at - 1))
        else:
            history.go(history.at if history.standing.picture else min(history.at + 1, history.branch.last))

    def _respond_on_table(self, kind: str, message: Message) -> None:
        game, opened, choices = self.game, self.opened, Choices(self.game, self.seating)
        if kind in ("card", "explain", "stat", "by_hand", "resolve") and message["id"] >= t.FIRST_CARD:
            if not is_visible(game.history.shown, message["id"], self.seating.seat):
                raise LabError("That card cannot be seen from this seat.")
        if opened.chain_step and kind != "event":
            opened.chain_step = None
        elif kind == "act":
            self._move(choices.actions[message["index"]])
        elif kind == "resume":
            self._move(None)
        elif kind == "cancel" and (start := choices.cancel_point()) is not None:
            game.history.take_back(start)
        elif kind == "card" and (action := choices.at_once(message["id"], opened.card)):
            self._move(action)
        elif kind in ("card", "explain"):
            closes = message["id"] < t.FIRST_CARD or (kind == "card" and message["id"] == opened.card)
            opened.card, opened.explains = None if closes else message["id"], kind == "explain"
        elif kind == "by_hand":
            p = game.history.shown
            opened.card, opened.pile = message["id"], (p.zone(message["id"]), p.seat(message["id"]))
        elif kind == "resolve":
            self._resolve(message["id"], message["text"])
        elif kind == "stat":
            opened.detail = inspector.stat_detail(game, message["id"], message["stat"])
        elif kind == "event":
            opened.detail = inspector.event_detail(game, message["id"], self.seating.seat)
        elif kind in ("pile", "choices"):
            opened.pile = (message["zone"], message["player"]) if kind == "pile" else None
            opened.card, opened.hides_choices = None, False
        elif kind == "more":
            opened.log_stages = len(self.surface.view["log"]["sections"]) + 3 * LOG_STAGES
        elif kind == "close":
            self._close(message["parts"])

    def _close(self, parts: list[str]) -> None:
        opened = self.opened
        if "menu" in parts or "spread" in parts:
            opened.card = None
        if "spread" in parts:
            opened.pile, opened.hides_choices = None, True
        if "detail" in parts:
            opened.detail = None

    def _move(self, action: Action | None) -> None:
        """A person's move and the bots' answer are one click."""
        history = self.game.history
        start = history.at
        with history.call():
            if action is not None:
                self.game.play(action)
            self.game.run_bots(self.seating.people)
        self._play_back(start)

    def _resolve(self, card: int, text: str) -> None:
        """The game stays where it is afterwards, as the card may have more to do. A bot answers what it is asked."""
        game, p = self.game, self.game.history.now.position
        zone = next(name for name, zone in ZONES.items() if zone == p.zone(card))
        with game.history.call():
            game.resolve(label(p, card), text, p.seat(card), zone)
            while game.prompt and game.to_move not in self.seating.people:
                game.next_action()

    def _uncover(self) -> None:
        history = self.game.history
        self.seating.holder = self.seating.seat
        self._play_back(playback.last_move(history.line, history.at, self.seating.watchers))

    def _play_back(self, start: int) -> None:
        history = self.game.history
        if not history.standing.picture:
            self._beats = playback.beats(history.line[start : history.at + 1], self.seating.watchers)
