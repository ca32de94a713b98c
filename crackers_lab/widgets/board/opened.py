"""What a viewer has opened on the table: a menu, a pile, an answer."""

from dataclasses import dataclass, field
from typing import Any

from ...engine.state import Position

LOG_STAGES = 8


@dataclass
class Opened:
    """What has been opened on the table. It lasts until the position or the viewer changes."""

    card: int | None = None  # whose menu is open
    explains: bool = False  # the menu was asked for with ? or a right click
    pile: tuple[int, int] | None = None  # its zone and seat
    hides_choices: bool = False
    detail: dict[str, Any] | None = None
    chain_step: tuple[str, Position] | None = None  # a caption, and a position from the middle of a chain
    log_stages: int = LOG_STAGES
    notice: dict[str, Any] = field(default_factory=dict)
