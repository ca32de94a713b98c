"""A sheet as people save it gives the same cards as a clean one, or a message that names the cause."""

import csv
import io
import zipfile

import pandas as pd
import pytest

import crackers_lab as cl

HEADER = ["name", "designation", "scale", "classifications", "cracking", "power", "label", "effect"]
DRAW = "On Action: When this card attacks, draw a card."
HASTE = "Continuous: This card can attack the turn it is played."
ROWS = [
    ["Café Imp", "Daredevils", 0, "Rust Devil / Youth", 1, 2000, "", f"{DRAW}\n{HASTE}"],
    ["Bo, the Bold", "Daredevils", 2, "Fire", 2, 800, "Solo", DRAW],
    ["Pup", "Believers", 1, "", 0, 1000, "", ""],
]
FACTS = [
    ("Café Imp", (0, 1, 2000), ("Daredevils", "Rust Devil", "Youth"), 2),
    ("Bo, the Bold", (2, 2, 800), ("Daredevils", "Fire", "Solo"), 1),
    ("Pup", (1, 0, 1000), ("Believers",), 0),
]
PLAIN = {"name": "Imp", "designation": "Daredevils", "scale": 1, "cracking": 1, "power": 1000, "effect": ""}
CREATURE = {"name": "Imp", "type": "Creature", "cost": 1, "attack": 2, "defense": 3, "effect": ""}


def facts(cards):
    return [(card.name, card.printed.stats, card.printed.traits, len(card.printed.abilities)) for card in cards]


def text_of(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def sheet_of(*records):
    return cl.load_cards(pd.DataFrame(records))


@pytest.fixture
def workbook(xlsx):
    def workbook(change=lambda tab: None, **tabs):
        return xlsx(change, **(tabs or {"Cards": [HEADER, *ROWS]}))

    return workbook


def ods(tmp_path, old, new):
    """The sample as an ODS file, with one change to its XML."""
    pd.DataFrame(ROWS, columns=HEADER).to_excel(tmp_path / "plain.ods", index=False, engine="odf")
    with zipfile.ZipFile(tmp_path / "plain.ods") as plain, zipfile.ZipFile(tmp_path / "cards.ods", "w") as changed:
        for name in plain.namelist():
            changed.writestr(name, plain.read(name).replace(old.encode(), new.encode()))
    return tmp_path / "cards.ods"


# Files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_text_files(load, encoding, delimiter):
    cards = load(text_of([HEADER, *ROWS], delimiter=delimiter), encoding)
    assert facts(cards) == FACTS and cards.problems.empty


@pytest.mark.parametrize("name", ["Zoë’s “Pup”", "Рора", "杭攻", "Imp 👩‍🎨", "ÉÈÊ ñ ß ×"])
def test_names_in_any_script(load, name):
    assert load([HEADER, [name, *ROWS[2][1:]]]).names == [name]


def test_workbooks_and_frames(workbook, tmp_path):
    frame = pd.DataFrame(ROWS, columns=HEADER)
    sources = [workbook(), ods(tmp_path, "", ""), frame, frame.set_index("name"), frame.convert_dtypes()]
    assert [facts(cl.load_cards(source)) for source in sources] == [FACTS] * 5


def test_a_frame_may_hold_lists_and_missing_values():
    cards = sheet_of(PLAIN | {"classifications": ["Fire", "Youth"], "effect": [DRAW, HASTE], "label": pd.NA})
    assert facts(cards) == [("Imp", (1, 1, 1000), ("Daredevils", "Fire", "Youth"), 2)]


ALIASES = ["Card Name", "FACTION", " Cost ", "Traits", "Cracking Value", "Power (0-9999)", "Unique/Solo", "Card Text"]
LAYOUTS = {
    "aliases": [ALIASES, *ROWS],
    "reversed columns": [row[::-1] for row in [HEADER, *ROWS]],
    "title rows": [["My set, v3"], [], ["name", "Sam"], HEADER, *ROWS],
    "blank rows and a margin": [["", *row] for row in [HEADER, [""] * 8, ROWS[0], [], *ROWS[1:], [], []]],
    "repeated header": [HEADER, ROWS[0], [title.title() for title in HEADER], *ROWS[1:]],
    "trailing commas": [HEADER, *([*row, ""] for row in ROWS)],
    "side table": [[*HEADER, "", "Key", "Meaning"], [*ROWS[0], "", "a", "b"], *ROWS[1:], [*[""] * 9, "c", "d"]],
    "numbered effects": [
        [*HEADER[:-1], "Effect 1", "Effect 2"],
        [*ROWS[0][:-1], DRAW, HASTE],
        [*ROWS[1], "-"],
        [*ROWS[2][:-1], "-", "-"],
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(load, layout):
    cards = load(LAYOUTS[layout])
    assert facts(cards) == FACTS and cards.problems.empty


def test_other_columns_are_carried_along(load):
    cards = load([[*HEADER, "Notes", "Notes", "Description"], [*ROWS[2], "a", "b", "A good dog."]])
    assert cards.frame.loc[0, ["Notes", "Notes (10)", "Description", "playable"]].tolist() == [
        "a",
        "b",
        "A good dog.",
        True,
    ]


def test_another_games_sheet_says_what_it_lacks_and_can_be_mapped(load):
    rows = [["Title", "Gold", "Bite", "Bulk", "Text"], ["Imp", 1, 2, 3000, ""]]
    with pytest.raises(cl.SheetError, match=r"(?s)found: Title, Gold, Bite.*needs: name, scale, cracking.*columns="):
        load(rows)
    mapping = {"Gold": "scale", "Bite": "cracking", "Bulk": "power"}
    for columns in (mapping, {ours: theirs for theirs, ours in mapping.items()}):
        assert load(rows, columns=columns)["imp"].printed.stats == (1, 2, 3000)
    with pytest.raises(cl.SheetError, match='maps "Nope" to "label"'):
        load(rows, columns=mapping | {"Nope": "label"})


def test_a_column_that_a_mapping_passed_over_stays_unread(load, tmp_path):
    cards = load([[*HEADER, "Buffed"], [*ROWS[2], 4000]], columns={"Buffed": "power"})
    again = [cards, cards.edit("Pup", scale=1), cl.load_cards(cards.save(tmp_path / "copy.csv"))]
    assert [(x["Pup"].printed.stats[2], x.frame["power"][0]) for x in again] == [(4000, 4000)] * 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a\0b", "not text"),
        ([[*HEADER, "Power"], *ROWS], 'Both "power" and "Power"'),
        ([[*HEADER[:-2], "lable", "effect"], *ROWS], 'Is "lable" the label column'),
        (text_of([HEADER]) + 'Imp,,0,,1,1,,"Cut short', "Row 2 cannot be read"),
        ([HEADER, ROWS[0], [*HEADER[:2], "cracking", HEADER[3], "scale", *HEADER[5:]], ROWS[1]], "Row 3 starts a"),
    ],
)
def test_sheets_that_cannot_be_loaded(load, content, message):
    with pytest.raises(cl.SheetError, match=message):
        load(content)


def test_files_that_cannot_be_opened(workbook, tmp_path):
    workbook().write_bytes(b"PK\3\4 cut short")
    for source, message in [
        (tmp_path / "cards.xlsx", "cannot be opened as a workbook"),
        (tmp_path / "crads.xlsx", 'Did you mean "cards.xlsx"'),
        (tmp_path, "cannot be opened"),
        ("~$cards.xlsx", "no file"),
        (7, "not a int"),
    ]:
        with pytest.raises(cl.SheetError, match=message):
            cl.load_cards(source)


def test_the_one_tab_of_cards_is_found(workbook):
    assert facts(cl.load_cards(workbook(Notes=[["To do"]], Empty=[], Cards=[HEADER, *ROWS]))) == FACTS


@pytest.mark.parametrize("power", ["power", "Strength"])
def test_tabs_are_never_merged_or_guessed(workbook, power):
    path = workbook(Old=[HEADER, ROWS[0]], New=[[*HEADER[:5], power, *HEADER[6:]], *ROWS])
    with pytest.raises(cl.SheetError, match='Several tabs hold cards: "Old", "New"'):
        cl.load_cards(path)
    assert [len(cl.load_cards(path, sheet=tab, columns={power: "power"})) for tab in ("new", 1)] == [3, 3]
    with pytest.raises(cl.SheetError, match='Did you mean "New"'):
        cl.load_cards(path, sheet="Neww")


def test_a_merged_cell_belongs_to_each_of_its_rows(workbook):
    assert facts(cl.load_cards(workbook(lambda tab: tab.merge_cells("B2:B3")))) == FACTS


@pytest.mark.parametrize("cell", ["D4", "F4", "G4", "H4"])
@pytest.mark.parametrize("value", ["#NAME?", "#REF!", "=H3"])
def test_a_formula_with_no_result_is_not_an_empty_cell(workbook, cell, value):
    cards = cl.load_cards(workbook(lambda tab: tab.__setitem__(cell, value)))
    assert cards.frame["playable"].tolist() == [True, True, False]


def test_a_failed_formula_in_an_ods_file(tmp_path):
    failed = (
        '<table:table-row><table:table-cell office:value-type="string"><text:p>Imp</text:p></table:table-cell>'
        '<table:table-cell/><table:table-cell office:value-type="float" office:value="1"/><table:table-cell/>'
        '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="2"/>'
        '<table:table-cell/><table:table-cell table:formula="of:=x" office:value-type="string" '
        'office:string-value="" calcext:value-type="error"><text:p>#NAME?</text:p></table:table-cell></table:table-row>'
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>'
    )
    card = cl.load_cards(ods(tmp_path, "</table:table>", failed))["Imp"]
    assert (card.effect, card.playable) == ("#NAME?", False)


# Cells


@pytest.mark.parametrize("typed", ["2,000", "2 000", "2\xa0000", "2'000", "2000.0", "+2000", "2E+03", "２０００", 2e3])
def test_numbers(typed):
    assert sheet_of(PLAIN | {"power": typed})["Imp"].printed.stats == (1, 1, 2000)


@pytest.mark.parametrize(
    ("cells", "traits"),
    [
        ({"designation": "the daredevil."}, ["Daredevils"]),
        ({"designation": "Believers", "classifications": "mortal resident"}, ["Believers", "Mortal", "Resident"]),
        ({"classifications": "FIRE, rust-devil."}, ["Daredevils", "Fire", "Rust Devil"]),
        ({"classifications": "sea PIRATE"}, ["Daredevils", "Sea Pirate"]),
        ({"classifications": "Fire / unique"}, ["Daredevils", "Fire", "Unique"]),
        ({"effect": f"Unique. {DRAW}"}, ["Daredevils", "Unique"]),
        ({"effect": f"{DRAW}\n[Solo]"}, ["Daredevils", "Solo"]),
        ({"Unique?": "x", "Solo?": "no"}, ["Daredevils", "Unique"]),
        ({"classifications": "-", "label": "n/a", "effect": "—"}, ["Daredevils"]),
    ],
)
def test_energy_crackers_cells(cells, traits):
    cards = sheet_of(PLAIN | cells)
    assert list(cards["Imp"].printed.traits) == traits and cards.problems.empty


@pytest.mark.parametrize(
    "cells",
    [
        {"subtypes": "elf, titan", "legendary": True},
        {"subtypes": "Legendary Elf Titan"},
        {"type": "Legendary Creature — Elf Titan"},
        {"type": "creature - Elf/Titan", "legendary": "Y"},
    ],
)
def test_life_force_cells(cells):
    assert facts(sheet_of(CREATURE | cells)) == [("Imp", (1, 2, 3), ("Creature", "Elf", "Titan", "Legendary"), 0)]


def test_curly_quotes_read_as_straight_ones():
    text = "On Action: When played, break one of your opponent's Shields."
    cards = sheet_of(PLAIN | {"effect": text}, PLAIN | {"name": "Imp’s Pal", "effect": text.replace("'", "’")})
    assert cards["Imp's Pal"].reads_as == cards["Imp"].reads_as != ""


# Problems

PROBLEMS = [
    (PLAIN | {"power": 10000}, "power", "error", "from 0 to 9999"),
    (PLAIN | {"scale": -1}, "scale", "error", "out of range"),
    (PLAIN | {"power": "2.000"}, "power", "error", "could be 2000 or a fraction"),
    (PLAIN | {"cracking": "1,5"}, "cracking", "error", "not a whole number"),
    (PLAIN | {"cracking": ""}, "cracking", "error", "missing"),
    (PLAIN | {"designation": "Dardevils"}, "designation", "error", 'Did you mean "Daredevils"'),
    (PLAIN | {"classifications": "Deity"}, "classifications", "error", "exclusive to the Believers"),
    (PLAIN | {"designation": "Believers", "classifications": "Resident"}, "classifications", "error", "needs Mortal"),
    (PLAIN | {"classifications": "Vehical"}, "classifications", "warning", 'Did you mean "Vehicle"'),
    (PLAIN | {"classifications": "Fire Pirate"}, "classifications", "warning", 'Did you mean "Fire"'),
    (PLAIN | {"label": "Solo", "effect": "Unique"}, "label", "error", "not both"),
    (PLAIN | {"name": "x" * 201}, "name", "error", "limit of 200"),
    (PLAIN | {"effect": "On Action: When played, juggle a card."}, "effect", "error", "juggle"),
    (PLAIN | {"effect": "On Action: Draw a card."}, "effect", "warning", "free and has no limit"),
    (PLAIN | {"effect": "Counter: When this card attacks, draw a card."}, "effect", "warning", "never fire"),
    (PLAIN | {"effect": f"{DRAW}\nContinuous: This card can't attack."}, "effect", "warning", "never fire"),
    (PLAIN | {"effect": "On Action: When you play a Beast, draw a card."}, "effect", "warning", "with this set"),
    (PLAIN | {"effect": "Draw a card. " * 80}, "effect", "error", "1,000"),
    (PLAIN | {"effect": f"{DRAW}\n" * 90}, "effect", "error", "4,000"),
    (CREATURE | {"type": "Artifact"}, "type", "error", "Use one of: Creature, Spell"),
    (CREATURE | {"type": "Spell", "defense": "", "effect": "Draw a card."}, "attack", "error", "has no attack"),
    (CREATURE | {"legendary": "maybe"}, "legendary", "error", "neither"),
    (CREATURE | {"defense": 0}, "defense", "warning", "dies as soon"),
    (CREATURE | {"subtypes": "Titans"}, "subtypes", "warning", 'Did you mean "Titan"'),
]


@pytest.mark.parametrize(("record", "column", "severity", "message"), PROBLEMS, ids=[x[3] for x in PROBLEMS])
def test_a_cards_problem(record, column, severity, message):
    cards = sheet_of(record)
    [problem] = cards.problems.itertuples()
    assert (problem.row, problem.column, problem.card, problem.severity) == (2, column, record["name"], severity)
    assert message in problem.message
    assert cards.frame["playable"].tolist() == [severity == "warning"]


def test_problems_are_all_reported_at_their_rows(load):
    blank = [""] * 7
    rows = [["Title"], HEADER, ["Early cards", *blank], ROWS[0], ["café imp", *ROWS[0][1:]], ["", *ROWS[1][1:]]]
    cards = load([*rows, ["Stray", "", *ROWS[2][2:]], ["Total", "", 3, "", 3, 3800, "", ""]])
    assert [(x.row, x.severity, x.message) for x in cards.problem_list] == [
        (3, "warning", "The row has only a name, so it is left out."),
        (4, "error", "Duplicate name: row 5 has it too."),
        (5, "error", "Duplicate name: row 4 has it too."),
        (6, "error", "The row has no name, so it is left out."),
        (7, "warning", "It has no designation, though other cards do."),
        (8, "warning", "The row is taken for a line of totals, so it is left out."),
    ]
    assert cards.names == ["Café Imp", "café imp", "Stray"]


def test_a_card_is_not_played_with_half_of_its_text(load):
    assert not load([HEADER, ROWS[1], [*[""] * 7, HASTE]])["Bo, the Bold"].playable


@pytest.mark.parametrize("notes", ["", ",notes"])
def test_an_unquoted_comma_does_not_cut_a_cards_text_short(load, notes):
    end = "," * bool(notes)
    cards = load(
        f"name,type,cost,attack,defense,effect{notes}\nImp,Creature,1,1,1,{end}\n"
        f"Loot,Spell,1,,,Draw a card, then discard a card.{end}\n"
    )
    for version in (cards, cards.edit("Imp", cost=2)):
        assert "quotation marks" in version["Loot"].problems[0].message and not version["Loot"].playable
    assert cards.edit("Loot", effect="Draw a card, then discard a card.")["Loot"].playable


def test_a_note_with_no_header_is_only_a_warning(load, workbook):
    rows = [[*HEADER, ""], [*ROWS[2], "too weak?"]]
    for cards in (load(rows), cl.load_cards(workbook(Cards=rows))):
        assert cards.problems["severity"].tolist() == ["warning"]


def test_plays_as_stands_in_for_text_that_cannot_be_read():
    card = sheet_of(PLAIN | {"effect": "Juggle!", "plays_as": DRAW})["Imp"]
    assert (card.effect, card.reads_as) == ("Juggle!", sheet_of(PLAIN | {"effect": DRAW})["Imp"].reads_as)


# Limits


def test_limits(load, workbook, tmp_path):
    with pytest.raises(cl.SheetError, match="limit of 20 MB"):
        load("x" * 20_000_001)
    with pytest.raises(cl.SheetError, match="limit of 20,000 rows"):
        load([HEADER, *[["Pup"]] * 20_001])
    with pytest.raises(cl.SheetError, match="limit of 5,000,000 cells"):
        cl.load_cards(workbook(lambda tab: tab.__setitem__("XFD1048576", "x")))
    far = (
        '<table:table-row table:number-rows-repeated="900000"><table:table-cell office:value-type="float" '
        'office:value="1" table:number-columns-repeated="900"/></table:table-row></table:table>'
    )
    with pytest.raises(cl.SheetError, match="limit of 5,000,000 cells"):
        cl.load_cards(ods(tmp_path, "</table:table>", far))
    with zipfile.ZipFile(workbook(), "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("padding.xml", bytes(100_000_001))
    with pytest.raises(cl.SheetError, match="limit of 100 MB"):
        cl.load_cards(tmp_path / "cards.xlsx")


# Changing, saving and drawing


def test_an_edit_makes_a_new_set_and_reload_follows_the_file(load):
    cards = load([HEADER, *ROWS])
    assert cards.edit("Pup", power=5)["Pup"].printed.stats[2] == 5 and facts(cards) == FACTS
    load([HEADER, ROWS[2]])
    assert cards.reload().names == ["Pup"]


def test_an_added_card_loses_no_cell_to_a_misspelt_column():
    cards, record = sheet_of(PLAIN), {"name": "Pal", "cost": 2, "cracking": 1, "Power": 5}
    assert facts(cards.add(**record, text=DRAW))[1] == ("Pal", (2, 1, 5), (), 1)
    with pytest.raises(cl.LabError, match='Did you mean "effect"'):
        cards.add(**record, efect=DRAW)


def test_a_saved_set_keeps_formulas_as_text_and_spares_its_sheet(load, tmp_path):
    cards = load([HEADER, *ROWS, ["=1+1", *ROWS[2][1:]]])
    path = cards.save(tmp_path / "copy.csv")
    assert "\n'=1+1," in path.read_text("utf-8") and facts(cl.load_cards(path)) == facts(cards)
    with pytest.raises(cl.LabError, match="exists already"):
        cards.save(path)
    with pytest.raises(cl.LabError, match="came from"):
        cards.save(tmp_path / "cards.csv", overwrite=True)


def test_sets_cards_and_decks_draw_themselves_with_markup_as_text():
    markup = '"><img src=x onerror=alert(1)>'
    cards = sheet_of(PLAIN | dict.fromkeys(["name", "classifications", "summon", "effect"], markup))
    for thing in (cards, cards[markup], cl.load_deck([markup], cards, markup)):
        html = thing._repr_html_()
        assert "&lt;img src=x" in html and "<img" not in html.lower()


def test_a_summoning_condition_that_waits_for_this_turns_attacks_earns_a_warning():
    row = {"name": "Baron", "scale": 3, "cracking": 1, "power": 1000, "effect": ""}
    cards = cl.load_cards(pd.DataFrame([row | {"summon": "Two or more of your Crackers attacked this turn."}]))
    assert "before the turn's attacks" in cards.problems["message"][0]


@pytest.mark.parametrize(("classifications", "playable"), [("Mortal", True), ("Beast", False)])
def test_only_a_mortal_counts_as_two_mortals(classifications, playable):
    row = {"name": "Priest", "scale": 1, "cracking": 1, "power": 1000, "classifications": classifications}
    cards = cl.load_cards(pd.DataFrame([row | {"effect": "Continuous: This card counts as two Mortals."}]))
    assert cards["Priest"].playable == playable


def test_attacking_twice_by_an_effect_needs_a_duration():
    effect = "On Action: When played, another Cracker you control can attack twice each turn."
    cards = cl.load_cards(pd.DataFrame([{"name": "Coach", "scale": 1, "cracking": 1, "power": 1000, "effect": effect}]))
    assert "Say how long" in cards.problems["message"][0]
