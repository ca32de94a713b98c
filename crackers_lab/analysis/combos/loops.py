"""Whether a line really repeats without bound, and what grows as it does."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.state import Position, stats
from ...games.spec import GameSpec
from ...play.telling.narration import causes, chain
from .lines import Key, Meter, has_won

DEEP = 12  # effects, each caused by the last: fewer, and a game that hit the effect limit was only very busy
ENDLESS_HEALTH = 10**9
Counts = dict[tuple[int, str], int]  # by seat and name


class Repetition(NamedTuple):
    early: Counts  # the change in one round near the start
    late: Counts  # and in one just before the game's limit on effects
    wins: bool = False  # only the opponent's defeat stops it

    def grows(self) -> str:
        def told(changes: Counts) -> str:
            return ", ".join(f"{n:+,} {OWNERS[seat]}{name}" for (seat, name), n in changes.items())

        lasting = {what: self.early.get(what, n) for what, n in self.late.items()}
        passing = {what: n for what, n in self.early.items() if what not in self.late}
        return "; ".join(filter(None, [told(lasting), f"at first, {told(passing)}" if passing else ""])) or "nothing"


OWNERS = ("", "opposing ")


def counts(game: GameSpec, p: Position) -> Counts:
    words, found = game.words, {}
    for seat in (t.YOU, t.OPPONENT):
        field = p.pile(t.FIELD, seat)
        found[seat, words.health[1]] = p.health[seat]
        found[seat, words.energy[1]] = p.energy[seat]
        for zone, name in ((t.FIELD, "on the field"), (t.HAND, "in hand"), (t.DECK, "in the deck")):
            found[seat, f"cards {name}"] = len(p.pile(zone, seat))
        found[seat, f"cards in the {words.dump}"] = len(p.pile(t.DUMP, seat))
        for stat in (t.OFFENSE, t.DEFENSE):
            found[seat, words.stats[stat]] = sum(stats.stat(p, card, stat) - p.face[card].stat(stat) for card in field)
        found[seat, "counters"] = sum(
            x.amount for x in p.modifiers if x.kind is continuous.MARKER and p.seat(x.card) == seat
        )
    return found


def change(game: GameSpec, before: Position, after: Position) -> Counts:
    old = counts(game, before)
    return {what: n - old[what] for what, n in counts(game, after).items() if n != old[what]}


def judged(game: GameSpec, first: Sequence[Position], last: Sequence[Position], wins: bool) -> Repetition | None:
    """Something that is still being used up at the end would have stopped it later."""
    late = change(game, last[-2], last[-1])
    free = {(t.OPPONENT, game.words.health[1])} if wins else set()
    trend = change(game, last[0], last[-1])
    if any(n < 0 and trend.get(x, 0) < n and x not in free and x[1] not in game.words.stats for x, n in late.items()):
        return None
    return Repetition(change(game, first[-2], first[-1]), late, wins)


def at_will(
    game: GameSpec, meter: Meter, start: Position, round_: Sequence[Key], rounds: int, wins: bool = False
) -> Repetition | None:
    """Repeat the moves so often, or to the game's limit on effects. If that wins, go on against endless health."""
    p = start.copy()
    if wins:
        p.health[t.OPPONENT] = ENDLESS_HEALTH
    first, last = [p.copy()], deque([p.copy()], maxlen=5)
    for number in range(rounds):
        if not meter.follow(p, round_) or p.turn != start.turn:
            return None
        if p.ending:
            if has_won(p) and not wins:
                return at_will(game, meter, start, round_, rounds, True)
            if p.ending != t.LOOP or number < 2:
                return None
            break
        last.append(p.copy())
        if number < 2:
            first.append(last[-1])
    return judged(game, first, list(last), wins)


def mandatory(game: GameSpec, meter: Meter, before: Position, code: int, wins: bool) -> Repetition | None:
    """Make the move that ended the game again, keeping every event, and look for an effect that keeps coming back."""
    if wins and not before.health[t.OPPONENT]:
        return None  # it was not running out of health that stopped anything
    p = before.copy()
    p.watched = ev.EVERYTHING
    if wins:
        p.health[t.OPPONENT] = ENDLESS_HEALTH
    meter.act(p, code)
    meter.spent += p.resolved - before.resolved  # keeping every effect's position is slow
    if p.ending != t.LOOP:
        return None
    uses = [e for e in chain(p.last_event, before.last_event) if e.kinds & ev.USE and e.position is not None]
    if len(uses) < DEEP or sum(bool(e.kinds & ev.USE) for e in causes(uses[-1])) < DEEP - 1:
        return None
    ancestry = Counter((id(e.node), e.name, e.player) for e in causes(uses[-1]) if e.kinds & ev.USE)
    rarest = min((x for x, n in ancestry.items() if n >= 3), key=ancestry.__getitem__, default=None)
    moments = [e.position for e in uses if (id(e.node), e.name, e.player) == rarest and e.position is not None]
    return judged(game, moments[:3], moments[-5:], wins) if moments else None
