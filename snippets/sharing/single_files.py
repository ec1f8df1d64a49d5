"""Reads one changed file, as editors leave it, and finds its place on the page."""

import re
from collections.abc import Collection
from importlib.util import decode_source

from snippets.protocol import Imported, ImportedFile, ImportFile, Refused
from snippets.runtime.tidy import MOST_CHARACTERS
from snippets.source import Files, SourceError, cut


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


def imported(original: Files, command: ImportFile, data: bytes) -> Imported:
    """Each of the page's editors on that file gets its own part of it."""
    name, text = command.name, text_of(command.name, data)
    paths = {reference.partition(":")[0] for reference in command.editors}
    path = path_meant(name, text, paths, original, command.showing.partition(":")[0])
    references = [r for r in command.editors if r.partition(":")[0] == path]
    try:
        parts = {r: cut({path: text}, r).removesuffix("\n") for r in references}
    except SyntaxError as error:
        raise Refused(f"Python cannot read line {error.lineno} of {name}.") from None
    except (SourceError, ValueError, RecursionError) as error:
        raise Refused(f"This editor shows lines that {name} lacks: {error}.") from None
    files = {reference: ImportedFile(text=part, base=None) for reference, part in parts.items()}
    rest = {} if path in parts else {"The workbench, not this page, takes the rest of": [name]}
    return Imported(files=files, whole=False, download="", passed_over=rest, digest=None)


def path_meant(name: str, text: str, known: Collection[str], original: Files, showing: str) -> str:
    """By the words in its name, since a copy may be `jet (1).py` or `Kopie von jet.py`."""
    words = re.findall(r"\w+", name.lower().removesuffix(".txt").removesuffix(".py"))
    paths = sorted(p for p in known if p.lower().removesuffix(".py").split("/")[-1] in words)
    if not paths:
        raise Refused(f"No file here is named {name}. The workbench's New file adds one.")
    heading = text.lstrip().partition("\n")[0].rstrip()
    alike = [path for path in paths if original.get(path, "").partition("\n")[0] == heading]
    for choice in paths, alike, [path for path in paths if path == showing]:
        if len(choice) == 1:
            return choice[0]
    raise Refused(f"{name} could be {' or '.join(paths)}. Open the one you mean, and try again.")
