"""Each Designation's colour and symbol."""

from ...engine import terms as t
from ...engine.state import Printed
from ..spec import CardStyle
from .rules import SOLO, UNIQUE
from .words import DESIGNATIONS

# Paths on a 24 x 24 grid, filled even-odd.
HELMET = (
    "M12 0l2.2 6.3a8.5 8.5 0 0 1 2.6 1.2L22 4l-2.4 6.4A8.5 8.5 0 0 1 20.5 14v9h-6v-4h-5v4h-6v-9"
    "a8.5 8.5 0 0 1 .9-3.6L2 4l5.2 3.5a8.5 8.5 0 0 1 2.6-1.2zM6 12.5v3.5h12v-3.5z"
)
HANDS = (
    "M11.4 1C9.5 1 8.8 4 8.2 7L6.5 14 1 18.5 5 23.5l5-4c1-.8 1.4-1.8 1.4-3zM12.6 1"
    "c1.9 0 2.6 3 3.2 6l1.7 7 5.5 4.5-4 5-5-4c-1-.8-1.4-1.8-1.4-3z"
)
TELEVISION = (
    "M7.5 .5L12 5 16.5 .5l1.2 1.2L13.4 6H21a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h7.6"
    "L6.3 1.7zM3.5 8.5v11H17v-11zM19 9v2.2h2.2V9zM19 13v2.2h2.2V13z"
)
PLANET = (
    "M12 5a7 7 0 0 1 6.6 4.6C15.5 12.5 11 15 6.2 15.9A7 7 0 0 1 12 5zM18.9 13.3A7 7 0 0 1 9.5 18.5"
    "c3.2-1 6.6-2.9 9.4-5.2zM17.8 6.2c3.2-1 5.4-.9 5.9.4 .9 2.2-3.6 6.2-10 9S1.2 19.6.3 17.4"
    "c-.5-1.2.9-3 3.5-4.9l.2 1.6c-1.2 1.1-1.8 2-1.6 2.5 .5 1.2 5.3.3 10.6-2s9.1-5.7 8.6-7"
    "c-.2-.5-1.3-.6-2.8-.2z"
)
MOON = "M15 1A11 11 0 1 0 23 17c-1.5 1-3 1.5-4.5 1.6L17 13.5l-2.2 4.8A9 9 0 0 1 9.5 7.5L13 11l-.8-7.5A9 9 0 0 1 15 1z"
TRIANGLE = (
    "M10.2 1.5h3.4L21.7 16h-3.9L11.9 5.4 4.3 19.1H.5zM11.9 7l1.9 3.4-4.9 8.7H23.5l-1.8 3.4H3.3z"
    "M14.3 11.3L17.3 16.7h4.8l.9 1.6H14.3l-2-3.5z"
)
DIAMOND = "M12 2l8 10-8 10-8-10z"

DESIGNS = {
    "Daredevils": ("#b3261e", HELMET),
    "Believers": ("#1f5fae", HANDS),
    "Performers": ("#a87c00", TELEVISION),
    "Researchers": ("#5f6770", PLANET),
    "Fearful": ("#6a2c91", MOON),
    "Isoteric": ("#1e7a45", TRIANGLE),
}
NO_DESIGNATION = "No Designation"
STYLES = {"Mortal": "bronze", "Deity": "gold"}
SHIELD = Printed("Shield")
SHIELD_LOOK = CardStyle("Shield", "#16708a", "M12 1l9.5 3.5V12c0 5.5-4 9.3-9.5 11.5C6.5 21.3 2.5 17.5 2.5 12V4.5z", ())


def look(printed: Printed) -> CardStyle:
    if printed is SHIELD:
        return SHIELD_LOOK
    group = next((trait for trait in printed.traits if trait in DESIGNATIONS), NO_DESIGNATION)
    labels = [trait for trait in printed.traits if trait in (UNIQUE, SOLO, t.TOKEN)]
    tags = tuple((trait, STYLES.get(trait, "")) for trait in printed.traits if trait != group and trait not in labels)
    colour, symbol = DESIGNS.get(group, ("#6b5d4d", DIAMOND))
    return CardStyle(group, colour, symbol, tags, " ".join(labels).title(), ("Crack", "Pow"))
