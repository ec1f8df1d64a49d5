"""What a program gets when it imports pygame, or a module that the page lacks."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, reduce
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from snippets.core.faults import UnplayableResult
from snippets.core.importing import lazy_stdlib
from snippets.kinds.program import pygame_web
from snippets.kinds.program.pygame_web.missing import NotInThePage, pygames_own

PACKAGES = (
    *("numpy", "scipy", "numba", "pandas", "matplotlib", "PIL", "cv2", "noise", "neat", "pymunk"),
    *("pytmx", "pyscroll", "pygame_gui", "pygame_menu", "pygame_widgets", "pygame_textinput"),
    *("pytweening", "pyglet", "arcade", "requests", "OpenGL", "moderngl"),
)
REFUSALS = {
    **dict.fromkeys(PACKAGES, "`{}` is a package from PyPI, and the page has none but pygame."),
    **dict.fromkeys(
        ("threading", "_thread", "multiprocessing"),
        "`{}` works on the desktop, but not in the page, which has no threads. "
        "`pygame.time.set_timer` can set things off later.",
    ),
    **dict.fromkeys(
        ("tkinter", "turtle", "winsound", "shelve"),
        "`{}` works on the desktop, but not in the page.",
    ),
    **dict.fromkeys(
        ("pgzrun", "pgzero"), "This is Pygame Zero (`{}`), and the page runs only plain pygame."
    ),
}
IMPORTS_PYGAME = re.compile(r"\b(import|from) .*\bpygame\b")
LATE_IMPORT = re.compile(r"\n[ \t]+(?:import|from) (\w+)")
PYGAME_ZERO = re.compile(r"^def draw\(\):(?=[\s\S]*\bscreen\.)", re.MULTILINE)


def with_pygame_zero_named(main: str, code: str) -> str:
    """Turns a Pygame Zero file that imports nothing into one that does, so that it is refused."""
    found = not IMPORTS_PYGAME.search(code) and PYGAME_ZERO.search(main)
    return "\n" * main.count("\n", 0, found.start()) + "import pgzrun" if found else main


def fetch_ahead(code: str) -> None:
    """Imports now what the program imports late, since a download starts the run again."""
    for name in sorted({*LATE_IMPORT.findall(code)} & sys.stdlib_module_names - REFUSALS.keys()):
        if name in lazy_stdlib.finder.modules:
            with suppress(Exception):  # the line that imports it will say so
                import_module(name)


def own_copy(module: ModuleType, copies: dict[ModuleType, ModuleType]) -> ModuleType:
    """Copies pygame for one run, or a slip like `display.set_caption = "Pong"` would outlive it."""

    def own(value: Any) -> Any:
        if isinstance(value, type) and is_public(value):
            restore(value)
        is_a_part = isinstance(value, ModuleType) and "pygame" in value.__name__
        return own_copy(value, copies) if is_a_part else value

    def late(name: str) -> Any:
        return vars(copies[module]).setdefault(name, own(getattr(module, name)))

    if module not in copies:
        copies[module] = copy = ModuleType(module.__name__)
        vars(copy).update({name: own(v) for name, v in vars(module).items()}, __getattr__=late)
    return copies[module]


def is_public(kind: type) -> bool:
    return kind.__name__ in pygame_web.__all__ or kind.__module__ == "pygame.sprite"


def restore(kind: type) -> None:
    """Undoes what an earlier run set on a class, as with `ship = pygame.Rect` and `ship.x = 5`."""
    for name in vars(kind).keys() - first_members(kind).keys():
        delattr(kind, name)
    for name, member in first_members(kind).items():
        if vars(kind).get(name) is not member:
            setattr(kind, name, member)


@cache
def first_members(kind: type) -> dict[str, Any]:
    return dict(vars(kind))


class NotAvailable(UnplayableResult, ModuleNotFoundError):
    """A program that can do without the module may catch this, as an `ImportError`."""

    def __init__(self, name: str) -> None:
        super().__init__(REFUSALS[name].format(name))


def left_unused(name: str, fromlist: Sequence[str], needed: set[str]) -> object:
    """Carries out the import of a refused module, unless it is among the packages `needed`.

    Editors add such lines by themselves, as in `from turtle import width`.
    """
    if (top := name.partition(".")[0]) in needed:
        raise NotAvailable(top)
    refuser = unused(NotAvailable(top))
    found = SimpleNamespace(**dict.fromkeys(fromlist, refuser)) if fromlist else refuser
    vars(found).update(dict.fromkeys(name.split(".")[1:], found))  # for `import a.b as c`
    return found


def unused(refusal: Exception) -> object:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise refusal

    return type("Unused", (), {"__getattr__": refuse, "__call__": refuse})()


def from_pygame(pygame: ModuleType, name: str, fromlist: Sequence[str], needed: set[str]) -> Any:
    """Carries out an import of pygame or a part of it, which may be lacking unless `needed`."""
    if "*" in fromlist:
        module = part_of(pygame, name)
        is_ours = module.__name__.startswith(f"{pygame_web.__name__}.")
        return SimpleNamespace(**pygames_own(name, module)) if is_ours else module
    found = {}
    for part in fromlist or ["__name__"]:
        try:
            found[part] = part_of(pygame, f"{name}.{part}")
        except NotInThePage as refusal:
            if f"{name}.{part}" in needed:
                raise
            found[part] = unused(refusal)
    return SimpleNamespace(**found) if fromlist else pygame


def part_of(pygame: ModuleType, name: str) -> Any:
    return reduce(getattr, name.split(".")[1:], pygame)
