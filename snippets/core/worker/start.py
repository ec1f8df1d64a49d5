"""Sets a new Pyodide up to run games."""

import builtins
import gc
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from posixpath import basename
from types import FrameType, TracebackType
from typing import Any, Protocol

from snippets.core.importing import lazy_stdlib
from snippets.core.worker import game_bundle

OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Host(Protocol):
    """What page/python/host.ts does for Python."""

    signal: int

    def tell(self, beat: str) -> None: ...
    def memory(self) -> int: ...
    def chargeForFreeing(self, type_address: int) -> None: ...
    def narrow(self) -> None: ...
    def widen(self) -> None: ...


def started(bundle: bytes, host: Host) -> object:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    files, lazy_stdlib.finder.modules = game_bundle.unpacked(bundle)
    # These come late, since the bundle has the code of their dataclasses.
    from snippets.core.worker.api import WorkerApi
    from snippets.core.worker.heartbeat import Heartbeat

    sys.meta_path.append(lazy_stdlib.finder)
    api = WorkerApi(files)
    gc.freeze()  # what start-up made is here to stay, so the collector need not look at it
    # The module `signal` only adds enums to this one, and would slow the start.
    import_module("_signal").signal(host.signal, Heartbeat(api.spans, host.tell, host.memory))
    vars(builtins)["compile"] = with_wide_stack(compile, host)
    for link in WorkerApi, tuple, list, dict, TracebackType, FrameType:  # one class stands for all
        host.chargeForFreeing(id(link))
    host.narrow()
    warnings.formatwarning = brief_warning  # type: ignore[assignment]
    return api


def with_wide_stack(function: Callable[..., Any], host: Host) -> Callable[..., Any]:
    """The compiler takes much of C's stack and little of the browser's, as for 100 `elif`s."""

    def widened(*given: Any, **named: Any) -> Any:
        gc.disable()  # or a long chain might be freed in one piece
        host.widen()
        try:
            return function(*given, **named)
        finally:
            host.narrow()
            gc.enable()

    return widened


def brief_warning(message: object, kind: type, path: str, line: int, *_: object) -> str:
    """Names the file as an error does. Python would add the unedited file's line of text."""
    return f"{basename(path)}:{line}: {kind.__name__}: {message}\n"
