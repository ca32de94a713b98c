"""What a game is an example of, and where it parts from the same deal in another version."""

from dataclasses import dataclass
from itertools import zip_longest

from ..engine import event_kinds as ev
from ..engine.state import Event
from .history import Moment
from .stepping import BaseGame
from .telling.narration import chain, worth_telling
from .telling.tables import counts
from .telling.wording import does


@dataclass(frozen=True)
class Caption[G: BaseGame]:
    """It holds for one line of play, and not for a branch or an edit that is made afterwards."""

    text: str
    end: Moment  # of that line
    other: G | None = None
    pair: tuple[G, G] | None = None  # this game and the other, each standing where they part


@dataclass(frozen=True)
class Parting:
    """The first thing that two games do differently, and each one's moment by which it has happened."""

    turn: int  # 0 for the deal
    moments: tuple[int, int]
    events: tuple[str, str]


def outcome(game: BaseGame) -> str:
    """How its line of play ends."""
    p = game.history.line[-1].position
    if p.winner >= 0:
        going = "first" if p.winner == p.first else "second"
        return f"{does(game.names[p.winner], 'win')} on turn {p.turn}, going {going}."
    return f"It ends on turn {p.turn} with no winner ({p.ending})."


def gist(e: Event | None) -> tuple[object, ...]:
    """Drawing another card in the same place changes nothing until something is done with it."""
    return (e.turn, e.kinds, e.player, e.amount, "" if e.kinds & ev.DRAW else e.name) if e else ()


def parting(a: BaseGame, b: BaseGame) -> Parting | None:
    """None if they go the same way from start to end."""
    deals = [counts(game.spec, game.setup.deal or game.history.line[0].position) for game in (a, b)]
    if deals[0] != deals[1]:
        return Parting(0, (0, 0), ("", ""))
    logs = (worth_telling(chain(game.history.line[-1].position.last_event)) for game in (a, b))
    for here, there in zip_longest(*logs):
        if gist(here) != gist(there):
            turn = min(e.turn for e in (here, there) if e)
            return Parting(turn, (moment_of(a, here), moment_of(b, there)), (told(a, here), told(b, there)))
    return None


def moment_of(game: BaseGame, event: Event | None) -> int:
    """The first by which the event has happened; for no event, the last."""
    for at, moment in enumerate(game.history.line):
        latest = moment.position.last_event
        if event and latest and latest.number >= event.number:
            return at
    return game.history.branch.last


def told(game: BaseGame, event: Event | None) -> str:
    return game.narrator().sentence(event, game.history.line[-1].position) if event else ""
