"""Reads a zip of the game, or one changed file, as editors and zip tools leave them."""

import json
import re
import zlib
from collections.abc import Collection
from importlib.util import decode_source
from io import BytesIO
from zipfile import BadZipFile, ZipFile, ZipInfo

from snippets.protocol import Refused
from snippets.runtime.tidy import MOST_CHARACTERS
from snippets.sharing.projects import MANIFEST, VERSION, fingerprint
from snippets.source import NEW_FILE, Files

MOST_FILES = 500
MOST_SOURCE_BYTES = 5_000_000
# What browsers, file managers and Notepad make of ".py" when they save a second copy.
RENAMED = re.compile(r"( ?\((\d+|copy)\)| -? ?copy|[ -]\d+)*\.py(\.txt)?$")
LITTER = re.compile(r"(^|/)(__MACOSX|__pycache__|site-packages|\.[^./][^/]*)(/|$)")


def text_of(name: str, data: bytes) -> str:
    try:
        text = decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        text = "\0"
    if "\0" in text:
        raise Refused(f"{name} is not UTF-8 text. Save it with the encoding UTF-8, and try again.")
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"{name} is too long: a file holds {MOST_CHARACTERS:,} characters at most.")
    return text


def from_file(known: Files, name: str, data: bytes, showing: str) -> dict[str, str]:
    """One file, under the path that its name points to. `showing` is the file that is open."""
    text = text_of(name, data)
    ending = "/" + RENAMED.sub(".py", name.lower())
    paths = [path for path in known if path.startswith("game/") and path.lower().endswith(ending)]
    if not paths:
        raise Refused(f"The game has no file named {name}. To add one, use New file first.")
    heading = text.lstrip().partition("\n")[0].rstrip()
    alike = [path for path in paths if known[path].partition("\n")[0] == heading]
    for choice in paths, alike, [path for path in paths if path == showing]:
        if len(choice) == 1:
            return {choice[0]: text}
    raise Refused(f"{name} could be {' or '.join(paths)}. Open the one you mean, and try again.")


def from_zip(original: Files, data: bytes) -> dict[str, str]:
    """The files that the reader has changed or added."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
            sources, manifest = contents(entries)
            unedited = unedited_in(archive.read(manifest)) if manifest else {}
            texts = {path: text_of(path, archive.read(info)) for path, info in sources.items()}
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError):
        raise Refused("This zip is damaged, or was cut off.") from None
    except RuntimeError:
        raise Refused(
            "This zip has a password or an unusual compression. Zip it plainly."
        ) from None
    released = {path: fingerprint(original[path]) for path in texts if path in original}
    return {
        path: text
        for path, text in texts.items()
        if fingerprint(text) not in (unedited.get(path), released.get(path))
    }


def contents(entries: dict[str, ZipInfo]) -> tuple[dict[str, ZipInfo], ZipInfo | None]:
    """The game's files and the manifest, however deep in the zip the `game` folder lies."""
    entries = {name: info for name, info in entries.items() if not LITTER.search(name)}
    root = root_of(entries)
    inside = {n.removeprefix(root): info for n, info in entries.items() if n.startswith(root)}
    sources = {n: info for n, info in inside.items() if n.startswith("game/") and n.endswith(".py")}
    if odd := [name for name in sources if not NEW_FILE.fullmatch(name)]:
        raise Refused(f"Python cannot import a file named {odd[0][:80]}. Rename or remove it.")
    manifest = inside.get(MANIFEST)
    size = sum(info.file_size for info in [*sources.values(), *filter(None, [manifest])])
    if len(sources) > MOST_FILES or size > MOST_SOURCE_BYTES:
        raise Refused(f"This zip is too big: the limit is {MOST_FILES} files and 5 MB of source.")
    return sources, manifest


def root_of(names: Collection[str]) -> str:
    """The folder that holds `game`, though a folder above or below that may have its name."""
    found = {place[1] for name in names if (place := re.match(r"(.*/|)game/.*\.py$", name))}
    marked = {root for root in found if root + MANIFEST in names}
    found -= {root for root in found for inner in marked if inner.startswith(f"{root}game/")}
    roots = sorted(r for r in found if not any(r.startswith(f"{outer}game/") for outer in found))
    if not roots:
        raise Refused("This zip has no folder named game with Python files in it.")
    if len(roots) > 1:
        raise Refused(f"This zip holds two games: {roots[0]}game and {roots[1]}game. Zip only one.")
    return roots[0]


def unedited_in(data: bytes) -> dict[str, object]:
    try:
        manifest = json.loads(data)
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"version": int(version)} if version > VERSION:
            raise Refused("This zip was made by a newer Upriver than the one on this site.")
        case {"version": int(), "unedited": dict(unedited)}:
            return unedited
    raise Refused(f"This zip's {MANIFEST} is damaged. Remove that file, and try again.")
