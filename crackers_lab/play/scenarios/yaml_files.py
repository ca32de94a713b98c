"""YAML as plain values, within limits. It never runs code."""

import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent

from ...errors import LabError

MOST_VALUES = 100_000
DEEPEST = 30
TEXT_PER_VALUE = 100  # a longer text counts as several values


class MeasuredComposer(Composer):
    """An alias counts as all that it stands for: a few lines of them can hold more than any memory."""

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self.values = self.level = 0
        self.sizes: dict[int, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        before, is_alias = self.values, self.parser.check_event(AliasEvent)
        self.level += 1
        if self.level > DEEPEST:
            raise LabError(f"it nests more deeply than the limit of {DEEPEST} levels.")
        node = super().compose_node(parent, index)
        self.level -= 1
        if is_alias:
            self.values += self.sizes.get(id(node), MOST_VALUES)  # with no size yet, it holds itself
        else:
            self.values += 1 + (len(node.value) // TEXT_PER_VALUE if isinstance(node.value, str) else 0)
            self.sizes[id(node)] = self.values - before
        if self.values > MOST_VALUES:
            raise LabError(f"it holds more than the limit of {MOST_VALUES:,} values.")
        return node


def read_yaml(text: str, name: str) -> Any:
    yaml = YAML(typ="safe", pure=True)
    yaml.Composer = MeasuredComposer
    try:
        return tidied(yaml.load(text.replace("\xa0", " ")))  # as pasted from a web page
    except LabError as error:
        raise LabError(f"{name} cannot be read: {error}") from None
    except (YAMLError, RecursionError, ValueError, TypeError, AssertionError, LookupError, AttributeError) as error:
        advice = "Indent with spaces, not tabs. " if re.search(r"^ *\t", text, re.MULTILINE) else ""
        advice += "Remove the ``` lines. " if "```" in text else ""
        advice = advice or 'Put text that holds ": " in quotation marks, and line up the dashes of a list. '
        raise LabError(f"{name} is not valid YAML. {advice.strip()}\n{error}") from None


def tidied(value: Any, level: int = 0) -> Any:
    """A number in quotation marks is a number."""
    if level > DEEPEST:
        raise LabError(f"it nests more deeply than the limit of {DEEPEST} levels.")
    if isinstance(value, dict):
        return {tidied(k) if isinstance(k, int) else k: tidied(v, level + 1) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [tidied(item, level + 1) for item in value]
    if isinstance(value, int) and value.bit_length() > 100:
        raise LabError("it holds a number that is far too large.")
    return int(value) if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,19}", value) else value
