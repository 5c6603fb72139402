"""Stands for shapely, which is loaded on first use so that the command starts quickly."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):  # as the import system and debuggers ask of any module
        raise AttributeError(name)
    return getattr(import_module("shapely"), name)
