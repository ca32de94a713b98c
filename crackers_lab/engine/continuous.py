"""What a lasting change can be. Each is a bit, so that a position knows at a glance which kinds are in force."""

from typing import Final

# Stats. Shift SET_STAT or ADD_STAT left by the stat's number.
SET_STAT: Final = 1 << 0
ADD_STAT: Final = 1 << 3
STATS: Final = (1 << 6) - 1

# On a card.
TRAIT: Final = 1 << 6
GRANT: Final = 1 << 7
NO_EFFECTS: Final = 1 << 8
MARKER: Final = 1 << 9
WOUND: Final = 1 << 10
BORROWED: Final = 1 << 11
CANT_ATTACK: Final = 1 << 12  # also on a player
HASTE: Final = 1 << 13
MUST_ATTACK: Final = 1 << 14
DIRECT: Final = 1 << 15
EXTRA_ATTACKS: Final = 1 << 16
ATTACKS_EACH: Final = 1 << 17
GUARD: Final = 1 << 18
IGNORES_GUARD: Final = 1 << 19
CANT_BE_ATTACKED: Final = 1 << 20  # also on a player
CANT_BE_DESTROYED: Final = 1 << 21
CANT_BE_TARGETED: Final = 1 << 22
CANT_BE_SACRIFICED: Final = 1 << 23
CANT_BE_RETURNED: Final = 1 << 24
UNAFFECTED: Final = 1 << 25
UNANSWERABLE: Final = 1 << 26
WINS_TIES: Final = 1 << 27
LOWER_WINS: Final = 1 << 28
DEADLY: Final = 1 << 29
STRIKES_FIRST: Final = 1 << 30
COUNTS_AS: Final = 1 << 31
TAKES_NO_ZONE: Final = 1 << 32
DAMAGE_DEALT: Final = 1 << 33  # on a player, for their spells
DAMAGE_TAKEN: Final = 1 << 34  # also on a player
UNHURT: Final = 1 << 35  # also on a player

# On a player.
PRICE: Final = 1 << 36
CANT_HEAL: Final = 1 << 37
REFILL_TO: Final = 1 << 38
REFILL_AT_MOST: Final = 1 << 39
REFILL_BONUS: Final = 1 << 40
HEALTH_LIMIT: Final = 1 << 41
CANT_DRAW: Final = 1 << 42
KEEPS_ALL_ENERGY: Final = 1 << 43
CANT_PLAY: Final = 1 << 44
PLAY_LIMIT: Final = 1 << 45
ATTACK_LIMIT: Final = 1 << 46
PLAYS_FROM_DUMP: Final = 1 << 47
CANT_USE: Final = 1 << 48
CANT_GAIN_ENERGY: Final = 1 << 49
INCOME_BONUS: Final = 1 << 50
KEEPS_ENERGY: Final = 1 << 51
CANT_LOSE: Final = 1 << 52
SKIPS: Final = 1 << 53
ZONES: Final = 1 << 54
OPEN_HAND: Final = 1 << 55
GAIN_LIMIT: Final = 1 << 56  # of energy, unless its word is OF_HEALTH
UNPAID: Final = 1 << 57  # what they break earns nothing
FIELD_LIMIT: Final = 1 << 58
DELAYED: Final = 1 << 59

ON_PLAYERS: Final = (1 << 59) - (1 << 36)

LOSES_KEYWORD: Final = 1 << 60  # on a card

OF_HEALTH: Final = "health"
ON_DEFENSE: Final = (SET_STAT | ADD_STAT) << 2 | WOUND
WEAKENING: Final = 1 << 61  # no kind of its own: in force while some modifier on defense could leave a card with none


def stat_of(kind: int) -> int:
    """The stat that a modifier of one of the STATS kinds changes."""
    return (kind.bit_length() - 1) % 3
