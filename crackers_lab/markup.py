"""HTML, from the Jinja templates that stand beside the modules that use them. Every value is escaped."""

from functools import cache
from typing import Any

lazy from jinja2 import Environment, PackageLoader


@cache
def templates() -> Environment:
    return Environment(loader=PackageLoader(__package__, ""), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def render(template: str, **values: Any) -> str:
    """`template` is a path inside the package."""
    return templates().get_template(template).render(**values)


def macro(template: str, name: str, *values: Any) -> str:
    return str(getattr(templates().get_template(template).module, name)(*values))
