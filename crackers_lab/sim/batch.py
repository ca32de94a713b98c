"""Many games in a row, and how each of them ended."""

from time import perf_counter
from typing import Final

from mypy_extensions import i64

from ..bots.base import BaseBot
from ..engine import event_kinds as ev, terms as t
from ..engine.flow import runner
from ..engine.state import Event, Position, Table
from .counters.watcher import Watcher

ROW: Final = ["winner", "ending", "how", "turns", "decisions"]
ENDINGS: Final = [t.WIN, t.DRAW, t.STALLED, t.LOOP]

# The endings again, with the wins told apart.
WAYS_TO_WIN: Final = ["final attack", "card effect", "empty Deck"]
WAYS: Final = WAYS_TO_WIN + ["draw", "turn limit", "loop"]
FINAL_ATTACK: Final = 0
CARD_EFFECT: Final = 1
EMPTY_DECK: Final = 2
TELLING: Final = ev.LOSE_GAME | ev.HURT  # the events that tell them apart


def latest(p: Position, kinds: i64, seat: i64) -> Event | None:
    e = p.last_event
    while e is not None and not (e.kinds & kinds and e.player == seat):
        e = e.previous
    return e


def way_of_winning(p: Position) -> i64:
    """An attack that an effect makes is still an attack."""
    loser = 1 - p.winner
    blow = latest(p, ev.LOSE_GAME, loser)
    assert blow is not None
    if blow.flags & ev.BY_RULE and not p.is_house_rule(blow.other):
        if not p.rules.beaten(p) & 1 << loser:
            return EMPTY_DECK
        blow = latest(p, ev.HURT, loser)
        if blow is None or not blow.flags & ev.LAST:  # an effect set the count to nothing
            return CARD_EFFECT
    return FINAL_ATTACK if blow.flags & ev.BY_BATTLE else CARD_EFFECT


def play_games(
    table: Table,
    first: BaseBot,
    second: BaseBot,
    seed: int,
    start: int,
    stop: int,
    watcher: Watcher | None,
    rows: list[int],
) -> int:
    """Add ROW for games `start` and on, with the first turn alternating. Returns the next game's number.

    It stops early after 20 ms, since compiled code lets no interrupt or other thread in.
    """
    deadline = perf_counter() + 0.02
    number = start
    while number < stop:
        p = runner.dealt(table, seed + number, number & 1, False, watcher is not None)
        p.watched |= TELLING
        if watcher is not None:
            p.observer, p.watched = watcher, p.watched | watcher.kinds
            watcher.before_game(p)
        runner.advance(p)
        while not p.ending:
            action = (second if p.decider else first).choose(p)
            if watcher is not None:
                watcher.before_choice(p, action)
            runner.act(p, action)
        if watcher is not None:
            watcher.after_game(p)
        ending = ENDINGS.index(p.ending)
        how = ending - 1 + len(WAYS_TO_WIN) if ending else int(way_of_winning(p))
        rows += [p.winner, ending, how, p.turn, p.decisions]
        number += 1
        if perf_counter() > deadline:
            break
    return number
