"""A position as one seat may think of it."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import chance, terms as t
from .position import NO_CARDS, PENDING, Frame, Modifier, Position

BEST_ODDS: Final = 16


def sample(p: Position, seat: i64, seed: int, odds: vec[i64] = NO_CARDS) -> Position:
    """A whole position that agrees with all that the seat knows, and owes nothing to what it does not.

    The unknown cards are dealt afresh and the random streams are new. Both deck lists count as known.
    For EITHER, what either seat knows is kept. `odds` has each card's chance, from 1 to BEST_ODDS, of being let
    into a hand.
    """
    guess = p.copy()
    guess.streams = chance.streams(seed)
    knowers: i64 = i64(t.BOTH_SEATS) if seat == t.EITHER else 1 << seat
    state = guess.streams[chance.EFFECT_STREAM]
    for owner in range(2):
        cards = vec[i64](capacity=len(p.place))  # by number, which says nothing of where they are
        for card in range(len(p.place)):
            if p.zone(card) <= t.HAND and p.seat(card) == owner and not p.known[card] & knowers:
                cards = append(cards, card)
        state = chance.shuffle(cards, state)
        dealt: i64 = 0
        for place in (t.HAND * 2 + owner, t.DECK * 2 + owner):
            pile = guess.piles[place]
            for at in range(len(pile)):
                known = p.known[pile[at]]
                if not known & knowers:
                    if len(odds) > 0 and place >> 1 == t.HAND:
                        state = favour(cards, dealt, odds, state)
                    card = pile[at] = cards[dealt]
                    guess.place[card], guess.known[card] = place, known
                    guess.last_known[card] = None
                    dealt += 1
    if p.table.changes_off_field:
        guess.set_modifiers([redealt(p, guess, modifier) for modifier in p.modifiers])
    guess.streams[chance.EFFECT_STREAM] = state
    if seat != t.EITHER:
        forget_secrets(p, guess, seat)
    return guess


def redealt(p: Position, guess: Position, modifier: Modifier) -> Modifier:
    """A change to a card in a hand or Deck stays with the place in the pile, whichever card is dealt there."""
    card = modifier.card
    if card < t.FIRST_CARD or p.zone(card) > t.HAND:
        return modifier
    moved = modifier.moved_to(modifier.frame)
    moved.card = moved.only = guess.piles[p.place[card]][list(p.piles[p.place[card]]).index(card)]
    return moved


def favour(cards: vec[i64], at: i64, odds: vec[i64], state: i64) -> i64:
    """Put at `at` one of the cards from there on, drawn by its odds. Returns the next random state."""
    while True:
        state = chance.advance(state)
        if chance.below(state, BEST_ODDS) < odds[cards[at]]:
            return state
        state = chance.advance(state)
        other = at + chance.below(state, len(cards) - at)
        cards[at], cards[other] = cards[other], cards[at]


def forget_secrets(p: Position, guess: Position, seat: i64) -> None:
    """The seat may not know which Counters are waiting in the other hand."""
    for f in guess.stack + guess.waiting:
        if is_secret(p, f, seat):
            f.todo = None


def is_secret(p: Position, f: Frame, seat: i64) -> bool:
    return f.source >= t.FIRST_CARD and not p.known[f.source] & 1 << seat and f.todo is PENDING


def blind(p: Position, seat: i64) -> Position:
    """The position without the cards that the seat cannot see: a cheap way to try a line without peeking."""
    guess = p.copy()
    guess.streams = p.table.fixed_streams[:]
    guess.quieten()
    for place in range(t.FIELD * 2):
        seen = vec[i64](capacity=t.FEW)
        for card in p.piles[place]:
            if p.known[card] & 1 << seat:
                seen = append(seen, card)
            else:
                guess.place[card] = t.LIMBO * 2 + (place & 1)
        guess.piles[place] = seen
    forget_secrets(p, guess, seat)
    return guess


def private_seed(p: Position) -> int:
    """A seed for the deciding seat's guesses, from its own stream."""
    return int(chance.advance(p.streams[chance.BOT_STREAM + p.decider]))
