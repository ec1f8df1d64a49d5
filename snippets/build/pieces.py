"""The Python of ours that a page fetches when it first imports it, in a piece for each folder."""

from pathlib import Path

from snippets.build.cache import cached
from snippets.build.fonts import small_fonts
from snippets.build.precompile import CompilerFailed, precompiled
from snippets.build.project import AT_START, EXAMPLES, JUDGES, ROOT, sources
from snippets.build.scripts import library_script
from snippets.build.split_stdlib import STOCK, unzipped, zipped
from snippets.core.kind import kinds
from snippets.kinds.builder import Builder

ENGINE = ["game/__init__.py", "game/engine/*.py"]
CABINETS = [
    "game/upriver.py",
    *(f"game/{n}/**/*.py" for n in ("sim", "view", "cabinets", "arcade")),
]


def builders() -> dict[str, Builder]:
    return {kind.name: kind.part("building").BUILDER for kind in kinds()}


def our_pieces(version: str) -> dict[str, bytes]:
    folders = [*ROOT.glob("snippets/features/*/"), *ROOT.glob("snippets/kinds/*/")]
    folders.append(ROOT / "snippets/course")
    patterns = {
        folder.name: [f"{folder.relative_to(ROOT)}/**/*.{ending}" for ending in ("py", "json*")]
        for folder in sorted(folders)
    }
    patterns["checks"] += "snippets/exercises/__init__.py", *JUDGES
    patterns["scenes"] = ["snippets/scenes/__init__.py", *(f"{each}*.py" for each in EXAMPLES)]
    patterns |= {"engine": ENGINE, "game": CABINETS}  # unedited, for a feature or a kind to import
    at_start = sources(AT_START)
    pieces: dict[str, dict[str, str | bytes]] = {
        name: {path: text for path, text in sources(each).items() if path not in at_start}
        for name, each in patterns.items()
    }
    for builder in builders().values():
        pieces |= builder.libraries()
        for path, content in data_files(builder).items():
            pieces[path.partition("/")[0]][path] = content
    starts = tuple(start for builder in builders().values() for start in builder.precompiled)
    return {f"{name}.zip": piece(files, starts, version) for name, files in pieces.items() if files}


def data_files(builder: Builder) -> dict[str, str | bytes]:
    """Gives what the build adds to a kind's libraries, by path."""
    modules = ROOT / "node_modules"
    return {
        **{path: library_script(module) for path, module in builder.scripts.items()},
        **{path: (modules / file).read_bytes() for path, file in builder.copied.items()},
        **small_fonts(builder.fonts),
    }


def piece(files: dict[str, str | bytes], starts: tuple[str, ...], version: str) -> bytes:
    """Zips the files, with bytecode for those whose paths have one of the starts.

    That takes the place of our own text. Other people's stays, as its licence may ask.
    """
    needed = {path: text for path, text in files.items() if path.startswith(starts)}
    recipe = STOCK.read_bytes() + Path(__file__).read_bytes() + repr(needed).encode()

    def compiled() -> dict[str, bytes]:
        return {"code.zip": precompiled(zipped(lambda _: False, needed), version)}

    try:
        code = unzipped(cached("piece", recipe, compiled)["code.zip"]) if needed else {}
    except CompilerFailed:  # which the library has said already
        code = {}
    replaced = {path.removesuffix("c") for path in code if path.startswith("snippets/")}
    texts = {path: text for path, text in files.items() if path not in replaced}
    return zipped(lambda _: False, texts | code)
