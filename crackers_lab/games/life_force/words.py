"""Life Force's own words."""

from importlib.resources import files

from ...text.lexicon import Words
from .rules import BLOCKADE, LEGENDARY, MECHANICS, SACRIFICE, SLAYER, SPELLPROOF, TITAN

TRAMPLE = "Trample"

REMINDERS = {
    BLOCKADE: "Enemy attacks must go to a creature with Blockade.",
    TRAMPLE: "When played, it destroys every other creature, yours too, whose defense is at most this number.",
    SLAYER: "It kills any Titan that it fights, whatever their attack and defense.",
    SPELLPROOF: "Neither player's spells can target it.",
    SACRIFICE: "You may discard this card from your hand for 1 extra energy this turn.",
    TITAN: "A Slayer kills it in any fight.",
}

WORDS = Words(
    game="life_force",
    mechanics=MECHANICS,
    unit="creature",
    deck="deck",
    trait="type",
    heal_verb="gain",
    dump="discard pile",
    health=("Life Force", "Life Force"),
    energy=("energy", "energy"),
    stats=("cost", "attack", "defense"),
    stages={"draw": "Draw stage", "main": "Main stage", "end": "End stage"},
    acting_stages=("main",),
    synonyms={
        "unit_word": "creature|minion|monster|unit|guy|dude",
        "units_word": "creatures|minions|monsters|units|guys|dudes",
        "spell_word": "spell",
        "non_unit": "noncreature|non creature",
        "spells_word": "spells",
        "dump": "discard pile|discard|graveyard|discards|gy|grave",
        "dumps": "discard piles|graveyards|gys",
        "health": "life force|life [point~]|health|lf|lifeforce|lp|hp",
        "own_defense": "defense|defence",
        "full_health": "20",
        "nothing_left": "0|zero",
        "energy": "energy|energy crystal~|mana",
        "regains": "regain*|restore*|recover*|heal*",
        "heals": "heal*",
        "damage": "[point~ of] damage|dmg",
        "damages": "damage*",
        "damaged": "damaged",
        "pair": "/",
        "both_stats": "stats|attack and defense",
        "guard_word": "blockade~",
        "allowance": "the [current] (energy crystal|crystal) ['s (value|number)]"
        "|the (number|value) [[currently] (shown|showing)] (on|of) the [energy] crystal",
    },
    stat_synonyms=("[energy|mana] cost~|mana value", "attack|atk|power", "defense|defence|def|toughness"),
    stage_synonyms={stage: f"{stage} (stage~|phase~|step)" for stage in ("draw", "main", "end")},
    traits=(LEGENDARY, TITAN),
    keywords=(BLOCKADE, SLAYER, SPELLPROOF, SACRIFICE),
    sweep_keyword=TRAMPLE,
    names_are_types=True,
    examples=tuple(files(__package__).joinpath("examples.txt").read_text("utf-8").splitlines()),
)
