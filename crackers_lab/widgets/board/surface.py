"""The one widget that draws the table."""

import json
from pathlib import Path

import anywidget
import traitlets

from ...cards import drawing

HERE = Path(__file__).parent
SCRIPTS = ("elements", "cards", "timeline", "inspector", "table", "surface")  # joined into one module


class Surface(anywidget.AnyWidget):
    """Shows `view`, and sends back clicks as messages."""

    _esm = "\n".join((HERE / "script" / f"{name}.js").read_text("utf-8") for name in SCRIPTS)
    _css = drawing.stylesheet() + (HERE / "surface.css").read_text("utf-8")
    # As one string, since ipywidgets would otherwise search all of it for binary buffers.
    view = traitlets.Dict().tag(sync=True, to_json=lambda view, _: json.dumps(view, separators=(",", ":")))
