"""pygame.key."""

from collections.abc import Collection
from operator import index
from typing import Any, NoReturn

from pygame import constants

from snippets.kinds.program.pygame_web import machine

KEYS = {name[2:]: code for name, code in vars(constants).items() if name.startswith("K_")}
KEYPAD = {"PERIOD": ".", "DIVIDE": "/", "MULTIPLY": "*", "MINUS": "-", "PLUS": "+"}
# A key has an old name, which is the usual one, and SDL's own.
BOTH_NAMES = {
    **{KEYS[f"KP{digit}"]: (f"[{digit}]", f"Keypad {digit}") for digit in range(10)},
    **{KEYS[f"KP_{word}"]: (f"[{sign}]", f"Keypad {sign}") for word, sign in KEYPAD.items()},
    **{
        KEYS[f"{side[0]}{key.upper()}"]: (f"{side} {key}".lower(), f"{side} {own}")
        for side in ("Left", "Right")
        for key, own in (("shift", "Shift"), ("ctrl", "Ctrl"), ("alt", "Alt"), ("meta", "GUI"))
    },
    **{
        KEYS[words.replace(" ", "").upper()]: (words, words.title().replace(" ", ""))
        for words in ("page up", "page down", "caps lock", "scroll lock", "print screen", "sys req")
    },
    constants.K_KP_ENTER: ("enter", "Keypad Enter"),
    constants.K_KP_EQUALS: ("equals", "Keypad ="),
    constants.K_PAUSE: ("break", "Pause"),
    constants.K_NUMLOCK: ("numlock", "Numlock"),
    constants.K_UNKNOWN: ("", ""),
}
NAMES = (
    {code: (word.lower(), word.title()) for word, code in KEYS.items()}
    | {code: (chr(code), chr(code).upper()) for code in KEYS.values() if 32 < code < 127}
    | BOTH_NAMES
)
CODES = {name.lower(): code for code, names in NAMES.items() for name in names if name}
SCANCODES = 512


class ScancodeWrapper:
    def __init__(self, down: Collection[int]) -> None:
        self._down_ = down

    def __getitem__(self, key: int) -> bool:
        if not isinstance(key, int):
            raise TypeError(f"a key is a name such as pygame.K_LEFT, not {key!r}")
        return key in self._down_

    def __len__(self) -> int:
        return SCANCODES

    def __contains__(self, state: object) -> bool:
        return state in (False, bool(self._down_))

    def count(self, state: object) -> int:
        down = len(self._down_)
        return down if state else SCANCODES - down

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScancodeWrapper) and self._down_ == other._down_

    def __iter__(self) -> NoReturn:
        raise TypeError("the keys cannot be looped over, only asked: keys[pygame.K_LEFT]")


def get_pressed() -> ScancodeWrapper:
    machine.current.need("video system")
    return ScancodeWrapper({held["key"] for held in machine.current.keys.values()})


def get_just_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(machine.current.just(constants.KEYDOWN))


def get_just_released() -> ScancodeWrapper:
    return ScancodeWrapper(machine.current.just(constants.KEYUP))


def get_mods() -> int:
    return machine.current.mods


def set_mods(mods: int) -> None:
    machine.current.mods = index(mods)


def get_focused() -> bool:
    return True


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    if min(index(delay), index(interval)) < 0:
        raise ValueError("delay and interval must equal at least 0")
    machine.current.key_repeat = delay, interval or delay


def get_repeat() -> tuple[int, int]:
    return machine.current.key_repeat


def name(key: int, use_compat: bool = True) -> str:
    letter = chr(key) if 127 < index(key) < 0x10000 else ""
    return NAMES.get(key, ("", letter))[not use_compat]


def key_code(name: str) -> int:
    if name.lower() not in CODES and len(name) != 1:
        raise ValueError("unknown key name")
    return int(CODES.get(name.lower()) or ord(name))


def start_text_input() -> None:
    machine.current.takes_text = True


def stop_text_input() -> None:
    machine.current.takes_text = False


def set_text_input_rect(rect: Any) -> None:
    """Does nothing, since the page shows no list of an input method's candidates."""
