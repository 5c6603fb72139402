"""Helpers that several test modules share."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared" / "data"
needs_real_data = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the real data sets are not beside this checkout"
)


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)
