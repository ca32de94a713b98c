"""Deck lists as people type them, and each game's deck rules."""

import pandas as pd
import pytest

import crackers_lab as cl

NAMES = ["Pup", "Zoë, Ditch Queen", "Ogre's Warm-Up", "Agent", "Agent 47", "3 Wishes", "Cut Purse", "No. #1 Fan"]
CREATURE = {"type": "Creature", "cost": 1, "attack": 1, "defense": 1, "effect": ""}
CARDS = cl.load_cards(pd.DataFrame([CREATURE | {"name": name} for name in NAMES]))
SPELLINGS = [
    *("3 {}", "3x {}", "3 x {}", "x3 {}", "{} x3", "3,{}", "- 3x {}", "• 3 {}", "3× {}", "3\t{}", "{}\t3", "{} (3)"),
    *('3,"{}"', '"{}";3', "3 {}  # a comment", "3 {} // a comment", "{}: 3", "  3\xa0{} ", "3,{},,"),
    *("{} – 3", "3 – {}", "{}—3", "(3) {}", "[3x] {}", "{} = 3", "3 = {}", "1. {} x3", "12) 3 {}", "– 3 {}", "3 {} #2"),
    *('"{}",3.0', "3.0,{}", "{} x３"),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings(spelling):
    assert cl.load_deck([spelling.format(name) for name in NAMES], CARDS).counts == dict.fromkeys(NAMES, 3)


def test_a_whole_line_is_tried_as_a_name_first():
    assert cl.load_deck(NAMES, CARDS).counts == dict.fromkeys(NAMES, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_with_headings_comments_and_repeats(tmp_path, encoding):
    text = "# Mine\r\nQty,Name\r\nCreatures: (6)\r\n2 PUP\r\n\r\n2 ogre’s warm–up\r\n---\r\nZoë, Ditch Queen\r\nPup"
    (tmp_path / "Aggro.txt").write_bytes(text.encode(encoding))
    deck = cl.load_deck(tmp_path / "Aggro.txt", CARDS)
    assert (deck.name, deck.counts) == ("Aggro", {"Ogre's Warm-Up": 2, "Pup": 3, "Zoë, Ditch Queen": 1})


HEADINGS = [
    *("Deck", "Creatures", "Main Deck (50)", "== Early drops ==", "Total: 30", "Total,30", "[Main]", "**Spells**"),
    *("30 cards", "12 Creatures", "Creatures - 12", "Deck: Aggro", "Creatures,,", "Cards, by cost:", "=========="),
    "```",
]


@pytest.mark.parametrize("heading", HEADINGS)
def test_headings(tmp_path, heading):
    (tmp_path / "deck.txt").write_text(f"{heading}\n2 Pup\n{heading}")
    assert cl.load_deck(tmp_path / "deck.txt", CARDS).counts == {"Pup": 2}


APART = [
    *("# Sideboard", "// Sideboard", "Side:", "Removed:", "SIDEBOARD (15)", "== Maybeboard ==", "# --- Cuts ---"),
    *("Sideboard against aggro:", "#Removed cards", "Sideboard,"),
]


@pytest.mark.parametrize("heading", APART)
def test_cards_set_apart_never_join_the_deck(heading):
    for between in ([], [""], ["Creatures:"], ["# good against aggro"], ["# 2 Pup"]):
        with pytest.raises(cl.DeckError, match="not in the deck"):
            cl.load_deck(["Pup", heading, *between, "Agent"], CARDS)
    assert cl.load_deck(["Pup", heading, "# 2 Agent"], CARDS).counts == {"Pup": 1}
    assert cl.load_deck([heading, "# 2 Agent", "", "Pup"], CARDS).counts == {"Pup": 1}


def test_comments_that_set_nothing_apart():
    lines = ["# Removed Agent for Pup", "Pup # maybe", "# Cut Purse", "Side effects:", "Pup # 2 would be too many"]
    assert cl.load_deck(lines, CARDS).counts == {"Pup": 2}


def test_a_dictionary_or_any_cards():
    assert cl.load_deck({"pup": 2.0, CARDS["Agent"]: 1, "Agent 47": 0}, CARDS).counts == {"Agent": 1, "Pup": 2}
    assert cl.load_deck((card for card in CARDS), CARDS).counts == dict.fromkeys(NAMES, 1)


def test_the_order_of_lines_does_not_change_the_deck():
    assert cl.load_deck(NAMES, CARDS).cards == cl.load_deck(NAMES[::-1], CARDS).cards


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (["2 Pupp", "Pup", "1 Zoe, Ditch Queen"], '(?s)Line 1.*mean "Pup".*Line 3.*card "Zoe, Ditch Queen". Did you'),
        (["Cut Purs"], 'Did you mean "Cut Purse"'),
        (["Pup", "Sideboard:", "Agent"], "not in the deck"),
        (["-1 Pup"], "Line 1"),
        (["1. Pup"], "1 could be the number of copies or the line's number"),
        (["2. Agent 47"], "or the line's number"),
        (["1. Pupp x3"], 'no card "Pupp". Did you mean "Pup"'),
        (["Pup #2"], '2 could be the number of copies or a comment. Write "2x Pup"'),
        (["Pup // x2"], "or a comment"),
        (["Pup,#DIV/0!"], "whole number"),
        (["–1 Pup"], "Line 1"),
        (["Goblins"], 'no card "Goblins"'),
        (["== Pup =="], "Line 1"),
        (["[Cut Purs]"], "Line 1"),
        (["Name,Copies", "Agent,2", "Pup,"], '"Pup" has no number of copies'),
        (["2.5 Pup"], "Line 1"),
        ({"Pup": -1}, "whole number"),
        ({"Pup": 1.5}, "whole number"),
        ({"Pupp": 1}, 'Did you mean "Pup"'),
        (["999999999 Pup"], "the limit is 1,000"),
        ([""] * 5001, "limit of 5,000 lines"),
        (None, "path of a file"),
    ],
)
def test_lists_that_cannot_be_read(source, message):
    with pytest.raises(cl.DeckError, match=message):
        cl.load_deck(source, CARDS)


@pytest.mark.parametrize(("size", "message"), [(0, "lists no cards"), (1_000_001, "limit of 1 MB")])
def test_an_empty_or_huge_file(tmp_path, size, message):
    (tmp_path / "deck.txt").write_bytes(b"#" * size)
    with pytest.raises(cl.DeckError, match=message):
        cl.load_deck(tmp_path / "deck.txt", CARDS)


def test_a_saved_list_loads_again_and_replaces_nothing(tmp_path):
    deck = cl.load_deck(dict.fromkeys(NAMES, 2), CARDS)
    assert cl.load_deck(deck.save(tmp_path / "deck.txt"), CARDS).cards == deck.cards
    with pytest.raises(cl.LabError, match="exists already"):
        deck.save(tmp_path / "deck.txt")


def test_swapping():
    deck = cl.load_deck({"Pup": 3}, CARDS)
    assert deck.swap("Pup", "Agent", 2).counts == {"Agent": 2, "Pup": 1}
    for copies in (4, -1):
        with pytest.raises(cl.DeckError, match='has 3 of "Pup"'):
            deck.swap("Pup", "Agent", copies)


def test_energy_crackers_deck_rules():
    labels = {"Pup": "", "Rare": "Unique", "Star": "Solo"}
    rows = [{"name": a, "scale": 0, "cracking": 1, "power": 1, "label": b, "effect": ""} for a, b in labels.items()]
    cards = cl.load_cards(pd.DataFrame(rows))
    assert cl.load_deck({"Pup": 4, "Rare": 2}, cards).problems == [
        "A Deck has exactly 50 cards; this one has 6.",
        'A Deck may have at most 3 copies of a card; this one has 4 of "Pup".',
        'A Deck may have only 1 copy of a Unique card; this one has 2 of "Rare".',
        "A Deck has exactly 1 Solo card; this one has no Solo.",
    ]
    assert cl.load_deck({"Pup": 3, "Rare": 1, "Star": 1}, cards).check({"deck_size": 5}) == []


def test_life_force_deck_rules():
    assert cl.load_deck({"Pup": 3}, CARDS.edit("Pup", legendary="yes")).problems == [
        "A deck has exactly 32 cards; this one has 3.",
        "A deck has exactly 2 Legendary creatures; this one has 3.",
        'A deck\'s Legendaries must differ; this one has 3 of "Pup".',
    ]


def test_an_unreadable_card_is_never_played_as_a_blank():
    deck = cl.load_deck({"Pup": 32}, CARDS.edit("Pup", effect="Juggle."))
    with pytest.raises(cl.DeckError, match=r'"Pup" is not playable \(row 2, effect\)'):
        cl.Game(deck, deck, rules={"legendaries": 0})
