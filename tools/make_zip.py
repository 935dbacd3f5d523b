"""Builds the plugin for QGIS's "Install from ZIP": `make_zip.py FOLDER`."""

import configparser
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONTENTS = [
    *("metadata.txt", "__init__.py", "plugin.py", "LICENSE", "README.md", "CHANGELOG.md"),
    *("core/**/*.py", "ui/**/*.py", "ui/*.svg", "ui/models/*.model3", "docs/*.md", "docs/*.png"),
]


def make_zip(folder, translations=ROOT / "i18n"):
    """Write the zip, with the translations compiled, and return its path."""
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    path = Path(folder) / f"trajsift-{metadata['general']['version']}.zip"
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(file for pattern in CONTENTS for file in ROOT.glob(pattern)):
            archive.write(file, "trajsift" / file.relative_to(ROOT))
        for source in sorted(translations.glob("trajsift_*.ts")):
            with tempfile.TemporaryDirectory() as scratch:
                compiled = Path(scratch) / f"{source.stem}.qm"
                subprocess.run(["lrelease", "-silent", source, "-qm", compiled], check=True)
                archive.write(compiled, f"trajsift/i18n/{compiled.name}")
    return path


if __name__ == "__main__":
    print(make_zip(sys.argv[1]))
