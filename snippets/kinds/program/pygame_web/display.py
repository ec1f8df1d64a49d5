"""pygame.display. The page fits the window to the room that it has, whatever the flags."""

from types import SimpleNamespace
from typing import Any

from pygame import constants

from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.missing import NotInThePage
from snippets.kinds.program.pygame_web.surface import Surface

DESKTOP = 1280, 720
MODES = DESKTOP, (1024, 576), (800, 600), (640, 480)
REFRESH_RATE = 60


def init() -> None:
    machine.current.started.add("video system")


def get_init() -> bool:
    return "video system" in machine.current.started


def quit() -> None:
    current = machine.current
    current.started -= {"video system", "window"}
    if type(current.screen) is Surface:
        vars(current.screen).clear()  # as in pygame, it can no longer be drawn on


def set_mode(
    size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    if isinstance(size, int | float):
        raise TypeError("the size is one pair in its own brackets: set_mode((480, 640))")
    if flags & constants.OPENGL:
        raise NotInThePage("`pygame.OPENGL`")
    current, fresh = machine.current, Surface(size if all(size) else DESKTOP)
    _open(flags)
    current.screen = current.screen or fresh
    vars(current.screen).update(vars(fresh))  # as in pygame, it stays the same object
    current.shown = fresh.copy()
    return current.screen  # type: ignore[no-any-return]


def _open(flags: int) -> None:
    machine.current.started |= {"video system", "window"}
    machine.current.fills_screen = bool(flags & constants.FULLSCREEN)


def _window() -> Any:
    machine.current.need("video system")
    if not get_active():
        raise machine.error("Display mode not set. Call `pygame.display.set_mode` first.")
    return machine.current.screen


def get_surface() -> Any:
    return machine.current.screen if get_active() else None


def get_window_size() -> Any:
    return _window().get_size()


def get_active() -> bool:
    return "window" in machine.current.started


def flip() -> None:
    current = machine.current
    current.shown = _window().copy()
    current.flips += 1
    current.hurry("flip")


def update(*_: Any) -> None:
    """Shows the whole window, whichever parts are named, as a desktop may at any moment."""
    flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    if not isinstance(title, str):
        raise TypeError(f"a caption must be text, not {type(title).__name__}")
    machine.current.caption = title


def get_caption() -> tuple[str, str]:
    return machine.current.caption, machine.current.caption


def set_icon(surface: Surface) -> None:
    """A window in a page has no icon to show."""


def iconify() -> bool:
    """A window in a page cannot be put away, which pygame allows for."""
    return False


def toggle_fullscreen() -> int:
    _window()
    machine.current.fills_screen ^= True
    return 1


def is_fullscreen() -> bool:
    return machine.current.fills_screen


def set_allow_screensaver(value: bool = True) -> None:
    """The browser decides that."""


# The desktop, which is the same in every browser, so that a run is too.


def Info() -> Any:
    machine.current.need("video system")
    width, height = get_window_size() if get_active() else DESKTOP
    return SimpleNamespace(current_w=width, current_h=height, bitsize=32, bytesize=4, hw=0, wm=1)


def get_desktop_sizes() -> list[tuple[int, int]]:
    return [DESKTOP]


def get_num_displays() -> int:
    return 1


def list_modes(depth: int = 0, flags: int = 0, display: int = 0) -> list[tuple[int, int]]:
    return list(MODES)


def mode_ok(size: Any, flags: int = 0, depth: int = 0, display: int = 0) -> int:
    return 32


def get_current_refresh_rate() -> int:
    return REFRESH_RATE


def get_desktop_refresh_rates() -> list[int]:
    return [REFRESH_RATE]


def get_driver() -> str:
    return "browser"
