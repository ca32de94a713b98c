"""Writing a game, and telling whether a file is an earlier save of it."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...engine.state import walk
from ...errors import LabError
from ...sheets.files import FilePath, NameTaken, check_overwrite, path_of, write_text
from ..history import Branch, Moment
from ..players import bot_name
from ..replays import meaning_of, steps_of
from ..setups import Setup, Shuffled
from ..stepping import BaseGame
from ..telling.narration import chain, worth_telling
from ..telling.tables import stage_ends
from ..user_phrases import OwnEffect
from .schema import FORMAT, LARGEST_FILE, LAYOUT, MOST_SETS, VERSION, SavedBranch, checked, read_json, recorded


def stages_of(game: BaseGame, line: list[Moment]) -> list[dict[str, Any]]:
    narrator, last = game.narrator(), line[-1].position
    found, since = [], None
    for e in stage_ends(last):
        assert e.position is not None
        events = [narrator.sentence(x, e.position) for x in worth_telling(chain(e, since))]
        found.append({"position": recorded(game.spec, e.position), "events": events})
        since = e
    events = [narrator.sentence(x, last) for x in worth_telling(chain(last.last_event, since))]
    return [*found, {"position": recorded(game.spec, last), "events": events, "finished": False}]


def beginning(setup: Setup) -> dict[str, Any]:
    """What makes two games the same one, their cards and moves aside."""
    document = {"game": setup.sets[0].game.name, "names": setup.names, "seed": setup.seed}
    document["rules"] = setup.settings.model_dump(mode="json")
    if isinstance(setup, Shuffled):
        return document | {"decks": setup.lists, "first": setup.first}
    return document | {"layout": {name: getattr(setup, name) for name in LAYOUT}}


def write_game(game: BaseGame, path: FilePath, overwrite: bool) -> Path:
    history = game.history
    sets = list(dict.fromkeys(cards for branch in history.branches.values() for cards in branch.setup.sets))
    if len(sets) > MOST_SETS:
        raise LabError(f"The branches have more than the limit of {MOST_SETS:,} versions of the cards. Delete some.")
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION, **beginning(game.setup)}
    document |= {"bots": [bot_name(bot) for bot in game.bots], "phrases": phrases_in(sets)}
    document["sets"] = [cards.records() for cards in sets]
    document["branches"] = {
        name: {
            "sets": [sets.index(cards) for cards in branch.setup.sets],
            "steps": steps_of(branch.moments),
            "stages": stages_of(game, branch.moments),
        }
        for name, branch in history.branches.items()
    }
    undone = history.branch.last - history.standing.recorded
    document |= {"branch": game.branch, "moment": game.moment, "undone": undone}
    return write_json(path, document, overwrite, lambda old: is_earlier_save(old, game))


def is_earlier_save(document: dict[str, Any], game: BaseGame) -> bool:
    """Whether the game began as the saved one did, and has had each of its branches with the same cards.

    Two games from one seed, or two that went different ways from one file, are thus not taken for each other.
    """
    saved = checked(document, "The file")
    theirs = saved.model_dump(mode="json") | {"rules": game.spec.settings.of(saved.rules).model_dump(mode="json")}
    if any(theirs[name] != value for name, value in as_saved(beginning(game.setup)).items()):
        return False
    sets = {cards for branch in game.history.known for cards in branch.setup.sets}
    records = {cards: as_saved(cards.records()) for cards in sets}

    def holds(branch: Branch, old: SavedBranch) -> bool:
        steps = steps_of(branch.moments[: len(old.steps) + 1])
        same_moves = as_saved(list(map(meaning_of, steps))) == list(map(meaning_of, old.steps))
        return same_moves and [records[cards] for cards in branch.setup.sets] == [saved.sets[at] for at in old.sets]

    return all(any(holds(branch, old) for branch in game.history.known) for old in saved.branches.values())


def phrases_in(sets: Iterable[CardSet]) -> list[str]:
    abilities = tuple(ability for cards in dict.fromkeys(sets) for card in cards for ability in card.printed.abilities)
    return sorted({node.phrase.pattern for node in walk(abilities) if isinstance(node, OwnEffect)})


def write_json(
    path: FilePath, document: dict[str, Any], overwrite: bool, may_replace: Callable[[dict[str, Any]], bool]
) -> Path:
    file = path_of(path)
    text = json.dumps(document, separators=(",", ":"), default=plain_value) + "\n"
    if len(text) > LARGEST_FILE:
        raise LabError(f"The game and its branches come to more than the limit of {LARGEST_FILE // 1_000_000} MB.")
    check_overwrite(overwrite)
    if not overwrite and os.path.isfile(file) and os.path.getsize(file):
        try:
            replaceable = may_replace(read_json(file))
        except LabError:
            raise NameTaken(file, "exists, and is not a saved game that can be read") from None
        if not replaceable:
            raise NameTaken(file, "holds another game, or moves that this one does not have")
    return write_text(file, text)


def as_saved(value: Any) -> Any:
    return json.loads(json.dumps(value, default=plain_value))


def plain_value(value: Any) -> Any:
    return value.name if isinstance(value, Card) else value.tolist() if hasattr(value, "tolist") else str(value)
