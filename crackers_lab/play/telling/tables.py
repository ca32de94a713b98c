"""A game's stages and events as DataFrames, and what changed between two positions."""

from collections import Counter
from typing import Any

lazy import pandas as pd

from ...engine import event_kinds as ev, terms as t
from ...engine.state import Event, Position, stats
from ...games.spec import GameSpec
from ...text.lexer import counted
from ..history import History
from ..views import View, is_visible, label
from .narration import Narrator, chain, worth_telling

UNSEEN = ""  # in place of a name


def counts(game: GameSpec, p: Position) -> dict[str, int]:
    """Both sides' counts, as `shields_0`, `shields_1` and so on."""
    health, energy, dump = game.keys
    found = {f"{health}_{seat}": p.health[seat] for seat in (0, 1)} | {
        f"{energy}_{seat}": p.energy[seat] for seat in (0, 1)
    }
    for name, zone in (("hand", t.HAND), ("field", t.FIELD), ("deck", t.DECK), (dump, t.DUMP)):
        found |= {f"{name}_{seat}": len(p.pile(zone, seat)) for seat in (0, 1)}
    for seat in (0, 1):
        found[f"{game.stat_columns[game.might]}_{seat}"] = sum(
            stats.stat(p, card, game.might) for card in p.pile(t.FIELD, seat)
        )
    return found | game.shared_counts(p)


def stage_ends(p: Position) -> list[Event]:
    return [e for e in chain(p.last_event) if e.kinds & ev.STAGE_OVER]


def copies(name: str, count: int) -> str:
    if name == UNSEEN:
        return counted(count, "card")
    return f"{name} ×{count}" if count > 1 else name


def changes(narrator: Narrator, before: Position, after: Position) -> list[str]:
    """What is different, a short line each."""
    words, lines = narrator.game.words, []
    for seat, name in enumerate(narrator.names):
        for title, old, new in (
            (words.health[1], before.health, after.health),
            (words.energy[1], before.energy, after.energy),
        ):
            if old[seat] != new[seat]:
                lines.append(f"{name}: {title} {old[seat]} → {new[seat]}")
        for title, zone in (("field", t.FIELD), ("hand", t.HAND), (words.dump, t.DUMP), ("removed", t.REMOVED)):
            had, has = (
                Counter(p.face[c].name if is_visible(p, c, narrator.seat) else UNSEEN for c in p.pile(zone, seat))
                for p in (before, after)
            )
            if zone == t.HAND and narrator.seat not in (None, seat):
                had, has = Counter({UNSEEN: had.total()}), Counter({UNSEEN: has.total()})
            moved = [
                sign + copies(card, n) for sign, gap in (("+", has - had), ("−", had - has)) for card, n in gap.items()
            ]
            if moved:
                lines.append(f"{name}: {title} {', '.join(moved)}")
        for card in after.pile(t.FIELD, seat):
            if (
                card < len(before.place)
                and before.zone(card) == t.FIELD
                and before.face[card].name == after.face[card].name
            ):
                for stat, title in enumerate(words.stats):
                    was, now = stats.stat(before, card, stat), stats.stat(after, card, stat)
                    if was != now:
                        lines.append(f"{label(after, card)}: {title} {was} → {now}")
    old_shared = narrator.game.shared_counts(before)
    return lines + [
        f"{key.title()} {old_shared[key]} → {value}"
        for key, value in narrator.game.shared_counts(after).items()
        if value != old_shared[key]
    ]


def stage_rows(narrator: Narrator, start: Position, p: Position) -> list[dict[str, Any]]:
    rows, before, since = [], start, None
    for e in stage_ends(p):
        after = e.position
        assert after is not None
        rows.append(
            {
                "turn": e.turn,
                "player": e.player,
                "stage": e.stage,
                **counts(narrator.game, after),
                "changes": changes(narrator, before, after),
                "events": [narrator.sentence(x, after) for x in worth_telling(chain(e, since))],
                "position": View(narrator.game, after, narrator.seat),
            }
        )
        before, since = after, e
    return rows


def stages_frame(narrator: Narrator, start: Position, p: Position) -> pd.DataFrame:
    columns = ["turn", "player", "stage", *counts(narrator.game, p), "changes", "events", "position"]
    return pd.DataFrame(stage_rows(narrator, start, p), columns=columns)


def events_frame(rows: list[dict[str, Any]]) -> pd.DataFrame:
    columns = ["id", "cause", "turn", "stage", "kind", "card", "text", "player", "source", "amount", "seen_by"]
    return pd.DataFrame(rows, columns=columns).astype({"id": "int64", "cause": "Int64"})


def last_stage_end(p: Position) -> Event | None:
    e = p.last_event
    while e is not None and not e.kinds & ev.STAGE_OVER:
        e = e.previous
    return e


def count_rows(game: GameSpec, p: Position) -> list[dict[str, Any]]:
    return [{"turn": e.turn, "stage": e.stage, **counts(game, e.position)} for e in stage_ends(p) if e.position]


def effect_steps(narrator: Narrator, history: History) -> list[tuple[str, Position]]:
    """The last step, cut before each effect that it set off: what happened in each piece, and the position after."""
    now = history.now.position
    before = history.line[history.at - 1].position.last_event if history.at else None
    steps: list[tuple[str, Position]] = []
    told: list[str] = []
    for e in worth_telling(chain(now.last_event, before)):
        if e.kinds & ev.USE and e.position is not None and told:
            steps.append((" ".join(told), e.position))
            told = []
        told.append(narrator.sentence(e, now))
    return [*steps, (" ".join(told), now)]
