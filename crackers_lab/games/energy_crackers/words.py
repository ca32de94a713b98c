"""Energy Crackers' own words."""

from importlib.resources import files

from ...engine import event_kinds as ev
from ...text.lexicon import Words
from .rules import MECHANICS, SOLO, UNIQUE

# Each Designation with its exclusive Classifications (C3).
DESIGNATIONS = {
    "Daredevils": ("Thrill Seeker", "Warlord", "Armored", "Rust Devil", "Living Force"),
    "Believers": ("Mortal", "Deity", "Resident", "General", "Ideal", "Spiritual"),
    "Performers": (
        "Wonder Idol",
        "Tempered Chef",
        "Jeweled Dancer",
        "Wacky Cartoon",
        "Gorgeous Model",
        "Bold Contestant",
        "Vigored Athlete",
    ),
    "Researchers": ("Astro Engineer", "Star Explorer", "Enhanced Sapiens", "Psycho Alien", "Technolife"),
    "Fearful": ("Survivor", "Mutant", "Monstrosity", "Therin", "Deadmen", "Unknowns"),
    "Isoteric": ("Shape", "Perplexing", "Rule Breaker", "Abstracta", "Curiosity"),
}
SHARED = tuple(
    "Fire Aqua Spark Aero Rock Holy Dark Photon Ancient Vehicle Combatant Artillery Beast Plant Monument Song Youth "
    "Elder".split()
)
CLASSIFICATIONS = (*(name for own in DESIGNATIONS.values() for name in own), *SHARED)
NEEDS = {"Resident": "Mortal", "General": "Mortal", "Ideal": "Deity", "Spiritual": "Deity"}

REMINDERS = {
    "On Action": "Works on the field: when its trigger comes or, if it has none, by choice in your turn.",
    "Continuous": "Always in force while its condition is true. Counters cannot answer it.",
    "Hand": "In your turn, discard this card from your hand to use it. It needs no Play Zone.",
    "Counter": "You may use it from the field, in either turn, to answer what your opponent does.",
    "Hand Counter": "You may discard this card from your hand, in either turn, to answer what your opponent does.",
    "Summoning Condition": "You may meet this in place of paying the Scale.",
    UNIQUE: "A deck may hold only one copy.",
    SOLO: "A deck may hold only one Solo card.",
}

WORDS = Words(
    game="energy_crackers",
    mechanics=MECHANICS,
    unit="Cracker",
    deck="Deck",
    trait="Classification",
    heal_verb="regain",
    dump="Dump",
    health=("Shield", "Shields"),
    energy=("Shard", "Shards"),
    stats=("Scale", "Cracking Value", "Power"),
    stages={"charge": "Charge Stage", "play": "Play Stage", "cracking": "Cracking Stage", "recharge": "Recharge Stage"},
    acting_stages=("play", "cracking"),
    synonyms={
        "unit_word": "cracker|unit|monster|creature|minion|guy|dude",
        "units_word": "crackers|units|monsters|creatures|minions|guys|dudes",
        "dump": "dump|discard pile|graveyard|gy|grave|trash",
        "dumps": "dumps|discard piles|graveyards|gys",
        "health": "[energy] shield~|[energy] shield token~",
        "full_health": "4|four",
        "energy": "[energy] shard~|energy",
        "breaks": "break*|pop*|destroy*|crack*|shatter*|deplete*|smash*|remove*|blow~ up",
        "only_breaks": "break~|pop~|crack~|shatter~",
        "broken": "broken|broke|popped|destroyed|cracked|shattered|depleted|removed",
        "regains": "regain*|restore*|recover*|repair*|rebuild~|regenerate*",
        "play_zone": "[play] zone~",
        "summoning_condition": "[summoning] condition~",
        "counter_word": "counter~",
        "refill_stage": "charge (stage~|phase|step)",
        "income_stage": "(recharge|regain|drain) [stage|phase|step]",
        "drain_step": "drain [stage|step]",
        "end_phase": "end (phase~|step)",
        "strongest": "strongest",
        "weakest": "weakest",
    },
    stat_synonyms=("scale~|[energy] cost", "cracking [value~]|cv", "power~ [value~]"),
    stage_synonyms={stage: f"{stage} (stage~|phase~|step)" for stage in ("charge", "play", "cracking", "recharge")},
    traits=(*DESIGNATIONS, *CLASSIFICATIONS, UNIQUE, SOLO),
    groups=tuple(DESIGNATIONS),
    classes={
        ev.BY_HAND | ev.BY_COUNTER: "Hand Counter",
        ev.BY_ACTION: "On Action",
        ev.BY_CONTINUOUS: "Continuous",
        ev.BY_COUNTER: "Counter",
        ev.BY_HAND: "Hand",
    },
    examples=tuple(files(__package__).joinpath("examples.txt").read_text("utf-8").splitlines()),
)
