"""The one widget that draws the table."""

from __future__ import annotations

from pathlib import Path

import anywidget
import traitlets

from ...cards import drawing

HERE = Path(__file__).parent


class Surface(anywidget.AnyWidget):
    """Shows `view`, and sends back clicks as messages."""

    _esm = (HERE / "surface.js").read_text("utf-8")
    _css = drawing.stylesheet() + (HERE / "surface.css").read_text("utf-8")
    view = traitlets.Dict().tag(sync=True)
