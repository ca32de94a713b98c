"""What a game is made of, as data: the nodes of card text, a position, and what can be read from one."""

from .abilities import Ability, Pattern, Printed, Sentence
from .changes import Change, KeywordUse, Static
from .nodes import (
    Amount,
    Condition,
    Effect,
    Fixed,
    Node,
    Step,
    Subject,
    Test,
    field_names,
    rewrite,
    walk,
    with_children,
)
from .position import (
    AFTER_EACH_STEP,
    AT_ITS_END,
    NO_CARDS,
    OVERDUE,
    PENDING,
    WITH_ITS_PARENT,
    Attack,
    Event,
    Frame,
    Modifier,
    Observer,
    Position,
    Todo,
    Use,
    chained,
    copies,
    joined,
    just,
    plus,
    steps_of,
    without,
)
from .rules import Rules
from .table import Face, Table
