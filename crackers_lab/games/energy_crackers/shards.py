"""Why the rules gave or took Shards, for the log (C9, C10)."""

from collections import Counter

from ...engine import event_kinds as ev, terms as t
from ...engine.state import Event, Position
from ...text.restate.nouns import listed
from .words import WORDS


def reason(e: Event, p: Position) -> str:
    """Words to follow "gains 2 Shards" or "loses 2 Shards"."""
    if p.is_house_rule(e.other):
        return ""
    if e.flags & ev.BY_RULE and e.stage == "recharge" and not e.flags & ev.PAID and not follows_a_break(e):
        return regain(e, p) if e.kinds & ev.GAIN_ENERGY else " in Drain"
    if e.kinds & ev.GAIN_ENERGY and follows_a_break(e):
        return f" for breaking {'that Shield' if e.amount == 1 else 'those Shields'} outside their Cracking Stage"
    return ""


def follows_a_break(e: Event) -> bool:
    return e.cause is not None and bool(e.cause.kinds & ev.HURT)


def regain(gain: Event, p: Position) -> str:
    breaks: list[Event] = []
    e = gain.previous
    while e is not None and e.turn == gain.turn and not (e.kinds & ev.STAGE_OVER and e.stage == "recharge"):
        if e.kinds & ev.HURT and e.stage == "cracking" and e.by == gain.player != e.player:
            breaks.append(e)
        e = e.previous
    broken: Counter[str] = Counter()
    for e in reversed(breaks):
        broken[p.face[e.other].name if e.other >= t.FIRST_CARD else "an effect"] += e.amount
    if not broken:
        return " in Regain, from card effects"
    shares = [f"{count} by {name}" for name, count in broken.items()]
    by = f" by {next(iter(broken))}" if len(broken) == 1 else f": {listed(shares)}"
    changed = "" if broken.total() == gain.amount else f". Card effects made that {gain.amount}"
    return f" in Regain, for {WORDS.health_count(broken.total())} broken{by}{changed}"
