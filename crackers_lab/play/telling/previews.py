"""What a move will lead to, as far as its player can know before making it."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from ...engine import chance, event_kinds as ev, terms as t
from ...engine.flow import runner
from ...engine.flow.turns import Act
from ...engine.state import Position, knowledge
from ..lookahead import PASSIVE
from ..views import is_visible
from .narration import Narrator, chain, worth_telling
from .wording import does

GUESSES = 4  # at the hidden cards; only what they all agree on is told
MOST_ANSWERS = 50
NAMED_BY_THE_MOVE = ev.PLAY | ev.ATTACK | ev.USE | ev.NOTE | ev.TARGET | ev.SHUFFLE
LOSSES = ev.DEPARTURES | ev.DAMAGE | ev.HURT | ev.LOSE_GAME
UNKNOWN = "The rest depends on hidden cards."


@dataclass(frozen=True)
class Preview:
    lines: tuple[str, ...]  # if the opponent uses no Counter; the last says so if it stops short
    costly: bool  # the player stands to lose a card or health by it, or luck decides


def preview(narrator: Narrator, p: Position, code: int) -> Preview:
    guesses = [guessed(replace(narrator, seat=p.decider), p, code, number) for number in range(GUESSES)]
    agreed = []
    for lines in zip_longest(*(guess.lines for guess in guesses)):
        if len(set(lines)) > 1:
            agreed.append(UNKNOWN)
            break
        agreed.append(lines[0])
    return Preview(tuple(agreed), any(guess.costly for guess in guesses))


def guessed(narrator: Narrator, p: Position, code: int, number: int) -> Preview:
    """For one guess at the hidden cards. Its lines end at the first choice, but its cost is that of the whole move."""
    seat, guess = p.decider, knowledge.sample(p, p.decider, number)
    luck = guess.streams[chance.EFFECT_STREAM]
    runner.act(guess, code)
    while not guess.ending and guess.decider != seat and guess.options[-1] == t.DECLINE:
        runner.act(guess, t.DECLINE)
    if guess.streams[chance.EFFECT_STREAM] != luck:
        return Preview(("Luck decides what comes of it.",), True)
    lines = told(narrator, p, guess, t.card_of(code))
    for _ in range(MOST_ANSWERS):
        if not is_asking(guess):
            break
        runner.act(guess, guess.options[-1] if guess.options[-1] in PASSIVE else guess.options[0])
    events = chain(guess.last_event, p.last_event)
    loses = any(e.kinds & LOSSES and e.player == seat and e.origin != t.DECK for e in events)
    return Preview(lines, loses or guess.streams[chance.EFFECT_STREAM] != luck)


def is_asking(p: Position) -> bool:
    return not p.ending and not isinstance(p.question, Act)


def told(narrator: Narrator, before: Position, after: Position, card: int) -> tuple[str, ...]:
    lines = []
    for e in worth_telling(chain(after.last_event, before.last_event)):
        unseen = t.FIRST_CARD <= e.card < len(before.place) and not is_visible(before, e.card, before.decider)
        if unseen and e.kinds & ev.DRAW:
            lines.append(f"{does(narrator.names[e.player], 'draw')} a card.")
        elif unseen:
            return (*lines, UNKNOWN)
        elif not e.flags & ev.PAID and not (e.kinds & NAMED_BY_THE_MOVE and card in (e.card, e.other)):
            lines.append(narrator.sentence(e, after))
    if is_asking(after):
        lines.append(f"Then {'you have' if after.decider == before.decider else 'your opponent has'} a choice to make.")
    return tuple(lines)
