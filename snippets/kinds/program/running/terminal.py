"""`input()`, which takes over the window until a line has been typed, as a page has no terminal."""

import re
import sys
from io import StringIO
from typing import Any

from pygame import constants

from snippets.kinds.program.pygame_web import display, event, font, key, machine
from snippets.kinds.program.pygame_web.resuming import call, resumable
from snippets.kinds.program.running.launching import another_process

IS_WANTED = re.compile(r"(?<![\w.])input\b")
SIZE, MARGIN, TEXT_SIZE = (640, 400), 16, 32
LETTERS_KEPT = 1000
ENTER = constants.K_RETURN, constants.K_KP_ENTER
REPEAT_MS = 400, 40


def tell(*values: object, file: Any = None, **named: Any) -> None:
    """This is `print`. What it says may be the question, and a game's own page does not show it."""
    print(*values, file=file or (said := StringIO()), **named)
    if not file:
        sys.stdout.write(said.getvalue())
        machine.current.printed = (machine.current.printed + said.getvalue())[-LETTERS_KEPT:]


@resumable
async def ask(prompt: object = "", /) -> str:
    with another_process():
        typed = await line_after(f"{machine.current.printed}{prompt}".replace("\0", ""))
    tell(f"{prompt}{typed}")
    return typed


async def line_after(prompt: str) -> str:
    shown, typed = machine.current.shown, ""
    screen = display.set_mode(shown.get_size() if shown else SIZE)
    font.init()
    key.set_repeat(*REPEAT_MS)
    letters, room = font.Font(None, TEXT_SIZE), max(1, screen.get_width() - 2 * MARGIN)
    while True:
        text = letters.render(f"{prompt}{typed}_", True, "white", None, room)
        screen.fill("black")
        screen.blit(text, (MARGIN, min(MARGIN, screen.get_height() - MARGIN - text.get_height())))
        display.flip()
        heard = await call(event.wait)
        if heard.type == constants.QUIT:
            sys.exit()
        elif heard.type == constants.TEXTINPUT:
            typed += heard.text
        elif heard.type == constants.KEYDOWN and heard.key == constants.K_BACKSPACE:
            typed = typed[:-1]
        elif heard.type == constants.KEYDOWN and heard.key in ENTER:
            return typed
