import csv
import io

import openpyxl
import pytest

import crackers_lab as cl


@pytest.fixture
def load(tmp_path):
    """Cards from a CSV file that holds this text, or these rows."""

    def load(content, encoding="utf-8", **options):
        if not isinstance(content, str):
            stream = io.StringIO()
            csv.writer(stream).writerows(content)
            content = stream.getvalue()
        (tmp_path / "cards.csv").write_bytes(content.encode(encoding))
        return cl.load_cards(tmp_path / "cards.csv", **options)

    return load


@pytest.fixture
def xlsx(tmp_path):
    """The path of a workbook with these tabs. `change` is given the first."""

    def xlsx(change=lambda tab: None, merges="", **tabs):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in tabs.items():
            tab = book.create_sheet(name)
            for row in rows:
                tab.append(row)
        for cells in merges.split():
            book.worksheets[0].merge_cells(cells)
        change(book.worksheets[0])
        book.save(tmp_path / "cards.xlsx")
        return tmp_path / "cards.xlsx"

    return xlsx
