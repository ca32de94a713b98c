"""Damaged files give a result that can be used, or a LabError. Set FUZZ_ROUNDS for a longer run."""

import copy
import io
import json
import os
import random
import zipfile
from pathlib import Path

import pandas as pd
import pytest

import crackers_lab as cl

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 120))
SHEETS = [
    "name,designation,scale,classifications,cracking,power,label,effect,notes\n"
    'Zoë,Daredevils,0,Fire / Youth,1,"2,000",Solo,"On Action: When played, draw a card.",new\nPup,,1,,1,500,,,\n',
    "Name;Type;Cost;ATK;DEF;Subtypes;Text\nZoë;Creature;1;2;3;Elf;Blockade\nPup;Spell;1;;;;Draw a card.\n",
]
PIECES = [bytes([x]) for x in b",;\t\"'\n\r#:-[]{}&*!|<>/=x0\0\xff\xe9"] + [b"9" * 5000, b"name", b"1e99", b"\xc2\xb2"]
VALUES = [
    *(None, True, -1, 0, 1, 2, 2.0, 1.5, 10**30, float("inf"), float("nan"), "", "x", "²", "9" * 5000, "\0", "\ud800"),
    *("{0}", "Pup", "Pup #2", "you", "play", "main", "win", "hand", "move", "stat"),
    *([], {}, [[]], [None], ["Pup", "Pup"], ["Pup", 2], {"Pup": {}}, [{}, {}]),
]
SCENARIO = {
    "game": "life_force",
    "cards": [{"name": "Pup", "attack": 2}, {"name": "Zap", "type": "Spell", "effect": "Destroy target creature."}],
    "scenarios": [
        {
            "name": "all sorts",
            "turn": 3,
            "stage": "main",
            "seed": 1,
            "crystal": 3,
            "rules": {"life": 9},
            "streams": [1, 2, 3],
            "arrivals": ["opponent", "you"],
            "you": {"field": ["Pup"], "hand": ["Zap", "Zap"], "life": 5},
            "opponent": {"field": ["Pup"]},
            "steps": [
                {"attack": ["Pup", "player"]},
                {"play": "Zap"},
                {"choose": ["Pup"]},
                {"refuse": {"use": ["Pup", 1]}},
                {"refuse": {"pick": ["Pup", 1]}},
                {"until": {"turn": 4, "stage": "main"}},
                {"expect": {"you": {"hand": ["Zap"]}, "stats": {"Pup": {"attack": 2}}, "winner": None}},
            ],
        }
    ],
}


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        at, start = chance.randint(0, len(data)), chance.randint(0, len(data))
        piece = chance.choice([b"", chance.choice(PIECES), chance.choice(PIECES), data[start : start + 20]])
        data = data[:at] + piece + data[at + chance.choice([0, 0, 1, 5]) :]
    return data


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key]) if key != "stages" else list(places(value[key]))[::5]


def altered(document, chance):
    """Still JSON, and so YAML too, with a value or two replaced or gone."""
    document = copy.deepcopy(document)
    for _ in range(chance.randint(1, 2)):
        holder, key = chance.choice(list(places(document)))
        if chance.random() < 0.15:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(VALUES))
    return json.dumps(document).encode()


def fuzz(path, make, use):
    """Some files must be read and some refused, or the damage is too light or too heavy to tell anything."""
    refused = 0
    for seed in range(ROUNDS):
        path.write_bytes(make(random.Random(seed)))
        try:
            use(path)
        except cl.LabError:
            refused += 1
    return 0 < refused < ROUNDS


def use_cards(path):
    cards = cl.load_cards(path)
    return cards.frame, cards.problems, cards._repr_html_()


def test_text_sheets(tmp_path):
    def make(chance):
        return damaged(chance.choice(SHEETS).encode(chance.choice(["utf-8", "utf-8", "cp1252", "utf-16"])), chance)

    assert fuzz(tmp_path / "cards.csv", make, use_cards)


@pytest.mark.parametrize(("suffix", "engine"), [("xlsx", "openpyxl"), ("ods", "odf")])
def test_workbooks(tmp_path, suffix, engine):
    whole = io.BytesIO()
    pd.read_csv(io.StringIO(SHEETS[0])).to_excel(whole, engine=engine, index=False)
    book = zipfile.ZipFile(whole)

    def make(chance):
        if chance.random() < 0.3:
            return damaged(whole.getvalue(), chance)
        stream, target = (
            io.BytesIO(),
            chance.choice([*book.namelist(), *["xl/worksheets/sheet1.xml", "content.xml"] * 9]),
        )
        with zipfile.ZipFile(stream, "w") as other:
            for name in book.namelist():
                other.writestr(name, damaged(book.read(name), chance) if name == target else book.read(name))
        return stream.getvalue()

    assert fuzz(tmp_path / f"cards.{suffix}", make, use_cards)


def test_deck_lists(tmp_path):
    cards = cl.load_cards(pd.read_csv(io.StringIO(SHEETS[0])))
    text = '# Mine\nEarly:\n3x Zoë\n"Pup",2\nPup x2 // more\n'.encode()
    assert fuzz(tmp_path / "deck.txt", lambda chance: damaged(text, chance), lambda x: cl.load_deck(x, cards).problems)


def test_scenarios(tmp_path):
    def make(chance):
        return altered(SCENARIO, chance) if chance.random() < 0.8 else damaged(json.dumps(SCENARIO).encode(), chance)

    assert fuzz(tmp_path / "s.yaml", make, cl.run_scenarios)


@pytest.mark.parametrize("start", ["decks", "layout"])
def test_saved_games(tmp_path, start):
    path = (Path(__file__).parents[1] / "data") / "saved_game_1.json"
    if start == "layout":
        cards = cl.load_cards(pd.read_csv(io.StringIO(SHEETS[1]), sep=";"))
        game = cl.Game.sandbox(cards, you={"field": ["Zoë"], "hand": ["Pup"], "life": 4}, crystal=2)
        game.move("Pup", "deck", origin="hand")
        game.set(card="Zoë", attack=3)
        game.next_turn()
        path = game.save(tmp_path / "whole.json")
    document = json.loads(path.read_bytes())

    def use(path):
        game = cl.load_game(path)
        return repr(game), game.stages, game.events, str(game.view()), game.actions(), game.save(path)

    assert fuzz(tmp_path / "g.json", lambda chance: altered(document, chance), use)
