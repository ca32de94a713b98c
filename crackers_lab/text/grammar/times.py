"""Turns and stages: how long something lasts, when it holds, and the moments that trigger."""

from dataclasses import replace

from ...engine import event_kinds as ev
from ...engine.queries import amounts, durations
from ...engine.queries.conditions import Not
from ...engine.queries.selectors import EITHER, YOU, Who
from ..syntax import FOR_GOOD, ITS_CONTROLLER, THIS_TURN, Limit, Occurrence, OnTurn, Span, When, for_player
from .rulebook import add, add_trigger, fixed, rule, same, spelling

spelling("start", "[the] (start|beginning)")
spelling("each", "each|every|any|either")


add("part", "turn~|{stage}", lambda stage="": stage)

# Durations

fixed(
    "duration",
    "[for] this turn [only]|during this turn|for (the|one|a) turn|(for|during) the (rest|remainder) of (the|this) turn",
    THIS_TURN,
)
fixed(
    "duration",
    "(until|till|til|through) [the] end of [the|this] turn|(until|till|til) (the|this) turn (ends|(is|'s) over)|until eot|until the end (phase|step)|[for|during] the turn [that] you play <this>|till eot",
    THIS_TURN,
)
fixed(
    "duration",
    "[for|during|for the (rest|remainder) of|(until|till|through) [the] end of] that turn",
    replace(THIS_TURN, pointing=True),
)
fixed("duration", "[for|during|in] (this|that) <battle> [only]|(for|during) the <battle>", Span(durations.THIS_BATTLE))
fixed(
    "duration",
    "until [the] end of [the|this|that] <battle>|until (the|this|that) <battle> (ends|is over)|for the rest of (the|this|that) <battle>",
    Span(durations.THIS_BATTLE),
)
fixed("duration", "permanently|for good|forever|LP (permanent|permanently) RP", FOR_GOOD)
fixed("duration", "for the rest of the (game|duel|match)|from now on", Span(whole_game=True))
fixed("duration", "([for] as long as|while) (it|they|he|she) (stay~|remain~) (on the <field>|in play)", FOR_GOOD)
add(
    "duration",
    "([for] as long as|while) <this> (is|stays|remains) (on the <field>|in play)|until <this> leaves (the <field>|play)",
    lambda: Span(durations.WHILE_ON_FIELD),
)
fixed("duration", "[for] as long as you control <this>", Span(durations.WHILE_CONTROLLED))
add(
    "duration",
    "[for|during] this {stage}|(until [the] end|for the rest) of (the|this) {stage}",
    lambda stage: Span(durations.THIS_TURN, stage=stage),
)
spelling("battle", "battle|attack|fight|combat")
add("next", "{whose} next {part}", lambda whose, part: (whose, part))
add(
    "next",
    "(its|his|her|their (owner|controller|owners|controllers) 's) next {part}",
    lambda part: (ITS_CONTROLLER, part),
)
add("next", "[the] next turn", lambda: (EITHER, ""))
add(
    "duration",
    "until [<start> of] {next}",
    lambda next: Span(durations.UNTIL_NEXT_TURN, next[0]) if not next[1] else None,
)
add(
    "duration",
    "(until [the] end of|through) {next}",
    lambda next: Span(durations.THROUGH_NEXT_TURN, next[0]) if not next[1] else None,
)
add("duration", "[during|on|in|for] {next}", lambda next: Span(durations.DURING_NEXT_TURN, *next))
add(
    "duration",
    "(during|in|at) {whose} next <income_stage>",
    lambda whose: Span(durations.THROUGH_COMING_TURN, whose),
    cost=1,
)
add("duration", "until [the] end of {whose} turn", lambda whose: Span(durations.THROUGH_COMING_TURN, whose))

# While

add("during", "(during|on|in) [<each> of] {whose} {part}", lambda whose, part: OnTurn(whose, part))
add("during", "(during|in) (the|<each>) {stage}", lambda stage: OnTurn(EITHER, stage))
add("during", "outside [of] {whose} {part}", lambda whose, part: Not(OnTurn(whose, part)))
add("during", "outside [of] (the|a) {stage}", lambda stage: Not(OnTurn(EITHER, stage)))
fixed("during", "(during|on) (either|any) [player 's] turn", OnTurn(EITHER))

# Looking back

fixed("period", "[during|earlier|so far|yet] (this|that) turn|during (the|their|your) turn", amounts.THIS_TURN)
fixed("period", "[during|on] [the] (last|previous) turn", amounts.LAST_TURN)
fixed("period", "[so far|during] this game", amounts.THIS_GAME)
fixed("period", "(during|on|in) your (last|previous) turn", amounts.YOUR_LAST_TURN)
fixed("period", "(during|on|in) (<opponent> 's|their) (last|previous|most recent) turn", amounts.THEIR_LAST_TURN)

fixed("period", "(after|since) [the end of] your (last|previous) turn", amounts.SINCE_YOUR_TURN)

# Moments


def moment(side: Who, part: str, end: bool) -> Occurrence:
    if part:
        return Occurrence(ev.STAGE_END if end else ev.STAGE_START, player=side, stage=part)
    return Occurrence(ev.TURN_END if end else ev.TURN_START, player=side)


add("edge", "<start>|[the] end @end", lambda end=False: end)


@rule("trigger", "at {edge} of ([<each> of @every] {whose}|<each>) (turn|turns @every|{stage})")
def recurring(edge: bool, stage: str = "", whose: Who = EITHER, every: bool = False) -> When:
    return When((moment(whose, stage, edge),), every=every or whose == EITHER)


add_trigger(
    "(at <start> of ({whose}|<each>) upkeep|during ([each of] {whose}|<each>) standby phase~)",
    lambda whose=EITHER: recurring(False, "", whose),
)


@rule("trigger", "at {edge} of [the|this|that @pointing] {part}")
def this_moment(edge: bool, part: str, pointing: bool = False) -> When:
    return When((moment(EITHER, part, edge),), once=Span(pointing=pointing), vague=True)


@rule("trigger", "at {edge} of {next}")
def next_moment(next: tuple[Who, str], edge: bool = False) -> When | None:
    side, part = next
    if side == ITS_CONTROLLER:
        return None
    return When((moment(side, part, edge),), once=Span(durations.DURING_NEXT_TURN, side, part))


add_trigger(
    "once , at {edge} of {whose} {part}",
    lambda edge, part, whose: replace(recurring(edge, part, whose), once=FOR_GOOD),
)
add_trigger(
    "at <start> of the next end (step|phase)|(during|in) the end phase [of this turn]",
    lambda: this_moment(True, ""),
    cost=1,
)
add_trigger("at <start> of {whose} <end_phase>", lambda whose: recurring(True, "", whose))
add_trigger("during ({whose}|each of {whose}) <end_phase>", lambda whose: recurring(True, "", whose))
add_trigger("at {edge} of the next {stage}", lambda edge, stage: When((moment(EITHER, stage, edge),), once=FOR_GOOD))
add_trigger(
    "if you (have|do) not (won|win) by the end of (this|the) turn", lambda: replace(this_moment(True, ""), vague=False)
)
add_trigger(
    "(at [the] end of|after) [the|this|that] <battle>",
    lambda: When((Occurrence(ev.ATTACK_END),), once=Span(durations.THIS_BATTLE), vague=True),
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
add("limit_words", "once per {stage}", lambda stage: Limit(1, condition=OnTurn(EITHER, stage)))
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
spelling(
    "use_this", "[you (can|may)] (use|activate|do) [<this_effect>]|<this_effect> (triggers|works|happens|can be used)"
)
spelling(
    "only_use_this",
    "[you (can|may)] only (use|activate|do) <this_effect>|<this_effect> (can only (be (used|activated)|trigger|happen)|only (triggers|works|happens))",
)
