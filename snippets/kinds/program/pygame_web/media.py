"""Finds the picture, sound or font that a program asks pygame for."""

import os
from collections.abc import Mapping
from hashlib import md5
from io import BytesIO
from posixpath import abspath, isfile, normpath
from typing import Any, BinaryIO, NamedTuple

AS_GIVEN = 1_700_000_000  # when each file that the run has not written was last changed


class File(NamedTuple):
    """It has a `name` if the page has a copy, and otherwise it has `content`."""

    name: str  # its path in the project
    key: str  # two files with the same one have the same bytes, in any run
    content: bytes = b""

    @property
    def place(self) -> str:
        """Says where its bytes are, whatever a run does, if it has a name."""
        return f"{shelf.folder}/{self.key}" if self.name else ""

    def open(self) -> BinaryIO:
        return open(self.place, "rb") if self.name else BytesIO(self.content)  # noqa: PTH123

    def read(self) -> bytes:
        with self.open() as file:
            return file.read()


class Shelf:
    """The reader's files that are not text. The page puts each in `folder`, named by its key."""

    folder = "/files"
    can_be_added_to = True  # which it cannot in a game that has been sent

    def __init__(self, keys: Mapping[str, str]) -> None:
        self.keys = dict(keys)  # by name
        self.in_lower_case = {name.lower(): name for name in keys}

    def name_of(self, path: str) -> str:
        """Finds the file whose path ends as this one does, wherever the program takes itself to
        be run from. Capitals count only between two that fit, as on Windows they do not count."""
        parts = abspath(path).split("/")
        for end in ("/".join(parts[start:]) for start in range(len(parts))):
            if name := end if end in self.keys else self.in_lower_case.get(end.lower()):
                return name
        end = "/" + path.removeprefix("../").lower()
        return min((name for name in self.keys if name.lower().endswith(end)), key=len, default="")


shelf = Shelf({})


def find(file: Any) -> File:
    """Takes a path, or a file object, which it reads to its end. It raises what pygame does."""
    if hasattr(file, "read"):
        content = file.read()
        content = content.encode() if isinstance(content, str) else bytes(content)
        path = getattr(file, "name", None)
        same = named(path) if isinstance(path, str) else None
        return same if same and same.read() == content else holding(content)
    if not isinstance(file, str | bytes | os.PathLike):
        raise TypeError("not a file object")
    path = normpath(os.fsdecode(file).replace("\\", "/"))
    is_there = isfile(path)
    is_written = is_there and os.stat(path).st_mtime != AS_GIVEN  # noqa: PTH116
    if not is_written and (found := named(path)):
        return found
    if is_there:
        with open(path, "rb") as opened:  # noqa: PTH123
            return holding(opened.read())
    asked = path.rpartition("/")[2] if path.startswith("/") else path
    how = " Check its name, or use Add files, under the three dots by your files."
    advice = how if Shelf.can_be_added_to else ""
    raise FileNotFoundError(f"There is no file `{asked}` here.{advice}")


def named(path: str) -> File | None:
    name = shelf.name_of(path)
    return File(name, shelf.keys[name]) if name else None


def holding(content: bytes) -> File:
    return File("", md5(content, usedforsecurity=False).hexdigest(), content)
