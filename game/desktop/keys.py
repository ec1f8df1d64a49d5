"""The keyboard and gamepads, as sets of held controls."""

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.controller import Controller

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
FULL_TILT = 32768  # of a stick

# SDL knows each make of pad, and names its buttons as an Xbox pad's.
FIRE_BUTTONS = (
    pygame.CONTROLLER_BUTTON_A,
    pygame.CONTROLLER_BUTTON_B,
    pygame.CONTROLLER_BUTTON_X,
    pygame.CONTROLLER_BUTTON_Y,
)
PAUSE_BUTTONS = (pygame.CONTROLLER_BUTTON_START,)
BUTTONS = {
    "left": (pygame.CONTROLLER_BUTTON_DPAD_LEFT,),
    "right": (pygame.CONTROLLER_BUTTON_DPAD_RIGHT,),
    "faster": (pygame.CONTROLLER_BUTTON_DPAD_UP,),
    "slower": (pygame.CONTROLLER_BUTTON_DPAD_DOWN,),
    "fire": FIRE_BUTTONS,
    "pause": PAUSE_BUTTONS,
}


class Devices:
    def __init__(self) -> None:
        self.down: set[int] = set()
        self.pads: dict[int, Controller] = {}
        pygame.joystick.init()
        controller.init()

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in KEYS:
            self.down.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self.down.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.down.clear()
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            pad = Controller(event.device_index)
            self.pads[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.pads.pop(event.instance_id, None)

    def held(self) -> list[set[str]]:
        """What each device holds now."""
        keyboard = {KEYS[key] for key in self.down}
        return [keyboard, *map(held_on, self.pads.values())]


def held_on(pad: Controller) -> set[str]:
    x = pad.get_axis(pygame.CONTROLLER_AXIS_LEFTX) / FULL_TILT
    y = pad.get_axis(pygame.CONTROLLER_AXIS_LEFTY) / FULL_TILT
    tilt = {"left": -x, "right": x, "faster": -y, "slower": y}
    return {
        name
        for name, buttons in BUTTONS.items()
        if tilt.get(name, 0) > DEAD_ZONE
        or any(map(pad.get_button, buttons))
    }
