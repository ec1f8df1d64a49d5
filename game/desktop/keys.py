"""The keyboard and gamepads, as sets of held controls."""

import pygame
from pygame.joystick import JoystickType

# By position, so that WASD is in the same place on every layout.
KEYS = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_A: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_D: "right",
    pygame.KSCAN_UP: "faster",
    pygame.KSCAN_W: "faster",
    pygame.KSCAN_DOWN: "slower",
    pygame.KSCAN_S: "slower",
    pygame.KSCAN_SPACE: "fire",
    pygame.KSCAN_RETURN: "fire",
    pygame.KSCAN_P: "pause",
}
DEAD_ZONE = 0.4
FIRE_BUTTONS = range(4)
PAUSE_BUTTONS = 6, 7, 9  # Start, on the common makes of pad


class Devices:
    def __init__(self) -> None:
        self.down: set[int] = set()
        self.pads: dict[int, JoystickType] = {}

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in KEYS:
            self.down.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self.down.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.down.clear()
        elif event.type == pygame.JOYDEVICEADDED:
            pad = pygame.Joystick(event.device_index)
            self.pads[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self.pads.pop(event.instance_id, None)

    def held(self) -> list[set[str]]:
        """What each device holds now."""
        keyboard = {KEYS[key] for key in self.down}
        return [keyboard, *map(held_on, self.pads.values())]


def held_on(pad: JoystickType) -> set[str]:
    x, y = 0.0, 0.0
    if pad.get_numaxes() >= 2:
        x, y = pad.get_axis(0), pad.get_axis(1)
    if pad.get_numhats():
        x, y = x + pad.get_hat(0)[0], y - pad.get_hat(0)[1]
    down = {b for b in range(pad.get_numbuttons()) if pad.get_button(b)}
    asked = {
        "left": x < -DEAD_ZONE,
        "right": x > DEAD_ZONE,
        "faster": y < -DEAD_ZONE,
        "slower": y > DEAD_ZONE,
        "fire": not down.isdisjoint(FIRE_BUTTONS),
        "pause": not down.isdisjoint(PAUSE_BUTTONS),
    }
    return {name for name, on in asked.items() if on}
