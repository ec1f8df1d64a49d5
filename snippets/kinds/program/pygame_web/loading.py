"""pygame.image.load. The painter unpacks a file's pixels only when they are needed."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import get_data
from typing import Any

from snippets.core.faults import UnplayableResult
from snippets.kinds.program.pygame_web import machine, media, painter
from snippets.kinds.program.pygame_web.missing import NotInThePage
from snippets.kinds.program.pygame_web.pictures import Picture, Size, layout
from snippets.kinds.program.pygame_web.protocol import Call, Format
from snippets.kinds.program.pygame_web.surface import NO_KEY, Surface, parts

LONGEST_SIDE = 8192  # of a square; a strip may be longer
OPENINGS = {
    Format.PNG: rb"\x89PNG",
    Format.JPEG: rb"\xff\xd8",
    Format.GIF: rb"GIF8[79]a",
    Format.BMP: rb"BM",
    Format.ICO: rb"\0\0\x01\0",
    Format.WEBP: rb"(?s)RIFF....WEBP",
}
PIECES = {Format.JPEG: "pygame_jpeg", Format.WEBP: "pygame_webp"}  # each holds a DECODER
DECODER = "decoder.wasm"
ON_THE_DESKTOP = r"\.(cur|lbm|pcx|p[bgnp]m|qoi|svg|tga|tiff?|xcf|xpm)$"


def load(file: Any, namehint: str = "") -> Surface:
    found = media.find(file)
    facts = (remembered if found.name else described)(found)
    if not facts:
        raise refusal(found, found.name or namehint or str(getattr(file, "name", file)))
    call, (width, height), see_through, key = facts
    if width * height > LONGEST_SIDE**2:
        raise UnplayableResult(
            f"`{found.name or 'This picture'}` is {width:,} by {height:,} pixels. "
            f"The page's limit is as many as {LONGEST_SIDE:,} by {LONGEST_SIDE:,}."
        )
    made = Surface._showing_(Picture((width, height), call), see_through, 32 if see_through else 24)
    if key != NO_KEY:
        made.set_colorkey(parts(key))
    return made


def described(file: media.File) -> tuple[bytes, Size, bool, int] | None:
    """Gives the call that paints it, its size, whether it has alphas, and its colour key."""
    if not (kind := format_of(file)):
        return None
    if kind in PIECES:
        add_decoder(kind)
    content = file.place.encode() or file.content
    words = -(-len(content) // 4)
    opening = layout(3).pack(Call.FILE, 3 + words, kind, bool(file.place), len(content))
    call = opening + content.ljust(4 * words, b"\0")
    facts = painter.ask("describeFile", call, LONGEST_SIDE**2)
    width, height, see_through, key = facts or (0, 0, 0, 0)
    return (call, (width, height), bool(see_through), key) if min(width, height) > 0 else None


remembered = lru_cache(maxsize=4000)(described)  # since each edit loads them all again


def format_of(file: media.File) -> Format | None:
    """Goes by its first bytes, as pygame does, whatever its name."""
    with file.open() as opened:
        opening = opened.read(12)
    return next((kind for kind, mark in OPENINGS.items() if re.match(mark, opening)), None)


@cache
def add_decoder(kind: Format) -> None:
    painter.ask("addDecoder", kind.name.lower(), decoder(PIECES[kind]))


def fetch_decoders() -> None:
    """Has them fetched now, if the files' names call for them, or a play would start again."""
    for kind, ending in (Format.JPEG, (".jpg", ".jpeg")), (Format.WEBP, (".webp",)):
        if any(name.endswith(ending) for name in media.shelf.in_lower_case):
            with suppress(ImportError):  # the line that needs it says so
                import_module(PIECES[kind])


def decoder(piece: str) -> bytes:
    """Outside a page, tests put another function in its place."""
    return get_data(piece, DECODER) or b""


def refusal(file: media.File, name: str) -> Exception:
    advice = "Open it in an art program, and save it as a PNG."
    shown = f"`{name.rpartition('/')[2]}`" if "." in name and "<" not in name else "This"
    if kind := format_of(file):
        return machine.error(f"{shown} is a damaged or unusual {kind.name} file. {advice}")
    if ending := re.search(ON_THE_DESKTOP, name.lower()):
        return NotInThePage(f"Loading a `{ending[0]}` picture, such as {shown},")
    return machine.error(f"Unsupported image format. {shown} is not a picture that pygame reads.")
