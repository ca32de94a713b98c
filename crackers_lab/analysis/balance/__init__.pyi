from . import (
    card_use as card_use,
    economy as economy,
    endings as endings,
    fingerprints as fingerprints,
    summons as summons,
    winners as winners,
)
