"""What a move will lead to, as far as its player can know before making it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from ..engine import chance, flow, knowledge
from ..engine import event_kinds as ev
from ..engine import terms as t
from ..engine.position import Event, Position
from ..engine.turns import Act
from .narration import Narrator, chain, worth_telling
from .views import is_visible

GUESSES = 4  # at the hidden cards; only what they all agree on is told
NAMED_BY_THE_MOVE = ev.PLAY | ev.ATTACK | ev.USE | ev.NOTE | ev.TARGET | ev.SHUFFLE
LOSSES = ev.DEPARTURES | ev.DAMAGE | ev.HURT | ev.LOSE_GAME


@dataclass(frozen=True)
class Preview:
    lines: tuple[str, ...]  # up to the next choice, if the opponent uses no Counter
    costly: bool  # the player stands to lose a card or health by it, or luck decides


def preview(narrator: Narrator, p: Position, code: int) -> Preview:
    seat = p.decider
    narrator = replace(narrator, seat=seat)
    guesses: list[list[str]] = []
    costly = False
    for number in range(GUESSES):
        guess = knowledge.sample(p, seat, number)
        luck = guess.streams[chance.EFFECT_STREAM]
        flow.act(guess, code)
        while not guess.ending and guess.decider != seat and guess.options[-1] == t.DECLINE:
            flow.act(guess, t.DECLINE)
        if guess.streams[chance.EFFECT_STREAM] != luck:
            return Preview(("Luck decides what comes of it.",), True)
        events = worth_telling(chain(guess.last_event, p.last_event))
        costly |= any(e.kinds & LOSSES and e.player == seat and e.origin != t.DECK for e in events)
        known = takewhile(lambda e: not turns_up_a_card(p, e, seat), events)
        lines = [narrator.sentence(e, guess) for e in known if is_news(e, t.card_of(code))]
        if guess.decider == seat and not isinstance(guess.question, Act):
            lines.append("Then you have a choice to make.")
        guesses.append(lines)
    agreed = takewhile(lambda lines: len(set(lines)) == 1, zip(*guesses, strict=False))
    return Preview(tuple(lines[0] for lines in agreed), costly)


def turns_up_a_card(p: Position, e: Event, seat: int) -> bool:
    return t.FIRST_CARD <= e.card < len(p.place) and not is_visible(p, e.card, seat)


def is_news(e: Event, card: int) -> bool:
    """Whether it says more than the move's own sentence does."""
    return not (e.kinds & NAMED_BY_THE_MOVE and card in (e.card, e.other)) and not e.flags & ev.PAID
