"""What a program gets when it imports a module that is not its own, nor pygame."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from importlib import import_module
from io import BytesIO
from posixpath import dirname
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from game.engine import stand_ins
from snippets.core.faults import UnplayableResult
from snippets.core.importing import lazy_stdlib, unavailable
from snippets.core.importing.importer import UNREPEATABLE
from snippets.kinds.program import pygame_web
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.missing import NotInThePage, pygames_own
from snippets.kinds.program.running import event_loop, launching, windows

STOOD_IN_FOR = (
    *UNREPEATABLE,
    *launching.STARTERS,
    *("asyncio", "atexit", "glob", "importlib", "pickle", "runpy", "sys", "timeit", "webbrowser"),
)
FINEST_SECONDS = 1e-6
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
OPENERS = "open", "open_new", "open_new_tab", "get"
NO_TABS = "`webbrowser` works on the desktop, but a program in the page cannot open another page."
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
        is_a_part = isinstance(value, ModuleType) and "pygame" in value.__name__
        return own_copy(value, copies) if is_a_part else value

    def late(name: str) -> Any:
        return vars(copies[module]).setdefault(name, own(getattr(module, name)))

    if module not in copies:
        copies[module] = copy = ModuleType(module.__name__)
        vars(copy).update({name: own(v) for name, v in vars(module).items()}, __getattr__=late)
    return copies[module]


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


def stand_in(real: Any, seed: int, date: int, imported: Callable[[str], Any]) -> ModuleType:
    """Makes one that follows the run. `imported` finds pygame's modules and the program's."""
    epoch = date or stand_ins.EPOCH
    match real.__name__:
        case "random":
            seeds = real.Random(seed)
            dice = pickled_as_its_base(stand_ins.random_class(real, lambda: seeds.getrandbits(32)))
            return stand_ins.changed(real, **stand_ins.rolled_by(dice(), real, dice))
        case "time":
            return stand_ins.changed(real, **stand_ins.time_by(seconds, real, epoch), sleep=sleep)
        case "datetime":
            kinds = stand_ins.datetime_by(seconds, real, epoch)
            return stand_ins.changed(real, **{n: pickled_as_its_base(k) for n, k in kinds.items()})
        case "asyncio":
            return event_loop.stand_in(real)
        case "glob":
            forgiving = {each: windows.globbing(getattr(real, each)) for each in ("glob", "iglob")}
            return stand_ins.changed(real, **forgiving)
        case "pickle":
            return unpickling(real, imported)
        case "timeit":
            return stand_ins.changed(real, default_timer=seconds)
    return stand_ins.changed(real, **dict.fromkeys(OPENERS, unavailable.refusing(NO_TABS)))


def seconds() -> float:
    """Reads the run's clock. No two readings are equal, since a program may divide by the gap."""
    current = machine.current
    current.hurry("ticks")
    current.last_read = max(current.now / 1000, current.last_read + FINEST_SECONDS)
    return current.last_read


def sleep(seconds: float) -> None:
    machine.current.wait(1000 * seconds)


def pickled_as_its_base(kind: Any) -> Any:
    """Has a stand-in's objects pickled as the real class's, which pickle can find by name."""

    def reduced(thing: Any, protocol: int) -> tuple[Any, ...]:
        maker, *rest = kind.__base__.__reduce_ex__(thing, protocol)
        return kind.__base__ if maker is kind else maker, *rest

    kind.__reduce_ex__ = reduced
    return kind


def unpickling(real: Any, imported: Callable[[str], Any]) -> ModuleType:
    """Makes a `pickle` that finds the program's modules, and pygame, by their desktop names."""

    class Unpickler(real.Unpickler):  # type: ignore[misc]
        def find_class(self, module: str, name: str) -> Any:
            if module == "pygame" and name.endswith("_constructor"):  # such as __rect_constructor
                name = name.split("_")[-2].title().replace("Fr", "FR")
            if found := imported(module):
                return reduce(getattr, name.split("."), found)
            return super().find_class(module, name)

    def load(file: Any, **named: Any) -> Any:
        return Unpickler(file, **named).load()

    def loads(data: bytes, **named: Any) -> Any:
        return load(BytesIO(data), **named)

    return stand_ins.changed(real, Unpickler=Unpickler, load=load, loads=loads)


class DesktopSys(ModuleType):
    """Stands in for `sys`. On "emscripten", a game for pygbag would reach for pygbag's page."""

    platform = sys.platform.replace("emscripten", "linux")
    modules = property(lambda self: self._imported())
    __all__ = tuple(name for name in dir(sys) if not name.startswith("_"))

    def __init__(self, argv: list[str], imported: Callable[[], object]) -> None:
        """Games find their own folder by `argv[0]` or `path[0]`, so each run has its own lists."""
        super().__init__("sys")
        vars(self).update(argv=argv, path=[dirname(argv[0]), *sys.path], _imported=imported)

    def __getattr__(self, name: str) -> Any:
        return getattr(sys, name)

    def __setattr__(self, name: str, value: object) -> None:
        (vars(self) if name in vars(self) else vars(sys))[name] = value
