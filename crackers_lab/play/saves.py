from typing import Any


def read_game(path: Any, game_named: Any) -> Any: ...
