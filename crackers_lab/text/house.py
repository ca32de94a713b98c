"""House rules: card text that each player holds with no card."""

import re
from dataclasses import replace
from typing import Any

from ..engine import continuous, event_kinds as ev, terms as t
from ..engine.effects.course import ExtraStage
from ..engine.effects.looking import Look
from ..engine.effects.stealing import Steal
from ..engine.queries import amounts, durations, selectors
from ..engine.queries.conditions import AllOf, During, WentFirst
from ..engine.queries.qualities import OtherThan
from ..engine.queries.selectors import BOTH_PLAYERS, EITHER, THIS, YOU, Player, Role
from ..engine.state import Ability, Change, Condition, Node, Pattern, Printed, Static, field_names, rewrite
from ..errors import CardTextError
from .lexer import singular
from .lexicon import Vocabulary
from .reader import read_effect

SIDES = (t.YOU, t.OPPONENT)
SEATED = re.compile(
    r"(?:the )?(?P<who>(?:first|second|starting) player"
    r"|player (?:1|2|one|two|(?:going|who goes|who went) (?:first|second))) "
    r"(?P<verb>[\w'’]+) (?P<rest>.+)",
    re.IGNORECASE,
)
OWN_TURN = During(t.YOU)
NEXT_TURNS = (
    durations.UNTIL_NEXT_TURN,
    durations.THROUGH_NEXT_TURN,
    durations.DURING_NEXT_TURN,
    durations.THROUGH_COMING_TURN,
)


def read_house_rule(text: str, vocabulary: Vocabulary) -> tuple[Ability, ...]:
    """It is a rule and no effect, so nothing that is said of effects applies to it."""
    abilities = read_effect(as_yours(text), vocabulary, nested=True)
    for ability in abilities:
        if ability.means & (ev.BY_HAND | ev.BY_COUNTER) or ability.zone != t.FIELD:
            raise CardTextError(
                "A house rule is always in force, so it has no Hand or Counter class.", text, 0, len(text)
            )
        if ability.keywords() or THIS in parts_of(ability):
            reason = 'A house rule is on no card, so say whom or what it is about: "you ...", "your cards have ...".'
            raise CardTextError(reason, text, 0, len(text))
    own = (replace(x, statics=tuple(map(for_holder, x.statics)), text=text) for x in abilities)
    return tuple(as_rule(x if takes_sides(x) else on_own_turn(x)) for x in own)


def as_yours(text: str) -> str:
    """ "The second player draws ..." as "If you went second, you draw ...", since each player holds the rule."""
    match = SEATED.fullmatch(text)
    if not match or re.search(r"(?i)\b(?:you|your|player)\b|\. ", match["rest"]):
        return text
    place = "second" if re.search("second|2|two", match["who"]) else "first"
    verb = {"has": "have", "is": "are", "does": "do", "doesn't": "don't"}.get(match["verb"], singular(match["verb"]))
    rest = re.sub(r"\bthey\b", "you", re.sub(r"\btheir\b", "your", match["rest"]))
    return f"If you went {place}, you {verb} {rest}"


def for_holder(static: Static) -> Static:
    """A rule about every player is, as one player's, about that player: "Titans cost 1 less while you have none"."""
    return replace(static, subject=YOU) if static.subject == EITHER else static


def parts_of(tree: Any) -> list[Node]:
    """The nodes that speak from the point of view of the rule's holder."""
    if isinstance(tree, tuple):
        return [node for item in tree for node in parts_of(item)]
    if not isinstance(tree, Node) or isinstance(tree, Printed) or tree in (BOTH_PLAYERS, OtherThan(THIS)):
        return []
    if isinstance(tree, Change) and (tree.given or tree.part_of or tree.kind is continuous.GRANT):
        return []  # it is the text of the card that is given it
    names = (name for name in field_names(tree) if name not in ("chooser", "source"))
    return [tree, *(node for name in names for node in parts_of(getattr(tree, name)))]


def takes_sides(ability: Ability) -> bool:
    """Whether it means one thing as one player's, and another as the other's."""
    return ability.optional or ability.by_choice() or any(map(is_one_sided, parts_of(ability)))


def is_one_sided(node: Node) -> bool:
    if isinstance(node, Player | During | WentFirst):
        return node.side in SIDES
    if isinstance(node, Pattern):
        return node.player in SIDES or node.by in SIDES
    if isinstance(node, durations.Duration):
        return node.span in NEXT_TURNS and node.side in SIDES
    if isinstance(node, amounts.Happened):
        return node.period not in (amounts.THIS_TURN, amounts.LAST_TURN, amounts.THIS_GAME)
    if isinstance(node, Role):
        return node.role in (selectors.OWN_FIGHTER, selectors.ENEMY_FIGHTER)
    return isinstance(node, ExtraStage | Steal) or (isinstance(node, Look) and not node.reveal)


def on_own_turn(ability: Ability) -> Ability:
    """ "All Crackers get +500 Power" must not count twice for having two holders, so only the turn player's counts."""

    def narrowed(condition: Condition | None) -> Condition:
        return OWN_TURN if condition is None else AllOf((OWN_TURN, condition))

    if ability.statics:
        return replace(ability, statics=tuple(replace(x, condition=narrowed(x.condition)) for x in ability.statics))
    if ability.on:
        return replace(ability, on=tuple(replace(x, during=narrowed(x.during)) for x in ability.on))
    return replace(ability, condition=narrowed(ability.condition))


def as_rule(ability: Ability) -> Ability:
    def delayed(node: Any) -> Any:
        return replace(node, means=ev.BY_RULE) if isinstance(node, Ability) and node.delayed else node

    return replace(rewrite(ability, delayed), means=ev.BY_RULE, zone=t.LIMBO)
