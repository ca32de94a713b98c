"""Lines of play in the real engine, written so that they can be played again from another position."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import terms as t
from ...engine.flow import runner
from ...engine.flow.turns import Act
from ...engine.state import Position

Key = tuple[int, str, int, object]  # the kind of action, its card's name and place, and what else tells it apart


def key_of(p: Position, code: int) -> Key:
    kind, card = code & 15, t.card_of(code)
    if not card and kind != t.PICK:
        source = p.stack[-1].source
        return kind, p.face[source].name if source >= 0 else p.stage, 0, t.argument_of(code)
    argument = t.argument_of(code)
    detail = p.face[argument].name if kind == t.ATTACK else card == p.stack[-1].source if kind == t.PICK else argument
    return kind, p.face[card].name, p.place[card], detail


def code_of(p: Position, key: Key) -> int:
    kind = key[0]
    for code in p.options:
        if code & 15 == kind and key_of(p, code) == key:
            return code
    return t.NO_ACTION


@dataclass
class Meter:
    """Counts the engine's work, in moves. A move that resolves many effects counts for more."""

    spent: int = 0

    def act(self, p: Position, code: int) -> None:
        before = p.resolved
        runner.act(p, code)
        self.spent += 1 + max(0, p.resolved - before) // 4

    def follow(self, p: Position, keys: Sequence[Key], codes: list[int] | None = None) -> bool:
        """Play the moves on the position itself, as far as the end of the game. False if one cannot be made."""
        for key in keys:
            if p.ending:
                break
            code = code_of(p, key)
            if code == t.NO_ACTION:
                return False
            if codes is not None:
                codes.append(code)
            self.act(p, code)
        return True


def is_opponents_choice(p: Position) -> bool:
    return p.decider == t.OPPONENT and len(p.options) > 1 and not isinstance(p.question, Act)


def has_won(p: Position) -> bool:
    return p.ending == t.WIN and p.winner == t.YOU
