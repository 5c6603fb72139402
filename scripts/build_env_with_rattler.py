"""Builds ENVIRONMENT_FILE into PREFIX, on a machine with no micromamba, mamba or conda."""

import asyncio
import re
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def build(environment_file: str, prefix: str) -> None:
    channels, dependencies = (
        re.findall(r"^\s+- (\S+)", part, re.MULTILINE)
        for part in Path(environment_file).read_text().split("\ndependencies:")
    )
    packages = await solve(channels, dependencies, virtual_packages=VirtualPackage.detect())
    await install(packages, prefix, execute_link_scripts=True, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    asyncio.run(build(*sys.argv[1:]))
