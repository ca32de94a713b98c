"""Crackers Lab: a playtesting kit for Energy Crackers and Life Force. See the README for a first game."""

import warnings

import lazy_loader

from .build import choose_engine

engine_build = choose_engine()

# The names in __init__.pyi are imported when first used: workers need neither pandas nor the widgets.
with warnings.catch_warnings(action="ignore", category=EncodingWarning):  # the stub is ASCII, so any locale reads it
    __getattr__, _, _names = lazy_loader.attach_stub(__name__, __file__)
__all__ = sorted(["engine_build", *_names])
__dir__ = __all__.copy
