"""pygame.event. running/devices.py fills the queue."""

from collections.abc import Collection
from operator import index
from typing import Any

from pygame import constants

from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.resuming import pause, resumable

NAMES = {
    getattr(constants, name.upper()): name
    for name in (
        *("NoEvent", "Quit", "KeyDown", "KeyUp", "TextInput", "UserEvent"),
        *("MouseMotion", "MouseButtonDown", "MouseButtonUp", "MouseWheel"),
        *("ActiveEvent", "VideoResize", "VideoExpose", "TextEditing", "DropFile"),
        *(f"Finger{what}" for what in ("Down", "Up", "Motion")),
        *(f"Joy{what}" for what in ("AxisMotion", "HatMotion", "ButtonDown", "ButtonUp")),
        *(f"Window{what}" for what in ("Shown", "Exposed", "Resized", "Close", "Enter", "Leave")),
        *("JoyDeviceAdded", "JoyDeviceRemoved", "WindowFocusGained", "WindowFocusLost"),
    )
}


class Event:
    __slots__ = "__dict__", "type"

    def __init__(self, type: int, dict: dict[str, Any] | None = None, /, **more: Any) -> None:
        self.type, self.__dict__ = index(type), {} if dict is None else dict
        vars(self).update(more)
        if "type" in vars(self):
            raise ValueError("redundant type field in event dict")

    @property
    def dict(self) -> Any:
        return vars(self)

    def __bool__(self) -> bool:
        return self.type != constants.NOEVENT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.type, self.dict) == (other.type, other.dict)

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"


EventType = Event


def event_name(type: int) -> str:
    return NAMES.get(min(type, constants.USEREVENT), "Unknown")


def custom_type() -> int:
    machine.current.next_event_type += 1
    return constants.USEREVENT + machine.current.next_event_type


def post(event: Event) -> bool:
    if not isinstance(event, Event):
        raise TypeError("only an Event can be posted: post(pygame.event.Event(type))")
    allowed = not get_blocked(event.type)
    if allowed:
        machine.current.events.append(event)
    return allowed


def pump() -> None:
    """Lets each timer that is due post its event."""
    current = machine.current
    current.need("video system")
    current.hurry("events")
    if current.mixer:
        current.mixer.post_endings()
    current.pumped, current.arrived = current.arrived, set()
    for name, (due, every, loops, event) in list(current.timers.items()):
        while due <= current.now + 1e-6 and name in current.timers:
            post(event)
            due, loops = due + every, loops - 1
            current.timers[name] = due, every, loops, event
            if loops == 0:
                del current.timers[name]


def _types(given: Any) -> Collection[int]:
    return (given,) if isinstance(given, int) else set(map(index, given))


def _chosen(eventtype: Any, pumps: bool, exclude: Any = None) -> list[Event]:
    if eventtype is not None and exclude is not None:
        raise machine.error("Invalid combination of excluded and included event type")
    if pumps:
        pump()
    events = machine.current.events
    wanted = events if eventtype is None else [e for e in events if e.type in _types(eventtype)]
    return [e for e in wanted if exclude is None or e.type not in _types(exclude)]


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> list[Event]:
    taken, events = _chosen(eventtype, pump, exclude), machine.current.events
    gone = set(map(id, taken))
    events[:] = [event for event in events if id(event) not in gone]
    return taken


def peek(eventtype: Any = None, pump: bool = True) -> bool:
    return bool(_chosen(eventtype, pump))


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump)


def poll() -> Any:
    pump()
    events = machine.current.events
    return events.pop(0) if events else Event(constants.NOEVENT)


@resumable
async def wait(timeout: int = 0) -> Any:
    until = machine.current.now + timeout
    while not (event := poll()) and not (timeout and machine.current.now >= until):
        machine.current.wait(machine.REFRESH_MS)
        await pause()
    return event


def _block(given: Any, blocked: bool) -> None:
    current = machine.current
    if given is None:
        current.blocks_all, current.excepted = blocked, set()
    elif blocked == current.blocks_all:
        current.excepted.difference_update(_types(given))
    else:
        current.excepted.update(_types(given))


def set_blocked(type: Any) -> None:
    _block(type, True)
    get(type, pump=False)


def set_allowed(type: Any) -> None:
    _block(type, False)


def get_blocked(type: Any) -> bool:
    current = machine.current
    return any(current.blocks_all != (each in current.excepted) for each in _types(type))


def set_grab(grab: bool) -> None:
    machine.current.grabbed = bool(grab)


def get_grab() -> bool:
    return machine.current.grabbed
