"""Saving loses nothing: not a note, not a link, not another file."""

import os

import pytest

import crackers_lab as cl

ROWS = [["ID", "Name", "Type", "Cost", "Attack", "Defense", "Effect"], [7, "Pup", "Creature", 1, 1, 2, ""]]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs links and modes")


@pytest.fixture
def cards(load):
    return load(ROWS)


def test_a_copy_keeps_whole_numbers_and_notes_with_no_header(xlsx, tmp_path):
    cards = cl.load_cards(xlsx(Cards=[ROWS[0], [*ROWS[1], "too weak?", None, "ask Sam"]]))
    assert cards.save(tmp_path / "copy.csv").read_text("utf-8-sig").splitlines() == [
        "name,type,cost,attack,defense,effect,ID,notes with no header,notes with no header 2",
        "Pup,Creature,1,1,2,,7,too weak?,ask Sam",
    ]
    assert cl.load_cards(tmp_path / "copy.csv").problems.empty


@pytest.mark.parametrize("overwrite", ["no", "yes", 1, None])
def test_overwrite_is_true_or_false(cards, tmp_path, overwrite):
    (tmp_path / "copy.csv").write_text("mine")
    for thing in (cards, cl.load_deck(["Pup"], cards)):
        with pytest.raises(cl.LabError, match="True or False"):
            thing.save(tmp_path / "copy.csv", overwrite=overwrite)
    assert (tmp_path / "copy.csv").read_text() == "mine"


@on_posix
def test_overwriting_follows_a_link_and_keeps_the_mode(cards, tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    cards.save(link, overwrite=True)
    assert link.is_symlink() and "Pup" in real.read_text("utf-8") and real.stat().st_mode & 0o777 == 0o600


@on_posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_source_sheet_is_spared_under_any_name(cards, tmp_path, link):
    link(tmp_path / "cards.csv", tmp_path / "other.csv")
    for thing in (cards, cl.load_deck(["Pup"], cards)):
        with pytest.raises(cl.LabError, match="came from"):
            thing.save(tmp_path / "other.csv", overwrite=True)


def test_a_deck_is_not_saved_as_a_workbook(cards, tmp_path):
    with pytest.raises(cl.DeckError, match="saved as text"):
        cl.load_deck(["Pup"], cards).save(tmp_path / "deck.xlsx")
