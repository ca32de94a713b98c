"""The kinds of continuous change, each declared once for the engine, the reader, the bots and the reports."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from .mechanics import COUNTERS, DAMAGE, GUARDS, INCOME, PLAY_ZONES, POWER_BATTLES, SHIELDS, SUMMONS
from .terms import COST, DEFENSE, DEPENDS, HARMS, HELPS, OFFENSE

# What a change can be on.
CARD: Final = 1
PLAYER: Final = 2
EITHER: Final = CARD | PLAYER

# Its heading in a set's charts.
STATS: Final = "Change stats"
ABILITIES: Final = "Give or take abilities"
ATTACKS: Final = "Change attacks"
PROTECTS: Final = "Protect"
RULES: Final = "Bend a rule"

NO_STAT: Final = -1
OF_HEALTH: Final = "health"  # as the word of a GAIN_LIMIT, which is otherwise on energy
OUTRIGHT: Final = "outright"  # as the word of a PRICE, whose amount is then the price and not a difference
# The bits of `Position.in_force`: those that the kinds share, and some for the commonest questions.
SHARED_BITS: Final = 57
STAT_CHANGED: Final = 1 << 57  # shift it left by the stat's number
ANY_STAT_CHANGED: Final = STAT_CHANGED << COST | STAT_CHANGED << OFFENSE | STAT_CHANGED << DEFENSE
STAT_SET: Final = 1 << 60
WEAKENING: Final = 1 << 61  # some change could leave a card with no defense
KINDS: Final[list[Kind]] = []


@final
class Kind:
    """`helps` is said of the card or player that it is on, and a negative amount turns it round.

    `worth` is its size in the bots' points, for each point of its amount if `per_point`. `wording` is a predicate in
    the plural, with the blanks of `text/restate/predicates.py`; stats and prices are worded there.
    """

    def __init__(
        self,
        on: int,
        helps: int,
        worth: int,
        topic: str,
        wording: str,
        needs: int = 0,
        *,
        per_point: bool = False,
        double_edged: bool = False,
        stat: int = NO_STAT,
        sets: bool = False,
    ) -> None:
        self.on, self.helps, self.topic, self.wording = on, helps, topic, wording
        self.worth = -worth if helps == HARMS else worth
        self.needs = needs  # mechanics
        self.per_point = per_point
        self.double_edged = double_edged  # it can stand in its own side's way
        self.stat: Final[i64] = stat
        self.sets: Final = sets  # its stat, where it would otherwise add to it
        self.number = len(KINDS)
        self.flag = 1 << self.number
        # Kinds may share a bit, so there can be any number of them: a position's bits only say where to look.
        self.bit: Final[i64] = 1 << self.number % SHARED_BITS
        KINDS.append(self)

    def __repr__(self) -> str:
        return next(name for name, value in globals().items() if value is self)

    def __reduce__(self) -> str:
        return repr(self)

    def __hash__(self) -> int:
        return self.number


def bits_of(*kinds: Kind) -> i64:
    """For one test of `Position.in_force`."""
    return sum({int(kind.bit) for kind in kinds})


SET_COST: Final = Kind(CARD, DEPENDS, 40, STATS, "", stat=COST, sets=True)
SET_OFFENSE: Final = Kind(CARD, DEPENDS, 40, STATS, "", stat=OFFENSE, sets=True)
SET_DEFENSE: Final = Kind(CARD, DEPENDS, 40, STATS, "", stat=DEFENSE, sets=True)
ADD_COST: Final = Kind(CARD, DEPENDS, 0, STATS, "", stat=COST)
ADD_OFFENSE: Final = Kind(CARD, HELPS, 0, STATS, "", stat=OFFENSE)  # each game's tactics say what a point is worth
ADD_DEFENSE: Final = Kind(CARD, HELPS, 0, STATS, "", stat=DEFENSE)
SET_STAT: Final = [SET_COST, SET_OFFENSE, SET_DEFENSE]  # by stat
ADD_STAT: Final = [ADD_COST, ADD_OFFENSE, ADD_DEFENSE]

TRAIT: Final = Kind(CARD, DEPENDS, 22, ABILITIES, "count as {word} as well")
GRANT: Final = Kind(CARD, DEPENDS, 40, ABILITIES, "have {ability}")
NO_EFFECTS: Final = Kind(CARD, HARMS, 35, ABILITIES, "have no effects")
LOSES_KEYWORD: Final = Kind(CARD, HARMS, 22, ABILITIES, "lose {word}")
COUNTS_AS: Final = Kind(
    CARD, HELPS, 22, ABILITIES, "count as {size} {word} for a Summoning Condition{for_cards}", SUMMONS
)

CANT_ATTACK: Final = Kind(EITHER, HARMS, 70, ATTACKS, "can't attack {cards}")
HASTE: Final = Kind(CARD, HELPS, 45, ATTACKS, "ignore summoning sickness")
MUST_ATTACK: Final = Kind(CARD, HARMS, 20, ATTACKS, "must attack if able")
DIRECT: Final = Kind(CARD, HELPS, 50, ATTACKS, "can attack directly")
EXTRA_ATTACKS: Final = Kind(CARD, HELPS, 80, ATTACKS, "can attack {more} time{s}")
ATTACKS_EACH: Final = Kind(CARD, HELPS, 70, ATTACKS, "can attack each enemy {words.unit} once")
GUARD: Final = Kind(CARD, HELPS, 22, ATTACKS, "must be attacked first", double_edged=True)
IGNORES_GUARD: Final = Kind(CARD, HELPS, 22, ATTACKS, "ignore {words.keywords[0]}", GUARDS)
ATTACK_LIMIT: Final = Kind(PLAYER, HARMS, 45, ATTACKS, "can't attack more than {size} times each turn")

CANT_BE_ATTACKED: Final = Kind(EITHER, HELPS, 22, PROTECTS, "can't be attacked{by_cards}", double_edged=True)
CANT_BE_DESTROYED: Final = Kind(CARD, HELPS, 55, PROTECTS, "can't be destroyed{by_side}")
CANT_BE_TARGETED: Final = Kind(CARD, HELPS, 22, PROTECTS, "can't be targeted{by_side}", double_edged=True)
CANT_BE_SACRIFICED: Final = Kind(CARD, HARMS, 5, PROTECTS, "can't be sacrificed")
CANT_BE_RETURNED: Final = Kind(CARD, HELPS, 22, PROTECTS, "can't be returned to a hand", double_edged=True)
UNAFFECTED: Final = Kind(CARD, HELPS, 22, PROTECTS, "can't be affected{by_side}", double_edged=True)
UNANSWERABLE: Final = Kind(CARD, HELPS, 22, PROTECTS, "can't be countered", COUNTERS)
UNHURT: Final = Kind(EITHER, HELPS, 22, PROTECTS, "take no damage{by}")

WARD: Final = Kind(EITHER, HELPS, 12, PROTECTS, "are spared the next {size} damage", DAMAGE, per_point=True)
WINS_TIES: Final = Kind(CARD, HELPS, 22, RULES, "survive ties", POWER_BATTLES)
LOWER_WINS: Final = Kind(CARD, DEPENDS, 0, RULES, "battle with the lower {words.stats[2]} winning", POWER_BATTLES)
DEADLY: Final = Kind(CARD, HELPS, 70, RULES, "destroy any {noun} that it battles")
STRIKES_FIRST: Final = Kind(CARD, HELPS, 22, RULES, "strike first", DAMAGE)
DAMAGE_DEALT: Final = Kind(EITHER, HELPS, 22, RULES, "deal {more} damage{to_cards}", DAMAGE, per_point=True)
DAMAGE_TAKEN: Final = Kind(EITHER, HARMS, 25, RULES, "take {more} damage{by}", DAMAGE, per_point=True)
TAKES_DOUBLE: Final = Kind(EITHER, HARMS, 40, RULES, "take double damage{by}", DAMAGE)

TAKES_NO_ZONE: Final = Kind(CARD, HELPS, 22, RULES, "take up no Play Zone", PLAY_ZONES)
ZONES: Final = Kind(PLAYER, HELPS, 22, RULES, "have {more} Play Zone{s}", PLAY_ZONES, per_point=True)
FIELD_LIMIT: Final = Kind(PLAYER, HARMS, 20, RULES, "can't control more than {size} {words.unit}s")

CANT_HEAL: Final = Kind(PLAYER, HARMS, 45, RULES, "can't regain {healths}")
HEALTH_LIMIT: Final = Kind(PLAYER, HARMS, 20, RULES, "can't have more than {size} {healths}")
CANT_LOSE: Final = Kind(PLAYER, HELPS, 150, RULES, "can't lose the game")
REFILL_TO: Final = Kind(PLAYER, HARMS, 20, RULES, "regain {healths} only up to {size} {in_refill}", SHIELDS)
REFILL_AT_MOST: Final = Kind(PLAYER, HARMS, 20, RULES, "regain at most {size} {healths} {in_refill}", SHIELDS)
REFILL_BONUS: Final = Kind(PLAYER, HELPS, 22, RULES, "regain {more} {health} {in_refill}", SHIELDS, per_point=True)

CANT_GAIN_ENERGY: Final = Kind(PLAYER, HARMS, 60, RULES, "can't gain {energies}{by_effects}")
GAIN_LIMIT: Final = Kind(PLAYER, HARMS, 25, RULES, "can't gain more than {size} {energies} each turn")
KEEPS_ENERGY: Final = Kind(PLAYER, HELPS, 22, RULES, "keep up to {size} {energies} between turns", INCOME)
KEEPS_ALL_ENERGY: Final = Kind(PLAYER, HELPS, 22, RULES, "keep all {energies} between turns", INCOME)
INCOME_BONUS: Final = Kind(PLAYER, HELPS, 22, RULES, "gain {more} {energy} {in_income}", INCOME, per_point=True)
UNPAID: Final = Kind(PLAYER, HARMS, 30, RULES, "gain no {energies} for breaking {healths}", INCOME)

PRICE: Final = Kind(PLAYER, HARMS, 35, "Change costs", "", per_point=True)
CANT_DRAW: Final = Kind(PLAYER, HARMS, 60, RULES, "can't draw{by_effects}")
CANT_PLAY: Final = Kind(PLAYER, HARMS, 80, RULES, "can't play {cards}")
PLAY_LIMIT: Final = Kind(PLAYER, HARMS, 35, RULES, "can't play more than {size} {nouns} each turn")
PLAYS_FROM_DUMP: Final = Kind(PLAYER, HELPS, 22, RULES, "can play {group} from your {words.dump}")
CANT_USE: Final = Kind(PLAYER, HARMS, 30, RULES, "can't use {means}")
SKIPS: Final = Kind(PLAYER, HARMS, 100, RULES, "skip {their} {stage}")
OPEN_HAND: Final = Kind(PLAYER, HARMS, 5, RULES, "play with {their} hand revealed")

# What effects and the rules leave behind them.
MARKER: Final = Kind(CARD, DEPENDS, 0, "", "")
WOUND: Final = Kind(CARD, HARMS, 0, "", "", DAMAGE)
BORROWED: Final = Kind(CARD, DEPENDS, 0, "", "")
UNDER: Final = Kind(CARD, DEPENDS, 0, "", "")  # its amount is the card above
DELAYED: Final = Kind(EITHER, DEPENDS, 0, "", "")

PRICE_BITS: Final[i64] = PRICE.bit | STAT_CHANGED << COST  # some card may not cost what it prints
