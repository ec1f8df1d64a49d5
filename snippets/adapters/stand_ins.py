"""What a copy of the game gets when it imports `random`, `time` or `datetime`."""

from types import ModuleType

from game.engine import stand_ins
from snippets.runtime.unavailable import sleep

set_clock = stand_ins.set_clock


def stand_in(name: str, importer: str) -> ModuleType:
    module = stand_ins.stand_in(name, importer)
    if name == "time":
        vars(module)["sleep"] = sleep
    return module
