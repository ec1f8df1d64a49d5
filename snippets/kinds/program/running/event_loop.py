"""Runs Python's own `asyncio` on the run's clock, for games that were written for pygbag.

It is handed the real module, so that only a program that imports it has to fetch it.
"""

import sys
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from types import ModuleType
from typing import Any

from game.engine.stand_ins import changed
from snippets.core.faults import UnplayableResult
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.missing import NotInThePage
from snippets.kinds.program.pygame_web.resuming import call, pause, resumable


class EventLoop:
    """This is as much of an event loop as tasks, futures and timeouts call for."""

    def __init__(self, asyncio: Any) -> None:
        self.asyncio = asyncio
        self.ready: deque[Any] = deque()
        self.timers: list[tuple[float, int, Any]] = []  # a heap
        self.serial = count()
        self.tasks: dict[Any, None] = {}  # those that are unfinished, oldest first
        self.failure: BaseException | None = None
        self.stopped = False

    def __getattr__(self, name: str) -> Any:
        if name in dir(self.asyncio.AbstractEventLoop) and not name.startswith("_"):
            raise NotInThePage(f"asyncio's `{name}`")
        raise AttributeError(f"An event loop has no `{name}`")

    def time(self) -> float:
        return machine.current.now / 1000

    def call_soon(self, callback: Callable[..., Any], *given: Any, context: Any = None) -> Any:
        """A task that the page has paused has not given way to the others, so it goes on first."""
        handle = self.asyncio.Handle(callback, given, self, context)
        (self.ready.appendleft if machine.current.pausing else self.ready.append)(handle)
        return handle

    def call_at(self, when: float, callback: Any, *given: Any, context: Any = None) -> Any:
        handle = self.asyncio.TimerHandle(when, callback, given, self, context)
        heappush(self.timers, (1000 * when, next(self.serial), handle))
        return handle

    def call_later(self, delay: float, callback: Any, *given: Any, context: Any = None) -> Any:
        return self.call_at(self.time() + delay, callback, *given, context=context)

    def create_future(self) -> Any:
        return self.asyncio.Future(loop=self)

    def create_task(self, work: Any, **named: Any) -> Any:
        task = self.asyncio.Task(work, loop=self, **named)
        self.tasks[task] = None
        task.add_done_callback(self.forget)
        return task

    def forget(self, task: Any) -> None:
        """What stops the whole program, such as an endless loop, must not wait to be awaited."""
        del self.tasks[task]
        error = task._exception  # since asking for it would count as handling it
        if error and (isinstance(error, UnplayableResult) or not isinstance(error, Exception)):
            self.failure = task.exception()

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error and "handle" in context:
            self.failure = error
        elif error:
            print(f"{context['message']}: {error!r}", file=sys.stderr)

    def get_debug(self) -> bool:
        return False

    def is_closed(self) -> bool:
        return False

    def is_running(self) -> bool:
        return self.asyncio._get_running_loop() is self

    def stop(self) -> None:
        self.stopped = True

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _timer_handle_cancelled(self, _: object) -> None:
        """A cancelled timer is dropped when it falls due."""

    def step(self) -> None:
        """Runs one callback, or else waits for the next timer."""
        current = machine.current
        if not self.ready:
            current.wait(self.timers[0][0] - current.now if self.timers else machine.REFRESH_MS)
        while self.timers and self.timers[0][0] <= current.now + 1e-6:
            self.ready.append(heappop(self.timers)[2])
        if self.ready and not (handle := self.ready.popleft()).cancelled():
            current.hurry("ticks")
            outer = self.asyncio._get_running_loop()
            self.asyncio._set_running_loop(self)
            handle._run()
            self.asyncio._set_running_loop(outer)
        if self.failure:
            raise self.failure

    async def run_until(self, done: Callable[[], bool]) -> None:
        while not done():
            self.step()
            await pause()

    @resumable
    async def run_until_complete(self, work: Any) -> Any:
        future = self.asyncio.ensure_future(work, loop=self)
        await self.run_until(future.done)
        return future.result()

    @resumable
    async def run_forever(self) -> None:
        self.stopped = False
        await self.run_until(lambda: self.stopped)


def stand_in(asyncio: Any) -> ModuleType:
    """Makes an `asyncio` with one loop, which follows the run."""
    loop = EventLoop(asyncio)

    @resumable
    async def run(main: Any, *, debug: object = None) -> Any:
        if not asyncio.iscoroutine(main):
            raise ValueError("`asyncio.run` needs the brackets of a call: asyncio.run(main())")
        result = await call(loop.run_until_complete, main)
        for task in loop.tasks:
            task.cancel()
        await loop.run_until(lambda: not loop.tasks)
        return result

    async def sleep(delay: float, result: Any = None) -> Any:
        if loop.is_running():
            return await asyncio.sleep(delay, result)
        await call(machine.current.wait, 1000 * delay)  # a loop's twin runs with no task round it
        return result

    def on_the_loop(work: Any) -> Any:
        return asyncio.ensure_future(work, loop=loop)

    return changed(
        asyncio,
        run=run,
        sleep=sleep,
        ensure_future=on_the_loop,
        gather=lambda *works, **named: asyncio.gather(*map(on_the_loop, works), **named),
        get_event_loop=lambda: loop,
        new_event_loop=lambda: loop,
        set_event_loop=lambda _: None,
    )
