"""Where things are, and the text of the Python that the site shows and runs."""

from pathlib import Path

from game.desktop.seal import fingerprint
from snippets.core.kind import kinds
from snippets.features.checks.commands import JUDGE_FILES

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
WORK = ROOT / ".build"
PYODIDE = ROOT / "node_modules/pyodide"
ASSETS = "assets/live"  # within the site

# What every page's Python starts with, which is precompiled.
AT_START = [
    "snippets/core/**/*.py",
    "snippets/features/__init__.py",
    "snippets/kinds/__init__.py",
    "snippets/kinds/*/__init__.py",
    *(f"snippets/{name}.py" for name in ("__init__", "source", "scene", "variant", "exercise")),
]
# What a page may edit, or has to import afresh after an edit. It stays as text.
SHIPPED = [
    "LICENSE",
    "game/**/*.py",
    *(f"snippets/kinds/{kind.name}/{file}" for kind in kinds() for file in kind.imports_the_game),
    "snippets/scenes/**/*.py",
    "snippets/exercises/**/*.py",
    "snippets/web/styles/*.css",
]
FOR_THE_BUILD = "snippets/exercises/recipes.py", "snippets/exercises/islands/gunboats.py"
# Scenes of plain pygame programs, which only their own pages fetch. In each folder, scenes.py
# and media.py are imported as they are, and the rest are the programs.
EXAMPLES = "snippets/scenes/games/", "snippets/scenes/recipes/"
NO_PROGRAMS = tuple(f"{f}{name}.py" for f in EXAMPLES for name in ("__init__", "scenes", "media"))
JUDGES = [f"snippets/exercises/*/{name}" for name in JUDGE_FILES]


def shipped() -> dict[str, str]:
    """What a page is given. The seal goes into a download, to tell whether it has been edited."""
    left_out = *FOR_THE_BUILD, *NO_PROGRAMS
    files = {path: text for path, text in sources(SHIPPED).items() if path not in left_out}
    return files | {"SEAL": fingerprint(ROOT / "game")}


def sources(patterns: list[str]) -> dict[str, str]:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
