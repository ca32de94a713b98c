"""What a game may have or lack. Each game lists its own, and text that needs another is refused at load."""

from typing import Final

SHIELDS: Final = 1 << 0  # health is broken, not damaged, and comes back each turn
DAMAGE: Final = 1 << 1  # a card with no defense dies, and a player with no health loses
POWER_BATTLES: Final = 1 << 2
BLOCKING: Final = 1 << 3  # any card on the field stops a direct attack
GUARDS: Final = 1 << 4
INCOME: Final = 1 << 5
ALLOWANCE: Final = 1 << 6
PLAY_ZONES: Final = 1 << 7
SUMMONS: Final = 1 << 8
COUNTERS: Final = 1 << 9
SPELLS: Final = 1 << 10
FIRST_TURN_DRAW: Final = 1 << 11

# These follow a rule switch, and so no text may need them.
WOUNDS: Final = 1 << 12  # damage that does not kill adds up
BREAKS_PAY_AT_ONCE: Final = 1 << 13  # outside the attack stage
HAND_FEES: Final = 1 << 14  # using a card from the hand costs its price

# To follow "Life Force has no".
NAMES: Final = {
    SHIELDS: "Shields that come back each turn",
    DAMAGE: "damage",
    POWER_BATTLES: "battles that compare one stat for a win, a loss or a tie",
    GUARDS: "keyword that draws attacks",
    INCOME: "energy that is earned by attacking and drained at the end of the turn",
    ALLOWANCE: "Energy Crystal",
    PLAY_ZONES: "Play Zones",
    SUMMONS: "Summoning Conditions",
    COUNTERS: "Counters",
}
