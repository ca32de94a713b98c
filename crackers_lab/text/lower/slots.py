"""The last pass over an ability: keep only the results that are referred to, and find its targets."""

from dataclasses import replace
from typing import Any

from ...engine import event_kinds as ev, terms as t
from ...engine.continuous import GRANT
from ...engine.effects.base import BasicEffect, pool_of
from ...engine.effects.compound import ForEach, Keep
from ...engine.effects.looking import Select
from ...engine.effects.moving import Move, SetUnder
from ...engine.effects.naming import AsDeclared, Declare
from ...engine.flow.choices import Pick, Together
from ...engine.queries.amounts import Result
from ...engine.queries.conditions import Did
from ...engine.queries.qualities import Extreme, HasMarker, StatIs, Trait, Unpicked
from ...engine.queries.selectors import YOU, Cards, KeptPlayer, Ref, Several, Who
from ...engine.state import Ability, Change, Effect, Node, Printed, Sentence, field_names, with_children
from ..refusals import Mismatch


def own_nodes(tree: Any) -> list[Any]:
    """Every node but those of tokens and granted abilities, which number their own slots."""
    if isinstance(tree, tuple):
        return [node for item in tree for node in own_nodes(item)]
    if not isinstance(tree, Node) or is_foreign(tree):
        return []
    return [tree, *(node for name in field_names(tree) for node in own_nodes(getattr(tree, name)))]


def is_foreign(node: Node) -> bool:
    return isinstance(node, Printed) or (isinstance(node, Change) and node.kind is GRANT)


def tidy(ability: Ability) -> Ability:
    nodes = own_nodes(ability)
    referred = {node.slot for node in nodes if isinstance(node, Ref | Result | KeptPlayer | AsDeclared)}
    for node in nodes:
        if isinstance(node, Keep) and isinstance(node.effect, Select):
            slots = {node.slot} | {pick.slot for pick in own_nodes(node) if isinstance(pick, Pick)}
            rest = any(isinstance(other, Unpicked) for other in nodes if other not in own_nodes(node))
            if not slots & referred and not rest:
                raise Mismatch("A card is chosen, but nothing is done with it.")
        if isinstance(node, Keep) and isinstance(node.effect, Declare) and node.slot not in referred:
            raise Mismatch("Something is named, but nothing turns on it.")
    referred |= {slot for node in nodes if isinstance(node, Did) for way in node.ways for slot in way}
    kept = sorted(referred | {node.slot for node in nodes if isinstance(node, Pick | ForEach)})
    numbers = {slot: at for at, slot in enumerate(kept)}

    def renumber(tree: Any) -> Any:
        if isinstance(tree, tuple):
            return tuple(renumber(item) for item in tree)
        if not isinstance(tree, Node) or is_foreign(tree):
            return tree
        if isinstance(tree, Keep) and tree.slot not in referred:
            return renumber(tree.effect)
        node = with_children(tree, renumber)
        if isinstance(node, Did):
            return Did(tuple(tuple(numbers[slot] for slot in way) for way in node.ways))
        if isinstance(node, Keep | Pick | Ref | Result | Unpicked | ForEach | KeptPlayer | AsDeclared):
            return replace(node, slot=numbers.get(node.slot, -1))
        return node

    tidied: Ability = renumber(ability)
    return replace(tidied, targets=targets(tidied))


def bare(effect: Effect) -> Effect:
    return effect.effect if isinstance(effect, Keep) else effect


def targets(ability: Ability) -> tuple[tuple[int, int], ...]:
    """B10: a target is a card on the field or in a Dump that the user picks, or a player.

    It is picked before the effect can be answered, unless an earlier step could change what there is to pick from.
    """
    found = []
    paid = {node.slot for node in own_nodes(ability.costs) if isinstance(node, Pick | Keep)}
    changed: set[int] = set()
    restated = False
    for number, sentence in enumerate(ability.do):
        for at, step in enumerate(sentence.steps if isinstance(sentence, Sentence) else (sentence,)):
            effect = bare(step)
            picks = picks_of(effect)
            zones = {zone for pick in picks for zone in zones_picked_from(pick)}
            nodes = own_nodes(tuple(picks))
            if picks and all(pick.chooser == YOU and not pick.random for pick in picks) and zones <= {t.FIELD, t.DUMP}:
                unknown = any(
                    isinstance(node, Ref | Result | KeptPlayer | AsDeclared) and node.slot not in paid for node in nodes
                )
                reads_stats = any(isinstance(node, StatIs | Extreme | Trait | HasMarker) for node in nodes)
                if not zones & changed and not unknown and not (restated and reads_stats):
                    found.append((number, at))
            restated |= isinstance(effect, BasicEffect) and effect.profile().emits & (ev.CHANGE | ev.MARK) != 0
            changed |= zones_changed(effect, bool(picks))
    return tuple(found)


def picks_of(effect: Effect) -> list[Pick]:
    cards = getattr(effect, "cards", None)
    return [part for part in (cards.parts if isinstance(cards, Together) else (cards,)) if isinstance(part, Pick)]


def zones_picked_from(pick: Pick) -> list[int]:
    """A player counts as on the field."""
    parts = pick.pool.parts if isinstance(pick.pool, Several) else (pick.pool,)
    return [
        part.zone if isinstance(part, Cards) else t.FIELD if isinstance(part, Who) else t.ANYWHERE for part in parts
    ]


def zones_changed(effect: Effect, picked: bool) -> set[int]:
    """Of the field and the Dump. What changes the field may fill the Dump too."""
    if not isinstance(effect, BasicEffect) or t.FIELD in effect.profile().touches:
        return {t.FIELD, t.DUMP}
    if isinstance(effect, SetUnder):
        return {t.FIELD, t.DUMP}
    if isinstance(effect, Move):
        pool = pool_of(effect.cards)
        return {t.DUMP, pool.zone} if picked and pool else {t.DUMP}
    return set(effect.profile().touches)
