"""An installed kit copies its notebooks and card sets out, whole or not at all."""

import os

import pytest

import crackers_lab as cl
from crackers_lab.cli import lab


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    package = tmp_path / "package"
    for name in ("notebooks/01_playtest.ipynb", "card_sets/set/cards.csv", "card_sets/set/.crackers-lab/typed.json"):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text("whole")
    monkeypatch.setattr(lab, "HOME", package)
    monkeypatch.setattr(lab, "PACKAGE", package)


def files_in(folder):
    return {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_what_is_kept_beside_a_sheet_is_not_copied_and_edits_stay(tmp_path):
    folder = lab.working_folder(tmp_path)
    (folder / "card_sets/set/cards.csv").write_text("edited")
    assert files_in(lab.working_folder(folder)) == {"01_playtest.ipynb": "whole", "cards.csv": "edited"}


def test_a_failed_copy_leaves_nothing_and_is_tried_again(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(cl.LabError, match="No space"):
        patch.setattr(os, "fsync", disk_full)
        lab.working_folder(tmp_path)
    assert files_in(tmp_path / lab.WORKING_FOLDER) == {}
    assert set(files_in(lab.working_folder(tmp_path)).values()) == {"whole"}
