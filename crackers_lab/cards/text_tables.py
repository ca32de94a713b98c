"""A table of sentences, which pandas would cut off at 50 characters."""

import pandas as pd


class TextTable(pd.DataFrame):  # type: ignore[misc]
    """A notebook shows each cell whole, and never as mathematics."""

    @property
    def _constructor(self) -> type[TextTable]:
        return TextTable

    def _repr_html_(self) -> str:
        with pd.option_context("display.max_colwidth", None, "display.html.use_mathjax", False):
            return str(super()._repr_html_())
