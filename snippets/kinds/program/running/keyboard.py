"""Gives pygame's numbers for a key. The browser names its place `code`, and its meaning `key`."""

import re
from string import ascii_lowercase, digits

from pygame import constants

from snippets.kinds.program.pygame_web.key import KEYS

SIDES = "Left", "Right"
HELD_WITH = {"Shift": "SHIFT", "Control": "CTRL", "Alt": "ALT", "Meta": "GUI"}
MODIFIERS = {
    KEYS[side[0] + name]: getattr(constants, f"KMOD_{side[0]}{name}")
    for side in SIDES
    for name in HELD_WITH.values()
}
OPERATORS = {"Add": "PLUS", "Subtract": "MINUS", "Decimal": "PERIOD", "Equal": "EQUALS"}
OPERATORS |= {name: name.upper() for name in ("Multiply", "Divide", "Enter")}
# These mean the same on every layout.
FIXED = {
    **{f"Digit{digit}": digit for digit in digits},
    **{f"Numpad{digit}": f"KP{digit}" for digit in digits},
    **{f"Numpad{theirs}": f"KP_{ours}" for theirs, ours in OPERATORS.items()},
    **{theirs + side: side[0] + ours for theirs, ours in HELD_WITH.items() for side in SIDES},
}
RENAMED = {
    **{f"Arrow{way}": way.upper() for way in (*SIDES, "Up", "Down")},
    **{"Enter": "RETURN", "ContextMenu": "MENU", "Control": "LCTRL", "Equal": "EQUALS"},
    **{"BracketLeft": "LEFTBRACKET", "BracketRight": "RIGHTBRACKET", "Quote": "APOSTROPHE"},
    **{"Backquote": "GRAVE", "IntlBackslash": "NONUSBACKSLASH"},
}
# What each place types on a US keyboard, alone and with Shift.
US = {
    **{f"Key{letter.upper()}": letter + letter.upper() for letter in ascii_lowercase},
    **{"Backquote": "`~", "Minus": "-_", "Equal": "=+", "BracketLeft": "[{", "BracketRight": "]}"},
    **{"Backslash": "\\|", "Semicolon": ";:", "Quote": "'\"", "Comma": ",<", "Period": ".>"},
    "Slash": "/?",
}
OLD_NAMES = {
    theirs: ours
    for theirs, ours in (FIXED | RENAMED).items()
    if re.match(r"Enter|Arrow|Digit|Numpad(\d|Enter)|(Shift|Control|Alt)[LR]", theirs)
}
LAST_LATIN = "\u024f"
OLD_TYPES = {"Enter": "\r", "Backspace": "\b", "Delete": "\x7f"}
TYPES = OLD_TYPES | {"Tab": "\t", "Escape": "\x1b"}
PLACES = {number: name for name, number in KEYS.items()}


def meaning(code: str, key: str, mods: int, layout: dict[str, str]) -> tuple[int, str]:
    """Gives a key's number, and what it types. The `layout` learns from each key."""
    if code in FIXED:
        number = KEYS[FIXED[code]]
    elif len(key) == 1:
        number = ord(unshifted(code, key, mods, layout))
    else:  # a dead key has only its place to go by
        number = KEYS.get(RENAMED.get(key, key.upper())) or ord(US.get(code, "\0")[0])
    if len(key) > 1:
        return number, TYPES.get(key, "")
    alt_gr = mods & constants.KMOD_RALT  # which Windows sends with a Ctrl
    if mods & constants.KMOD_CTRL and not alt_gr:
        return number, chr(number % 32) if constants.K_a <= number <= constants.K_z else ""
    return number, "" if mods & constants.KMOD_GUI else key


def unshifted(code: str, key: str, mods: int, layout: dict[str, str]) -> str:
    """Gives what a key types alone. In another alphabet, that is the Latin letter there."""
    alone, shifted = tuple(US.get(code, key * 2))
    if mods & constants.KMOD_ALT:
        found = layout.get(code, alone)
    elif mods & constants.KMOD_SHIFT and not key.isalpha():
        found = layout.get(code, alone if key == shifted else key)
    else:
        found = layout[code] = key.lower()[0]
    return found if found <= LAST_LATIN or not found.isalpha() else alone


def old_meaning(code: str, key: str) -> tuple[int, str]:
    """Gives the `meaning` of a stored `down` line, which ignores Shift and most of the keypad."""
    if name := OLD_NAMES.get(code) or OLD_NAMES.get(key):
        number = KEYS[name]
    else:
        number = ord(key.lower()[0]) if len(key) == 1 else KEYS.get(key.upper(), 0)
    return number, key if len(key) == 1 else OLD_TYPES.get(key, "")


def scancode(code: str, number: int) -> int:
    """Numbers a key's place. One on the touch pad has none, and gets that of its meaning."""
    names = (
        FIXED.get(code) or RENAMED.get(code, code.removeprefix("Key").upper()),
        PLACES.get(number),
    )
    return next(filter(None, (getattr(constants, f"KSCAN_{name}", 0) for name in names)), 0)
