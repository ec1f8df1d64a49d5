"""Makes the recipes' pictures and sounds, as files that the workbench's editors can open."""

from functools import partial
from io import BytesIO
from itertools import product
from math import dist, sin

import pygame

from snippets.kinds.program.makers.commands import wav

INKS = {
    "k": "#171a3f", "d": "#3a2d55", "S": "#7484b4", "s": "#a9b8dc", "w": "#fff3d6",
    "y": "#ffe066", "o": "#f59e4c", "b": "#b8603c", "r": "#ef5f86", "R": "#b83a64",
    "g": "#7ad48f", "e": "#4fa878", "G": "#2f7d6d", "H": "#245c58", ".": "#00000000",
}


def png(picture: pygame.Surface) -> bytes:
    pygame.image.save(picture, file := BytesIO(), "png")
    return file.getvalue()


def drawn(text: str) -> bytes:
    """Paints a pixel for each letter."""
    rows = text.split()
    picture = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.set_at((x, y), INKS[letter])
    return png(picture)


def landscape(colours: str, horizon: int, sun: tuple[int, int, int], stars: int = 0) -> bytes:
    """Paints a sky, a sun or a moon, two ranges of hills, and flecked ground or water."""
    high, low, light, far, near, ground, fleck = map(pygame.Color, colours.split())
    picture = pygame.Surface((60, 35))
    for y in range(horizon):
        picture.fill(high.lerp(low, (y / horizon) ** 2), (0, y, 60, 1))
    for i in range(1, stars):
        picture.set_at((i * 37 % 59, i * i * 5 % 17), high.lerp(light, 0.2))
    for place in product(range(60), range(horizon)):
        if dist(place, sun[:2]) < sun[2] - 0.4:
            picture.set_at(place, light)
    for x in range(60):
        picture.fill(far, (x, horizon - 6 + round(2 * sin(x / 6) + sin(x / 2.9)), 1, 12))
        picture.fill(near, (x, horizon - 2 + round(1.5 * sin(x / 8 + 3)), 1, 12))
    picture.fill(ground, (0, horizon, 60, 35))
    for y in range(horizon + 1, 35, 2):
        for x in range(y * 7 % 19, 60, 19):
            picture.fill(fleck, (x, y, 2 + (x + y) % 3, 1))
    return png(picture)


pond_png = partial(landscape, "#232659 #d9788a #ffe0a3 #6b4a80 #3a2d55 #2c4a86 #3f66a3", 24, (47, 16, 5))
meadow_png = partial(landscape, "#2b5c9e #a5d4e0 #fff3d6 #6fa8b0 #4f9488 #4fa878 #64bd84", 28, (52, 7, 4))
night_png = partial(landscape, "#12142f #3a3570 #d9cdea #2b2858 #1f1d45 #171a3f #232659", 29, (53, 5, 3), 16)
shore_png = partial(landscape, "#1f4766 #f2b880 #fff3d6 #8c7a8c #47587a #d9a66c #c48f5c", 28, (11, 20, 5))

duck_png = partial(drawn, """
    .........wwww...
    ........wwwwww..
    ........wwwkww..
    ........wwwwwooo
    ........wwwwwoo.
    w........wwww...
    ww.......www....
    wwwwwwwwwwwww...
    wwwsssswwwwwww..
    .wwwssssswwwww..
    .wwwwssswwwwww..
    ..wwwwwwwwwww...
    SS.SSSSSSSSS.SS.
""")
fox_png = partial(drawn, """
    ..........................b..b............b..b..................
    ..........b..b............oooo............oooo............b..b..
    ..........oooo..ww........ookoo...........ookoo...........oooo..
    ..........ookoo.wwoo......oooook..........oooookww........ookoo.
    ww........oooook.oooooooooowwww.wwooooooooowwww.wwoo......oooook
    wwooooooooowwww...oooooooooww...wwoooooooooww....oooooooooowwww.
    .ooooooooooww.......ooooooow........ooooooow......oooooooooww...
    ....ooooooow........oooooooo.......ooooooooob.......ooooooow....
    ....oooooooo.......bb.....bbb....bbb........bbd.....oooooooo....
    ....b.b..b.b......bb........b...d....................bb..bb.....
    ....b.b..b.b......b.........d.........................b..b......
    ....d.d..d.d......d...................................dd.dd.....
""")
hedge_png = partial(drawn, """
    HGGGGGGGGH
    GGeeGGGGGG
    GeeGGGGeGG
    GGGGGGeeGG
    GGGGGGGGGG
    GGGeGGGGGG
    GGeeGGGHGG
    GGGGGGHHGG
    HGGHGGGGGH
    HHHHHHHHHH
""")
berry_png = partial(drawn, """
    ..........
    .....g....
    ...gggg...
    ..yggyyy..
    ..ywyyyo..
    ..yyyyyo..
    ...yyyo...
    ....oo....
    ..........
    ..........
""")
ladybird_png = partial(drawn, """
    .s....s.
    ..SSSS..
    .rwSSwr.
    rrrRRrrr
    rkrRRrkr
    rrrRRrrr
    rrkRRkrr
    .rrRRrr.
""")
balloon_png = partial(drawn, """
    ..rrrrr..
    .rrrrrrr.
    rrwwrrrrr
    rrwrrrrrr
    rrrrrrrrR
    rrrrrrrrR
    .rrrrrrR.
    ..rrrRR..
    ...rRR...
    ....R....
    ....w....
    ...w.....
    ...w.....
    ....w....
""")
coin_png = partial(drawn, """
    ..yyyy..
    .ywwyyo.
    ywyyoyyo
    ywyyoyyo
    yyyyoyyo
    yyyyoyyo
    .yyyyyo.
    ..oooo..
""")
seal_png = partial(drawn, """
    .............k..
    ...........sss..
    ..........sssss.
    ..........skssw.
    .........sssssw.
    .........ssssww.
    .......ssssssww.
    SS...ssssssssww.
    .SSssssssssssww.
    .SssssssSSsssw..
    SS.ssssSSSssSS..
    ......SSS...SSS.
""")
ball_png = partial(drawn, """
    ..rrww..
    .rrrwww.
    rrrrwwww
    rrrrwwww
    yyyyrrrr
    yyyyrrrR
    .yyyrrR.
    ..ooRR..
""")
rocket_png = partial(drawn, """
    ....r....
    ...rrr...
    ...rrR...
    ..wwwws..
    ..wwwws..
    ..wSSSs..
    ..wSkSs..
    ..wSSSs..
    ..wwwws..
    ..wwwws..
    ..wwwws..
    .rwwwwsR.
    rrwwwwsRR
    rrwwwwsRR
    rr.SSS.RR
    r.......R
""")
frog_png = partial(drawn, """
    ..eee......eee..
    .ewwwe....ewwwe.
    .ewkweeeeeewkwe.
    .eeeeeeeeeeeeee.
    eeeeeeeeeeeeeeee
    eerHeeeeeeeeHree
    eeeeHHHHHHHHeeee
    .eeeggggggggeee.
    GeeggggggggggeeG
    GGeeggggggggeeGG
    .GeeGggggggGeeG.
    GGeee......eeeGG
""")
coin_wav = partial(
    wav, {"wave": "square", "hz": 1050, "end_hz": 1570, "step_at": 0.07, "seconds": 0.3, "volume": 0.2}
)
