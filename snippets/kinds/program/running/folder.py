"""A program's files, laid out for it to open. Each run has a folder of its own, with the saves that
it started with, or a replay would find what the play itself had saved."""

import json
import os
import re
import sys
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pkgutil import get_data
from posixpath import dirname, isdir, isfile, join, normpath, split
from typing import Any

from snippets.core.messages import MOST_SAVED_BYTES, MOST_SAVED_FILES, Saves
from snippets.kinds.program import own_path, top_of
from snippets.kinds.program.pygame_web import media

SOURCE = "kinds/program/running/folder.ts"
SCRIPT = "folder.js"  # which the build puts in the package `pygame`
HOME, NAME = "/home/pyodide", "your-program"


class Folder:
    """Inside a `with`, the program has a current folder of its own.

    It holds `files`, which are the modules and other texts by path, and all that is on the shelf.
    Over those go the `saves`, but for any whose file the author has changed since.
    """

    def __init__(self, files: Mapping[str, str], main: str, saves: Saves) -> None:
        texts = {own_path(path): text for path, text in files.items()}
        code = "\n".join(text for path, text in texts.items() if path.endswith(".py"))
        self.disk = (InThePage if sys.platform == "emscripten" else OnADisk)(texts)
        self.texts, self.keys, paths = texts, media.shelf.keys, (*texts, *media.shelf.keys)
        self.inside = self.file(starting_place(paths, own_path(main), code))
        self.saved = {p: each for p, each in saves.items() if each["over"] == self.fingerprint(p)}
        if self.saved:
            self.lay_out_saves()

    def fingerprint(self, path: str) -> str:
        """Gives "" unless the project has something at this path."""
        if path.endswith("/"):
            return "folder" if any(p.startswith(path) for p in [*self.texts, *self.keys]) else ""
        if path in self.texts:
            return media.holding(self.texts[path].encode(errors="replace")).key
        return self.keys.get(path, "")

    def lay_out_saves(self) -> None:
        """Deletes from the inside out, and then makes from the outside in."""
        self.disk.enter()
        gone = {path for path, file in self.saved.items() if file["content"] is None}
        for path in [*sorted(gone, reverse=True), *sorted(self.saved.keys() - gone)]:
            place = normpath(join(self.disk.top, path.replace("\\", "/")))
            if place.startswith(f"{self.disk.home}/"):  # a link may name any path
                with suppress(OSError, ValueError):
                    put(place, path.endswith("/"), self.saved[path]["content"])
        self.disk.forget_writing()

    def saves(self) -> Saves:
        """Gives all that differs from the project's files, in a new dictionary if that is news."""
        for place in self.disk.take_touched():
            if place.startswith(f"{self.disk.home}/"):
                self.disk.enter()
                self.saved = self.with_news_of(place)
        return self.saved

    def with_news_of(self, place: str) -> Saves:
        path, (folder, name) = place.removeprefix(f"{self.disk.top}/"), split(place)
        is_there = isdir(folder) and name in os.listdir(folder)  # noqa: PTH208  (capitals and all)
        contents = {
            path: in_base64(place) if is_there and isfile(place) else None,
            f"{path}/": "" if is_there and isdir(place) else None,
        }
        saves = {each: file for each, file in self.saved.items() if each not in contents}
        for each, content in contents.items():
            over = self.fingerprint(each)
            is_as_given = content == "" if over == "folder" else content is None and not over
            if not is_as_given:
                saves[each] = {"content": content, "over": over}
        return saves

    def file(self, path: str) -> str:
        """Gives a module's `__file__`."""
        return join(self.disk.top, own_path(path))

    def __enter__(self) -> None:
        self.outside = os.getcwd()  # noqa: PTH109
        self.disk.enter()
        os.chdir(self.inside)

    def __exit__(self, *_: object) -> None:
        self.inside = os.getcwd()  # noqa: PTH109  (the program may have moved)
        os.chdir(self.outside)


def in_base64(place: str) -> str:
    with open(place, "rb") as file:  # noqa: PTH123
        return b64encode(file.read()).decode()


def put(place: str, is_folder: bool, content: str | None) -> None:
    if content is None:
        (os.rmdir if is_folder else os.unlink)(place)
        return
    os.makedirs(place if is_folder else dirname(place), exist_ok=True)  # noqa: PTH103
    if not is_folder:
        with open(place, "wb") as file:  # noqa: PTH123
            file.write(b64decode(content))


class InThePage:
    """Every run's files have the same paths, and folder.ts shows those of one run at a time."""

    home, top = HOME, f"{HOME}/{NAME}"

    def __init__(self, texts: Mapping[str, str]) -> None:
        named = {f"{NAME}/{path}": text for path, text in texts.items()}
        self.run = script().started(located(media.shelf), json.dumps(named))

    def enter(self) -> None:
        script().enter(self.run)

    def written(self) -> list[str]:
        """Lists all that the run has made, written, moved or deleted, by its whole path."""
        return sorted(self.run.written)

    def take_touched(self) -> list[str]:
        """Lists those of them that may have changed since it was last asked."""
        return str(script().takeTouched(self.run)).split("\0")

    def forget_writing(self) -> None:
        self.run.written.clear()
        self.take_touched()


@cache
def script() -> Any:
    from pyodide.code import run_js

    exported = run_js((get_data("pygame", SCRIPT) or b"").decode())
    limits = MOST_SAVED_FILES, MOST_SAVED_BYTES
    exported.install(__import__("pyodide_js").FS, HOME, media.AS_GIVEN, *limits)
    return exported


@lru_cache(maxsize=1)
def located(shelf: media.Shelf) -> Any:
    places = {f"{NAME}/{name}": media.File(name, key).place for name, key in shelf.keys.items()}
    return script().located(json.dumps(places))


class OnADisk:
    """Outside a page, as in the build and in tests, a run has copies of its files, and no limit."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        from pathlib import Path  # late, since in a page they would have to be fetched
        from tempfile import TemporaryDirectory

        self.place = TemporaryDirectory()
        self.home = self.top = self.place.name
        self.touched: set[str] = set()
        contents = {name: media.File(name, key).read() for name, key in media.shelf.keys.items()}
        contents |= {path: text.encode(errors="replace") for path, text in texts.items()}
        self.given = {Path(self.top, path): content for path, content in contents.items()}
        for file, content in self.given.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            os.utime(file, (media.AS_GIVEN, media.AS_GIVEN))

    def enter(self) -> None:
        pass

    def written(self) -> list[str]:
        from pathlib import Path

        there = {file for file in Path(self.top).rglob("*") if file.is_file()}
        changed = {file for file in there if file.stat().st_mtime != media.AS_GIVEN}
        return sorted(map(str, changed | (self.given.keys() ^ there)))

    def take_touched(self) -> list[str]:
        self.touched.update(self.written(), (folder for folder, *_ in os.walk(self.top)))
        return sorted(self.touched)

    def forget_writing(self) -> None:
        self.take_touched()


def starting_place(paths: tuple[str, ...], main: str, code: str) -> str:
    """Gives the main file's folder, unless the code names files as if it were run from the top."""
    top, only_there = only_at_the_top(paths, dirname(main))
    if not only_there:
        return dirname(main)
    quoted = set(re.findall(r"""["'](?:\.[/\\]+)?([^"'/\\\n]+)""", code.lower()))
    return top if ".." not in quoted and quoted & only_there else dirname(main)


@lru_cache(maxsize=1)
def only_at_the_top(paths: tuple[str, ...], beside: str) -> tuple[str, set[str]]:
    top = top_of(paths)
    return top, names_in(top, paths) - names_in(beside, paths)


def names_in(folder: str, paths: Collection[str]) -> set[str]:
    prefix = join(folder, "")
    return {p.removeprefix(prefix).partition("/")[0].lower() for p in paths if p.startswith(prefix)}
