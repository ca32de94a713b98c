"""A game's rules under some switches, with its house rules read in the words of the sets that are played."""

from collections.abc import Iterable

from ..engine.state import Ability, Printed, Rules
from ..errors import CardTextError, LabError
from ..games.settings import Settings
from ..games.spec import GameSpec
from ..text.house import read_house_rule
from ..text.lexicon import Vocabulary
from ..text.lines import split_heading
from ..text.mending.search import mended
from . import checks
from .mending import how_far


def rules_for(game: GameSpec, settings: Settings, vocabularies: Iterable[Vocabulary]) -> Rules:
    """Raises LabError for a house rule that cannot be read."""
    known = list(dict.fromkeys(vocabularies)) or [Vocabulary(game.words)]
    house = (
        Printed(f"House rule {number}", abilities=shared_reading(game, text, known))
        for number, text in enumerate(settings.house, 1)
    )
    return game.rules(settings, tuple(house))


def read(game: GameSpec, text: str, vocabulary: Vocabulary) -> tuple[Ability, ...]:
    abilities = read_house_rule(text, vocabulary.knowing(text, ""))
    for ability in abilities:
        for reason in checks.missing_mechanics(game, ability):
            raise CardTextError(reason, text, 0, len(text))
    return abilities


def shared_reading(game: GameSpec, text: str, vocabularies: list[Vocabulary]) -> tuple[Ability, ...]:
    """A rule may use the words of either player's set, but must not mean one thing in each."""
    readings, errors = set(), []
    for vocabulary in vocabularies:
        try:
            readings.add(read(game, text, vocabulary))
        except CardTextError as error:
            errors.append(error)
    if len(readings) > 1:
        raise LabError(f'The house rule "{text}" uses a keyword or token that the two sets define differently.')
    if not readings:
        raise LabError(
            f"A house rule cannot be read. {errors[0]}\n{advice(game, text, errors[0], vocabularies[0])}".strip()
        )
    return readings.pop()


def advice(game: GameSpec, text: str, error: CardTextError, vocabulary: Vocabulary) -> str:
    def faults(changed: str) -> list[CardTextError]:
        try:
            read(game, changed, vocabulary)
        except CardTextError as fault:
            return [fault]
        return []

    suggestion = mended(text, faults, 0, vocabulary, "")
    if suggestion and not split_heading(suggestion, game.words)[0]:
        return f"Did you mean: {suggestion}"
    switches = ", ".join(name for name in game.settings.model_fields if name not in ("house", "unread"))
    return f"{how_far(error, 0, vocabulary, '')} Some rules have a switch instead: {switches}.".strip()
