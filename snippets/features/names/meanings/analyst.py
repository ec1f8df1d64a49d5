"""Puts the page's questions to jedi, which reads the reader's code and never runs it."""

import os
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import jedi
from jedi.api import Script
from jedi.api.classes import Name
from jedi.api.environment import InterpreterEnvironment
from jedi.api.project import Project

from snippets.core.edits.places import Place, as_shown, place_at
from snippets.core.edits.tidy import MOST_CHARACTERS, refuse_tangles
from snippets.core.kind import resolver_for
from snippets.features.names.meanings import wording
from snippets.features.names.meanings.protocol import Cursor, Meaning, Signature
from snippets.source import Files, Span

LIBRARIES = Path(jedi.__file__).parents[1]  # where pygame's stubs are too

Found = TypeVar("Found")


class Analyst:
    def __init__(self, original: Files, include: Callable[[str], None] = lambda _: None) -> None:
        """`include` adds a file to the `original` ones, if it has had to be fetched."""
        self.original, self.include = original, include
        self.temporary = TemporaryDirectory()
        self.folder = Path(self.temporary.name, "files").resolve()
        jedi.settings.cache_directory = f"{self.temporary.name}/cache"
        self.files: Files = {}  # as they are in the folder
        self.spans: dict[str, Span] = {}
        self.versions = count(1)

    def completions(self, cursor: Cursor) -> list[str]:
        """Gives only names. To tell a function from a class, jedi would take ten times as long."""

        def complete(script: Script, line: int, column: int) -> list[str]:
            return [each.name for each in script.complete(line, column) if each.name.isidentifier()]

        return self.ask(cursor, complete) or []

    def meaning(self, cursor: Cursor) -> Meaning | None:
        def explain(script: Script, line: int, column: int) -> Meaning | None:
            values = script.infer(line, column)
            for name in script.goto(line, column, follow_imports=True) or values:
                place = self.place_of(name)
                signature, doc = wording.described(name, values, ours=place is not None)
                return Meaning(signature=signature, doc=doc, place=place)
            return None

        return self.ask(cursor, explain)

    def signature(self, cursor: Cursor) -> Signature | None:
        def of_call(script: Script, line: int, column: int) -> Signature | None:
            forms = sorted(script.get_signatures(line, column), key=lambda form: form.index is None)
            for form in forms:
                parameters = [wording.without_type(each.to_string()) for each in form.params]
                return Signature(name=form.name, parameters=parameters, current=form.index)
            return None

        return self.ask(cursor, of_call)

    def ask(self, cursor: Cursor, question: Callable[[Script, int, int], Found]) -> Found | None:
        for reference in cursor["editors"]:
            self.include(reference.partition(":")[0])
        files, self.spans = as_shown(self.original, cursor["typed"], cursor["editors"])
        self.write(files)
        path, first, _ = self.spans[cursor["editor"]]
        roots = resolver_for(files, path).roots
        folders = [*(str(self.folder / root) for root in roots), str(LIBRARIES)]
        project = Project(self.folder, sys_path=folders, smart_sys_path=False)
        try:
            script = Script(
                path=self.folder / path, project=project, environment=InterpreterEnvironment()
            )
            return question(script, first + cursor["line"] - 1, cursor["column"])
        except Exception:  # jedi can trip over half-written code, and then there is nothing to say
            return None

    def write(self, files: Files) -> None:
        """Make the folder hold these files."""
        for path in self.files.keys() - files.keys():
            (self.folder / path).unlink(missing_ok=True)
        for path, text in files.items():
            if path.endswith(".py") and text != self.files.get(path):
                (file := self.folder / path).parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text if readable(text) else "", "utf-8", "replace")
                # jedi tells a change by the time, which two keys in a row may share.
                os.utime(file, (version := next(self.versions), version))
        if files.keys() != self.files.keys():
            sys.path_importer_cache.clear()  # which lists each folder
        self.files = files

    def place_of(self, name: Name) -> Place | None:
        if not (name.module_path and name.module_path.is_relative_to(self.folder)):
            return None
        path = name.module_path.relative_to(self.folder).as_posix()
        return place_at(self.files, self.spans, path, name.line or 1)


def readable(text: str) -> bool:
    """Is it within the limits that keep a parser from overflowing the browser's stack?"""
    try:
        refuse_tangles(text)
    except SyntaxError:
        return False
    return len(text) <= MOST_CHARACTERS
