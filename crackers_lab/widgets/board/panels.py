"""The tabs under the table. Each is brought up to date only while it is the open one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import ipywidgets as w

from ...engine import terms as t
from ...errors import LabError
from ...play import tables
from ...play.narration import KIND_NAMES
from ...play.views import is_visible, label
from ..common import Plot, Status, labelled, row, text_html
from .surface import Surface

if TYPE_CHECKING:
    from ...play.game import Game
    from .controller import Board

UNTOLD = {"effect", "missed", "note", "stage over"}
FAINT = "color: var(--jp-ui-font-color2)"


def offer(control: Any, options: Any) -> None:
    """Change a dropdown's options, keeping its choice where that is still among them."""
    options, chosen = tuple(options), control.value
    if options != tuple(control.options):
        control.options = options
        values = [option[1] if isinstance(option, tuple) else option for option in options]
        control.value = chosen if chosen in values else next(iter(values), None)


class Panel(w.VBox):  # type: ignore[misc]
    title = ""
    children: Any

    def __init__(self, board: Board) -> None:
        self.board, self.status = board, Status()
        super().__init__([*self.controls(), self.status])

    def controls(self) -> list[Any]:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        return self.board.game

    def button(self, label: str, change: Any, tooltip: str = "") -> Any:
        return self.status.button(label, self.board.then_refresh(change), tooltip)

    def card_names(self) -> list[str]:
        return sorted({name for cards in self.game.setup.sets for name in cards.names})

    def refresh(self) -> None:
        pass

    def forget(self) -> None:
        """The point of view has changed: drop whatever the old one could see."""
        self.status.say()


class Investigate(Panel):
    title = "Why"

    def controls(self) -> list[Any]:
        self.card, self.event = labelled(w.Dropdown, "the card"), labelled(w.Dropdown, "and the event")
        self.event.options = [
            ("its effect resolves", "effect"),
            *((name, name) for name in sorted(set(KIND_NAMES.values()) - UNTOLD)),
        ]
        self.event.index = 0
        self.step, self.at = -1, -1
        tip = (
            "Click an event for its causes, a stat for its arithmetic, or a card (or press ? on it) for "
            "what stands in its way."
        )
        back = self.status.button("◀ Earlier effect", lambda: self.turn_chain(-1))
        on = self.status.button("Later effect ▶", lambda: self.turn_chain(1))
        until = row(self.button("Run until", self.run), self.card, self.event)
        return [w.HTML(text_html(tip, FAINT)), row(w.Label("The last move, an effect at a time:"), back, on), until]

    def refresh(self) -> None:
        offer(self.card, [("any card", ""), *((name, name) for name in self.card_names())])

    def run(self) -> None:
        if not self.game.run_until(card=self.card.value or None, event=self.event.value):
            self.status.say("The game ended before that happened.")

    def turn_chain(self, by: int) -> None:
        game = self.game
        steps = tables.effect_steps(game.narrator(self.board.seat), game.history)
        if self.at != game.moment:
            self.at, self.step = game.moment, len(steps)
        self.step = max(0, min(self.step + by, len(steps)))
        if self.step == len(steps):
            return self.board.draw()
        text, position = steps[self.step]
        self.board.draw((f"Part {self.step + 1} of {len(steps)}: {text}", position))


class Chart(Panel):
    title = "Chart"

    def controls(self) -> list[Any]:
        self.figure: Any = None
        self.drawn: Any = None
        return []

    def refresh(self) -> None:
        """A figure widget is 5 MB, so there is one, made when first wanted and then changed in place."""
        import plotly.graph_objects as go

        from ...play import charts

        game, last = self.game, self.game.history.line[-1].position
        if self.figure is None:
            self.figure = go.FigureWidget(charts.course(game.spec, game.names, []).update_layout(width=900))
            self.children = [self.figure, self.status]
        with self.figure.batch_update():
            if self.drawn is not last:
                turns, series = charts.course_points(game.spec, tables.count_rows(game.spec, last))
                for trace, values in zip(self.figure.data, series, strict=True):
                    trace.x, trace.y = turns, values
            now = charts.course_points(
                game.spec, [{"turn": game.turn, "stage": game.stage, **tables.counts(game.spec, last)}]
            )[0][0]
            self.figure.layout.shapes = [
                {
                    "type": "line",
                    "x0": now,
                    "x1": now,
                    "y0": 0,
                    "y1": 1,
                    "yref": "paper",
                    "line": {"color": charts.GREY},
                }
            ]
        self.drawn = last


class Branches(Panel):
    title = "Branches"

    def controls(self) -> list[Any]:
        self.branch, self.name = labelled(w.Dropdown, "Branch"), labelled(w.Text, "Name", "220px")
        self.pinned: Any = None
        self.pair = w.HBox()
        names = row(
            self.name,
            self.button("Rename", lambda: self.game.rename_branch(self.name.value)),
            self.button("New branch here", lambda: self.game.new_branch(self.name.value or None)),
        )
        tip = "Go back on the timeline and make another move: the old line is kept as a branch."
        return [
            w.HTML(text_html(tip, FAINT)),
            row(self.branch, self.button("Switch", lambda: self.game.switch(self.branch.value)), names),
            row(self.button("Pin this moment", self.pin), w.Label("to compare it with any other.")),
            self.pair,
        ]

    def pin(self) -> None:
        self.pinned = (self.caption(), self.board.position)

    def caption(self) -> str:
        return f"{self.game.branch}, step {self.game.moment}"

    def refresh(self) -> None:
        offer(self.branch, self.game.branches)
        if self.pinned is None:
            return
        if not self.pair.children:
            self.pair.children = [Surface(layout={"flex": "1 1 0", "min_width": "0"}) for _ in range(2)]
        moments = [("Pinned: " + self.pinned[0], self.pinned[1]), ("Now: " + self.caption(), self.board.position)]
        for surface, (caption, position) in zip(self.pair.children, moments, strict=True):
            surface.view = self.board.table_model(position) | {"prompt": caption, "stamp": 0}
        changes = tables.changes(self.game.narrator(self.board.seat), self.pinned[1], self.board.position)
        self.status.say("\n".join(changes) or "No difference.")

    def forget(self) -> None:
        super().forget()
        self.refresh()


class Sandbox(Panel):
    title = "Sandbox"

    def controls(self) -> list[Any]:
        game = self.game
        self.zones = [
            ("field", "field"),
            ("hand", "hand"),
            (game.spec.words.dump, "dump"),
            ("top of the deck", "deck"),
            ("removed", "removed"),
        ]
        self.player = labelled(w.Dropdown, "For", options=[(name, seat) for seat, name in enumerate(game.names)])
        self.new = labelled(w.Combobox, "Card", "260px", placeholder="any card of the set")
        self.zone, self.to = (labelled(w.Dropdown, word, options=self.zones) for word in ("in the", "to the"))
        self.by_hand = w.Checkbox(
            description="even if its text cannot be read: I will resolve it by hand",
            indent=False,
            layout={"width": "auto"},
        )
        self.card = labelled(w.Dropdown, "Card")
        self.count, self.value = labelled(w.Dropdown, "Set"), labelled(w.IntText, "to", "120px")
        return [
            row(self.player, w.HTML(text_html("Edits trigger nothing. Each is a step that can be undone.", FAINT))),
            row(self.new, self.zone, self.button("Put", self.put), self.by_hand),
            row(self.card, self.to, self.button("Move", self.move), self.button("Take off the table", self.remove)),
            row(
                self.count,
                self.value,
                self.button("Set", self.set),
                self.button("Start from an empty table", self.clear),
            ),
        ]

    def refresh(self) -> None:
        p, spec = self.board.position, self.game.spec
        self.new.options = self.card_names()
        zones = [(t.FIELD, "field", "field"), (t.HAND, "hand", "hand"), (t.DUMP, "dump", spec.words.dump)]
        cards = [
            (f"{label(p, card)} ({self.game.names[seat]}, {title})", (label(p, card), seat, name))
            for zone, name, title in zones
            for seat in (0, 1)
            for card in p.pile(zone, seat)
            if is_visible(p, card, self.board.seat)
        ]
        offer(self.card, dict.fromkeys(cards))
        offer(
            self.count,
            [
                *((x, x) for x in (*spec.keys[:2], *spec.shared_names)),
                *((f"that card's {x}", x) for x in spec.stat_columns),
            ],
        )

    def forget(self) -> None:
        super().forget()
        self.card.options = ()

    def chosen(self) -> tuple[str, int, str]:
        if self.card.value is None:
            raise LabError("There is no card on the table to choose.")
        return self.card.value  # type: ignore[no-any-return]

    def put(self) -> None:
        self.game.put(self.new.value, self.zone.value, self.player.value, self.by_hand.value)

    def move(self) -> None:
        name, seat, origin = self.chosen()
        self.game.move(name, self.to.value, seat, origin)

    def remove(self) -> None:
        self.game.remove(*self.chosen())

    def set(self) -> None:
        name, seat = self.chosen()[:2] if self.count.value in self.game.spec.stat_columns else (None, self.player.value)
        self.game.set(seat, name, **{self.count.value: self.value.value})

    def clear(self) -> None:
        self.game.clear_table()


class EditCard(Panel):
    title = "Edit and replay"

    def controls(self) -> list[Any]:
        spec = self.game.spec
        self.card = labelled(w.Dropdown, "Card")
        self.cells = {
            name: labelled(w.Text, title.capitalize(), "170px")
            for name, title in zip(spec.stat_columns, spec.words.stats, strict=True)
        }
        stats = row(self.card, *self.cells.values())
        texts = [column.name for column in spec.columns if column.name in ("summon", "effect", "summon_as", "plays_as")]
        self.cells |= {
            name: w.Textarea(description=name, rows=1 + (name == "effect"), layout={"width": "95%"}) for name in texts
        }
        self.card.observe(self.status.guard(self.fill), "value")
        self.earlier: list[Game] = []
        buttons = row(
            self.button("Replay with this card", self.replay, "The sheet is not changed"),
            self.button("Reload the sheet", lambda: self.adopt(self.game.reload(self.board.seat))),
            self.button("Back to the game before", self.back),
        )
        return [stats, *(self.cells[name] for name in texts), buttons]

    def refresh(self) -> None:
        offer(self.card, self.card_names())

    def original(self) -> Any:
        return next(cards[self.card.value] for cards in self.game.setup.sets if self.card.value in cards)

    def fill(self) -> None:
        for name, box in self.cells.items() if self.card.value else ():
            box.value = self.original().cells.get(name, "")
            box.layout.display = "none" if name.endswith("_as") and not box.value else None

    def replay(self) -> None:
        cells = {name: box.value for name, box in self.cells.items() if box.value or name in self.original().cells}
        self.adopt(self.game.with_card(self.card.value, self.board.seat, **cells))

    def adopt(self, game: Game) -> None:
        self.earlier.append(self.game)
        self.board.show(game)
        self.fill()
        self.status.say(game.difference)

    def back(self) -> None:
        if not self.earlier:
            raise LabError("This is the game that the board began with.")
        self.board.show(self.earlier.pop())
        self.fill()


class Advice(Panel):
    title = "Advice"

    def controls(self) -> list[Any]:
        self.plot = Plot()
        labels = {"Hint": self.hint, "Is there lethal this turn?": self.lethal, "Chance of winning": self.chances}
        return [row(*(self.status.button(label, callback) for label, callback in labels.items())), self.plot]

    def require_seat(self, player: int | None) -> None:
        if self.board.seat not in (None, player):
            raise LabError("That would show the other player's hand.")

    def hint(self) -> None:
        self.require_seat(self.game.to_move)
        self.status.say(f"The search bot would: {self.game.hint()}")

    def lethal(self) -> None:
        self.require_seat(self.game.player)
        self.status.say("Looking…")
        self.status.say(self.game.lethal(seat=self.board.seat))

    def chances(self) -> None:
        from ...analysis.figures import chances

        self.status.say("Playing the game out from each turn…")
        self.plot.show(chances(self.game.chances(seat=self.board.seat), self.game.names[0]))
        self.status.say()

    def forget(self) -> None:
        super().forget()
        self.plot.show()


class Keep(Panel):
    title = "Keep"

    def controls(self) -> list[Any]:
        self.file = labelled(w.Text, "File", "260px", value="game.json")
        self.scenario = labelled(w.Text, "File", "260px", value="scenario.yaml")
        self.start = 0
        self.mark = w.Label("from the start to here")
        return [
            row(self.file, self.button("Save the game", self.save)),
            row(
                self.scenario,
                self.button("Save as a scenario", self.export),
                self.mark,
                self.button("Start it from this moment", self.set_start),
            ),
        ]

    def save(self) -> None:
        self.status.say(f"Saved {self.game.save(self.file.value).resolve()}. Open it with cl.load_game.")

    def set_start(self) -> None:
        self.start = self.game.moment
        self.mark.value = f"from step {self.start} to here"

    def export(self) -> None:
        path = self.game.save_scenario(self.scenario.value, self.start)
        self.status.say(f"Saved {path.resolve()}. Run it with: crackers-lab scenario {path.name}")


PANELS: list[type[Panel]] = [Investigate, Chart, Branches, Sandbox, EditCard, Advice, Keep]
