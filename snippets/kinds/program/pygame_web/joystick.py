"""pygame.joystick, as on a desktop that has none. A gamepad presses keys instead."""

from snippets.kinds.program.pygame_web import machine

SYSTEM = "joystick system"


def init() -> None:
    machine.current.started.add(SYSTEM)


def get_init() -> bool:
    return SYSTEM in machine.current.started


def quit() -> None:
    machine.current.started.discard(SYSTEM)


def get_count() -> int:
    machine.current.need(SYSTEM)
    return 0


class Joystick:
    def __init__(self, id: int) -> None:
        machine.current.need(SYSTEM)
        raise machine.error(
            "Invalid joystick device number. The page has no joysticks: "
            "a gamepad presses the keys that your program reads."
        )


JoystickType = Joystick
