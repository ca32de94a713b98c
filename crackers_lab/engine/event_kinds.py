"""What an event can be. Each is a bit, since one event can be several: a destroyed card also leaves the field.

Beside each kind: what the event's `card` and `other` hold, where that is not just the card and the effect's source.
"""

from typing import Final

TURN_START: Final = 1 << 0
TURN_END: Final = 1 << 1
STAGE_START: Final = 1 << 2
STAGE_END: Final = 1 << 3
DRAW: Final = 1 << 4
PLAY: Final = 1 << 5
ENTER: Final = 1 << 6
LEAVE: Final = 1 << 7
DESTROY: Final = 1 << 8
SACRIFICE: Final = 1 << 9
DISCARD: Final = 1 << 10
TO_DUMP: Final = 1 << 11
REMOVE: Final = 1 << 12
TO_HAND: Final = 1 << 13
TO_DECK: Final = 1 << 14
ATTACK: Final = 1 << 15  # attacker, target
BATTLE: Final = 1 << 16  # one event for each fighter: the fighter, its foe
FOUGHT: Final = 1 << 17  # likewise, with WON, LOST or TIED
SURVIVE: Final = 1 << 18  # likewise
HIT: Final = 1 << 19  # attacker, player
ATTACK_END: Final = 1 << 20  # attacker, target
HURT: Final = 1 << 21  # the player who loses Shields or Life Force
HEAL: Final = 1 << 22
GAIN_ENERGY: Final = 1 << 23
LOSE_ENERGY: Final = 1 << 24
USE: Final = 1 << 25  # the card whose ability resolves
TARGET: Final = 1 << 26
DAMAGE: Final = 1 << 27
LOSE_GAME: Final = 1 << 28
MARK: Final = 1 << 29
NEGATE: Final = 1 << 30
CHANGE: Final = 1 << 31
REVEAL: Final = 1 << 32
SHUFFLE: Final = 1 << 33
ROLL: Final = 1 << 34
CONTROL: Final = 1 << 35
REDIRECT: Final = 1 << 36
NOTE: Final = 1 << 37  # a sentence for the log, in the event's `word`
STAGE_OVER: Final = 1 << 38  # carries the position
GAME_OVER: Final = 1 << 39
MISSED: Final = 1 << 40  # a trigger that came to nothing, with the reason in `word`; stepwise games only
NO_ROOM: Final = 1 << 41  # a card could not come onto a full field, with its name in `word`; stepwise games only
# These three come with a NOTE.
SET_HEALTH: Final = 1 << 42  # neither a loss nor a gain
SET_ALLOWANCE: Final = 1 << 43
HAND_OVER: Final = 1 << 44  # cards go from one hand to the other
SET_UNDER: Final = 1 << 45  # the card, and the one that it goes under

EVERYTHING: Final = (1 << 46) - 1

MOMENTS: Final = TURN_START | TURN_END | STAGE_START | STAGE_END
DEPARTURES: Final = LEAVE | DESTROY | SACRIFICE | DISCARD | TO_DUMP | REMOVE | TO_HAND | TO_DECK | SET_UNDER
DEATHS: Final = DESTROY | SACRIFICE  # from the field, either is dying

# Flags: how it came about. The first five are also the classes of ability.
BY_ACTION: Final = 1 << 0
BY_HAND: Final = 1 << 1
BY_COUNTER: Final = 1 << 2
BY_CONTINUOUS: Final = 1 << 3
BY_SPELL: Final = 1 << 4
BY_SUMMON: Final = 1 << 5
BY_BATTLE: Final = 1 << 6
BY_RULE: Final = 1 << 7
BY_EFFECT: Final = BY_ACTION | BY_HAND | BY_COUNTER | BY_CONTINUOUS | BY_SPELL
BY_ANYTHING: Final = BY_EFFECT | BY_SUMMON | BY_BATTLE | BY_RULE

ATTACKING: Final = 1 << 8
DEFENDING: Final = 1 << 9
WON: Final = 1 << 10
LOST: Final = 1 << 11
TIED: Final = 1 << 12
LAST: Final = 1 << 13  # the loss left the player with nothing
PAID: Final = 1 << 14
SETTLED: Final = 1 << 17  # the loss has happened, and is no longer only proposed
RETURNED: Final = 1 << 18  # its card has left the field and come back, and so is another card now (B5)
ON_TOP: Final = 1 << 15
ON_BOTTOM: Final = 1 << 16
