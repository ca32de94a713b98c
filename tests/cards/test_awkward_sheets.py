"""Sheets in the shapes that people save: no rule is dropped in silence, and nothing else is taken for one."""

import re
import zipfile

import pytest
from odf import opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import crackers_lab as cl

HEADER = ["Name", "Type", "Cost", "Attack", "Defense", "Effect"]
PUP = ["Pup", "Creature", 1, 1, 2, "Blockade"]
ZAP = ["Zap", "Spell", 2, None, None, "Draw a card."]
BOTH = {"Pup": "Blockade", "Zap": "Draw a card."}
DIES = "When this creature dies, draw a card."
CRACKER_HEADER = ["Name", "Scale", "Cracking", "Power", "Effect"]
CRACKER = ["Pup", 3, 1, 1000, ""]


def effects(cards):
    """Of a set that has no problems."""
    assert [str(problem) for problem in cards.problem_list] == []
    return {card.name: card.effect for card in cards}


def messages(cards):
    return " ".join(map(str, cards.problem_list))


# Columns


@pytest.mark.parametrize(
    "title",
    ["Second Effect", "2nd effect", "Effect B", "Effect II", "Effect #2", "Effect (2)", "Ability Two", "Text10"],
)
def test_a_further_effect_is_read(load, title):
    assert effects(load([[*HEADER, title], [*PUP, "Slayer"]])) == {"Pup": "Blockade\nSlayer"}


def test_other_names_for_columns(load):
    cards = load(
        [
            [*CRACKER_HEADER, "Summon Requirement", "Class 1", "Class 2"],
            [*CRACKER, "Sacrifice a Cracker.", "Fire", "Youth"],
        ]
    )
    assert (cards["Pup"].summon, cards["Pup"].printed.traits) == ("Sacrifice a Cracker.", ("Fire", "Youth"))
    for title in ("HP", "Health", "Hit points"):
        assert load([[*HEADER[:4], title, "Effect"], PUP])["Pup"].printed.stats == (1, 1, 2)
        assert load([[title, *HEADER], [9, *PUP]])["Pup"].printed.stats == (1, 1, 2)


@pytest.mark.parametrize(
    ("header", "row", "title", "cell"),
    [
        (HEADER, PUP, "Passive", "Slayer"),
        (HEADER, PUP, "Bonus effect", DIES),
        (HEADER, PUP, "Effect (cont.)", DIES),
        (HEADER, PUP, "On death", "Draw a card."),
        (CRACKER_HEADER, CRACKER, "Keywords", "Unique"),
        (CRACKER_HEADER, CRACKER, "Needs", "Sacrifice a Cracker."),
    ],
)
def test_an_unread_column_of_rules_is_asked_about(load, tmp_path, header, row, title, cell):
    rows = [[*header, title], [*row, cell]]
    with pytest.raises(cl.SheetError, match='not read, but looks like rules: row 2 has .*"Effect 2".*"ignore"'):
        load(rows)
    assert cell in load(rows, columns={title: "Effect 2"})["Pup"].cells["effect"]
    ignoring = load(rows, columns={title: "ignore"})
    copy = cl.load_cards(ignoring.save(tmp_path / "copy.csv"))
    assert effects(ignoring) == effects(copy) == {"Pup": row[-1]} and copy.frame[f"unused {title}"][0] == cell


def test_a_column_that_may_hold_rules_earns_a_warning(load):
    assert 'warning: row 1, Passive: The column "Passive" is not read' in messages(
        load([[*HEADER, "Passive"], [*PUP, "Juggle."]])
    )
    assert "looks like rules" in messages(load([[*HEADER, "Description"], [*PUP, DIES]]))


def test_rules_under_no_header(load):
    with pytest.raises(cl.SheetError, match="Column G has no header"):
        load([[*HEADER, "", "Notes"], [*PUP, DIES, "ok"]])


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        *(("Notes", "Slayer"), ("Flavor text", "Slayer"), ("Old effect", DIES), ("reads_as", DIES), ("Rarity", "Rare")),
        *(("Mechanic", "Blockade"), ("Effect type", "Defensive"), ("Legend ID", 7), ("Text size", 12)),
    ],
)
def test_columns_that_are_not_rules(load, title, cell):
    assert effects(load([[*HEADER, title], [*PUP, cell]])) == {"Pup": "Blockade"}


def test_a_description_is_flavour_beside_numbered_effects(load):
    header = [*HEADER[:-1], "Effect 1", "Effect 2", "Description"]
    cards = load([header, [*PUP, "", "A loyal little dog."], ["Cub", *PUP[1:-1], "", "", "Slayer"]])
    assert effects(cards) == {"Pup": "Blockade", "Cub": ""}
    assert effects(load([[*HEADER[:-1], "Description", "Effect 2"], [*PUP, DIES]])) == {"Pup": f"Blockade\n{DIES}"}


@pytest.mark.parametrize(("title", "cell"), [("Name (JP)", "子犬"), ("Effect (old)", "Slayer"), ("Attack [v1]", 9)])
def test_the_exact_header_wins(load, title, cell):
    for rows in ([[title, *HEADER], [cell, *PUP]], [[*HEADER, title], [*PUP, cell]]):
        cards = load(rows)
        assert (cards["Pup"].effect, cards["Pup"].printed.stats) == ("Blockade", (1, 1, 2))
        assert f'"{title}" is carried along but not read' in messages(cards)
        assert effects(load(rows, columns={title: "ignore"})) == {"Pup": "Blockade"}


def test_headers_with_remarks(load):
    rows = [[*HEADER, "Attack (v2)"], [*PUP, 9]]
    for columns in ({"Attack (v2)": "attack"}, {"attack": "Attack (v2)"}):
        assert load(rows, columns=columns)["Pup"].printed.stats == (1, 9, 2)
    with pytest.raises(cl.SheetError, match="could be the attack column"):
        load([[*HEADER[:3], "Attack (v1)", *HEADER[4:], "Attack (v2)"], rows[1]])
    assert load([[*HEADER[:-1], "Effect (old)", "Card text"], [*PUP, "Slayer"]])["Pup"].effect == "Slayer"
    assert load([[*HEADER[:-1], "Effect 1 (old)", "Effect 1"], [*PUP, "Slayer"]])["Pup"].effect == "Slayer"
    assert effects(load([[*CRACKER_HEADER, "Unique ID"], [*CRACKER, "A7"]])) == {"Pup": ""}


# Rows


@pytest.mark.parametrize(
    "rows",
    [
        [[None] * 6 + [False]] * 3,
        [[None, "Creature", 0, 0, 0]],
        [[None, "Creature", 1, 1, 1, "TBD"]] * 2,
        [[None, None, "#DIV/0!"]],
        [[None, None, 3, 1, 2]],
        [[None, None, 3, 1, 1.5, None, None, "Total"]],
        [[None, "Average:", 1.5]],
    ],
)
def test_rows_that_were_never_cards(xlsx, rows):
    path = xlsx(Cards=[[*HEADER, "Legendary", "#"], [*PUP, False], [*ZAP, False], *rows])
    assert effects(cl.load_cards(path)) == BOTH


@pytest.mark.parametrize("row", [[None, "Creature", 3, 2, 2], [None, None, 4], [*[None] * 6, True]])
def test_a_card_that_lacks_its_name_is_still_an_error(xlsx, row):
    assert "error: row 4, name" in messages(cl.load_cards(xlsx(Cards=[[*HEADER, "Legendary"], PUP, ZAP, row])))


def test_an_unticked_box_does_not_hide_that_text_runs_on(xlsx):
    cards = cl.load_cards(xlsx(Cards=[[*HEADER, "Legendary"], [*PUP, False], [*[None] * 5, DIES, False]]))
    assert not cards["Pup"].playable


def test_summary_rows(load):
    rows = [
        ["Total", 2, 3, 1, 2, 2],
        ["Average cost", "", 1.5],
        ["Total cards:", 2],
        ["Spells", 1],
        ["Max cost", "", 2],
    ]
    cards = load([HEADER, PUP, ZAP, *rows])
    assert cards.names == ["Pup", "Zap"] and set(cards.problems["severity"]) == {"warning"}
    names = ["Average Joe", "Total Wreck", "The Count"]
    assert list(effects(load([CRACKER_HEADER, *([name, *CRACKER[1:]] for name in names)]))) == names


# Merged and struck-out cells


def test_a_merged_header_heads_each_of_its_columns(xlsx):
    path = xlsx(merges="F1:G1", Cards=[[*HEADER, None, "Notes"], [*PUP, DIES, "ok"], ZAP])
    assert effects(cl.load_cards(path)) == BOTH | {"Pup": f"Blockade\n{DIES}"}


@pytest.mark.parametrize(("more", "effect"), [("F2:F3", "Blockade"), ("", f"Blockade\n{DIES}")])
def test_a_card_merged_over_two_rows_is_one_card(xlsx, more, effect):
    path = xlsx(merges=f"A2:A3 B2:B3 C2:C3 D2:D3 {more}", Cards=[HEADER, PUP, [*[None] * 4, 2, DIES], ZAP])
    cards = cl.load_cards(path)
    assert effects(cards) == BOTH | {"Pup": effect} and [card.row for card in cards] == [2, 4]


def test_two_costs_under_one_merged_name_are_an_error(xlsx):
    cards = cl.load_cards(xlsx(merges="A2:A3", Cards=[HEADER, PUP, [None, "Creature", 2]]))
    assert "not a whole number" in messages(cards)


STRUCK, KEPT = InlineFont(strike=True), InlineFont(b=True, strike=False)


@pytest.mark.parametrize(
    ("runs", "cell_is_struck"),
    [
        (["Gain ", TextBlock(STRUCK, "3"), TextBlock(KEPT, "2 Life Force.")], False),
        (["Draw a card. ", TextBlock(KEPT, "Gain 2 Life Force.")], True),
        ([TextBlock(STRUCK, "Gain 2 "), TextBlock(STRUCK, "Life Force.")], False),
    ],
)
@pytest.mark.parametrize("shared", [False, True])
def test_the_struck_part_of_a_cell_is_not_read(xlsx, runs, cell_is_struck, shared):
    def strike(tab):
        tab["F2"], tab["F2"].font = CellRichText(runs), Font(strike=cell_is_struck)

    path = xlsx(strike, Cards=[HEADER, ZAP])
    if shared:
        share_rich_text(path)
    assert effects(cl.load_cards(path)) == {"Zap": "Gain 2 Life Force."}


def share_rich_text(path):
    """Excel keeps text in a table of strings, where openpyxl writes rich text into its cell."""
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    tab, strings = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
    cell = re.search(r't="inlineStr"><is>(<r>.*?)</is>', parts[tab])
    table = parts.get(strings, "<sst></sst>")
    parts[tab] = parts[tab].replace(cell[0], f't="s"><v>{table.count("<si>")}</v>')
    parts[strings] = table.replace("</sst>", f"<si>{cell[1]}</si></sst>")
    with zipfile.ZipFile(path, "w") as book:
        for name, content in parts.items():
            book.writestr(name, content)


def test_merges_struck_text_and_line_breaks_in_an_ods_file(tmp_path):
    book, tab = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    struck = style.Style(name="T1", family="text")
    struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
    book.automaticstyles.addElement(struck)
    for values in (HEADER, [*PUP[:-1], "Blockade\nSlayer"], [*[""] * 5, DIES]):
        row = table.TableRow()
        for value in values:
            spans = {"numberrowsspanned": 2} if value == "Pup" else {}
            cell = table.TableCell(valuetype="string", **spans) if value else table.CoveredTableCell()
            for line in str(value).splitlines():
                cell.addElement(text.P(text=line))
            if value == 2:
                cell.firstChild.addElement(text.Span(stylename=struck, text="3"))
            row.addElement(cell)
        tab.addElement(row)
    book.spreadsheet.addElement(tab)
    book.save(tmp_path / "cards.ods")
    cards = cl.load_cards(tmp_path / "cards.ods")
    assert effects(cards) == {"Pup": f"Blockade\nSlayer\n{DIES}"} and cards["Pup"].printed.stats == (1, 1, 2)


# Text files


@pytest.mark.parametrize(
    "cells",
    [
        [("Pup", '"Woof," he said.')],
        [('"Lucky" Pete', "")],
        [("Pup", '"Woof'), ("Cub", "x"), ("Kit", 'stands 12"')],
        [("Pup", '"Woof'), ("Cub", "")],
    ],
)
def test_a_tsv_file_with_no_quoting(load, cells):
    rows = [[*HEADER, "Flavor"], *([name, *PUP[1:], flavour] for name, flavour in cells)]
    cards = load("\n".join("\t".join(map(str, row)) for row in rows))
    assert list(zip(effects(cards), cards.frame["Flavor"], strict=True)) == cells


@pytest.mark.parametrize("name", ["Гоблин", "Pup™", "Café", "Zoë’s “Pup”—½ off"])
def test_a_short_file_in_utf8(load, tmp_path, name):
    cards = load([HEADER, [name, *PUP[1:]]])
    saved = cl.load_deck([name], cards).save(tmp_path / "deck.txt")
    assert list(effects(cards)) == list(cl.load_deck(saved, cards).counts) == [name]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Café", "mac_roman"),
        ("Ogre’s Pal", "mac_roman"),
        ("Zoë", "mac_roman"),
        ("ゴブリン", "shift_jis"),
        ("竜王", "shift_jis"),
    ],
)
def test_text_in_another_encoding_is_pointed_out(load, name, encoding):
    assert "looks garbled" in messages(load([HEADER, [name, *PUP[1:]]], encoding))


def test_text_in_no_known_encoding_is_refused(load):
    with pytest.raises(cl.SheetError, match="Save it as UTF-8"):
        load([HEADER, ["Crème", *PUP[1:]]], "mac_roman")
