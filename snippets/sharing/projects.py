"""The reader's game as a zip: a plain pygame-ce project."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from posixpath import basename
from zipfile import ZIP_DEFLATED, ZipFile

from snippets.program.folder import starting_place, top_of
from snippets.program.modules import package_of
from snippets.protocol import Zip
from snippets.sharing.games import README
from snippets.source import MAIN, PROGRAM, Files

MANIFEST = "upriver-project.json"
VERSION = 1
RUN = "my-run.upriver.json"
OUR_OWN = {README, "LICENSE", "requirements.txt", RUN}  # beside the game and the manifest

HOW_TO_PLAY = """\
# How to play

You need Python 3.11 or newer. In this folder, this fetches pygame-ce and starts the game:

    {}

Next time, you can leave out its first two parts. In the Command Prompt on Windows, it is:

    {}
"""
ABOUT_THE_GAME = """
Arrows or WASD steer and throttle, Space fires, P pauses, M mutes, and F5 saves a recording.
`python -m game --help` lists the other cabinets, and the rest.

Upriver's rules are in `game/sim/`: start at `step.py`. Its picture and sound are in `game/view/`,
and the other cabinets are in `game/cabinets/`. To go on in the browser, import one changed file
into the workbench, or a zip of this folder without its `.venv`.
"""
ABOUT_THE_RUN = f"""
`python -m game watch {RUN}` plays the run that was on the page.
"""


def how_to_play(needs: str, start: str, folder: str = "") -> str:
    """`start` is what Python is given, in a `folder` within the zip."""

    def command(launcher: str, python: str, slash: str) -> str:
        way_back = f"..{slash}" * len(folder.split("/")) if folder else ""
        steps = [f"{launcher} -m venv .venv", f"{python} -m pip install {needs}"]
        steps += [f"cd {quoted(folder)}"] if folder else []
        return " && ".join([*steps, f"{way_back}{python} {start}"])

    unix = command("python3", ".venv/bin/python", "/")
    return HOW_TO_PLAY.format(unix, command("py", r".venv\Scripts\python", "\\"))


def quoted(path: str) -> str:
    return path if re.fullmatch(r"[\w./-]+", path) else f'"{path}"'


def text_hash(text: str) -> str:
    return sha256(text.strip("\n").encode()).hexdigest()[:16]


def of_cabinet(name: str, original: Files, edited: Files, recording: str, download: str) -> Zip:
    game = {path: text for path, text in edited.items() if path.startswith("game/")}
    # So that an import can tell the reader's changes from those of a later release.
    unedited = {path: text_hash(original[path]) for path in game if path in original}
    manifest = {
        "format": "upriver-project",
        "version": VERSION,
        "download": download,
        "unedited": unedited,
        "originals": {path: original[path] for path in unedited},
    }
    start = "-m game" if name == "upriver" else f"-m game {name}"
    readme = how_to_play("-r requirements.txt", start) + ABOUT_THE_GAME
    files = game | {
        README: readme + (ABOUT_THE_RUN if recording else ""),
        "LICENSE": original["LICENSE"],
        "game/.seal": original["SEAL"],
        "requirements.txt": "pygame-ce>=2.5.2\n",
        MANIFEST: json.dumps(manifest, indent=1) + "\n",
        **({RUN: recording} if recording else {}),
    }
    return zipped("my-upriver", files)


def of_program(program: Files, media: Files) -> Zip:
    """A README of the program's own goes on below ours."""
    files = {path.removeprefix(PROGRAM): text for path, text in program.items() if path != MAIN}
    ours = how_to_play("pygame-ce", *way_to_start(files, program[MAIN], media))
    theirs = files.get(README, "")
    files[README] = theirs if theirs.startswith(ours) else f"{ours}\n{theirs}"
    return zipped("my-game", {**files, **{path: b64decode(each) for path, each in media.items()}})


def way_to_start(files: Files, main: str, media: Files) -> tuple[str, str]:
    """What to give Python, and in which folder, for it to run as it does in the page."""
    sources = {main: ""} | {path: text for path, text in files.items() if path.endswith(".py")}
    code, package = "\n".join(sources.values()), package_of(sources, main)
    outermost = re.escape(package.partition(".")[0])
    if package and re.search(rf"(?m)^\s*(from \.|(from|import) {outermost}\b)", sources[main]):
        return f"-m {package}.{basename(main).removesuffix('.py')}", top_of(sources)
    folder = starting_place([*sources, *files, *media], main, code)
    return quoted(main.removeprefix(f"{folder}/")), folder


def zipped(folder: str, files: Mapping[str, str | bytes]) -> Zip:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(f"{folder}/{path}", content)
    content = b64encode(buffer.getvalue()).decode()
    return {"name": f"{folder}.zip", "content": content}
