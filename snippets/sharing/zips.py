"""Reads a zip of the game, as zip tools leave it."""

import json
import re
import zlib
from collections.abc import Collection
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from snippets.protocol import Imported, ImportedFile, Refused
from snippets.sharing.projects import MANIFEST, OUR_OWN, VERSION, text_hash
from snippets.sharing.single_files import text_of
from snippets.source import NEW_FILE, Files

MOST_FILES = 500
MOST_SOURCE_BYTES = 5_000_000
LITTER = re.compile(r"(^|/)(__MACOSX|__pycache__|site-packages|\.[^./][^/]*)(/|$)|/$")
ODD_PACKING = "This zip has a password or an unusual compression. Zip it plainly."


def imported(original: Files, data: bytes, old_texts: list[str]) -> Imported:
    """The files that the reader has changed or added, each with the text that it was made from."""
    texts, manifest, others = unzipped(data)
    unedited, originals = manifest.get("unedited", {}), manifest.get("originals", {})
    remembered = {text_hash(text): text for text in old_texts}
    files = {}
    for path, text in texts.items():
        released = text_hash(original[path]) if path in original else None
        if text_hash(text) not in (unedited.get(path), released):
            base = originals.get(path) or remembered.get(unedited.get(path, ""))
            files[path] = ImportedFile(
                text=text.removesuffix("\n"), base=base and base.removesuffix("\n")
            )
    missing = [path for path in unedited if path in original and path not in texts]
    passed_over = {
        "The workbench holds only Python files in `game/`, so it passed over": others,
        "The zip lacks these of the game's own files, which cannot be deleted here": missing,
    }
    return Imported(
        files=files,
        whole=bool(manifest),
        download=manifest.get("download", ""),
        passed_over={why: names for why, names in passed_over.items() if names},
        digest=None,
    )


def unzipped(data: bytes) -> tuple[dict[str, str], dict[str, Any], list[str]]:
    """The game's files, the manifest and the names of the rest, however deep `game` lies."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
            entries = {name: info for name, info in entries.items() if not LITTER.search(name)}
            root = root_of(entries)
            entries = {name.removeprefix(root): info for name, info in entries.items()}
            wanted = {name: info for name, info in entries.items() if is_wanted(name)}
            size = sum(info.file_size for info in wanted.values())
            if len(wanted.keys() - {MANIFEST}) > MOST_FILES or size > MOST_SOURCE_BYTES:
                limit = f"{MOST_FILES} files and 5 MB of source"
                raise Refused(f"This zip is too big: the limit is {limit}.")
            contents = {name: read(archive, info) for name, info in wanted.items()}
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError):
        raise Refused("This zip is damaged, or was cut off.") from None
    except RuntimeError:
        raise Refused(ODD_PACKING) from None
    manifest = manifest_in(contents.pop(MANIFEST)) if MANIFEST in contents else {}
    texts = {path: text_of(path, content) for path, content in contents.items()}
    return texts, manifest, sorted(entries.keys() - wanted.keys() - OUR_OWN)


def is_wanted(name: str) -> bool:
    source = name.startswith("game/") and name.endswith(".py")
    if source and not NEW_FILE.fullmatch(name):
        raise Refused(f"Python cannot import a file named {name[:80]}. Rename or remove it.")
    return source or name == MANIFEST


def read(archive: ZipFile, info: ZipInfo) -> bytes:
    """No more than it says that it holds. Only these two methods can be stopped there."""
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refused(ODD_PACKING)
    with archive.open(info) as file:
        return file.read(info.file_size + 1)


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


def manifest_in(data: bytes) -> dict[str, Any]:
    try:
        manifest = json.loads(data)
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"version": int(version)} if version > VERSION:
            raise Refused("This zip was made by a newer Upriver than the one on this site.")
        case {"version": int(), "unedited": unedited}:
            download = {"": manifest.get("download", "")}
            if all(map(holds_texts, [unedited, manifest.get("originals", {}), download])):
                return dict(manifest)
    raise Refused(f"This zip's {MANIFEST} is damaged. Remove that file, and try again.")


def holds_texts(part: object) -> bool:
    return isinstance(part, dict) and all(isinstance(text, str) for text in part.values())
