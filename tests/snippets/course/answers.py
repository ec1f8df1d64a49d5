"""Files that a reader might write: each is one of our stages, with some text replaced."""

from snippets.course.stages import stage


def edited(number, *changes):
    text = stage(number)
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, f"stage {number} has no {old!r}"
        text = text.replace(old, new)
    return text


FLIP = "    pygame.display.flip()\n"
COAST = "    jet.vx *= FRICTION\n"
CAP = "    backlog = min(backlog, MAX_BACKLOG)\n"
SMOOTH = "    t = t * t * (3 - 2 * t)  # smoothstep, which leaves no corners\n"
RECENTRE = "    jet.x, jet.vx = (left + right) / 2, 0\n"
STEER = "        steer()\n"
FLOWERS = (  # scenery that lies wherever a ship, a bullet or a depot may be
    "    draw_ripples()\n",
    "    for at in marks(10):\n"
    "        place = (240 + 120 * math.sin(at * at), row_of(at))\n"
    "        pygame.draw.circle(screen, 'pink', place, 5)\n",
)
GAUGE = "    pygame.draw.rect(screen, colour, (140, 613, jet.fuel * 2, 14))\n"
SPARK = "pygame.draw.circle(screen, colour, place, 1 + spark.life / 3)"

# For each step, under a phrase of the message that it gets.
SLIPS = {
    1: {
        "nothing is ever shown": (FLIP, "    pygame.display.flip\n"),
        "collects the event, and carries on": ("running = False", "running == False"),
        "never collects its events": ("in pygame.event.get()", "in []"),
        "Yours is 640 by 480": ("(WIDTH, HEIGHT))", "(HEIGHT, WIDTH))"),
        "ends by itself at once": ("    clock.tick(60)\n", "    clock.tick(60)\n    break\n"),
    },
    2: {
        "stops dead": (COAST, "    jet.vx *= keys[pygame.K_LEFT] or keys[pygame.K_RIGHT]\n"),
        "should come to a stop": (COAST, ""),
        "not the position": ("jet.vx *= FRICTION", "jet.x *= FRICTION"),
        "Write 0.86": ("FRICTION = 0.86", "FRICTION = 0,86"),
        "the other way": ("jet.x += jet.vx", "jet.x -= jet.vx"),
        "stays at 240": ("    steer()\n", ""),
        "nothing in the picture has moved": ("x, y = jet.x,", "x, y = 240,"),
        "or they will cover it": (
            "    draw_jet()\n",
            "",
            "    steer()\n",
            "    draw_jet()\n    steer()\n",
        ),
    },
    3: {
        "not an `if`": ("while backlog", "if backlog"),
        "called twice": (FLIP, FLIP + "    clock.tick(FPS)\n"),
        "After a stall": (CAP, ""),
    },
    4: {
        "should grow by itself": ("    fly()\n", ""),
        "moving down the window": ("JET_ROW - (distance", "300 + (distance"),
        "grow for ever": ("    forget_passed(trees)\n", ""),
        "never held a tree": ("    plant_trees()\n", ""),
        "keep its row": ("x, y = jet.x, JET_ROW", "x, y = jet.x, JET_ROW - jet.distance"),
        "keep its `distance`": ("box = box_of(tree)", "tree.distance -= 3; box = box_of(tree)"),
    },
    5: {
        "has a corner": (SMOOTH, ""),
        "should never end": ("    extend_river()", ""),
        "should stay short": ("while nodes[1].distance <", "while 0 and nodes[1].distance <"),
        "bow tie": ("rights[::-1]", "rights"),
        "dropped too soon": (
            "nodes[1].distance < jet.distance - BEHIND",
            "nodes[0].distance < jet.distance",
        ),
        "stay in the window": ("margin = half_width + 20", "margin = 0", "BEND = 80", "BEND = 140"),
        "no such polygon": ("    draw_river()\n", ""),
    },
    6: {
        "stay on the same rows": ("// step) * step", "/ step * step)"),
        "by some other amount": ("// step) * step", "// 10) * 10"),
    },
    7: {
        "should be on the water": ("banks_at(ship.distance)", "0, WIDTH"),
        "move sideways": ("    move_ships()\n", ""),
        "grow for ever": ("    forget_passed(ships)\n", ""),
        "nothing drawn there": ("    draw_ships()\n", ""),
        "a ship that should be in view": (
            *FLOWERS,
            *("    draw_ships()\n", ""),
            *("choice([-1, 1])", "choice([-1, 0, 1])"),
        ),
    },
    8: {
        "fires 60 times": (" and jet.reload <= 0", ""),
        "Yours fires one": ("    jet.reload -= 1\n", ""),
        "only the first": (
            "            return target\n    return None",
            "            return target\n        return None",
        ),
        "the ship sails on": ("    targets.remove(target)\n", ""),
        "sinks the ship and flies on": ("bullets.remove(bullet)\n            destroy", "destroy"),
        "should add to `game.score`": ("game.score += points", "game.score + points"),
        "A bullet that misses": ("row_of(bullet.distance) < 0", "False"),
        "should show the score": ('f"{game.score:06}"', '"{game.score}"'),
        "not in the picture": ("    screen.blit(picture, picture.get_rect(center=(x, y)))\n", ""),
        "falls behind": ("    move_bullets()\n", ""),
        "sees none drawn": ("    draw_bullets()\n", ""),
        "holds bullets, but": (*FLOWERS, "    draw_bullets()\n", ""),
    },
    9: {
        "the jet is still dying": (
            "        if has_crashed():\n            crash()\n    elif",
            "    if has_crashed():\n        crash()\n    elif",
        ),
        "A wreck should not shoot": ("        recover()\n", "        shoot()\n        recover()\n"),
        "start somewhere safe": (RECENTRE, ""),
        "`global` line?": ("    global jet, game, nodes\n", "", "max(game.best, game.score)", "0"),
        "takes it for a new variable": ("    global jet, game, nodes\n", ""),
        "`jet.distance` at 0": ("global jet, game", "global game"),
        "start the river again": ("global jet, game, nodes", "global jet, game"),
        "Clear the list": ("(trees, ships, bullets)", "(ships, bullets)"),
        'should become "over"': ("game.lives > 0", "game.lives >= 0"),
        'should become "dying"': ('game.mode = "dying"', 'game.mode == "dying"'),
        "came to no harm": ("jet_box().colliderect(box_of(ship))", "False"),
        "the right bank": (" or jet.x > right - 10", ""),
        "starts a new game": ('if game.mode in ("title", "over")', "if True"),
    },
    10: {
        "should fall": ("        use_fuel()\n", ""),
        "should have a full tank": ("    jet.fuel = 100\n", ""),
        "should crash": ("jet.fuel <= 0", "jet.fuel < 0"),
        "never go past 100": ("min(jet.fuel + REFILL", "max(jet.fuel + REFILL"),
        "take the `max`": ("max(jet.fuel - BURN", "min(jet.fuel - BURN"),
        "should rise": ("REFILL = 2", "REFILL = 0.01"),
        "a depot that should be in view": (*FLOWERS, "    draw_depots()\n", ""),
        "how much fuel is left": (*FLOWERS, GAUGE, ""),
        "the last game's depots": ("bullets, depots)", "bullets)"),
    },
    11: {
        "at least 60 wide": ("min(jet.distance / HARDEST_AT, 1)", "jet.distance / HARDEST_AT"),
        "much the same": ("min(jet.distance / HARDEST_AT", "max(jet.distance / HARDEST_AT * 0"),
        "slower than 6": ("ramp(0.6, 1.8)", "(0.6 + jet.distance / 9000)"),
        "`HARDEST_AT` is still 300": ("HARDEST_AT = 27000", "HARDEST_AT = 300"),
    },
    12: {
        "three seconds later": (
            "    move_sparks()\n",
            "",
            STEER,
            STEER + "        move_sparks()\n",
        ),
        "plays 18 times": ("    play(BANG)\n", "        play(BANG)\n"),
        "hears none": ("sound.play()", "sound.play"),
        "A crash should add": ("    explode(jet.x, jet.distance)\n", ""),
        "a name of its own": ("pygame.display.set_caption(TITLE)\n", ""),
        "no spark drawn": ("    draw_sparks()\n", ""),
    },
}

# Right answers, as changes to the finished game, with the steps that they might upset.
VARIATIONS = {
    "30 frames a second": ([1, 2, 3, 8], "FPS = 60", "FPS = 30"),
    "no limit on the frame rate": ([1, 2], "tick(FPS)", "tick()"),
    "30 updates a second": ([2, 3, 4, 6, 8, 12], "TICK = 1000 / 60", "TICK = 1000 / 30"),
    "120 updates a second": ([2, 3, 8], "TICK = 1000 / 60", "TICK = 1000 / 120"),
    "a small backlog": ([3], "MAX_BACKLOG = 100", "MAX_BACKLOG = 50"),
    "a big backlog": ([3], "MAX_BACKLOG = 100", "MAX_BACKLOG = 250"),
    "an icy jet": (
        [2, 3, 4],
        "FRICTION = 0.86",
        "FRICTION = 0.98",
        "ACCELERATION = 0.7",
        "ACCELERATION = 0.15",
    ),
    "a twitchy jet": (
        [2, 3, 4, 9],
        "FRICTION = 0.86",
        "FRICTION = 0.6",
        "ACCELERATION = 0.7",
        "ACCELERATION = 7",
    ),
    "a jet that bounces": (
        [2, 3],
        "    jet.x = min(",
        "    jet.vx *= 1 if 0 < jet.x < WIDTH else -0.5\n    jet.x = min(",
    ),
    "a jet that blinks": (
        [2, 4],
        "        draw_jet()\n",
        "        pygame.time.get_ticks() // 100 % 2 and draw_jet()\n",
    ),
    "a jet high in the window": (
        [4, 7, 8],
        "JET_ROW = 540",
        "JET_ROW = 330",
        "BEHIND = 200",
        "BEHIND = 400",
    ),
    "slow flight": ([4, 6, 8], "CRUISE = 3.0", "CRUISE = 1"),
    "fast flight": ([2, 3, 5, 6, 8, 9, 12], "CRUISE = 3.0", "CRUISE = 8"),
    "drawing before updating": (
        [2, 4, 6, 7],
        "    draw()\n",
        "",
        "    backlog += clock",
        "    draw()\n    backlog += clock",
    ),
    "banks in whole pixels": (
        [5],
        "return centre - half_width, centre + half_width",
        "return int(centre - half_width), int(centre + half_width)",
    ),
    "tight bends": ([5], "NODE_GAP = 170", "NODE_GAP = 70"),
    "one ship at a time is made": ([7, 11], "while game.next_ship", "if game.next_ship"),
    "one node at a time is made": ([11], "while nodes[-1]", "if nodes[-1]"),
    "ships are put at the horizon": (
        [11],
        "Thing(x, game.next_ship,",
        "Thing(x, jet.distance + AHEAD,",
    ),
    "some ships lie still": ([7], "random.choice([-1, 1]) *", "random.choice([-1, 0, 1]) *"),
    "crowded ships": ([7, 8, 9, 12], "ramp(230, 120)", "ramp(80, 60)"),
    "few ships": ([8, 9], "ramp(230, 120)", "ramp(900, 500)"),
    "fast bullets": ([8], "BULLET_SPEED = 13", "BULLET_SPEED = 30"),
    "slow bullets": ([8], "BULLET_SPEED = 13", "BULLET_SPEED = 5"),
    "twin guns": (
        [8, 12],
        "        jet.reload = RELOAD",
        "        bullets.append(Thing(jet.x + 12, jet.distance + 20, 4, 14))\n"
        "        jet.reload = RELOAD",
    ),
    "points for distance": (
        [8, 9],
        "    jet.distance += speed\n",
        "    jet.distance += speed\n    game.score += 1\n",
    ),
    "a held key starts the game": (
        [9],
        "    backlog += clock",
        "    if pygame.key.get_pressed()[pygame.K_SPACE]:\n        press_start()\n"
        "    backlog += clock",
    ),
    "the last crash ends the game at once": (
        [9, 12],
        "    game.wait = 90\n",
        '    game.wait = 90\n    game.mode = "dying" if game.lives else "over"\n',
    ),
    "a depot is used up, and fills the tank": (
        [10],
        "jet.fuel = min(jet.fuel + REFILL, 100)",
        "jet.fuel = 100\n            depots.remove(depot)",
    ),
    "a thirsty jet": ([9, 10], "BURN = 0.08", "BURN = 0.3"),
    "only the river gets harder": (
        [11],
        "ramp(0.6, 1.8)",
        "0.6",
        "ramp(230, 120)",
        "230",
        "ramp(130, 75)",
        "ramp(130, 100)",
    ),
    "only the gaps get harder": ([11], "ramp(0.6, 1.8)", "0.6", "ramp(130, 75)", "130"),
    "an engine that hums": (
        [12],
        STEER,
        STEER + "        jet.distance % 30 < 3 and play(HUM)\n",
        "PEW =",
        "HUM = make_sound(0.1, 60, 0)\nPEW =",
    ),
    "a crash is found by the colour under the jet": (
        [9],
        "jet.x < left + 10 or jet.x > right - 10",
        "screen.get_at((min(int(jet.x), 479), 510))[:3] == GRASS",
    ),
    "the twist of a gorge": (
        [5, 11],
        "        centre = nodes[-1]",
        "        half_width = 45 if nodes[-1].distance % 1700 < 170 else half_width\n"
        "        centre = nodes[-1]",
    ),
    "the twist of ships that dash": (
        [7, 8],
        "ship.x += ship.vx",
        "ship.x += ship.vx * (1 if ship.distance % 5 > 1 else 4 * "
        "(ship.distance < jet.distance + 200))",
    ),
    "the twist of calm stretches": (
        [11],
        "HARDEST_AT, 1)",
        "HARDEST_AT, 1) * (jet.distance % 6000 < 4000)",
    ),
    "the twist of bridges": (
        [9, 12],
        "    if jet.fuel <= 0:",
        "    if jet.fuel <= 0 or jet.distance % 1000 > 996:",
    ),
    "every ship is a gunboat": ([7, 8, 9, 10, 11, 12], "ramp(0, 0.5)", "1"),
    "flowers everywhere": ([4, 7, 8, 10, 12], *FLOWERS),
    "a needle for a gauge": (
        [10],
        GAUGE,
        "    pygame.draw.line(screen, colour, (240, 635), (190 + jet.fuel, 605))\n",
    ),
    "a gauge on a surface of its own": (
        [10],
        GAUGE,
        "    bar = pygame.Surface((200, 14))\n"
        "    bar.fill(colour, (0, 0, jet.fuel * 2, 14))\n"
        "    screen.blit(bar, (140, 613))\n",
    ),
    "sparks of one pixel": ([12], SPARK, "screen.set_at([int(n) for n in place], colour)"),
    "a jet in whole pixels": ([2, 3], "jet.x += jet.vx", "jet.x += round(jet.vx)"),
}
