"""Turns what the page says of its keyboard, pointer and pads into pygame's events.

| Line | Says |
|---|---|
| `key CODE LOCKS KEY` | A key is down. keyboard.py has CODE and KEY. LOCKS: Num is 1, Caps 2. |
| `text KEY` | A key that is held has typed again. |
| `press BUTTON` | A button of the mouse is down. |
| `lift CODE`, `lift BUTTON` | That key or button is up. |
| `move X Y`, `slide X Y` | The pointer has moved to there, or by so much. |
| `roll X Y` | The wheel has turned. |
| `focus`, `blur`, `quit` | The window has gained the keys, has lost them, or is to close. |

Stored runs also have `down CODE KEY`, `up CODE`, `release BUTTON` and `wheel Y`, which must go on
meaning what they did.
"""

import re
from collections.abc import Iterable
from typing import Any

from pygame import constants

from snippets.kinds.program.pygame_web import machine, mouse
from snippets.kinds.program.pygame_web.event import Event, post
from snippets.kinds.program.running import keyboard

# What a script's words stand for, and those of a stored run that was played on a pad.
INPUTS = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "faster": "ArrowUp",
    "slower": "ArrowDown",
    "fire": " ",
}
SHORTEST_PRESS_TICKS = 6  # about a finger's own
SET_POS_LASTS_MS = 100
LOCKS = constants.KMOD_NUM | constants.KMOD_CAPS
# A slip that a desktop forgives, since a window has events from the start.
READS_AN_EVENT_AFTER_ITS_LOOP = re.compile(
    r"""^([ \t]*) for \s (\w+) \s in \s [\w.]* event\.get\( .* \n
    (?: \1 [ \t] .* \n | [ \t]* (?:\#.*)? \n )*+  # its body
    (?: (?! .* \b (?:for|def) \b ) .* \n )*?
    .* \b \2 \. (?:type|key) \b""",
    re.MULTILINE | re.VERBOSE,
)


def first_events(code: str) -> list[Event]:
    """Gives one to a program that needs it. Others' stored runs were played with none."""
    needed = READS_AN_EVENT_AFTER_ITS_LOOP.search(code)
    return [Event(constants.WINDOWSHOWN, window=None)] if needed else []


def hear(tick: int, held: set[str], lines: Iterable[str]) -> None:
    """Acts on a tick's input. A tick that has been restored part-way through has had its own."""
    current = machine.current
    if current.last_heard == tick:
        return
    current.last_heard = tick
    for name, key in INPUTS.items():
        if (name in held) != (name in current.keys):
            act(f"down {name} {key}" if name in held else f"up {name}")
    current.unheard += [(tick, line) for line in lines]
    while current.unheard:
        said_at, line = current.unheard[0]
        if ends_an_unseen_press(line) and tick < said_at + SHORTEST_PRESS_TICKS:
            break
        del current.unheard[0]
        act(line)


def ends_an_unseen_press(line: str) -> bool:
    """Says whether a line lifts a key or button that the program has yet to see pressed."""
    current, (verb, _, what) = machine.current, line.partition(" ")
    if verb == "lift" and what in current.keys:
        return (constants.KEYDOWN, current.keys[what]["key"]) in current.arrived
    is_a_button = verb == "lift" and what.isdecimal()
    return is_a_button and (constants.MOUSEBUTTONDOWN, int(what)) in current.arrived


def act(line: str) -> None:
    current = machine.current
    match line.split(" ", 3 if line.startswith("key ") else 2):
        case ["key", code, locks, key] if code not in current.keys:
            current.mods = current.mods & ~LOCKS | int(locks) * constants.KMOD_NUM
            press_key(code, *keyboard.meaning(code, key, current.mods, current.layout))
        case ["down", code, key] if code not in current.keys:
            press_key(code, *keyboard.old_meaning(code, key))
        case ["lift" | "up" as verb, code] if code in current.keys:
            lift_key(code, {"unicode": ""} if verb == "up" else {})
        case ["text", *words]:
            type_text(" ".join(words))
        case ["move", x, y]:
            (was_x, was_y), current.real_pointer = current.real_pointer, (int(x), int(y))
            by = int(x) - was_x, int(y) - was_y
            if current.now < current.pointer_set_at + SET_POS_LASTS_MS:
                slide(*by)
            else:
                mouse._move_to(int(x), int(y), by)
        case ["slide", x, y]:
            slide(int(x), int(y))
        case ["press", button]:
            current.buttons.add(int(button))
            click(constants.MOUSEBUTTONDOWN, int(button))
        case ["lift" | "release", button] if button in map(str, current.buttons):
            current.buttons.remove(int(button))
            click(constants.MOUSEBUTTONUP, int(button))
        case ["roll", x, y]:
            for kind in (constants.MOUSEBUTTONDOWN, constants.MOUSEBUTTONUP) if int(y) else ():
                click(kind, constants.BUTTON_WHEELUP if int(y) > 0 else constants.BUTTON_WHEELDOWN)
            roll(int(x), int(y))
        case ["wheel", y]:
            roll(0, int(y))
        case ["focus"]:
            act("blur")  # a run that is taken over may hold keys
            post(Event(constants.ACTIVEEVENT, gain=1, state=constants.APPINPUTFOCUS))
            post(Event(constants.WINDOWFOCUSGAINED, window=None))
        case ["blur"]:
            for code in [code for code in current.keys if code not in INPUTS]:
                act(f"up {code}")
            for number in sorted(current.buttons):
                act(f"release {number}")
        case ["quit"]:
            post(Event(constants.QUIT))


def press_key(code: str, number: int, typed: str) -> None:
    current, scancode = machine.current, keyboard.scancode(code, number)
    current.keys[code] = held = {"unicode": typed, "key": number, "scancode": scancode}
    current.mods |= keyboard.MODIFIERS.get(number, 0)
    current.arrived.add((constants.KEYDOWN, number))
    post(event := Event(constants.KEYDOWN, **held, mod=current.mods, window=None))
    type_text(typed)
    delay, interval = current.key_repeat
    if delay:
        current.timers[code] = current.now + delay, interval, 0, event


def lift_key(code: str, changes: dict[str, Any]) -> None:
    current = machine.current
    held = current.keys.pop(code) | changes
    current.mods &= ~keyboard.MODIFIERS.get(held["key"], 0)
    current.arrived.add((constants.KEYUP, held["key"]))
    current.timers.pop(code, None)
    post(Event(constants.KEYUP, **held, mod=current.mods, window=None))


def type_text(text: str) -> None:
    if text >= " " and text != "\x7f" and machine.current.takes_text:
        post(Event(constants.TEXTINPUT, text=text, window=None))


def slide(across: int, down: int) -> None:
    current = machine.current
    (x, y), (width, height) = current.pointer, current.shown.get_size() if current.shown else (1, 1)
    x, y = max(0, min(x + across, width - 1)), max(0, min(y + down, height - 1))
    mouse._move_to(x, y, (across, down))


def click(kind: int, button: int) -> None:
    machine.current.arrived.add((kind, button))
    post(Event(kind, pos=machine.current.pointer, button=button, touch=False, window=None))


def roll(x: int, y: int) -> None:
    turn = {"x": x, "y": y, "precise_x": float(x), "precise_y": float(y)}
    post(Event(constants.MOUSEWHEEL, turn, flipped=False, touch=False, window=None))
