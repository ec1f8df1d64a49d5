"""What a program gets when it imports `random`, `time` or `datetime`: they follow the run."""

import random
from importlib import import_module
from types import ModuleType
from typing import Any

from snippets.pygame_web import machine

EPOCH = 946_728_000  # every run starts at noon on 1 January 2000


def changed(module: ModuleType, **changes: object) -> ModuleType:
    """A copy, so that the module itself is left as it is."""
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module), **changes)
    return copy


def stand_in(name: str, seed: int) -> ModuleType:
    real = import_module(name)
    changes = dice(seed) if name == "random" else clocks(real) if name == "time" else dates(real)
    return changed(real, **changes)


def dice(seed: int) -> dict[str, object]:
    seeds = random.Random(seed)

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            super().seed(seeds.getrandbits(32) if a is None else a, version)

    ours = Random()
    functions = {name: getattr(ours, name) for name in random.__all__ if hasattr(ours, name)}
    return functions | {"Random": Random, "SystemRandom": Random}


def seconds() -> float:
    machine.current.hurry("ticks")
    return machine.current.now / 1000


def clocks(real: Any) -> dict[str, object]:
    def now() -> float:
        return EPOCH + seconds()

    def gmtime(when: float | None = None) -> Any:
        return real.gmtime(now() if when is None else when)

    readers = dict.fromkeys(["monotonic", "perf_counter", "process_time"], seconds) | {"time": now}
    return {
        **readers,
        **{f"{name}_ns": lambda read=read: int(read() * 1e9) for name, read in readers.items()},
        "sleep": lambda seconds: machine.current.wait(1000 * seconds),
        "gmtime": gmtime,
        "localtime": gmtime,
        "strftime": lambda pattern, when=None: real.strftime(pattern, when or gmtime()),
        "asctime": lambda when=None: real.asctime(when or gmtime()),
        "ctime": lambda when=None: real.asctime(gmtime(when)),
    }


def dates(real: Any) -> dict[str, object]:
    class datetime(real.datetime):  # type: ignore[misc]
        @classmethod
        def now(cls, tz: object = None) -> Any:
            return cls.fromtimestamp(EPOCH + seconds(), tz or real.UTC).replace(tzinfo=tz)

        today = utcnow = now

    class date(real.date):  # type: ignore[misc]
        @classmethod
        def today(cls) -> Any:
            return cls.fromordinal(datetime.now().toordinal())

    return {"datetime": datetime, "date": date}
