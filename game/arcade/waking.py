"""Two ways to unlock the lander: a secret code, or quick knocks."""

from dataclasses import dataclass, field

# fmt: off
KONAMI_CODE = [
    "arrowup", "arrowup", "arrowdown", "arrowdown",
    "arrowleft", "arrowright", "arrowleft", "arrowright", "b", "a",
]
# fmt: on
KNOCKS, KNOCKING_SECONDS = 10, 3


@dataclass
class Sleeper:
    keys: list[str] = field(default_factory=list)  # the latest few
    knocks: list[float] = field(default_factory=list)  # and when


def woken_by_key(sleeper: Sleeper, key: str) -> bool:
    """Note a key. Do the last ten keys spell the secret code?"""
    sleeper.keys = [*sleeper.keys, key.lower()][-len(KONAMI_CODE) :]
    return sleeper.keys == KONAMI_CODE


def woken_by_knock(sleeper: Sleeper, seconds: float) -> bool:
    """Note a knock. Have there been enough in the last few seconds?"""
    since = seconds - KNOCKING_SECONDS
    sleeper.knocks = [t for t in sleeper.knocks if t >= since]
    sleeper.knocks.append(seconds)
    return len(sleeper.knocks) >= KNOCKS
