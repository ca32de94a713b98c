"""What a card's text is worth before there is a position to judge it in."""

from typing import Final

from ..engine import continuous, event_kinds as ev, terms as t
from ..engine.effects.base import POINT, BasicEffect, CardEffect, PlayerEffect, profile_of
from ..engine.effects.combat import Damage
from ..engine.effects.compound import ForEach, If, Keep, Later, May, Modes, Repeat
from ..engine.effects.copying import ON_FIELD, Create
from ..engine.effects.course import ExtraStage
from ..engine.effects.lasting import Apply
from ..engine.effects.moving import TO_HAND, Move
from ..engine.effects.players import Hurt
from ..engine.flow.choices import Pick, Top
from ..engine.queries.amounts import Scaled
from ..engine.queries.durations import FOR_GOOD
from ..engine.queries.selectors import BOTH_PLAYERS, EITHER, OPPONENT, THIS, YOU, Cards, Several, Who
from ..engine.state import Ability, Amount, Change, Effect, Face, Fixed, Node, Printed, Sentence, Subject, walk
from .tactics import Tactics, bounded

KEYWORD: Final = 22
CLEARS: Final = ev.DEPARTURES | ev.DAMAGE | ev.CONTROL  # can get a defender out of the way
DECISIVE: Final = ev.LOSE_GAME | ev.ATTACK | ev.CONTROL


def typical(amount: Amount | None) -> int:
    if isinstance(amount, Fixed):
        return amount.number
    if isinstance(amount, Scaled):
        return amount.times * (2 if amount.per == 1 else 1)
    return 2


def change_worth(tactics: Tactics, change: Change, size: int) -> int:
    """To a middling card or player."""
    kind = change.kind
    if kind is continuous.ADD_OFFENSE:
        return (tactics.body(1 + bounded(abs(size)), 1) - tactics.body(1, 1)) * (1 if size > 0 else -1)
    if kind is continuous.ADD_DEFENSE:
        return (tactics.body(1, 1 + bounded(abs(size))) - tactics.body(1, 1)) * (1 if size > 0 else -1)
    if kind is continuous.ADD_COST:
        return -POINT * max(-4, min(size, 4))
    if change.word == continuous.OUTRIGHT:
        return -kind.worth * max(4 - size, 1)
    if kind.sets and not size:
        return -2 * kind.worth
    if kind is continuous.TRAIT and change.part_of and change.word == change.part_of[-1].name:
        return 0  # the name of a set's own keyword, whose worth is that of the changes beside it
    if change.ability is not None:  # a gift can be a curse
        return min(kind.worth, ability_worth(tactics, change.ability))
    return kind.worth * (max(-4, min(size, 4)) if kind.per_point else 1)


def side_of(subject: Subject) -> int:
    """1 if the subject is yours, -1 if the opponent's, 0 if either's."""
    if isinstance(subject, Pick):
        return side_of(subject.pool)
    if isinstance(subject, Several):
        return max(-1, min(1, sum([side_of(part) for part in subject.parts])))
    if isinstance(subject, Cards | Top):
        return side_of(subject.whose)
    return 1 if subject == YOU or subject == THIS else -1 if subject == OPPONENT else 0


def spread(subject: Subject, each: int) -> int:
    """The worth to you of something that is worth `each` to the cards that it reaches."""
    side = side_of(subject)
    if isinstance(subject, Cards):
        return each * side * (1 if subject.tests else 2) if side else abs(each) // 3
    count = min(typical(subject.count), 3) if isinstance(subject, Pick) else 1
    return each * count * side if side else 0 if subject == EITHER else abs(each) * count


def effects_worth(tactics: Tactics, effects: tuple[Effect, ...]) -> int:
    return sum([effect_worth(tactics, effect) for effect in effects])


def effect_worth(tactics: Tactics, effect: Effect) -> int:
    if isinstance(effect, Keep):
        return effect_worth(tactics, effect.effect)
    if isinstance(effect, Sentence):
        return effects_worth(tactics, effect.steps)
    if isinstance(effect, If):
        return (effects_worth(tactics, effect.then) + effects_worth(tactics, effect.otherwise)) // 2
    if isinstance(effect, May):
        return max(0, effects_worth(tactics, effect.do))
    if isinstance(effect, Modes):
        worths = [effects_worth(tactics, mode) for mode in effect.modes]
        return max(worths) if effect.who == YOU else min(worths)
    if isinstance(effect, Repeat):
        return min(typical(effect.times), 4) * effects_worth(tactics, effect.do)
    if isinstance(effect, ForEach):
        if effect.among == BOTH_PLAYERS:
            return effects_worth(tactics, effect.for_player(YOU) + effect.for_player(OPPONENT))
        return 2 * effects_worth(tactics, effect.do)
    if isinstance(effect, Later):
        later = effect.change.ability
        return 0 if later is None else effects_worth(tactics, later.do) * 2 // 3
    if effect.stand_in():
        return effects_worth(tactics, effect.stand_in())
    if isinstance(effect, Create):
        each = printed_worth(tactics, effect.token) if effect.place == ON_FIELD else effect.profile().worth
        return spread(effect.who, each * min(typical(effect.count), 3))
    if isinstance(effect, Apply):
        each = sum([change_worth(tactics, change, typical(change.amount)) for change in effect.changes])
        return spread(effect.cards, each if effect.duration.span == FOR_GOOD else each // 2)
    profile = profile_of(effect)
    each = profile.helps * profile.worth
    if profile.helps == t.DEPENDS:
        return profile.worth
    if isinstance(effect, PlayerEffect):
        return spread(effect.who, each * min(typical(effect.amount), 5 if profile.touches else 20))
    if isinstance(effect, Damage):
        return spread(
            effect.cards, min(typical(effect.amount), 8) * (-POINT if isinstance(effect.cards, Who) else each)
        )
    if isinstance(effect, Move) and effect.takes_off_field() and effect.how != TO_HAND and side_of(effect.cards) > 0:
        each //= 2  # it is one that you can spare
    return spread(effect.cards, each) if isinstance(effect, CardEffect) else each


def ability_worth(tactics: Tactics, ability: Ability) -> int:
    """Over a card's stay on the field."""
    if ability.statics:
        worth = 0
        for static in ability.statics:
            each = spread(static.subject, change_worth(tactics, static.change, typical(static.change.amount)))
            worth += each if static.condition is None else each // 2
        return worth
    if not ability.do:
        return KEYWORD if ability.keyword else 0
    worth = effects_worth(tactics, ability.do) + effects_worth(tactics, ability.costs)
    if ability.optional or ability.by_choice():
        worth = max(worth, 10)
    if ability.condition is not None:
        worth = worth * 2 // 3
    if ability.is_arrival() or ability.means == ev.BY_SPELL:
        return worth
    if ability.follows_card():
        return worth // 2
    return worth * 3 // 2 if ability.by_choice() or ability.on and ability.on[0].kinds & ev.MOMENTS else worth


def printed_worth(tactics: Tactics, printed: Printed) -> int:
    """A whole card, played."""
    text = sum([ability_worth(tactics, a) for a in printed.abilities if a.zone == t.FIELD])
    return (
        text if t.SPELL in printed.traits else text + tactics.body(printed.stats[t.OFFENSE], printed.stats[t.DEFENSE])
    )


def changes_own_stats(ability: Ability) -> bool:
    return len(ability.statics) > 0 and ability.statics[0].subject == THIS and ability.statics[0].change.kind.stat >= 0


def rate(tactics: Tactics, face: Face) -> None:
    """Note on the face what its text adds while it stays on the field, and how far it could stretch a winning turn."""
    lasting = [a for a in face.abilities if a.zone == t.FIELD and not a.is_arrival() and a.means != ev.BY_SPELL]
    lasting = [a for a in lasting if not a.follows_card() and not changes_own_stats(a)]  # those show in its stats
    face.rating = max(0, min(250, sum([ability_worth(tactics, a) for a in lasting])))
    face.reach = face.removals = 0
    for ability in face.abilities:
        if not ability.means & (ev.BY_COUNTER | ev.BY_SUMMON):
            for node in walk((*ability.do, *ability.statics)):
                face.reach += bounded(reach_of(node, face))
                clears = (
                    isinstance(node, CardEffect) and node.profile().emits & CLEARS != 0 and side_of(node.cards) <= 0
                )
                face.removals += int(clears or (isinstance(node, Change) and node.kind is continuous.DIRECT))


def reach_of(node: Node, face: Face) -> int:
    if isinstance(node, Hurt):
        return 0 if node.who == YOU else typical(node.amount)
    if isinstance(node, Damage):
        pool = node.cards.pool if isinstance(node.cards, Pick) else node.cards
        return 0 if isinstance(pool, Cards) else typical(node.amount) * (1 if isinstance(node.amount, Fixed) else 3)
    if isinstance(node, Change) and node.kind is continuous.ADD_OFFENSE:
        return max(0, typical(node.amount)) * 3
    if isinstance(node, Change) and node.kind in (continuous.HASTE, continuous.EXTRA_ATTACKS):
        return max(face.offense, 2) + 1
    decisive = isinstance(node, BasicEffect) and node.profile().emits & DECISIVE != 0
    return 8 if decisive or isinstance(node, ExtraStage) else 0
