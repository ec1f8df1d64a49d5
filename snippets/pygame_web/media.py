"""The pictures and sounds that the reader has added, which the browser has decoded."""

from os import fspath
from typing import Any, NamedTuple, TypeVar

SAMPLE_RATE = 22050

Medium = TypeVar("Medium")


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes  # red, green, blue and alpha


pictures: dict[str, Picture] = {}  # in the order in which the page has them
sounds: dict[str, bytes] = {}  # 16 bits a sample


def name_among(known: dict[str, Medium], path: Any) -> str:
    """The page has no folders, so it goes by the file's own name."""
    name = str(fspath(path)).replace("\\", "/").rpartition("/")[2]
    if name not in known:
        raise FileNotFoundError(f"There is no file `{name}` here. Press Add files to give it one.")
    return name
