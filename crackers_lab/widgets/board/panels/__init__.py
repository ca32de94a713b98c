"""The tabs under the table."""

from .base import Panel
from .branches import Branches
from .chart import Chart
from .edit_card import EditCard
from .files import OpenTab, SaveTab
from .hints import Advice
from .sandbox import Sandbox
from .why import Why

__all__ = ["PANELS", "Panel"]

PANELS: list[type[Panel]] = [Why, Chart, Branches, Sandbox, EditCard, Advice, SaveTab, OpenTab]
