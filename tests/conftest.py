from pathlib import Path

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.cards import kept, working_set

PLAIN = {"scale": 0, "cracking": 1, "power": 1000}
CARDS = [
    {"name": "Pup"},
    {"name": "Ram", "cracking": 4, "power": 3000},
    {"name": "Giant", "scale": 2, "power": 5000},
    {"name": "Banner", "effect": "Continuous: Your other Crackers have +500 Power."},
    {"name": "Mourner", "effect": "On Action: When this card is destroyed, draw a card."},
    {"name": "Scholar", "effect": "On Action: Whenever you draw a card, break 1 of your opponent's Shields."},
    {"name": "Sniper", "effect": "On Action: When played, destroy an enemy Cracker."},
    {"name": "Trip", "effect": "Hand Counter: When an enemy Cracker attacks, discard this card to negate the attack."},
    {"name": "Riddle", "effect": "On Action: When played, juggle three moons."},
    {"name": "Secret Plan"},
    {"name": "<img src=x onerror=alert(1)> $x$"},
]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """What a test types over a set of the checkout is kept in its own folder, and reaches no other test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(kept, "PACKAGE", Path(__file__).parents[1])
    working_set.SHARED.clear()
    working_set.KNOWN.clear()


@pytest.fixture(scope="session")
def little_set():
    """A few Energy Crackers cards that stay as they are, whatever happens to the starter set."""
    return cl.load_cards(pd.DataFrame([PLAIN | card for card in CARDS]))


@pytest.fixture(params=["energy_crackers", "life_force"])
def decks(request):
    return cl.starter_decks(request.param)[:2]
