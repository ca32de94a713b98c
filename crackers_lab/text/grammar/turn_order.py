"""Who went first, and which turn it is: most of use in house rules."""

from ...engine import terms as t
from ...engine.queries import qualities
from ...engine.queries.amounts import TurnNumber
from ...engine.queries.conditions import Compare, OpeningTurn, WentFirst
from ...engine.queries.selectors import EITHER, YOU
from ...engine.state import Condition, Fixed
from ..refusals import Refusal
from ..syntax import Effects, Lasting, Limit, OnTurn, all_of, holds
from .rulebook import add, add_body, add_fact, fixed, rule, same
from .times import recurring

add_fact(
    "(you|<opponent> @theirs) ((went|go~) (first|second @second)|<is> the (first|starting|second @second) player)",
    lambda theirs=False, second=False: WentFirst(t.OPPONENT if theirs != second else t.YOU),
)


def numbered(op: int, number: int) -> Condition:
    return Compare(TurnNumber(), op, Fixed(number))


add("nth", "{ordinal}", same)
add("nth", "{NUMBER} (st|nd|rd|th)", same)
add("nth", "eighth|ninth @nine|tenth @ten", lambda nine=False, ten=False: 10 if ten else 9 if nine else 8)
add("own_turns", "your {nth} turn", lambda nth: numbered(qualities.EXACTLY, nth))
add("own_turns", "[each of] your first {number} turns", lambda number: numbered(qualities.AT_MOST, number))
fixed("opening_turn", "the (first turn of the game|game 's first turn)", OpeningTurn())
add("during", "(during|on|in) {own_turns}", lambda own_turns: all_of(OnTurn(YOU), own_turns))
add("during", "(during|on|in) {opening_turn}", same)
add(
    "during",
    "(from|starting (on|from|with)) your {nth} turn [on|onward|onwards]",
    lambda nth: all_of(OnTurn(YOU), numbered(qualities.AT_LEAST, nth)),
)
add_fact("it is {own_turns}", lambda own_turns: all_of(OnTurn(YOU), own_turns))
add_fact("it is {opening_turn}", same)

add(
    "turn_edge",
    "at {edge} of {own_turns}",
    lambda edge, own_turns: (Limit(condition=own_turns), recurring(edge, "", YOU)),
)
fixed("turn_edge", "at <start> of the game", (Limit(condition=OpeningTurn()), recurring(False, "", EITHER)))
add_body("{turn_edge} , {body}|{body:chain} {turn_edge}", lambda turn_edge, body: (*turn_edge, *body))


@rule("body", "(on|in|during) {own_turns} , {chain}|{chain} (on|in|during) {own_turns}", cost=-1)
def early_in(own_turns: Condition, chain: Effects) -> Effects | None:
    """What happens once does so as the turn starts."""
    return None if holds(chain, Lasting) else (Limit(condition=own_turns), recurring(False, "", YOU), *chain)


@rule(
    "sentence",
    "[your|the] ((maximum|max) hand size|hand (limit|size limit)) (is|:|of) {number} [cards]",
    "you <cannot> (have|hold) more than {number} cards in [your] hand",
)
def hand_limit(number: int) -> None:
    raise Refusal(f'Say what becomes of extra cards: "At the end of your turn, discard down to {number} cards."')
