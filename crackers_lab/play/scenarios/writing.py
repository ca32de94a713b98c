"""Writing a stretch of a game as a scenario, with what happened as its expected result."""

import io
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

lazy from ruamel.yaml import YAML

from ...cards.card_set import CardSet
from ...cards.keyword_rows import record_of
from ...engine import terms as t
from ...engine.flow.turns import Act
from ...engine.state import Position, stats
from ...errors import LabError
from ...games.settings import Settings
from ...games.spec import GameSpec
from ..actions import Action
from ..history import Moment
from ..setups import rules_of
from ..views import label
from . import running
lazy from ..stepping import BaseGame

SIDES = running.SIDES


def side_of(game: GameSpec, p: Position, seat: int, whole: bool) -> dict[str, Any]:
    health, energy, dump = game.keys
    zones = {"hand": t.HAND, "field": t.FIELD, dump: t.DUMP, "removed": t.REMOVED}
    side: dict[str, Any] = {health: p.health[seat], energy: p.energy[seat]}
    side |= {name: [p.face[card].name for card in p.pile(zone, seat)] for name, zone in zones.items()}
    deck = [p.face[card].name for card in p.pile(t.DECK, seat)[::-1]]
    side["deck"] = deck if whole else len(deck)
    return {name: value for name, value in side.items() if value != [] or (not whole and name != "removed")}


def expectation(game: GameSpec, p: Position, you: int) -> dict[str, Any]:
    expected: dict[str, Any] = {SIDES[seat != you]: side_of(game, p, seat, False) for seat in (you, 1 - you)}
    field = [card for seat in (0, 1) for card in p.pile(t.FIELD, seat)]
    if field:
        expected["stats"] = {
            label(p, c): {game.stat_columns[x]: stats.stat(p, c, x) for x in (t.OFFENSE, t.DEFENSE)} for c in field
        }
    winner = None if p.winner == t.NOBODY else SIDES[p.winner != you]
    return expected | {"turn": p.turn, "stage": p.stage, "winner": winner, "ending": p.ending or None}


def step_of(action: Action, you: int) -> Any:
    """An answer to a choice of cards is written one card at a time, as `pick`."""
    if action.kind in ("end", "decline", "done"):
        return action.kind
    if action.kind in ("yes", "no", "mode"):
        return {"choose": action.card or action.number or action.kind == "yes"}
    if action.kind == "attack":
        return {"attack": [action.card, action.target]}
    if action.kind == "choose":
        flipped = action.player != you and action.card in SIDES
        name = SIDES[1 - SIDES.index(str(action.card))] if flipped else action.card
        return {"pick": [name, action.twin + 1] if action.twin else name}
    return {action.kind: [action.card, action.number] if action.number > 1 else action.card}


def stretch(game: BaseGame, line: Sequence[Moment], start: int, name: str) -> dict[str, Any] | None:
    """The scenario that starts from a laid-out copy of a moment, if that can be laid out at all."""
    spec, p = game.spec, line[start].position
    steps = [moment.step for moment in line[start + 1 :]]
    acting = isinstance(p.question, Act) and p.stage in spec.words.acting_stages and not p.ending
    if not acting or not all(isinstance(step, Action) for step in steps):
        return None
    you = p.player
    scenario = {"name": name, "turn": p.turn, "stage": p.stage, **spec.shared_counts(p)}
    scenario |= {"rules": game.setup.settings.changed()} if game.setup.settings.changed() else {}
    scenario |= {SIDES[seat != you]: side_of(spec, p, seat, True) for seat in (you, 1 - you)}
    scenario["streams"] = [p.streams[you], p.streams[1 - you], p.streams[2]]
    ages = sorted((p.entered[card], SIDES[seat != you]) for seat in (0, 1) for card in p.pile(t.FIELD, seat))
    scenario["arrivals"] = [side for _, side in ages]
    moves = [step_of(step, you) for step in steps if isinstance(step, Action)]
    return scenario | {"steps": [*moves, {"expect": expectation(spec, line[-1].position, you)}]}


def scenario_text(game: BaseGame, start: int, name: str, card_set: str | None) -> str:
    """A layout holds no bonuses, spent attacks or the like. So it starts from the latest moment, up to `start`,
    from which the moves are seen to come out the same; failing that it is refused."""
    line = game.history.line[: game.moment + 1]
    if game.prompt:
        raise LabError("A scenario cannot end on an open question. Answer it, or step back, first.")
    sets = game.setup.sets
    rows = {card.name: card for cards in reversed(sets) for card in cards}
    for seat, cards in enumerate(sets):
        p = line[-1].position
        if any(
            face.name in cards and rows[face.name].printed != cards[face.name].printed
            for face, owner in zip(p.face, p.owner, strict=True)
            if owner == seat
        ):
            raise LabError("The two decks have different cards of one name, which one scenario cannot hold.")
    cards = sets[0] if sets[0] is sets[1] else CardSet.of_cards(game.spec, list(rows.values()))
    earliest = next((at for at in range(len(line)) if stretch(game, line, at, name)), None)
    if earliest is None:
        stages = " or ".join(game.spec.words.stages[stage] for stage in game.spec.words.acting_stages)
        raise LabError(f"A scenario starts inside a {stages}, after any sandbox edits. Play on to one first.")
    for at in range(max(start, earliest), earliest - 1, -1):
        scenario = stretch(game, line, at, name)
        if scenario and running.run(scenario, cards, 1).passed:
            break
    else:
        raise LabError(
            "These moves cannot be written as a scenario: they depend on something that a laid-out position cannot "
            "hold, such as a set stat, a card placed by hand or a bonus from before a sandbox edit. "
            "Keep the whole game with game.save."
        )
    for optional in ("streams", "arrivals"):
        shorter = {key: value for key, value in scenario.items() if key != optional}
        scenario = shorter if running.run(shorter, cards, 1).passed else scenario
    document: dict[str, Any] = {"version": 1, "game": game.spec.name}
    if card_set:
        document["card_set"] = card_set
        source = cards.source
        if source and source.path.name == PurePosixPath(card_set).name:
            document |= {"sheet": source.tab} if source.sheet is not None else {}
            document |= {"columns": dict(source.columns)} if source.columns else {}
    else:
        document["cards"] = needed_rows(cards, {face.name for face in line[-1].position.face}, game.setup.settings)
    yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output, yaml.width = False, 10_000  # type: ignore[assignment]
    yaml.dump(document | {"scenarios": [scenario]}, stream)
    return stream.getvalue()


def needed_rows(cards: CardSet, names: set[str], settings: Settings) -> list[dict[str, Any]]:
    """With their keywords. An empty stat is written out, or it would get a scenario's default."""
    numbers, needed = cards.game.stat_columns, cards.closure(names)
    try:
        if rules_of([CardSet.of_cards(cards.game, needed)], settings).house != rules_of([cards], settings).house:
            needed = list(cards)
    except LabError:  # a house rule has a name or trait from another card
        needed = list(cards)
    keywords = cards.keywords_behind([*settings.house, *(text for card in needed for text in card.texts)])
    rows = [
        {
            column: card.values[column] if column in numbers else cell
            for column, cell in card.cells.items()
            if cell or column in numbers
        }
        for card in needed
    ]
    return rows + [record_of(keyword) for keyword in keywords]
