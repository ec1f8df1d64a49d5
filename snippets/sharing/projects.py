"""The reader's game as a zip: a plain pygame-ce project."""

import json
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from snippets.source import Files

MANIFEST = "upriver-project.json"
VERSION = 1
RUN = "my-run.upriver.json"
OUR_OWN = {"README.md", "LICENSE", "requirements.txt", RUN}  # beside the game and the manifest

README = """\
# My Upriver

The game as you changed it. It needs Python 3.11 or newer. In this folder:

    python3 -m venv .venv
    .venv/bin/python -m pip install -r requirements.txt
    .venv/bin/python -m game

On Windows, write `py` for `python3`, and `.venv\\Scripts\\python` for `.venv/bin/python`.

Arrows or WASD steer and throttle, Space fires, P pauses, M mutes, and F5 saves a recording.
`python -m game --help` lists the rest.

The rules are in `game/sim/`: start at `step.py`. The picture and the sound are in `game/view/`.
To go on in the browser, import one changed file into the workbench, or a zip of this folder
without its `.venv`.
"""
ABOUT_THE_RUN = f"""
`python -m game watch {RUN}` plays the run that was on the page.
"""


def fingerprint(text: str) -> str:
    return sha256(text.strip("\n").encode()).hexdigest()[:16]


def zipped(original: Files, edited: Files, recording: str, download: str) -> bytes:
    game = {path: text for path, text in edited.items() if path.startswith("game/")}
    # So that an import can tell the reader's changes from those of a later release.
    unedited = {path: fingerprint(original[path]) for path in game if path in original}
    manifest = {
        "format": "upriver-project",
        "version": VERSION,
        "download": download,
        "unedited": unedited,
        "originals": {path: original[path] for path in unedited},
    }
    files = game | {
        "README.md": README + (ABOUT_THE_RUN if recording else ""),
        "LICENSE": original["LICENSE"],
        "game/.seal": original["SEAL"],
        "requirements.txt": "pygame-ce>=2.5.2\n",
        MANIFEST: json.dumps(manifest, indent=1) + "\n",
        **({RUN: recording} if recording else {}),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(f"my-upriver/{path}", text)
    return buffer.getvalue()
