"""Carrying out, at a player's word, text that the engine could not read."""

from dataclasses import replace
from functools import lru_cache

from ..cards import checks
from ..engine import event_kinds as ev, terms as t
from ..engine.flow import resolution, runner
from ..engine.state import Ability, Frame, Position, Printed
from ..errors import CardTextError, IllegalAction
from ..games.spec import GameSpec
from ..text.lexicon import Vocabulary
from ..text.line_reader import FRAGMENT
from ..text.lower.slots import tidy
from ..text.reader import read_plain

# N is for the player to fill in. Those that a game cannot read are not offered in it.
PLAIN_ACTIONS = (
    "Draw N cards.",
    "Your opponent draws N cards.",
    "Discard N cards.",
    "Your opponent discards N cards.",
    "Send the top N cards of your {deck} to the {dump}.",
    "Search your {deck} for a card and add it to your hand.",
    "Return a card from your {dump} to your hand.",
    "Return a {unit} to its owner's hand.",
    "Put a {unit} from your hand onto the field.",
    "Put a {unit} from your {dump} onto the field.",
    "Remove a {unit} from the game.",
    "Take control of an enemy {unit}.",
    "Play this card for free.",
    "Destroy a {unit}.",
    "Deal N damage to any target.",
    "A {unit} gets +N {offense} this turn.",
    "A {unit} gets +N {defense} this turn.",
    "A {unit} gets +N {offense} permanently.",
    "A {unit} gets +N {defense} permanently.",
    "A {unit} gets -N {offense} this turn.",
    "A {unit} gets -N {defense} this turn.",
    "A {unit} can attack again this turn.",
    "Put N Charge counters on a {unit}.",
    "Gain N {energy}.",
    "Lose N {energy}.",
    "Your opponent loses N {health}.",
    "You lose N {health}.",
    "You {heal} N {health}.",
    "Create a Helper token ({offense} 1, {defense} N).",
    "You win the game.",
)


def read_action(game: GameSpec, text: str, vocabulary: Vocabulary) -> Ability:
    """Raises CardTextError unless the text is something to do now."""
    (ability,) = read_plain(" ".join(text.split()), FRAGMENT, vocabulary.knowing(text, ""), "", True)
    for reason in checks.missing_mechanics(game, ability):
        raise CardTextError(reason)
    return replace(tidy(ability), text=f"By hand: {ability.text}")


@lru_cache
def plain_actions(game: GameSpec) -> list[str]:
    words, usable = game.words, []
    names = {"unit": words.unit, "deck": words.deck, "dump": words.dump, "offense": words.stats[t.OFFENSE]}
    names |= {"defense": words.stats[t.DEFENSE], "energy": words.energy[1], "health": words.health[1]}
    for text in (action.format(heal=words.heal_verb, **names) for action in PLAIN_ACTIONS):
        try:
            read_action(game, text.replace("N", "2"), Vocabulary(words))
        except CardTextError:
            continue
        usable.append(text)
    return usable


def resolved(before: Position, card: int, ability: Ability) -> Position:
    """The position with the action begun as an effect of the card, so that it sets off other cards as one would."""
    face = before.face[card]
    if not face.printed.unread:
        raise IllegalAction(f"All of {face.name}'s text is run for you. To change the table freely, use the sandbox.")
    p = before.copy()
    ability = replace(ability, means=ev.BY_SPELL if face.is_spell else ev.BY_ACTION)
    p.table.face_of(Printed("", abilities=(ability,)))  # so that the table looks out for what it needs
    p.retune()
    use = Frame(card, p.seat(card), ability.means)
    use.ability = ability
    p.call(use)
    resolution.begin(p, use, ability)
    runner.reconsider(p)
    return p
