"""The games. Nothing outside this folder tells them apart by name."""

from ..errors import LabError, did_you_mean
from ..sheets.cells import key
from .energy_crackers import EnergyCrackers
from .life_force import LifeForce
from .spec import GameSpec

GAMES: tuple[GameSpec, ...] = (EnergyCrackers(), LifeForce())


def game_named(name: object) -> GameSpec:
    for game in GAMES:
        if name == game or key(str(name)).replace("-", " ").replace("_", " ") == key(game.title):
            return game
    names = [game.name for game in GAMES]
    raise LabError(f'There is no game "{name}".{did_you_mean(name, names)} The games are: {", ".join(names)}.')
