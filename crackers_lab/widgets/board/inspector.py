"""The log beside the table, and the answers to clicks on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from ...engine import event_kinds as ev
from ...engine.state import Event, Position
from ...play.game import Game
from ...play.telling import explain, tables
from ...play.telling.narration import Narrator, causes, chain, worth_telling
from ...play.telling.wording import own
from ...play.views import label
from ...text.lexer import capital

MOST_EVENTS = 150  # of one stage; a loop has thousands
MOST_CAUSES = 200
MOST_STAGES = 60  # since a person's last move, before the rest waits behind a button


def log_model(game: Game, narrator: Narrator, since: int, least: int) -> dict[str, Any]:
    """The stages in which something happened, oldest first: all since moment `since`, and at least `least`."""
    reached = game.history.line[since].position.last_event
    seen = reached.number if reached else -1
    sections: list[dict[str, Any]] = []
    more = False
    for before, after, first, last in stages_back(game):
        if len(sections) >= least and (last.number <= seen or len(sections) >= MOST_STAGES):
            more = True
            break
        found = section(narrator, before, after, first, last)
        if found["events"] or found["changes"]:
            sections.append(found)
    return {"sections": sections[::-1], "more": more, "seen": seen}


def stages_back(game: Game) -> Iterator[tuple[Position, Position, Event | None, Event]]:
    """Each stage, newest first: the positions at its start and end, the event before it, and its last."""
    deal, after = game.setup.deal, game.history.shown
    start = deal or game.history.line[0].position
    opening = deal.last_event if deal else None
    last = after.last_event
    while last is not None and last is not opening:
        boundary = last.previous
        while boundary is not None and boundary is not opening and not boundary.kinds & ev.STAGE_OVER:
            boundary = boundary.previous
        before = boundary.position if boundary and boundary.position else start
        yield before, (last.position or after) if last.kinds & ev.STAGE_OVER else after, boundary, last
        last, after = boundary, before
    if deal and last:
        yield deal, deal, None, last


@lru_cache(maxsize=256)
def section(narrator: Narrator, before: Position, after: Position, since: Event | None, last: Event) -> dict[str, Any]:
    shown = [e for e in worth_telling(chain(last, since)) if not e.kinds & (ev.STAGE_START | ev.TURN_START)]
    listed = set(shown)
    rows = [
        {"id": e.number, "text": narrator.sentence(e, after), "depth": sum(x in listed for x in islice(causes(e), 4))}
        for e in shown[-MOST_EVENTS:]
    ]
    return {
        "title": capital(narrator.when(after)),
        "player": after.player if after.turn else None,
        "changes": tables.changes(narrator, before, after),
        "events": rows,
        "earlier": len(shown) - len(rows),
    }


def event_detail(game: Game, event: int, seat: int | None) -> dict[str, Any]:
    rows = explain.cause_tree(game.narrator(seat), game.history.shown, event).flat()
    if len(rows) > MOST_CAUSES:
        rows = [(depth, cause) for depth, cause in rows if cause.on_path][-MOST_CAUSES:]
    tree = [{"id": x.id, "text": x.text, "depth": depth, "marked": x.on_path} for depth, x in rows]
    return {"title": "Why did that happen?", "lines": [], "tree": tree}


def stat_detail(game: Game, card: int, stat: int) -> dict[str, Any]:
    p = game.history.shown
    lines = explain.arithmetic(game.spec, p, card, stat)
    return {"title": f"{own(label(p, card))} {game.spec.words.stats[stat]}", "lines": list(lines), "tree": []}
