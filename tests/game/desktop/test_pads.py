"""Pads that SDL itself makes up, wired as the real makes are."""

from ctypes import CDLL, c_void_p
from pathlib import Path

import pytest

from game.desktop.keys import Devices

import pygame  # isort: skip  (after game.desktop, which silences its greeting)

LIBRARY = next(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"), None)
pytestmark = pytest.mark.skipif(not LIBRARY, reason="It needs the SDL of a Linux wheel.")

# The cross of a PS4 or Switch pad is four buttons, and its left shoulder is number 9.
WIRING = {
    "PS4": "a:b0,y:b3,start:b6,leftshoulder:b9,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14",
    "Xbox": "a:b0,y:b3,back:b6,start:b7,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8",
}


PRESSES = {
    "PS4": [
        ("Button", 13, 1, {"left"}),
        ("Button", 11, 1, {"faster"}),
        ("Button", 3, 1, {"fire"}),
        ("Button", 6, 1, {"pause"}),
        ("Button", 9, 1, set()),
        ("Axis", 0, 30000, {"right"}),
        ("Axis", 1, -30000, {"faster"}),
        ("Axis", 1, 9000, set()),
    ],
    "Xbox": [
        ("Hat", 0, 2 | 4, {"right", "slower"}),
        ("Button", 7, 1, {"pause"}),
        ("Button", 6, 1, set()),
    ],
}


def test_each_make_of_pad_gives_the_same_controls_until_it_is_unplugged():
    def noticed():
        for event in pygame.event.get():
            devices.notice(event)
        return devices.held()[1:]

    pygame.display.init()
    devices, sdl = Devices(), CDLL(LIBRARY)
    sdl.SDL_JoystickFromInstanceID.restype = c_void_p
    others = noticed()
    for make, presses in PRESSES.items():
        stick = pygame.Joystick(index := sdl.SDL_JoystickAttachVirtual(1, 2, 15, 1))
        mapping = f"{stick.get_guid()},{make},leftx:a0,lefty:a1,{WIRING[make]},"
        sdl.SDL_GameControllerAddMapping(mapping.encode())
        pad = c_void_p(sdl.SDL_JoystickFromInstanceID(stick.get_instance_id()))
        assert noticed() == [*others, set()]
        for part, number, value, held in presses:
            move = getattr(sdl, f"SDL_JoystickSetVirtual{part}")
            move(pad, number, value)
            assert noticed() == [*others, held]
            move(pad, number, 0)
        sdl.SDL_JoystickDetachVirtual(index)
        assert noticed() == others
