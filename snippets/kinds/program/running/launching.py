"""Lets a program start another of its files, as a menu does with `os.system("python level.py")`.

The page has one window and no processes, so the first waits until the second has ended.
"""

import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from posixpath import isfile
from types import ModuleType, SimpleNamespace
from typing import Any

from game.engine.stand_ins import changed
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.resuming import resumable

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
