"""Control, attacks, negating, chance and the course of the game."""

from dataclasses import replace

from ....engine import event_kinds as ev, terms as t
from ....engine.effects.combat import Damage, Fight, MakeAttack, Redirect
from ....engine.effects.control import TakeControl
from ....engine.effects.course import EndStage, ExtraStage, LoseGame, Roll
from ....engine.effects.moving import DESTROY, DISCARD, REMOVE, SACRIFICE, Move
from ....engine.effects.negating import Prevent
from ....engine.flow.choices import Pick, Together
from ....engine.queries.amounts import ONE
from ....engine.queries.selectors import EITHER, OPPONENT, YOU, Who
from ....engine.state import Amount, Fixed, Subject
from ...syntax import ACTOR, SUBJECT, Again, ByCard, Description, Effects, Negate, Occurrence, Span, Timed, When, placed
from ..events.happenings import A_CARD, Happening
from ..rulebook import add_action, add_clause, add_predicate, fixed, refuse, rule, spelling, table
from .cards import send
from .deploying import deploy

# Control, attacks and fights

add_action(
    "((take~|gain~) control of|steal~) {cards} [{duration}]",
    lambda cards, duration=None: control(cards, ACTOR, duration),
)
add_action(
    "give~ (control of {cards} to {who:player}|{who:player} control of {cards}) [{duration}]",
    lambda cards, who, duration=None: control(cards, who, duration),
)


def control(cards: Subject, who: Who, duration: Span | None) -> Effects:
    return (Timed(TakeControl(placed(cards, t.FIELD, only=True), who), duration),)


add_action("give~ {cards} to <opponent>", lambda cards: control(cards, OPPONENT, None), cost=1)


def is_one_target(attackers: Subject, target: Subject) -> bool:
    """Whether it cannot be that each attacker has a target of its own."""
    return not isinstance(attackers, Description) or not isinstance(target, Pick)


spelling("now", "immediately|right away|at once|now")
add_predicate(
    "[<now>] attack~ [{target}] [directly] <now>|<now> attack~ [{target}] [directly]|attack~ {target} [directly]",
    lambda target=None: (MakeAttack(SUBJECT, target),),
)
add_predicate("[<now>] (make~ a direct attack|attack~ directly) [<now>]", lambda: (MakeAttack(SUBJECT, OPPONENT),))
add_action(
    "[<now>] attack [{target} [directly]|directly @direct] with {cards} [<now>]",
    lambda cards, target=None, direct=False: (
        MakeAttack(placed(cards, t.FIELD, ACTOR), OPPONENT if direct else target),
    ),
)
add_predicate("[<now>] (fight~|battle~) {cards} [<now>]", lambda cards: (Fight(Together((SUBJECT, cards))),))
add_clause(
    "force {cards} to attack {target}",
    lambda cards, target: (MakeAttack(cards, target),) if is_one_target(cards, target) else None,
)
add_predicate("(fight|battle) [each other]", lambda: (Fight(SUBJECT),))
spelling("the_attack", "(the|that|this|its) attack|it")
spelling("attack_target_words", "the [new] [attack ['s]] target [of <the_attack>]|(its|that attack 's) [new] target")
add_action(
    "(redirect~|move~|switch~|shift~|divert~) <the_attack> (to|onto|at) {cards:target}|(change~|switch~) <attack_target_words> to {cards:target}|make~ {cards} <attack_target_words>",
    lambda cards: (Redirect(cards),),
)
add_predicate("become~ <attack_target_words>|<is> attacked instead", lambda: (Redirect(SUBJECT),))
add_clause("<the_attack> (target~|hit~|go~ to|<is> redirected to) {cards:target}", lambda cards: (Redirect(cards),))

# One-off things that befall a card

for _words, _how in {
    "(<is>|get~) [also] <destroyed>|die~|blow~ up": DESTROY,
    "<is> sacrificed": SACRIFICE,
    "<is> discarded": DISCARD,
    "<is> (removed from the game|banished|exiled)|vanish~|disappear~": REMOVE,
}.items():
    table("predicate", {_words: (Move(SUBJECT, _how),)})
add_predicate(
    "(go~|come~|return~|(<is>|get~) (sent|returned|put|shuffled|placed)) [[right|straight] back] {destination}",
    lambda destination: send(SUBJECT, destination, back=True),
)
add_predicate("come~ [right|straight] back to life|come~ (right|straight) back", lambda: deploy(SUBJECT, back=True))
add_predicate("(return~|come~ back) {place}", lambda place: deploy(SUBJECT, place, back=True))
add_predicate("take~ {amount:damage_amount}", lambda amount: (Damage(SUBJECT, amount),))
add_clause(
    "{card:one} [also] <breaks> {shield_count}", lambda card, shield_count: (ByCard(card, shield_count),), cost=1
)

# Negating and preventing

spelling("negate", "negate~|cancel~|stop~|counter~|nullify~|block~")
fixed("negated", "(the|that|this|its|their) attack", "attack")
fixed("negated", "(the|that|this) [<class_word>] (effect|ability|activation)", "effect")
table("negated", {"it|that": "", "(the|that) (destruction|<damage>)": "event"})
add_action(
    "(<negate>|prevent~ @prevents|end~) {what:negated}", lambda what, prevents=False: (Negate(what, prevents=prevents),)
)
add_clause(
    "{what:negated} (<is> (negated|cancelled|canceled|stopped|prevented|wasted|blocked)|ends|fizzles|misses|fails|has no effect|does nothing|does not happen)",
    lambda what: (Negate(what),),
)
add_clause(
    "<it> (is not|does not) [<destroyed>|die]|(<it>|that <a_card>) (survives|stays (on the <field>|in play))",
    lambda: (Negate("event"),),
)
add_action("save~ (it|that <a_card>)", lambda: (Negate("event"),))
add_action(
    "prevent~ {amount:counted} [of] [that|the] (<damage>|<health>|it|them)|reduce~ (it|that|(that|the) <damage>) by {amount:counted}",
    lambda amount: (Prevent(amount),),
)


@rule(
    "action",
    "<negate> (a|an|one|1|target) [enemy|opposing|opponent 's] [direct @direct] attack [{other:attack_target}]",
)
def negate_an_attack(other: Subject | None = None, direct: bool = False) -> Effects:
    trigger = Occurrence(ev.ATTACK, A_CARD, EITHER if direct else other, OPPONENT)
    return (Negate("attack", When((trigger,))),)


@rule("action", "<negate> (a|an|one|1|target) [enemy|opposing|opponent 's] {effect_kind}")
def negate_an_effect(effect_kind: Happening) -> Effects:
    return (Negate("effect", When((replace(effect_kind.events[0], player=OPPONENT),))),)


refuse(
    "action",
    "<negate> (the|that|its) (play|summon|summoning|<unit_word>|<spell_word>)",
    "A played card is already on the field, so its play can't be negated. Destroy it, or return it to its owner's hand.",
)

# Chance, stages and the game

add_action(
    "(flip~|toss~) {count} coin~",
    lambda count: (Roll(2, count.number),) if isinstance(count, Fixed) and count.number <= 100 else None,
)


add_action(
    "(flip~|toss~) a coin until (you (get|flip)|it (lands|comes up) [on]) tails", lambda: (Roll(2, until_tails=True),)
)


@rule("action", "roll~ {count} [{sides:number} sided] (die|dice)", "roll~ [{count}|the] d {sides:number}")
def roll(count: Amount = ONE, sides: int = 6) -> Effects | None:
    return (
        (Roll(sides, count.number),) if isinstance(count, Fixed) and count.number <= 100 and 2 < sides <= 1000 else None
    )


spelling("this_ones", "the|this|your|their|<opponent> 's")
add_action("end~ <this_ones> ({stage}|stage)", lambda stage="": (EndStage(stage),))
add_clause("<this_ones> ({stage}|stage) [immediately] ends [immediately]", lambda stage="": (EndStage(stage),))
add_action(
    "(take~|get~|gain~) (an (additional|extra)|another|a second) {stage} [after this one]",
    lambda stage: (ExtraStage(stage),),
)
add_action(
    "(repeat [this|that]|do (it|that|this) again) {times}|do (it|that|this) again",
    lambda times=1: (Again(Fixed(times)),),
)
add_action("repeat [this|that]", lambda: (Again(ONE, open_ended=True),))
add_action("lose~ the (game|duel|match)", lambda: (LoseGame(ONE, ACTOR),))
add_clause("[you] [immediately] win [the (game|duel|match)]", lambda: (LoseGame(ONE, OPPONENT),))
add_clause("(<opponent>|they) win~ [the game]|you lose", lambda: (LoseGame(ONE, YOU),))
