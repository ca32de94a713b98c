"""How often each line of text resolves, and how often that changes anything."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ...engine import event_kinds as ev
from ...engine.effects.base import BasicEffect
from ...engine.state import Ability, Event, Position, Table, walk
from .watcher import NONE, Watcher, zeros

# What is counted for each line: games, and then times.
LINE_COUNTS: Final = ["fired_in", "changed_in", "fired", "changed"]
PER_LINE: Final = 4

CHANGES: Final = (
    (ev.DEPARTURES | ev.DRAW | ev.PLAY | ev.ENTER | ev.CONTROL | ev.CHANGE | ev.MARK | ev.NOTE)
    | (ev.ATTACK | ev.FOUGHT | ev.NEGATE | ev.REDIRECT | ev.DAMAGE)
    | (ev.HURT | ev.HEAL | ev.GAIN_ENERGY | ev.LOSE_ENERGY | ev.LOSE_GAME)
)


@final
class EffectTally(Watcher):
    def __init__(self, table: Table) -> None:
        super().__init__(table, CHANGES | ev.USE)
        self.lines = zeros(self.line_count * PER_LINE)
        self.game = zeros(self.line_count * 2)  # of the game in hand: times fired and changed
        self.payments: list[vec[i64]] = [
            payments(ability) for card in self.firsts for ability in table.faces[card].abilities
        ]

    def after_game(self, p: Position) -> None:
        fruitful: set[Event] = set()
        e = p.last_event
        while e is not None:  # newest first, so an effect's results are seen before it is
            cause = e.cause
            if e.kinds & ev.USE:
                line = self.line(e.card, e.node)
                if line != NONE:
                    self.game[line * 2] += 1
                    self.game[line * 2 + 1] += 1 if e in fruitful else 0
            elif e.kinds & CHANGES and cause is not None and cause.kinds & ev.USE and not self.pays_for(e, cause):
                fruitful.add(cause)
            e = e.previous
        for at in range(len(self.game)):
            times, self.game[at] = self.game[at], 0
            self.lines[at // 2 * PER_LINE + at % 2] += 1 if times else 0
            self.lines[at // 2 * PER_LINE + at % 2 + 2] += times

    def pays_for(self, e: Event, use: Event) -> bool:
        """Events do not say that they are costs, so any loss to the user of a kind that the costs name is one."""
        line = self.line(use.card, use.node)
        if e.flags & ev.PAID:
            return True
        if line == NONE or e.player != use.player or (e.kinds & ev.MARK and e.amount > 0):
            return False
        return e.kinds & ~ev.LEAVE in self.payments[line]


def payments(ability: Ability) -> vec[i64]:
    """The kinds of event that its costs make."""
    return vec[i64]([node.profile().emits for node in walk(ability.costs) if isinstance(node, BasicEffect)])
