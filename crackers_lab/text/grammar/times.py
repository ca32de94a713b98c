"""Turns and stages: how long something lasts, when it holds, and the moments that trigger."""

from dataclasses import replace

from ...engine import event_kinds as ev, terms as t
from ...engine.queries import amounts, durations
from ...engine.queries.conditions import During, Not
from ...engine.queries.durations import PERMANENT, Duration
from ...engine.queries.selectors import YOU, Controller, Who
from ...engine.state import Pattern
from ..syntax import Limit, When, for_player, side_of
from .rulebook import add, add_trigger, fixed, rule, same, spelling

spelling("start", "[the] (start|beginning)")
spelling("each", "each|every|any|either")


def whose_turn(whose: Who) -> int:
    return t.THAT_PLAYER if isinstance(whose, Controller) else side_of(whose)


add("part", "turn~|{stage}", lambda stage="": stage)

# Durations

THIS_TURN = Duration(durations.THIS_TURN)
fixed(
    "duration",
    "[for] this turn|during this turn|for (the|one|a) turn|(for|during) the (rest|remainder) of (the|this|that) turn",
    THIS_TURN,
)
fixed(
    "duration",
    "(until|till|through) [the] end of [the|this|that] turn|until (the|this) turn ends|until eot|that turn",
    THIS_TURN,
)
fixed("duration", "[for|during|in] (this|that) <battle>|(for|during) the <battle>", Duration(durations.THIS_BATTLE))
fixed(
    "duration",
    "until [the] end of [the|this|that] <battle>|until (the|this|that) <battle> (ends|is over)|for the rest of (the|this|that) <battle>",
    Duration(durations.THIS_BATTLE),
)
fixed("duration", "permanently|for good|for the rest of the game|from now on|LP (permanent|permanently) RP", PERMANENT)
fixed("duration", "([for] as long as|while) (it|they|he|she) (stay~|remain~) (on the <field>|in play)", PERMANENT)
add(
    "duration",
    "([for] as long as|while) <this> (is|stays|remains) (on the <field>|in play)|until <this> leaves (the <field>|play)",
    lambda: Duration(durations.WHILE_ON_FIELD),
)
add(
    "duration",
    "[for|during] this {stage}|(until [the] end|for the rest) of (the|this) {stage}",
    lambda stage: Duration(durations.THIS_TURN, stage=stage),
)
spelling("battle", "battle|attack|fight|combat")
add("next", "{whose} next {part}", lambda whose, part: (whose_turn(whose), part))
add(
    "next",
    "(its|his|her|their (owner|controller|owners|controllers) 's) next {part}",
    lambda part: (t.THAT_PLAYER, part),
)
add("next", "[the] next turn", lambda: (t.EITHER, ""))
add(
    "duration",
    "until [<start> of] {next}",
    lambda next: Duration(durations.UNTIL_NEXT_TURN, next[0]) if not next[1] else None,
)
add(
    "duration",
    "(until [the] end of|through) {next}",
    lambda next: Duration(durations.THROUGH_NEXT_TURN, next[0]) if not next[1] else None,
)
add("duration", "[during|on|in|for] {next}", lambda next: Duration(durations.DURING_NEXT_TURN, *next))
add(
    "duration",
    "(during|in|at) {whose} next <income_stage>",
    lambda whose: Duration(durations.THROUGH_COMING_TURN, side_of(whose)),
    cost=1,
)
add(
    "duration", "until [the] end of {whose} turn", lambda whose: Duration(durations.THROUGH_COMING_TURN, side_of(whose))
)

# While

add("during", "(during|on|in) [<each> of] {whose} {part}", lambda whose, part: During(side_of(whose), part))
add("during", "(during|in) (the|<each>) {stage}", lambda stage: During(t.EITHER, stage))
add("during", "outside [of] {whose} {part}", lambda whose, part: Not(During(side_of(whose), part)))
add("during", "outside [of] (the|a) {stage}", lambda stage: Not(During(t.EITHER, stage)))
fixed("during", "(during|on) (either|any) [player 's] turn", During(t.EITHER))

# Looking back

fixed("period", "[during|earlier|so far|yet] (this|that) turn|during (the|their|your) turn", amounts.THIS_TURN)
fixed("period", "[during|on] [the] (last|previous) turn", amounts.LAST_TURN)
fixed("period", "[so far|during] this game", amounts.THIS_GAME)
fixed("period", "(during|on|in) your (last|previous) turn", amounts.YOUR_LAST_TURN)
fixed("period", "(during|on|in) (<opponent> 's|their) (last|previous|most recent) turn", amounts.THEIR_LAST_TURN)

# Moments


def moment(side: int, part: str, end: bool) -> Pattern:
    if part:
        return Pattern(ev.STAGE_END if end else ev.STAGE_START, player=side, stage=part)
    return Pattern(ev.TURN_END if end else ev.TURN_START, player=side)


add("edge", "<start>|[the] end @end", lambda end=False: end)


@rule("trigger", "at {edge} of ([<each> of @every] {whose}|<each>) {part}")
def recurring(edge: bool, part: str, whose: Who | None = None, every: bool = False) -> When:
    side = t.EITHER if whose is None else side_of(whose)
    return When((moment(side, part, edge),), every=every or side == t.EITHER)


@rule("trigger", "at {edge} of [the|this|that] {part}")
def this_moment(edge: bool, part: str) -> When:
    return When((moment(t.EITHER, part, edge),), once=PERMANENT, vague=True)


@rule("trigger", "(on|during|in) {next}", cost=1)
@rule("trigger", "at {edge} of {next}")
def next_moment(next: tuple[int, str], edge: bool = False) -> When | None:
    side, part = next
    if side == t.THAT_PLAYER:
        return None
    return When((moment(side, part, edge),), once=Duration(durations.DURING_NEXT_TURN, side, part))


add_trigger(
    "once , at {edge} of {whose} {part}",
    lambda edge, part, whose: replace(recurring(edge, part, whose), once=PERMANENT),
)
add_trigger("at {edge} of the next {stage}", lambda edge, stage: When((moment(t.EITHER, stage, edge),), once=PERMANENT))
add_trigger(
    "if you (have|do) not (won|win) by the end of (this|the) turn", lambda: replace(this_moment(True, ""), vague=False)
)
add_trigger(
    "(at [the] end of|after) [the|this|that] <battle>",
    lambda: When((Pattern(ev.ATTACK_END),), once=Duration(durations.THIS_BATTLE), vague=True),
)

# Limits

spelling("a_turn", "(per|each|a|every) turn|(during|on|in) each turn")
add(
    "limit_words",
    "[only|up to|at most|no more than|max|limit] {times} <a_turn>",
    lambda times: Limit(per_turn=times) if times else None,
)
add(
    "limit_words",
    "[only|up to|at most] {times} (per|each|a) (game|match)",
    lambda times: Limit(per_game=times) if times else None,
)
add("limit_words", "{times} {during}", lambda times, during: Limit(times, condition=during) if times else None)
add("limit_words", "once per {stage}", lambda stage: Limit(1, condition=During(t.EITHER, stage)))
add("restriction", "[<use_this>] {limit_words} [only|at most]", same)
add(
    "restriction",
    "[<use_this>] only ((if|while|when) {condition}|{condition:during})",
    lambda condition: Limit(condition=condition),
)
add(
    "restriction",
    "<only_use_this> ((if|while|when) {condition}|{condition:during})",
    lambda condition: Limit(condition=condition),
)
add("restriction", "<only_use_this> {limit_words}", same)
add(
    "restriction",
    "you (need to|must|have to) {states} to (do|use|activate) <this_effect>",
    lambda states: Limit(condition=for_player(states, YOU)),
)

spelling("this_effect", "this [effect|ability]")
spelling("use_this", "[you (can|may)] (use|activate|do) [<this_effect>]|<this_effect> (triggers|works|can be used)")
spelling(
    "only_use_this",
    "[you (can|may)] only (use|activate|do) <this_effect>|<this_effect> (can only (be (used|activated)|trigger|happen)|only (triggers|works))",
)
