"""Trying a set of cards in its layouts, paring a success down, and keeping it as a game that can be opened."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from librt.vecs import vec

from ...engine import chance, terms as t
from ...engine.flow.turns import Act
from ...engine.state import Face, Position
from ...play.game import Game
from ...sheets.files import FilePath
from ...text.lexer import counted
from .layouts import IN_DUMP, NO_PROPS, WOUNDS, Layout, layouts
from .lines import Key, Meter, code_of, has_won, is_opponents_choice
from .loops import at_will
from .pool import Members, Pool
from .prover import CHAIN, LETHAL, LOOP, Found, Goal, Search, shows_chain, start_of

ROUNDS_SHOWN = 3
OTHER_SEEDS = 100
MOST_ANSWERS = 1_000
LUCK = "It worked with these rolls, but not with every roll."
FINITE = "It goes round many times, but stops in the end."
CONSENT = "It works only if the opponent chooses to let it."


@dataclass(frozen=True, eq=False)
class Proof:
    """A position, and the moves that show a combo from it."""

    title: str
    pool: Pool = field(repr=False)
    layout: Layout
    keys: tuple[Key, ...]

    def __repr__(self) -> str:
        return f"<{counted(len(self.keys), 'move')}>"

    def played(self) -> Game:
        """The game after the moves. A loop that the player could go on with is stopped."""
        game = Game.from_setup(self.layout.setup(self.pool))
        for key in self.keys:
            p = game.history.now.position
            if not p.ending:
                game.play(game.actions()[list(p.options).index(code_of(p, key))])
        for _ in range(MOST_ANSWERS):
            if not game.prompt:
                break
            game.play(game.actions()[-1])
        return game

    def game(self) -> Game:
        """The game at its first moment, with the moves ready to step through. Give it to `cl.Board`."""
        game = self.played()
        game.go_to(0)
        return game

    def save_scenario(self, path: FilePath, overwrite: bool = False) -> Path:
        return self.played().save_scenario(path, 0, self.title, overwrite=overwrite)


class Attempt(NamedTuple):
    found: Found | None
    complete: bool  # every line of every layout was tried
    damage: int = 0  # the most that a line took from the opponent


class Prover:
    def __init__(self, pool: Pool, energy: int) -> None:
        self.pool, self.energy, self.meter = pool, energy, Meter()
        self.trials: dict[tuple[Members, Goal], tuple[int, Attempt]] = {}

    def trial(self, members: Members, goal: Goal, limit: int) -> Attempt:
        """`limit` is the most moves to try from each layout."""
        earlier = self.trials.get((members, goal))
        if earlier and (earlier[0] >= limit or earlier[1].found or earlier[1].complete):
            return earlier[1]
        found, complete, damage = None, True, 0
        for layout in layouts(self.pool, members, self.energy, goal.kind == LETHAL):
            search = Search(self.pool, self.meter, layout, goal)
            found = search.run(limit)
            complete &= search.complete
            damage = max(damage, search.start.health[t.OPPONENT] - search.lowest_health)
            if found:
                break
        self.trials[members, goal] = limit, Attempt(found, complete, damage)
        return self.trials[members, goal][1]

    def pared(self, found: Found, goal: Goal, limit: int) -> Found:
        """The same combo with as little as the search can manage: from the hand if it wins, then props, then energy."""

        def without(layout: Layout) -> bool:
            nonlocal found
            better = Search(self.pool, self.meter, layout, goal).run(limit)
            found = better or found
            return better is not None

        layout = found.layout
        if goal.kind == LETHAL and t.FIELD in layout.zones:
            without(replace(layout, zones=tuple(t.HAND if zone == t.FIELD else zone for zone in layout.zones)))
        for prop in range(len(NO_PROPS)):
            low = 0
            while low < (high := found.layout.props[prop]):
                count = (low + high) // 2 if low and prop in (IN_DUMP, WOUNDS) else low
                low = low if without(found.layout.with_prop(prop, count)) else count + 1
        while found.layout.energy:
            enough = found.layout.energy - self.unspent(found, goal)
            if not (enough < found.layout.energy and without(replace(found.layout, energy=enough))):
                if not without(replace(found.layout, energy=found.layout.energy - 1)):
                    break
        return found

    def unspent(self, found: Found, goal: Goal) -> int:
        p = start_of(self.pool, self.meter, found.layout, goal)
        least, turn = p.energy[t.YOU], p.turn
        for key in found.lead + found.round:
            self.meter.follow(p, [key])
            least = min(least, p.energy[t.YOU]) if p.turn == turn and p.stage != p.rules.stages[-1] else least
        return least

    def keys(self, found: Found) -> tuple[Key, ...]:
        return found.lead + found.round * ROUNDS_SHOWN

    def doubt(self, found: Found, goal: Goal) -> str:
        """Why a line that worked proves nothing; empty if it does."""
        start, keys = start_of(self.pool, self.meter, found.layout, goal), self.keys(found)
        p = start.copy()
        for key in keys:
            if not p.ending and is_opponents_choice(p):
                return CONSENT
            self.meter.follow(p, [key])
        if found.round:
            long = start.copy()
            self.meter.follow(long, found.lead + found.round)
            if not at_will(self.pool.game, self.meter, long, found.round, long.rules.effect_limit):
                return FINITE
        for seed in range(1, OTHER_SEEDS) if self.was_random(start, p) else ():
            other = start.copy()
            other.streams = chance.streams(seed)
            if not self.meter.follow(other, keys) or (other.ending, other.winner) != (p.ending, p.winner):
                return LUCK
            if goal.kind == CHAIN and not shows_chain(other, None, goal.path):
                return LUCK
        return ""

    def was_random(self, start: Position, end: Position) -> bool:
        return start.streams[: chance.BOT_STREAM] != end.streams[: chance.BOT_STREAM]

    def is_plain(self, found: Found) -> bool:
        """Whether the same moves win with all the cards' text struck out."""
        p = start_of(self.pool, self.meter, found.layout, Goal(LETHAL))
        p.face = vec[Face](p.table.variant(face, False, True) if face.abilities else face for face in p.face)
        p.set_modifiers([])
        assert isinstance(p.question, Act)
        p.options = p.question.options(p)
        return self.meter.follow(p, found.lead) and has_won(p)

    def how(self, found: Found, goal: Goal) -> str:
        if goal.kind == LETHAL:
            return "from the field" if t.FIELD in found.layout.zones else "from the hand"
        if goal.kind != LOOP:
            return ""
        p = start_of(self.pool, self.meter, found.layout, goal)
        self.meter.follow(p, found.lead)
        for key in found.round:  # a round of forced picks, with no way to stop, is no more a choice than none
            if isinstance(p.question, Act) or any(code & 15 in (t.NO, t.DONE, t.DECLINE) for code in p.options):
                return "at will"
            if key[0] == t.MODE or self.can_leave(p, found.round):
                return "at will"
            self.meter.follow(p, [key])
        return "mandatory"

    def can_leave(self, p: Position, round_: tuple[Key, ...]) -> bool:
        """Whether another answer here brings the player back to acting freely."""
        for code in p.options:
            other = p.copy()
            self.meter.act(other, code)
            for _ in round_:
                if not other.ending and not isinstance(other.question, Act):
                    self.meter.act(other, other.options[-1])
            if not other.ending and isinstance(other.question, Act):
                return True
        return False
