"""Changes go into the designer's own file, and all else in it stays as it was."""

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.cards.rewriting import can_rewrite, rewritten

HEADER = "Card Name,Type,Mana,ATK,DEF,Text"
PUP = "Pup,Creature,1,1,2,"
CUB = {"name": "Cub", "type": "Creature", "cost": 2, "attack": 2, "defense": 2, "effect": ""}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_all_else_stays(load, ending, delimiter):
    def text(*rows):
        lines = ["My set", "", f"ID,{HEADER},,Key", *rows, "", ",Total,,3,1,2,,,b", ""]
        return ending.join(lines).replace(",", delimiter)

    zap = '"008", Zap,Spell,2,,,"Draw a card.",weak?,'
    cards = load(text(f"007,{PUP},,a", zap))
    assert rewritten(cards, {}, []) == text(f"007,{PUP},,a", zap)
    assert rewritten(cards, {4: {"attack": "3"}}, [CUB | {"ID": 9.0}]) == text(
        "007,Pup,Creature,1,3,2,,,a", zap, "9,Cub,Creature,2,2,2,,,"
    )


def test_a_missing_column_is_added_before_a_side_table_and_to_a_repeated_header(load):
    cards = load(f"{HEADER},,Key\n{PUP}Juggle.,,a\n{HEADER},,\nKit,Creature,1,1,1")
    assert rewritten(cards, {2: {"plays_as": "Slayer", "legendary": ""}}, [CUB | {"Art": "Sam"}]).splitlines() == [
        f"{HEADER},plays_as,Art,,Key",
        f"{PUP}Juggle.,Slayer,,,a",
        f"{HEADER},plays_as,Art,,",
        "Kit,Creature,1,1,1",
        "Cub,Creature,2,2,2,,,Sam,,",
    ]


@pytest.mark.parametrize(
    ("effect", "cells"),
    [("Slayer", "Slayer,-"), ("Slayer\nBlockade\nSpellproof", 'Slayer,"Blockade\nSpellproof"'), ("", ",-")],
)
def test_an_effect_over_numbered_columns(load, effect, cells):
    cards = load(f"{HEADER} 1,Text 2\n{PUP}Blockade,-\n")
    assert rewritten(cards, {2: {"effect": effect}}, []) == f"{HEADER} 1,Text 2\n{PUP}{cells}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_byte_order_mark(load, encoding):
    text = f"{HEADER}\nZoë,Creature,1,1,1,\n"
    assert rewritten(load(text, encoding), {}, []) == (text if encoding == "utf-8" else "\ufeff" + text)


def test_a_blank_sheet_mapped_headers_and_formulas(load):
    header = HEADER.replace("ATK", "Bite")
    cards = load(header, columns={"Bite": "attack"})
    assert rewritten(cards, {}, [CUB | {"name": "=1+1"}]) == f"{header}\r\n'=1+1,Creature,2,2,2,"


def test_a_tsv_file_with_bare_quotation_marks(load):
    text = f'{HEADER}\n"Lucky" Pete,Creature,1,1,1,\n{PUP}'.replace(",", "\t")
    assert rewritten(load(text), {3: {"effect": "Slayer\nBlockade"}}, []) == text + '"Slayer\nBlockade"'


def test_text_that_ran_on_stays_with_its_card(load):
    text = f"{HEADER}\n{PUP}Slayer\n,,,,,Blockade\n"
    assert rewritten(load(text), {}, [CUB]) == text + "Cub,Creature,2,2,2,\n"


def test_a_row_cut_up_by_a_comma_is_mended_only_if_nothing_is_lost(load):
    cards = load(f"{HEADER}\nLoot,Spell,1,,,Draw a card, then discard a card.\n")
    whole = "Draw a card, then discard a card."
    assert rewritten(cards, {2: {"effect": whole}}, []) == f'{HEADER}\nLoot,Spell,1,,,"{whole}"\n'
    with pytest.raises(cl.LabError, match="Row 2 has more cells"):
        rewritten(cards, {2: {"effect": "Draw two cards."}}, [])


def test_new_cards_go_above_rows_that_were_filled_down(load):
    waiting = ",Creature,0,0,0,\n"
    cards = load(f"{HEADER}\n{PUP}\n{waiting}")
    assert rewritten(cards, {}, [CUB]) == f"{HEADER}\n{PUP}\nCub,Creature,2,2,2,\n{waiting}"


def test_what_is_refused(load, tmp_path):
    cards = load(f"{HEADER}\n{PUP}\n")
    with pytest.raises(cl.LabError, match="no card in row 3"):
        rewritten(cards, {3: {"cost": "1"}}, [])
    with pytest.raises(cl.LabError, match="not as cards.csv holds them"):
        rewritten(cards.edit("Pup", cost=5), {}, [])
    with pytest.raises(cl.LabError, match='"Cub" would not read back'):
        rewritten(cards, {}, [CUB | {"Text 2": "Slayer"}])
    load(f"{HEADER}\n{PUP}Slayer\n")
    with pytest.raises(cl.LabError, match="has changed since"):
        rewritten(cards, {}, [CUB])


def test_only_text_files_can_be_rewritten(load, tmp_path):
    pd.DataFrame([CUB]).to_excel(tmp_path / "cards.xlsx")
    others = [cl.load_cards(tmp_path / "cards.xlsx"), cl.load_cards(pd.DataFrame([CUB]))]
    assert [can_rewrite(cards) for cards in (load(HEADER), *others)] == [True, False, False]
    with pytest.raises(cl.LabError, match="CSV or TSV"):
        rewritten(others[0], {}, [])
