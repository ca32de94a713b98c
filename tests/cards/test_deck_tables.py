"""Decks that are kept in a spreadsheet."""

import pytest

import crackers_lab as cl

HEADER = ["Name", "Type", "Cost", "Attack", "Defense", "Effect"]
ROWS = [[name, "Creature", 1, 1, 1, ""] for name in ("Pup", "Zoë, Ditch Queen", "Agent 47")]
COUNTS = {"Pup": 3, "Zoë, Ditch Queen": 1}


@pytest.fixture
def cards(load):
    return load([HEADER, *ROWS])


def sheet_with(**columns):
    return [[*HEADER, *columns], *([*row, *cells] for row, *cells in zip(ROWS, *columns.values(), strict=True))]


@pytest.mark.parametrize(
    "rows",
    [
        [["3 Pup"], ["Zoë, Ditch Queen"]],
        [[3, "Pup"], [], [1, "Zoë, Ditch Queen"], [4, "Total"]],
        [["Friday's list"], [None, "Card", "Qty"], [None, "Pup", 3.0], [None, "Zoë, Ditch Queen", 1]],
        [["#", "Card", "Copies", "Why"], [1, "Pup", "x3", "cheap"], [2, "Zoë, Ditch Queen", 1], ["Total", None, 4]],
        sheet_with(Count=[3, 1, None]),
    ],
)
def test_a_deck_in_a_workbook(xlsx, cards, rows):
    path = xlsx(Cards=[HEADER, *ROWS], Notes=[["To do"]], Deck=rows)
    assert cl.load_deck(path, cards).counts == COUNTS


def test_a_column_of_copies_in_the_sheet(load, tmp_path):
    rows = [*sheet_with(Copies=[3, 1, ""]), ["Keyword: GY", "", "", "", "", "graveyard"], ["Total", "", 3, 3, 3, "", 4]]
    cards = load([["My set"], ["Minion", *rows[0][1:]], *rows[1:]], columns={"Minion": "name"})
    deck = cl.load_deck(tmp_path / "cards.csv", cards)
    assert deck.counts == cl.load_deck(deck.frame, cards).counts == COUNTS


def test_an_unquoted_comma_does_not_hide_a_cards_copies(cards, tmp_path):
    (tmp_path / "deck.csv").write_text("Name,Why,Art,Copies\nPup,cheap, fast,,3\nAgent 47,,,1\n")
    with pytest.raises(cl.DeckError, match="Row 2 has more cells"):
        cl.load_deck(tmp_path / "deck.csv", cards)


def test_a_decks_frame_has_its_own_copies(load):
    assert cl.load_deck({"Pup": 2}, load(sheet_with(copies=[3, 1, 0]))).frame["copies"].tolist() == [2]


def test_a_column_for_each_deck(load, tmp_path):
    cards = load(sheet_with(Aggro=[3, 1, 0], Control=["-", "", 2]))
    decks = [cl.load_deck(tmp_path / "cards.csv", cards, column=column) for column in ("Aggro", "Control")]
    assert [(deck.name, deck.counts) for deck in decks] == [("Aggro", COUNTS), ("Control", {"Agent 47": 2})]
    for column in (None, "Combo"):
        with pytest.raises(cl.DeckError, match="There is no column .* Aggro, Control"):
            cl.load_deck(tmp_path / "cards.csv", cards, column=column)


def test_a_tab_for_each_deck(xlsx, cards):
    path = xlsx(Aggro=[[3, "Pup"]], Control=[["Name", "Copies"], ["Agent 47", 2]])
    with pytest.raises(cl.DeckError, match="Several tabs could hold the deck"):
        cl.load_deck(path, cards)
    deck = cl.load_deck(path, cards, sheet="control")
    assert (deck.name, deck.counts) == ("Control", {"Agent 47": 2})


@pytest.mark.parametrize("more", [[], ["Why"]])
def test_merged_rows_count_once(xlsx, cards, more):
    path = xlsx(merges="A2:A3 B2:B3", Deck=[["Name", "Copies", *more], ["Pup", 3], [], ["Zoë, Ditch Queen", 1]])
    assert cl.load_deck(path, cards).counts == COUNTS


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (sheet_with(Copies=[3, 1.5, 0]), "Row 3: .* whole number"),
        (sheet_with(Copies=[3, "#REF!", 0]), "whole number"),
        (sheet_with(Copies=[3, 1, 0], Qty=[1, 1, 1]), 'Both "Copies" and "Qty"'),
        (sheet_with(Copies=[3, 1, 0], Board=["main", "side", ""]), "not in the deck"),
        (sheet_with(Copies=[None] * 3), "lists no cards"),
        ([["Name", "Qty", "Why"], ["Pup", 3], ["Sideboard"], ["Agent 47", 1]], "not in the deck"),
        ([["Name", "Qty", "Why"], ["Pupp", 3]], 'Row 2: There is no card "Pupp"'),
        ([["Name", "Qty", "Why"], [None, 3]], "no name"),
        ([["Name", "Qty"], ["Pup", None]], "no number of copies"),
        ([[3, "Pupp"]], 'Did you mean "Pup"'),
    ],
)
def test_tables_that_cannot_be_read(xlsx, cards, rows, message):
    with pytest.raises(cl.DeckError, match=message):
        cl.load_deck(xlsx(Deck=rows), cards)
