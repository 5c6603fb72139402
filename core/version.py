"""The product's version. It is set in metadata.txt alone, where QGIS reads it."""

import configparser
from pathlib import Path

_metadata = configparser.ConfigParser(interpolation=None)
_metadata.read(Path(__file__).parents[1] / "metadata.txt", encoding="utf-8")
VERSION = _metadata["general"]["version"]
