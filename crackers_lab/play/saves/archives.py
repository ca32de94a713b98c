"""A saved game that no longer replays, rebuilt stage by stage from its record so that it can still be looked at."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.lasting import STAT_CHANGES, lay_down
from ...engine.flow import moves, runner, triggers
from ...engine.queries.durations import PERMANENT
from ...engine.state import NO_CARDS, Event, Position, Printed, Table
from ...errors import LabError
from ...games.spec import GameSpec
from ...sheets.files import FilePath
from ..game import Game
from ..history import Branch, History, Moment
from ..replays import Sets
from ..setups import Setup
from .schema import SavedGame, SavedStage

ZONES = {"hand": t.HAND, "deck": t.DECK, "dump": t.DUMP, "removed": t.REMOVED}


class ArchivedGame(Game):
    """Each moment is the end of a stage. Saving it writes the record as it came."""

    _write: Callable[[FilePath, bool], Path]

    @classmethod
    def of(
        cls,
        saved: SavedGame,
        spec: GameSpec,
        sets: Mapping[str, Sets],
        reason: str,
        write: Callable[[FilePath, bool], Path],
    ) -> ArchivedGame:
        game = cls.__new__(cls)
        known = {}
        for name, value in saved.rules.items():
            with suppress(LabError):  # a switch or a value that is no more
                spec.settings.of({name: value})
                known[name] = value
        game.spec, game.names, game.bots, game._write = spec, saved.names, "rule", write
        game.notices = [f"This game can be looked at, stage by stage as it was saved, but not played on. {reason}"]
        branches = {}
        for name, branch in saved.branches.items():
            setup = Setup(sets[name], spec.settings.of(known), saved.seed, saved.names)
            branches[name] = Branch(setup, game._line(setup, branch.stages))
        game.history = History(branches, saved.branch)
        game.history.resume(game.history.branch.last, game.history.branch.last)
        return game

    def _line(self, setup: Setup, stages: list[SavedStage]) -> list[Moment]:
        table, line = Table(self.spec.rules(setup.settings), ([], [])), []
        last: Event | None = None
        for stage in stages:
            p = self._position(table, setup.sets, stage)
            p.last_event, p.stepwise, p.watched = last, True, ev.EVERYTHING
            for text in stage.events:
                triggers.note(p, p.stack[0], p.player, text.replace("{", "{{").replace("}", "}}"))
            if stage.finished:
                triggers.emit(p, p.stack[0], ev.STAGE_OVER, p.player)
            last = p.last_event
            line.append(Moment(p))
        return line

    def _position(self, table: Table, sets: Sets, stage: SavedStage) -> Position:
        saved, p = stage.position, runner.empty_position(table, 0, False)
        p.rules.set_up(p)
        if saved.stage not in self.spec.words.stages or (saved.ending == t.WIN) == (saved.winner is None):
            raise LabError("The saved game is damaged: one of its positions is not of this game.")
        p.turn, p.stage, p.player, p.decider = saved.turn, saved.stage, saved.player, saved.player
        for name in saved.shared.keys() & self.spec.shared_names:
            self.spec.set_shared(p, name, saved.shared[name])
        p.first = (saved.player + saved.turn - 1) % 2
        p.ending, p.winner = saved.ending, t.NOBODY if saved.winner is None else saved.winner
        for seat, side in enumerate(saved.sides):
            p.health[seat], p.energy[seat] = side.health, side.energy
            for zone_name, zone in ZONES.items():
                for name in getattr(side, zone_name):
                    moves.put(p, p.add_card(table.face_of(self._blank(sets, name, seat)), seat), zone, seat)
                    p.known[-1] = p.known[-1] if zone > t.HAND else zone << seat
            for name, *stats in side.field:
                card = p.add_card(table.face_of(self._blank(sets, name, seat, stats)), seat)
                moves.put(p, card, t.FIELD, seat)
                for stat, value in enumerate(stats):
                    if value != p.face[card].stat(stat):
                        lay_down(p, p.stack[0], STAT_CHANGES[stat], card, value - p.face[card].stat(stat), PERMANENT)
        p.fresh = NO_CARDS
        return p

    def _blank(self, sets: Sets, name: str, seat: int, stats: Any = (0, 0, 0)) -> Printed:
        """The card with no abilities, so that nothing is worked out afresh."""
        for cards in (sets[seat], sets[1 - seat]):
            if name in cards:
                return Printed(
                    name, cards[name].printed.stats, tuple(x for x in cards[name].printed.traits if x != t.TOKEN)
                )
        return Printed(name, tuple(stats), (t.TOKEN,) if any(stats) else ())

    @property
    def prompt(self) -> str:
        return ""

    def save(self, path: FilePath, overwrite: bool = False) -> Path:
        return self._write(path, overwrite)
