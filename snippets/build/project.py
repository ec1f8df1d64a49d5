"""Where things are, and the text of the Python that the site shows and runs."""

from pathlib import Path

from game.desktop.seal import fingerprint
from snippets.exercise import JUDGE_FILES

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
WORK = ROOT / ".build"
PYODIDE = ROOT / "node_modules/pyodide"
ASSETS = "assets/live"  # within the site

# What runs a page, which is precompiled, and what a page runs, which stays as text.
RUNTIME = [f"snippets/{name}/*.py" for name in ("runtime", "worker", "arcade")]
RUNTIME += [
    f"snippets/{name}.py"
    for name in ("__init__", "protocol", "source", "scene", "variant", "exercise")
]
JUDGES = [f"snippets/exercises/*/{name}" for name in JUDGE_FILES]
# Features that are fetched as text when they are first used, each in a piece of its own.
LATER = {
    "checking": ["snippets/checking/*.py", "snippets/exercises/__init__.py", *JUDGES],
    "links": ["snippets/links/*.py"],
    "sharing": ["snippets/sharing/*.py"],
    "inside": ["snippets/inside/*.py"],
    "places": ["snippets/places.py"],
    "names": ["snippets/names/*.py"],
    "undefined": ["snippets/undefined/*.py"],
}
SHIPPED = [
    "LICENSE",
    "game/**/*.py",
    *(f"snippets/adapters/{name}.py" for name in ("__init__", "cabinet", "stand_ins")),
    "snippets/scenes/**/*.py",
    "snippets/exercises/**/*.py",
    "snippets/web/styles/crt.css",
    "snippets/web/styles/pane.css",
]


def shipped() -> dict[str, str]:
    """What a page is given. The seal goes into a download, to tell whether it has been edited."""
    return sources(SHIPPED) | {"SEAL": fingerprint(ROOT / "game")}


def sources(patterns: list[str]) -> dict[str, str]:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
