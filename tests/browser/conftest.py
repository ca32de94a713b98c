import os
import shutil
from pathlib import Path

import pytest

from . import driver

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="package")
def chromium():
    if not driver.chromium():
        if os.environ.get("CI"):
            pytest.fail("CI needs Chromium")
        pytest.skip("no Chromium: install it, or set CHROMIUM to its path")
    with driver.browser() as instance:
        yield instance


@pytest.fixture(scope="package", params=["1", "3"], ids="hash seed {}".format)
def jupyter(chromium, tmp_path_factory, request):
    """ipywidgets sends traits that change together in the order of a set, and these two seeds give both orders."""
    root = tmp_path_factory.mktemp("lab")
    for folder in ("notebooks", "card_sets"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns(".crackers-lab", "my_cards"))
    with driver.server(root, PYTHONHASHSEED=request.param) as address:
        yield address, root


@pytest.fixture
def lab(chromium, jupyter):
    """A JupyterLab tab, of 1280 x 720, over a copy of the notebooks and card sets."""
    tab = driver.Lab(chromium, *jupyter)
    yield tab
    tab.close()
    assert tab.outside == []
