"""One run of a program, from its first line."""

import sys
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.util import resolve_name
from itertools import accumulate
from types import ModuleType
from typing import Any
from weakref import WeakSet, finalize

from snippets.core.importing import output
from snippets.core.importing.importer import UNREPEATABLE, Importer
from snippets.core.replay.adapter import Adapter, Outset
from snippets.kinds.program import package_of, pygame_web, resolver_of
from snippets.kinds.program.pygame_web import machine, resuming, typefaces
from snippets.kinds.program.running import (
    devices,
    launching,
    library,
    rewriting,
    standard,
    terminal,
    windows,
)
from snippets.kinds.program.running.endless import Watch
from snippets.kinds.program.running.folder import Folder
from snippets.kinds.program.running.recursion import Depth

PACKAGE = "program"  # so that none of its modules takes the place of one of ours
ROUNDING_MS = 1e-6

abandoned: list["Program"] = []


class Program(Importer):
    """`files` are its modules and its data by path, of which `main` is run.

    It runs inside `folder`, or else among copies of those files.
    """

    def __init__(
        self,
        files: Mapping[str, str],
        main: str,
        seed: int = 1,
        pygame: ModuleType = pygame_web,
        folder: AbstractContextManager[object] | None = None,
        outset: Outset = Adapter.outset,
    ) -> None:
        sources = {path: text for path, text in files.items() if path.endswith(".py")}
        code = "\n".join(sources.values())
        sources[main] = library.with_pygame_zero_named(sources[main], code)
        super().__init__(PACKAGE, resolver_of(sources, main))
        self.in_use = rewriting.modules_in_use(sources, main)
        used, self.packages_needed = rewriting.compiled(self.in_use)
        others = tuple(each for each in sources.items() if each[0] not in used)
        self.code = used | rewriting.compiled(others)[0]  # apart, so that a drag finds them cached
        self.sources, self.seed, self.pygame = sources, seed, library.own_copy(pygame, {})
        self.in_the_page = pygame.__name__ == pygame_web.__name__
        if typefaces.needs_the_piece(sources.values()):
            with suppress(ImportError):  # if it was not fetched, the line that needs it says so
                import_module(typefaces.PIECE)  # now, since a play would have to start again
        library.fetch_ahead(code)
        self.machine = machine.Machine()
        self.machine.events += devices.first_events(code)
        self.stand_ins: dict[str, ModuleType] = {}
        self.folder, self.date = folder or Folder(files, main, outset.saves), outset.date
        self.writing: WeakSet[Any] = WeakSet()  # the files that it has opened to write
        self.at_exit = ExitStack()
        self.launcher = launching.Launcher(self)
        self.builtins_module = ModuleType("builtins")  # where some games keep their globals
        vars(self.builtins_module).update(self.builtins)
        self.builtins = vars(self.builtins_module)
        self.builtins |= {"exit": sys.exit, "quit": sys.exit, "open": self.open}
        self.builtins |= {"exec": self.launcher.exec}
        self.builtins |= {rewriting.CALL: resuming.call, rewriting.RESUMABLE: resuming.resumable}
        self.builtins |= {rewriting.READ: resuming.read, rewriting.IMPORT: self.import_resumably}
        if pygame is pygame_web and terminal.IS_WANTED.search(code):  # a check cannot answer
            self.builtins |= {"input": terminal.ask, "print": terminal.tell}
        self.watch, self.depth = Watch(sources, self.modules, self.progress), Depth(sources)
        self.builtins |= {rewriting.WATCHED: self.watch.lines, rewriting.LOOK: self.watch.look}
        if sys.platform != "emscripten":
            import_module("snippets.kinds.program.running.pacemaker").start()
        self.tick = -1  # the last that has been played
        self.ended = False
        self.names = vars(self.new_module("__main__", main))  # the main file's variables
        self.names["__package__"] = package_of(sources, main)
        self.argv = [self.file(main)]
        self.work = self.run(main, self.names)

    async def run(self, path: str, *scopes: Any) -> None:
        if path in self.code and (work := eval(self.code[path], *scopes)):
            await work

    def advance(self, held: Iterable[str] = (), events: Iterable[str] = ()) -> None:
        """Play the next sixtieth of a second. devices.py describes the inputs and the events."""
        self.tick += 1
        if self.ended:
            return
        while len(abandoned) > 1:  # the last stays, so that its pictures need not be painted again
            abandoned.pop(0).close()
        machine.current = self.machine
        self.machine.until = self.tick * machine.REFRESH_MS + ROUNDING_MS
        self.machine.pauses_missed = 0
        devices.hear(self.tick, set(held), events)
        self.ended = True  # unless it only pauses
        ours = sys.modules["__main__"]
        with self.folder:
            try:
                sys.modules.update(self.listed)
                with self.depth, self.watch:
                    while self.machine.now <= self.machine.until:
                        self.work.send(None)
                self.depth.check_pause(self.work)
                self.ended = False
            except StopIteration:
                pass
            except SystemExit as leaving:
                launching.status_of(leaving)
            finally:
                sys.modules["__main__"] = ours
                self.finish_writing()

    def open(self, *given: Any, **named: Any) -> Any:
        file = windows.open_file(*given, **named)
        if file.writable():
            self.writing.add(file)
        return file

    def finish_writing(self) -> None:
        """Flushes its files, as Python would only at exit, since a tab may close after any tick."""
        if self.ended:
            with self.depth, self.watch:
                self.at_exit.close()
        for file in self.writing:
            with suppress(OSError, ValueError):  # a full disk is met on the line that closes it
                file.flush()

    def close(self) -> None:
        """Runs its `finally` blocks now, on its own machine, and with nothing printed."""
        machine.current = self.machine
        output.stream.divert(output.Printed())
        with suppress(BaseException), self.folder, self.watch:
            self.work.close()
        output.stream.put_back()

    def close_after(self, owner: object) -> None:
        """Has it closed between ticks once `owner` is gone, or it might quit another's pygame."""
        finalize(owner, abandoned.append, self).atexit = False

    def progress(self) -> object:
        """Gives what changes as the program comes nearer to the end of a tick."""
        return self.machine.now, dict(self.machine.hurried)

    # Imports

    def owns(self, name: str) -> bool:
        """A mere folder named `random` or `os` does not hide Python's own."""
        top = name.partition(".")[0]
        find = self.resolver.file_of if top in sys.stdlib_module_names else self.resolver.path_of
        return top != "pygame" and bool(find(top))

    def new_module(self, name: str, path: str) -> ModuleType:
        module = super().new_module(name, path)
        module.__file__ = self.file(path)
        return module

    def file(self, path: str) -> str:
        return self.folder.file(path) if isinstance(self.folder, Folder) else path

    @contextmanager
    def new_main(self, path: str, arguments: list[str]) -> Iterator[ModuleType]:
        """Inside it this file is `__main__`, and nothing has been imported but dice and clock."""
        tables = self.modules, self.listed, self.stand_ins
        argv, outer = self.argv, [*map(dict, tables)]
        for name in self.modules.keys() - UNREPEATABLE:
            del self.modules[name]
        self.stand_ins.clear()
        self.argv = [self.file(path), *arguments]
        main = sys.modules["__main__"] = self.new_module("__main__", path)
        try:
            yield main
        finally:
            self.argv = argv
            for table, contents in zip(tables, outer, strict=True):
                table.clear()
                table.update(contents)

    def execute(self, module: ModuleType, path: str) -> None:
        resuming.finished(self.run(path, vars(module)))

    async def import_resumably(self, package: str, *names: str) -> None:
        """Runs those of these modules that have yet to run, for one may hold a whole game."""
        for name in names:
            parts = resolve_name(name, package).split(".")
            for each in accumulate(parts, "{}.{}".format):
                if each in self.modules:
                    continue
                if not (self.owns(each) and self.resolver.path_of(each)):
                    break
                if hasattr(self.modules.get(each.rpartition(".")[0]), each.rpartition(".")[2]):
                    break  # its package has given the name to something else
                with self.loading(each) as (module, path):
                    await self.run(path, vars(module))

    @resuming.resumable
    async def import_module(self, name: str, package: str = "") -> Any:
        await self.import_resumably(package, name)
        return self.import_statement(resolve_name(name, package), fromlist=["__name__"])

    @resuming.resumable
    async def reload(self, module: ModuleType) -> ModuleType:
        """Runs one of its own modules again, which is how some menus start a second game."""
        if module.__name__.startswith(f"{PACKAGE}."):
            name = module.__name__.removeprefix(f"{PACKAGE}.")
            await self.run(self.resolver.path_of(name) or "", vars(module))
        return module

    def library_module(self, name: str, importer: str, fromlist: Sequence[str]) -> Any:
        top = name.partition(".")[0]
        if top == "pygame":
            return library.from_pygame(self.pygame, name, fromlist, self.packages_needed)
        if top in library.REFUSALS and self.in_the_page:
            return library.left_unused(name, fromlist, self.packages_needed)
        real = super().library_module(name, importer, fromlist)
        if (wanted := name if fromlist else top) not in standard.STOOD_IN_FOR:
            return real
        kept = self.modules if wanted in UNREPEATABLE else self.stand_ins  # its own are saved
        if wanted not in kept:
            kept[wanted] = standard.stand_in(real, self)
            kept[wanted].__dict__.setdefault("__getattr__", partial(getattr, real))  # later imports
        return kept[wanted]

    def imported(self) -> ChainMap[str, ModuleType]:
        """Gives its `sys.modules`, from which a menu may delete a level to import it again."""
        others = {name: each for name, each in sys.modules.items() if not self.owns(name)}
        return ChainMap(self.modules, {"pygame": self.pygame}, others)

    def own_or_pygames(self, name: str) -> Any:
        if name.partition(".")[0] == "pygame":
            return library.part_of(self.pygame, name)
        return self.module(name) if self.owns(name) else None
