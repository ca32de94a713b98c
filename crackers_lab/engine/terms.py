"""The integers that a position is written in.

Cards, seats and masks are typed `i64`, which compiles to machine integers. Amounts and stats stay `int`, which
cannot overflow.

Rows of cards are `vec[i64]`. `append` returns the longer row and may write into the old one's memory, so only a
row's sole owner appends to it; `position.plus` is for a row that is shared.
"""

from typing import Final

from mypy_extensions import i64

# Things in a game are integers: 0 and 1 are the players, and cards follow.
NOBODY: Final = -1
FIRST_CARD: Final = 2

# Zones. A place is zone * 2 + seat.
DECK: Final = 0
HAND: Final = 1
FIELD: Final = 2
DUMP: Final = 3
REMOVED: Final = 4
LIMBO: Final = 5  # players, a spell while it resolves, and tokens that have vanished
ANYWHERE: Final = 6  # in a selector only
NOWHERE: Final = -1
PILES: Final = 10

BOTH_SEATS: Final = 3  # a set of seats is a bit mask

FEW: Final = 6  # the room that a new vector of cards starts with

# Stats. Each game has its own words for them.
COST: Final = 0  # Scale, cost
OFFENSE: Final = 1  # Cracking Value, attack
DEFENSE: Final = 2  # Power, defense

# What a frozen position remembers of each card or player: the three stats, and one number for the bots.
WORTH: Final = 3
MEMO_SLOTS: Final = 4
UNKNOWN: Final = -(1 << 60)
VAST: Final = 10**9  # the bots tell no larger numbers apart, so that their sums fit machine integers

# Players, as a card's text sees them.
YOU: Final = 0
OPPONENT: Final = 1
EITHER: Final = 2
THAT_PLAYER: Final = 3  # the one whom the triggering event concerns

# What an effect or a change does for its subject.
HELPS: Final = 1
HARMS: Final = -1
DEPENDS: Final = 0

TOKEN: Final = "token"
SPELL: Final = "Spell"

# An action is kind | card << CARD_SHIFT | argument << ARGUMENT_SHIFT.
NO_ACTION: Final = -1
END_STAGE: Final = 0
PLAY: Final = 1
SUMMON: Final = 2
USE: Final = 3  # the argument numbers the card's ability
ATTACK: Final = 4  # the argument is the target
SPECIAL: Final = 5  # a game's own action
PICK: Final = 6
DONE: Final = 7
YES: Final = 8
NO: Final = 9
MODE: Final = 10  # the argument numbers the mode
COUNTER: Final = 11  # the argument is the Counter's depth in the stack
DECLINE: Final = 12
CARD_SHIFT: Final = 4
ARGUMENT_SHIFT: Final = 24

# Endings.
WIN: Final = "win"
DRAW: Final = "draw"
STALLED: Final = "stalled"
LOOP: Final = "loop"

# A number, a field or a queue of triggers past these limits is a runaway, and ends the game as a loop.
LARGEST_NUMBER: Final = 10**15
LARGEST_FIELD: Final = 200
MOST_WAITING: Final = 20_000  # beyond the effects that a turn may resolve


def action(kind: i64, card: i64 = 0, argument: i64 = 0) -> i64:
    return kind | card << CARD_SHIFT | argument << ARGUMENT_SHIFT


def kind_of(code: i64) -> i64:
    return code & 15


def card_of(code: i64) -> i64:
    return code >> CARD_SHIFT & 0xFFFFF


def argument_of(code: i64) -> i64:
    return code >> ARGUMENT_SHIFT
