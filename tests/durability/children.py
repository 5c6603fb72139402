"""Python processes that can import the tests' helpers."""

import os
import subprocess
import sys

from support import ROOT


def python(*arguments):
    """A started process, whose output is captured as text."""
    paths = os.pathsep.join([str(ROOT / "tests"), os.environ.get("PYTHONPATH", "")])
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def output_of(process, code=0):
    out, err = process.communicate()
    assert process.returncode == code, err
    return out, err
