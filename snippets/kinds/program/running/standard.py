"""Stands in for the modules of Python's own library that would not follow a program's run."""

import sys
from collections.abc import Callable
from functools import reduce
from io import BytesIO
from posixpath import dirname
from types import ModuleType
from typing import TYPE_CHECKING, Any

from game.engine.stand_ins import EPOCH, changed, datetime_by, random_class, rolled_by, time_by
from snippets.core.importing import unavailable
from snippets.core.importing.importer import UNREPEATABLE
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.running import event_loop, launching, windows

if TYPE_CHECKING:
    from snippets.kinds.program.running.program import Program

STOOD_IN_FOR = (
    *UNREPEATABLE,
    *launching.STARTERS,
    *("asyncio", "atexit", "builtins", "glob", "importlib", "pickle", "runpy", "sys", "timeit"),
    "webbrowser",
)
FINEST_SECONDS = 1e-6
OPENERS = "open", "open_new", "open_new_tab", "get"
NO_TABS = "`webbrowser` works on the desktop, but a program in the page cannot open another page."


def stand_in(real: Any, program: "Program") -> ModuleType:
    epoch = program.date or EPOCH
    match real.__name__:
        case "random":
            seeds = real.Random(program.seed)
            dice = like_its_base(random_class(real, lambda: seeds.getrandbits(32)))
            return changed(real, **rolled_by(dice(), real, dice))
        case "time":
            return changed(real, **time_by(seconds, real, epoch), sleep=sleep)
        case "datetime":
            kinds = datetime_by(seconds, real, epoch).items()
            return changed(real, **{name: like_its_base(kind) for name, kind in kinds})
        case "timeit":
            return changed(real, default_timer=seconds)
        case "asyncio":
            return event_loop.stand_in(real)
        case "atexit":
            return changed(real, register=program.at_exit.callback)
        case "builtins":
            return program.builtins_module
        case "glob":
            forgiving = {each: windows.globbing(getattr(real, each)) for each in ("glob", "iglob")}
            return changed(real, **forgiving)
        case "importlib":
            return changed(real, import_module=program.import_module, reload=program.reload)
        case "os" | "subprocess":
            return launching.stand_in(real, program.launcher.launch)
        case "pickle":
            return unpickling(real, program.own_or_pygames)
        case "runpy":
            return changed(real, run_path=program.launcher.run_path)
        case "sys":
            return DesktopSys(program.argv, program.imported)
    return changed(real, **dict.fromkeys(OPENERS, unavailable.refusing(NO_TABS)))


def seconds() -> float:
    """Reads the run's clock. No two readings are equal, since a program may divide by the gap."""
    current = machine.current
    current.hurry("ticks")
    current.last_read = max(current.now / 1000, current.last_read + FINEST_SECONDS)
    return current.last_read


def sleep(seconds: float) -> None:
    machine.current.wait(1000 * seconds)


def like_its_base(kind: Any) -> Any:
    """Gives a stand-in class that `isinstance` and pickle take for the real one."""
    real = kind.__base__

    class Lenient(type):
        def __instancecheck__(cls, thing: object) -> bool:
            return issubclass(type(thing), real if cls is made else cls)

    def reduced(thing: Any, protocol: int) -> tuple[Any, ...]:
        maker, *rest = real.__reduce_ex__(thing, protocol)
        return real if maker is made else maker, *rest

    made = Lenient(kind.__name__, (kind,), {"__reduce_ex__": reduced})
    return made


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

    return changed(real, Unpickler=Unpickler, load=load, loads=loads)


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
