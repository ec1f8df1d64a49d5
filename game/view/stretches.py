"""The stretches of country. Each bridge begins the next one."""

from dataclasses import dataclass

from game.engine.colour import Colour
from game.sim.spawning import BRIDGE_SPACING
from game.view import palette

# A strip along the river: its colour, how many pixels inland it
# reaches, and how rough its edge is. The numbers are floats because
# Python is slower to add a whole number to a float.
Band = tuple[Colour, float, float]


@dataclass(frozen=True, eq=False)  # so that it is quick to look up
class Stretch:
    """How the land looks in one stage.

    Keep it dark, so that red shows up on it and nothing flashes.
    """

    ground: Colour
    bands: tuple[Band, ...]  # the widest first, and the shore last
    waterside: tuple[str, ...]  # names from PROPS, in scenery.py
    inland: tuple[str, ...]  # name one twice for twice as many
    spacing: int = 44  # pixels from one prop to the next
    scatter: float = 1  # at 0, the props stand in line
    fields: tuple[Colour, ...] = ()  # a patchwork over the ground

    @property
    def shore(self) -> Colour:
        return self.bands[-1][0]


FOREST = Stretch(
    ground=palette.HIGHLAND,
    bands=(
        (palette.UPLAND, 74.0, 13.0),
        (palette.MEADOW, 32.0, 7.0),
        (palette.SAND, 7.0, 1.5),
    ),
    waterside=("oak", "beech", "tree", "rock", "nothing", "nothing"),
    inland=("oak", "oak", "beech", "fir") * 12 + ("hut",),
    spacing=45,
)
FARMLAND = Stretch(
    ground=0x1B3320,
    bands=((0x2A4A28, 24.0, 5.0), (0x77754E, 6.0, 1.5)),
    waterside=("tree", "sheep") + ("nothing",) * 4,
    inland=("barn", "windmill")
    + ("bales", "sheep", "oak", "tree") * 2
    + ("nothing",) * 16,
    fields=(0x544A22, 0x35502A, 0x47382A, 0x474E24, 0x28472E),
)
CANYON = Stretch(
    ground=0x624832,
    bands=(
        (0x2B1A1C, 66.0, 17.0),
        (0x4A3028, 50.0, 11.0),
        (0x7A5C40, 8.0, 3.0),
    ),
    waterside=("palm", "palm", "boulders", "nothing"),
    inland=("cactus", "dune", "scrub", "nothing", "dune") * 2
    + ("boulders", "mesa"),
    spacing=46,
)
HARBOUR = Stretch(
    ground=0x23252F,
    bands=((0x343842, 44.0, 0.0), (0x585C68, 5.0, 0.0)),
    waterside=("cargo", "crane", "lamp", "tank", "nothing"),
    inland=("house", "inn", "terrace", "tree") * 3
    + ("shed", "shed", "marina", "dome", "lamp", "lamp"),
    spacing=50,
    scatter=0.15,
)
MARSH = Stretch(
    ground=0x2C4438,
    bands=(
        (0x364C34, 84.0, 26.0),
        (0x263C36, 36.0, 14.0),
        (0x565A38, 8.0, 4.0),
    ),
    waterside=("reeds", "reeds", "reeds", "fireflies", "nothing"),
    inland=("pool", "reeds") * 2 + ("lilies", "willow", "fireflies"),
    spacing=42,
)
SNOW = Stretch(
    ground=0x384060,
    bands=(
        (0x30385A, 84.0, 20.0),
        (0x384060, 44.0, 12.0),
        (0x4E5A82, 11.0, 4.0),
    ),
    waterside=("crag", "drift", "flurry", "flurry", "nothing"),
    inland=("pine", "pine", "drift", "flurry") * 5 + ("crag", "cabin"),
    spacing=46,
)

STRETCHES = [FOREST, FARMLAND, CANYON, HARBOUR, MARSH, SNOW]


def bridges_before(distance: float) -> int:
    """How many bridges lie between the river's mouth and here."""
    return max(0, int(distance // BRIDGE_SPACING))


def stretch_at(distance: float) -> Stretch:
    """After the last stretch comes the first again."""
    return STRETCHES[bridges_before(distance) % len(STRETCHES)]
