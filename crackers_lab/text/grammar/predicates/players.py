"""What a player can and can't do."""

from ....engine import continuous, event_kinds as ev
from ....engine.effects.players import GainEnergy, LoseEnergy
from ....engine.queries.amounts import StatOf
from ....engine.queries.durations import DURING_NEXT_TURN, THROUGH_COMING_TURN
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU
from ....engine.state import Change, Fixed
from ...syntax import ACTOR, ANYONE, FOR_GOOD, OWN, SUBJECT, Span, When, kind_of, swap
from ..rulebook import add, add_change, add_changing, add_clause, add_predicate, add_standing, fixed, spelling
from ..times import moment, next_moment
from .combat import against
from .stats import on

add_standing("skip~ {whose} next turn", lambda whose: on(whose, Change(continuous.SKIPS, once=True), duration=FOR_GOOD))
add_clause(
    "[you] take (an (additional|extra)|another) turn [after this [one|turn]]",
    lambda: on(OPPONENT, Change(continuous.SKIPS, once=True), duration=FOR_GOOD),
)
add(
    "standing_change",
    "(<cannot> gain more than|<can> (only gain|gain (only|at most))) {amount:counted} <energy> (<a_turn>|<in_income> @income)",
    lambda amount, income=False: (
        Change(continuous.GAIN_LIMIT, amount, means=ev.BY_RULE if income else ev.BY_ANYTHING),
    ),
)

spelling("not", "<cannot>|(do~|does|will) not|no longer|never")
spelling("at_refill", "(during|in|at) [the start of] (<own>|the|each) <refill_stage>")
spelling("in_refill", "<at_refill>|<a_turn>")
spelling("in_income", "(during|in|at|from) (<own>|the|each) <income_stage>")
add_change(continuous.CANT_HEAL, "<not> (<regains>|gain) [any] <health> [<a_turn>]|<not> <heals>|regain~ no <health>")
add_change(continuous.REFILL_AT_MOST, "<not> (<regains>|gain) [any] <health> <at_refill>", amount=Fixed(0))
add_changing(
    "{whose} <health> (<not> (regenerate|recharge|refill|come back)|(<cannot> be|<is> not) (regained|restored))",
    lambda whose: on(whose, Change(continuous.CANT_HEAL)),
)
add_change(
    continuous.REFILL_TO,
    "([can] only <regains>|<regains>) <health> [only] (until (you|they) have|up to) [a maximum of] {amount:counted} [<in_refill>]",
)
add(
    "standing_change",
    "(<not> <regains> more than|[can] only <regains>|<regains> (only|at most|no more than)) {amount:counted} <health> [<at_refill>|<a_turn> @each]",
    lambda amount, each=False: (
        Change(continuous.GAIN_LIMIT, amount, word=continuous.OF_HEALTH)
        if each
        else Change(continuous.REFILL_AT_MOST, amount),
    ),
)
add_change(continuous.REFILL_BONUS, "<regains> {amount:counted} <fewer> <health> [<in_refill>]", minus=True)
add_change(
    continuous.HEALTH_LIMIT,
    "(<cannot> have more than|can (only have|have at most)|<not> <regains> <health> (above|beyond|past)) {amount:counted} [<health>]",
    cost=1,
)
add_changing(
    "{whose} (maximum|max) [number of] <health> [count] <is> [reduced to] {amount:counted}",
    lambda whose, amount: on(whose, Change(continuous.HEALTH_LIMIT, amount)),
)
add_change(continuous.CANT_DRAW, "<not> draw [card~|any cards]")
add_change(
    continuous.CANT_DRAW,
    "<not> draw [card~] (outside [of] <own> <refill_stage>|(by|from|through|with) <effect>)",
    means=ev.BY_EFFECT,
)
add_change(continuous.CANT_GAIN_ENERGY, "<not> gain [any] <energy>|gain~ no <energy>")
add_change(continuous.CANT_GAIN_ENERGY, "<not> gain <energy> (by|from|through) <effect>", means=ev.BY_EFFECT)
add_change(
    continuous.INCOME_BONUS,
    "(gain~|get~) {amount:count} <fewer> <energy> [<in_income>] [LP minimum [of] 0 RP]",
    minus=True,
)
add_change(
    continuous.INCOME_BONUS,
    "(gain~|get~) ({amount:count} <extra> <energy>|<extra> <energy> equal to {amount:value}) <in_income>",
)
add_change(
    continuous.KEEPS_ALL_ENERGY,
    "(<not> lose|keep~) [all] [<own>] [unspent] <energy> [<in_income>|between turns]|skip~ <own> <drain_step>",
)
add_change(
    continuous.KEEPS_ENERGY,
    "[may] keep~ [up to] {amount:counted} [unspent] <energy> [<in_income>|through <own> <drain_step>|between turns]",
)
add_change(continuous.CANT_LOSE, "<cannot> lose [the game]")
add_change(continuous.OPEN_HAND, "(play~ with|keep~) <own> hand (revealed|face up)")
add_change(continuous.CANT_PLAY, "<cannot> (play|cast) [any] [more] {cards:kind}")
add(
    "standing_change",
    "(<cannot> (play|cast) more than|<can> (only (play|cast)|(play|cast) (only|at most))) {amount:counted} {noun} <a_turn>",
    lambda amount, noun: (Change(continuous.PLAY_LIMIT, amount, kind_of(noun.cards)),),
)
add(
    "standing_change",
    "(<cannot> attack (with more than {n:number} <a_card>|more than {n:times})|<can> ((only attack|attack only) (with {n:number} (<a_card>|<units_word>)|{n:times})|attack with only {n:number} (<a_card>|<units_word>))) (<a_turn>|during <own> turn)",
    lambda n: (Change(continuous.ATTACK_LIMIT, Fixed(n)),),
)
add(
    "standing_change",
    "<can> play {cards:group} from <own> <dump>",
    lambda cards: (Change(continuous.PLAYS_FROM_DUMP, cards=kind_of(cards)),),
)
add(
    "standing_change",
    "<cannot> (use|activate) [any] {means:any_means}",
    lambda means: (Change(continuous.CANT_USE, means=means),) if not means & ev.BY_BATTLE else None,
)
add(
    "standing_change",
    "<cannot> (attack [{cards:attack_target}]|declare attacks)",
    lambda cards=None: (Change(continuous.CANT_ATTACK, cards=cards),),
)
add(
    "standing_change",
    "<cannot> be attacked [directly] [by {cards:kind}]",
    lambda cards=None: (Change(continuous.CANT_BE_ATTACKED, cards=cards),),
)
add(
    "standing_change",
    "(<cannot> lose <health>) [{agent:threat_from}]",
    lambda agent=None: against(continuous.UNHURT, agent and agent._replace(attacking=False)),
)
add_change(continuous.ZONES, "<has> {amount:count} (<extra>|<fewer> @minus) <play_zone>")
add_standing("skip~ {whose} {stage}", lambda whose, stage: on(whose, Change(continuous.SKIPS, word=stage)))
add_standing(
    "(gain~|get~) {amount:count} <extra> <energy> (during|in|at) <own> next <income_stage>",
    lambda amount: on(ACTOR, Change(continuous.INCOME_BONUS, amount), duration=Span(THROUGH_COMING_TURN, ACTOR)),
)
add_change(
    continuous.FIELD_LIMIT,
    "(<cannot> (control|have) more than|<can> (only (control|have) [up to]|(control|have) (only|at most))) {amount:counted} (<unit_word>|<units_word>) [at a time|at once|in <own> <play_zone>|on <own> <field>|in play]",
)
add_change(
    continuous.UNPAID,
    "((gain~|get~|receive~|earn~) no|<not> (gain|get|receive|earn) [any]) <energy> (for|from) (<breaks> [your|<opponent> 's] <health>|[your|<opponent> 's] <health> [they] <breaks>)",
)
add_changing(
    "{agent} <cannot> {kind:threatening} {cards}",
    lambda agent, kind, cards: on(cards, *against(kind, agent)) if agent.means & ev.BY_EFFECT else None,
    cost=1,
)
fixed("threatening", "target|choose", continuous.CANT_BE_TARGETED)
fixed("threatening", "destroy|kill", continuous.CANT_BE_DESTROYED)
fixed("threatening", "affect", continuous.UNAFFECTED)
# A bonus may stand with no verb, but not "Double Attack", which other games have as a keyword.
add_predicate(
    "{boon}",
    lambda boon: (
        on(SUBJECT, *boon) if boon[0].kind.stat >= 0 and boon[0].amount != StatOf(OWN, boon[0].kind.stat) else None
    ),
    cost=2,
)
add_clause(
    "{who:player} (<has>|get~) {amount:count} (<fewer> @minus|<extra>) <energy> (on|during) [each of] <own> turn~",
    lambda who, amount, minus=False: (
        When((moment(who, "", False),)),
        (LoseEnergy if minus else GainEnergy)(amount, who),
    ),
)
add_clause(
    "{who:player} (<has>|get~) {amount:count} (<fewer> @minus|<extra>) <energy> [on|during] [<own>] next turn",
    lambda who, amount, minus=False: (
        next_moment((who, "")),
        (LoseEnergy if minus else GainEnergy)(amount, who),
    ),
)
add_standing("{standing_change}", lambda standing_change: on(ACTOR, *standing_change))
add_standing(
    "skip~ {whose} next {stage}",
    lambda whose, stage: on(whose, Change(continuous.SKIPS, word=stage), duration=Span(DURING_NEXT_TURN, whose, stage)),
)
add_standing(
    "skip~ {whose} next draw",
    lambda whose: on(whose, Change(continuous.CANT_DRAW, means=ev.BY_RULE), duration=Span(DURING_NEXT_TURN, whose)),
)
add_standing(
    "<not> draw during the turn 's own draw", lambda: on(ACTOR, Change(continuous.CANT_DRAW, means=ev.BY_RULE))
)
add_changing(
    "{player} <cannot> win [the game]",
    lambda player: (
        on({YOU: OPPONENT, OPPONENT: YOU}.get(player, EITHER), Change(continuous.CANT_LOSE))
        if player in (YOU, OPPONENT, EITHER)
        else None
    ),
)
add_changing(
    "(neither|no) player (can|may) (<regains>|gain) <health>|(neither|no) player <regains> <health>",
    lambda: on(EITHER, Change(continuous.CANT_HEAL)),
)
add_changing(
    "(neither|no) player (can|may) (play|cast|activate) {cards:kind}",
    lambda cards: on(EITHER, Change(continuous.CANT_PLAY, cards=swap(cards, ACTOR, ANYONE))),
)
add_changing(
    "((neither|no) player|nobody|no one) (can|may) play more than {amount:counted} {noun} <a_turn>",
    lambda amount, noun: on(EITHER, Change(continuous.PLAY_LIMIT, amount, kind_of(noun.cards))),
)
add_changing(
    "{cards:group} <cannot> be played",
    lambda cards: (
        on(EITHER, Change(continuous.CANT_PLAY, cards=kind_of(cards)))
        if getattr(cards, "whose", None) == ANYONE and getattr(cards, "zone", 0) is None
        else None
    ),
)
add_changing("(neither|no) player (can|may) draw [cards]", lambda: on(EITHER, Change(continuous.CANT_DRAW)))
add_changing(
    "(neither|no) player (can|may) have more than {amount:counted} <health>",
    lambda amount: on(EITHER, Change(continuous.HEALTH_LIMIT, amount)),
)
add_changing(
    "you <can> play {this} from your <dump>", lambda this: on(YOU, Change(continuous.PLAYS_FROM_DUMP, cards=THIS))
)
