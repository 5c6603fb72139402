"""Writes the plugin's zip into FOLDER and prints its path. Needs only Python's standard library."""

import configparser
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FILES = [
    "__init__.py",
    "call.py",
    "language.py",
    "plugin.py",
    "metadata.txt",
    "requirements.txt",
    "icon.svg",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "docs/*.md",
    "docs/images/*.png",
    "i18n/*.qm",
]
PACKAGES = ["core", "ui"]
ENDINGS = ["py", "html", "md", "css", "j2", "svg"]


def make_zip(folder: Path) -> Path:
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    target = folder / f"conflation_qa-{metadata['general']['version']}.zip"
    patterns = FILES + [f"{package}/**/*.{ending}" for package in PACKAGES for ending in ENDINGS]
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
            # With no date or mode of its own, the same source gives the same zip.
            entry = zipfile.ZipInfo(f"conflation_qa/{path.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return target


if __name__ == "__main__":
    print(make_zip(Path(sys.argv[1])))
