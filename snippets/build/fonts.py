"""Cuts fonts down to the characters that are written with them."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from fontTools import subset, version
from fontTools.ttLib import TTFont

from snippets.build.cache import cached
from snippets.build.project import ROOT

# For games: Latin, Greek and Cyrillic, with punctuation, arrows, boxes, faces and card suits.
CHARACTERS = "20-17f,218-21b,384-3ce,400-45f,490-491,2013-2026,20ac,2122,2190-2195,2500-2666"


def small_fonts(fonts: Mapping[str, str]) -> dict[str, bytes]:
    """Takes patterns that each fit one file in node_modules, and keeps their keys."""
    modules = ROOT / "node_modules"
    return {key: cut_down(next(modules.glob(each)).read_bytes()) for key, each in fonts.items()}


def cut_down(content: bytes, characters: str = CHARACTERS, flavour: str | None = None) -> bytes:
    def made() -> dict[str, bytes]:
        font = TTFont(BytesIO(content), recalcTimestamp=False)
        features = ["kern", "tnum"] if flavour else ["kern"]  # a page lines its numbers up
        options = subset.Options(hinting=False, layout_features=features, notdef_outline=True)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(characters))
        subsetter.subset(font)
        font.flavor = flavour
        font.save(file := BytesIO())
        return {"font.ttf": file.getvalue()}

    recipe = f"{version}{characters}{flavour}".encode() + Path(__file__).read_bytes() + content
    return cached("font", recipe, made)["font.ttf"]
