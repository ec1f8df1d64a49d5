"""Runs pygame-ce's own tests against the page's pygame, and counts the passes.

Name suites to run only those, as in `surface draw`. With `-v`, it shows how each test failed.

Left out are the tests that skip themselves, those whose names speak of 16 bits, palettes, buffers
or numpy, and those that fail only where the layer refuses one of these or an unusual depth.
"""

import builtins
import re
import sys
import unittest
import warnings
from collections import defaultdict
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import pygame

from snippets.kinds.program import pygame_web
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.pictures import Picture
from snippets.kinds.program.running.library import from_pygame
from tests import painter

TESTS = Path(pygame.__file__).parent / "tests"
SUITES = {name: [name] for name in ("rect", "math", "color", "draw", "transform", "mask", "sprite")}
SUITES["surface"] = ["surface", "blit"]
NAMED_APART = re.compile("16bit|palet|newbuf|oldbuf|array_?(struct|interface)|numpy")
REFUSED_APART = re.compile("NotInThePage: .*(A depth|palette|get_buffer|get_view|surfarray|numpy)")


class Layer(ModuleType):
    """The layer, with what a suite needs only to set up its tests of buffers."""

    bufferproxy = import_module("pygame.bufferproxy")
    get_sdl_byteorder = staticmethod(pygame.get_sdl_byteorder)
    system = None  # by which one test of `draw` decides to make a surface of 8 GB

    def __getattr__(self, name: str) -> Any:
        return getattr(pygame_web, name)


def importer(
    name: str, names: Any = None, more: Any = None, parts: Any = (), level: int = 0
) -> Any:
    if name == "pygame.tests":
        return type("tests", (), {"test_utils": on_the_layer("test_utils/__init__")})
    if name == "pygame.tests.test_utils":
        return on_the_layer("test_utils/__init__")
    if name.partition(".")[0] == "pygame" and not re.search("tests|colordict", name):
        return from_pygame(Layer("pygame"), name, parts or (), {f"{name}.{p}" for p in parts or ()})
    return builtins.__import__(name, names, more, parts, level)


@cache
def on_the_layer(name: str) -> ModuleType:
    """Runs one of the files in `TESTS`, to which `pygame` is the layer."""
    path, module = TESTS / f"{name}.py", ModuleType(name)
    vars(module).update(__file__=str(path), __builtins__=vars(builtins) | {"__import__": importer})
    exec(compile(path.read_text("utf-8"), path, "exec"), vars(module))
    return module


def cause(report: str) -> str:
    """Gives a few words for why a test failed, from its traceback."""
    if lacking := re.search(r"NotInThePage: (.*) works on the desktop", report):
        return f"says that it lacks {lacking[1]}"
    if re.search(r"AssertionError: .* not raised", report):
        return "takes what pygame-ce refuses"
    error = re.findall(r"^(?:\w+\.)*(\w+)(?::|$)", report, re.MULTILINE)[-1]
    return "gives another answer" if error == "AssertionError" else f"raises {error}"


def score(suite: str, verbose: bool) -> None:
    machine.current = machine.Machine()
    load: Any = unittest.defaultTestLoader.loadTestsFromModule
    every = [
        test for name in SUITES[suite] for c in load(on_the_layer(f"{name}_test")) for test in c
    ]
    result = unittest.TestResult()
    unittest.TestSuite(test for test in every if not NAMED_APART.search(test.id())).run(result)
    # A test with subtests may fail many times, and counts once.
    failures = [
        (getattr(test, "test_case", test).id(), report)
        for test, report in result.failures + result.errors
    ]
    failed = {test: report for test, report in failures if not REFUSED_APART.search(report)}
    refused = {test for test, _ in failures} - set(failed)
    total = result.testsRun - len(result.skipped) - len(refused)
    passed = total - len(failed)
    print(f"{suite}: {passed}/{total} passed ({passed / total:.0%}), {len(every) - total} left out")
    by_cause = defaultdict(set)
    for test, report in failed.items():
        by_cause[cause(report)].add(test.rpartition(".test")[2].lstrip("_"))
        if verbose:
            print(test, report[-600:], sep="\n")
    for why, tests in sorted(by_cause.items()):
        print(f"  {why}: {', '.join(sorted(tests))}")


def read_whole_pictures() -> None:
    """The suites read millions of pixels one by one, and Node is a pipe away."""
    read = lru_cache(8)(Picture.read)

    def colour_at(picture: Picture, x: int, y: int) -> int:
        start = 4 * (y * picture.size[0] + x)
        return int.from_bytes(read(picture)[start : start + 4], "little")

    Picture.colour_at = colour_at  # type: ignore[assignment, method-assign]


def main() -> None:
    print(f"pygame-ce {pygame.version.ver}'s tests, run against the page's pygame")
    warnings.simplefilter("ignore")
    painter.install()
    read_whole_pictures()
    for suite in [name for name in sys.argv[1:] if name != "-v"] or SUITES:
        score(suite, "-v" in sys.argv)


if __name__ == "__main__":
    main()
