"""Opening a saved game, by playing its moves again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ...cards.card_set import CardSet
from ...errors import LabError
from ...games.spec import GameSpec
from ...sheets.files import FilePath, path_of
from ..game import Game
from ..history import History
from ..migrations import with_assumed_keywords
from ..players import BOTS
from ..replays import Sets, take
from ..setups import LaidOut, Setup, Shuffled, check_keys
from ..telling.tables import stage_ends
from .archives import ArchivedGame
from .saving import phrases_in, write_json
from .schema import LAYOUT, SavedGame, SavedState, checked, read_json, recorded


def read_game(path: FilePath, game_named: Callable[[Any], GameSpec]) -> Game:
    document = read_json(path)
    saved = checked(document, path_of(path).name)
    spec = game_named(saved.game)
    as_played = saved.rules.get("unread", "refuse") == "refuse"  # otherwise idle text was unread, and stays so
    sets = [CardSet.of(spec, records, as_played) for records in saved.sets]
    if saved.version == 1:
        sets = [with_assumed_keywords(cards, as_played) for cards in sets]
    by_branch = {name: (sets[branch.sets[0]], sets[branch.sets[1]]) for name, branch in saved.branches.items()}

    def write(to: FilePath, overwrite: bool) -> Path:
        return write_json(to, document, overwrite, lambda old: old == document)

    try:
        return replayed(saved, spec, by_branch)
    except LabError as error:
        missing = sorted(set(saved.phrases) - set(phrases_in(sets)))
        advice = "".join(f'It uses the phrase "{x}": add that with cl.phrase, then load it again. ' for x in missing)
        return ArchivedGame.of(saved, spec, by_branch, f"{advice}{error}", write)


def setup_of(saved: SavedGame, spec: GameSpec, sets: Sets) -> Setup:
    common = (sets, spec.settings.of(saved.rules), saved.seed, saved.names)
    if saved.decks is not None:
        return Shuffled(*common, (tuple(saved.decks[0]), tuple(saved.decks[1])), saved.first, legal=False)
    check_keys(saved.layout, list(LAYOUT), "The saved layout")
    return replace(LaidOut(*common), **(saved.layout or {}))


def replayed(saved: SavedGame, spec: GameSpec, sets: Mapping[str, Sets]) -> Game:
    """Raises LabError, saying where, unless every branch comes out as it was saved."""
    setups = {pair: setup_of(saved, spec, pair) for pair in dict.fromkeys(sets.values())}
    branches = {}
    for name, branch in saved.branches.items():
        game = Game.from_setup(setups[sets[name]], [bot if bot in BOTS else "rule" for bot in saved.bots])
        for at, step in enumerate(branch.steps, 1):
            reason = take(game, step)
            if reason:
                raise LabError(f'In branch "{name}", step {at}, "{step.get("text")}", can no longer be made: {reason}')
        branches[name] = game.history.branch
        last = game.history.now.position
        positions = [*(e.position for e in stage_ends(last) if e.position), last]
        now = [SavedState.model_validate(recorded(spec, p)) for p in positions]
        for old, new in zip_longest((stage.position for stage in branch.stages), now):
            if old != new:
                where = old or new
                raise LabError(f'Branch "{name}" now comes out differently in turn {where.turn}, {where.stage}.')
    game.history = History(branches, saved.branch)
    steps = game.history.branch.last
    at = min(saved.moment, steps)
    game.history.resume(at, max(at, steps - saved.undone))
    return game
