"""Lets a program start another of its files, as a menu does with `os.system("python level.py")`.

The page has one window and no processes, so the first waits until the second has ended.
"""

import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from os import chdir, getcwd
from posixpath import abspath, isfile
from traceback import walk_stack
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from game.engine.stand_ins import changed
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.resuming import resumable

if TYPE_CHECKING:
    from snippets.kinds.program.running.program import Program

NO_SUCH_FILE = "There is no file `{}` here to run."
STARTERS = {
    "os": ("system", "startfile", "execl", "execlp", "execv", "execvp"),
    "subprocess": ("call", "check_call", "run", "Popen"),
}
WORD = re.compile(r"""'[^']*'|"[^"]*"|\S+""")
# All of a machine but its clock and its devices.
OF_A_PROCESS = (
    *("started", "screen", "fills_screen", "caption", "mixer", "cursor", "pointer_shows"),
    *("events", "blocks_all", "excepted", "timers", "key_repeat", "takes_text"),
    *("grabbed", "relative"),
)

Launch = Callable[[list[str]], Awaitable[int]]  # takes a `sys.argv`, and gives an exit status


class Launcher:
    """Each way to run one of a program's files, other than importing it."""

    def __init__(self, program: "Program") -> None:
        self.program = program

    @resumable
    async def exec(self, source: Any, /, globals: Any = None, locals: Any = None) -> None:
        """The text of one of its files runs as that file was compiled, and so can be paused."""
        program = self.program
        if globals is None:
            frames = (frame for frame, _ in walk_stack(sys._getframe()))
            caller = next(frame for frame in frames if frame.f_builtins is program.builtins)
            globals = caller.f_globals
            if locals is None:
                locals = caller.f_locals if type(caller.f_locals) is dict else dict(caller.f_locals)
        globals.setdefault("__builtins__", program.builtins)
        if path := next((path for path, text in program.sources.items() if text == source), None):
            await program.run(path, globals, locals)
        else:
            exec(source, globals, locals)

    @resumable
    async def run_path(self, path_name: Any, init_globals: Any = None, run_name: str = "") -> Any:
        if not (path := self.path_named(str(path_name))):
            raise FileNotFoundError(NO_SUCH_FILE.format(path_name))
        names = dict(init_globals or {}, __builtins__=self.program.builtins)
        names.update(__name__=run_name or "<run_path>", __file__=self.program.file(path))
        await self.program.run(path, names)
        return names

    async def launch(self, argv: list[str]) -> int:
        """Runs a file as a new Python would, with modules of its own, but with the same dice."""
        if not (path := self.path_named(argv[0])):
            print(NO_SUCH_FILE.format(argv[0]))
            return 2
        program, outer_folder, status = self.program, getcwd(), 0  # noqa: PTH109
        try:
            with program.new_main(path, argv[1:]) as main, another_process():
                await program.run(path, vars(main))
        except SystemExit as leaving:
            status = status_of(leaving)
        sys.modules.update(program.listed)
        chdir(outer_folder)
        return status

    def path_named(self, name: str) -> str:
        wanted, program = abspath(name.replace("\\", "/")).lower(), self.program
        return next((p for p in program.sources if abspath(program.file(p)).lower() == wanted), "")


def status_of(leaving: SystemExit) -> int:
    """Prints its message, if it has one, as Python does."""
    if isinstance(leaving.code, str):
        print(leaving.code)
        return 1
    return leaving.code or 0


@contextmanager
def another_process() -> Iterator[None]:
    """Inside it pygame has yet to be started, and afterwards the window is as it was."""
    state, fresh = vars(machine.current), vars(machine.Machine())
    before = {name: state[name] for name in (*OF_A_PROCESS, "shown")}
    state.update({name: fresh[name] for name in OF_A_PROCESS})
    try:
        yield
    finally:
        state.update(before, shown=before["shown"] or state["shown"])


def stand_in(real: ModuleType, launch: Launch) -> ModuleType:
    """Makes an `os` or a `subprocess`. A command that names no Python file is left to the real."""

    def starter(name: str) -> Callable[..., Any]:
        async def start(*given: Any, **named: Any) -> Any:
            if not (argv := script_in(given or [named.get("args")])):
                return getattr(real, name)(*given, **named)
            status = await launch(argv)
            if name.startswith("exec"):
                sys.exit(status)
            return ended(status) if name in ("run", "Popen") else status

        return resumable(start)

    starters = {name: starter(name) for name in STARTERS[real.__name__]}
    return changed(real, **starters, _exit=sys.exit)


def script_in(command: Any) -> list[str]:
    """Gives a command's words, from the first that is a Python file."""
    words: list[str] = []
    for part in command:
        if isinstance(part, list | tuple):
            words += map(str, part)
        elif isfile(str(part)):  # whose name may have spaces
            words.append(str(part))
        else:
            words += (word.strip("\"'") for word in WORD.findall(str(part)))
    return next((words[at:] for at, word in enumerate(words) if word.endswith(".py")), [])


def ended(status: int) -> object:
    """Stands for a process that is over."""
    answers = {"wait": status, "poll": status, "communicate": (None, None)}
    answers |= dict.fromkeys(("terminate", "kill"))
    methods = {name: lambda *_, answer=answer, **__: answer for name, answer in answers.items()}
    return SimpleNamespace(returncode=status, stdout=None, stderr=None, **methods)
