"""What a frame of the desktop game costs, in windows of several heights."""

import os
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

from game.desktop.scores import Scorekeeper
from game.desktop.window import Window
from game.engine.recording import Recording
from game.upriver import UPRIVER

HEIGHTS = 640, 1080, 2160
FRAMES = 300


def frame_costs(height: int) -> tuple[float, float]:
    """Median milliseconds of processor time: for a tick and its painting, and for showing it."""
    run = Recording(UPRIVER.name, 7, 0, False)
    seat = Window(UPRIVER, run, iter([]), frozenset(), Scorekeeper(UPRIVER.name, "a benchmark"))
    seat.window.size = height * 3 // 4, height
    seat.script = (UPRIVER.pilot(seat.sitting.world) for _ in range(FRAMES))
    ours, showing = [], []
    for _ in range(FRAMES):
        began = thread_time()
        seat.update()
        picture = seat.picture(1)
        painted = thread_time()
        seat.screen.show(picture)
        ours.append(painted - began)
        showing.append(thread_time() - painted)
    seat.window.destroy()
    return 1000 * median(ours), 1000 * median(showing)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with TemporaryDirectory() as saves:
        os.environ |= {"SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": saves}
        for height in HEIGHTS:
            ours, showing = frame_costs(height)
            print(
                f"Desktop, {height} px tall: {ours + showing:.1f} ms a frame, "
                f"{ours:.1f} ours and {showing:.1f} in SDL's renderer"
            )


if __name__ == "__main__":
    main()
