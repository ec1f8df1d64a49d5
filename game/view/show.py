"""Turns the rules' events into sparks, sounds and jolts."""

from game.engine.effects import (
    fire_scale,
    flash,
    freeze,
    shake,
    slow_motion,
)
from game.engine.phases import Phase
from game.engine.show import burst
from game.sim.fuel import FULL_TANK, LOW_FUEL
from game.sim.river import banks_at
from game.sim.space import jet_distance
from game.sim.state import Event, World
from game.view import emitters, sounds
from game.view.frame import Caption, Show
from game.view.speed_lines import ease_speed_lines

CAPTION_TICKS = 50


def animate(show: Show, world: World) -> None:
    """Add the sparks, sounds and captions for this tick."""
    if world.scroll == world.last_scroll == world.checkpoint:
        show.particles, show.captions = [], []  # a cut to a new life
    oldest = show.ticks - CAPTION_TICKS
    show.captions = [c for c in show.captions if c.born_tick > oldest]
    ease_speed_lines(show, world)
    trail(show, world)
    if world.phase == Phase.PLAYING:
        hum(show, world)
    for event in world.events:
        react(show, world, event)
    if world.phase == Phase.TITLE:
        show.sounds = []


def trail(show: Show, world: World) -> None:
    """Exhaust behind the jet, and smoke behind each diving wreck."""
    flying = world.phase in (Phase.PLAYING, Phase.TITLE)
    if flying and show.ticks % 3 == 0:
        tail = jet_distance(world.scroll) - 28
        burst(show, [emitters.EXHAUST], world.jet.x, -tail)
    for wreck in world.wrecks:
        if wreck.gravity and show.ticks % 2 == 0:
            smoke = [emitters.SMOKE_TRAIL]
            burst(show, smoke, wreck.x, -wreck.distance)


def hum(show: Show, world: World) -> None:
    """Keep the engine, the laser and the fuel alarm sounding."""
    if show.ticks % sounds.ROAR_TICKS == 0:
        show.sounds.append(sounds.roar(world.speed))
    if world.beam and show.ticks % 5 == 0:
        show.sounds.append(sounds.LASER)
    if world.jet.fuel < LOW_FUEL and show.ticks % 50 == 0:
        show.sounds.append(sounds.ALARM)


def react(show: Show, world: World, event: Event) -> None:
    """Choose the sparks and the sound for one event."""
    x, y = event.x, -event.distance
    match event.name:
        case "shot":
            burst(show, [emitters.MUZZLE], x, y - 24)
            show.sounds.append(sounds.SHOT)
        case "destroyed":
            blow_up(show, world, event)
        case "crash":
            go_down(show, x, y)
        case "spent" if event.detail != "depot":
            burst(show, [emitters.RIPPLE, emitters.SPRAY], x, y)
            show.sounds.append(sounds.SPLASH)
        case "scrape" if show.ticks % 3 == 0:
            burst(show, [emitters.GRAZE] * 2, x, y)
            show.sounds.append(sounds.SCRAPE)
        case "refuel" if show.ticks % 5 == 0:
            burst(show, [emitters.DROPS] * 4, x, y)
            show.sounds.append(sounds.gulp(world.jet.fuel / FULL_TANK))
        case "pickup":
            burst(show, [emitters.BURST], x, y)
            caption(show, event.detail.upper(), x, event.distance + 60)
            show.sounds.append(sounds.COIN)
        case "extra life":
            caption(show, "EXTRA JET", x, event.distance + 90)
            show.sounds.append(sounds.FANFARE)


def go_down(show: Show, x: float, y: float) -> None:
    """The jet's crash: fire, a boom, shake, flash and slow motion."""
    burst(show, emitters.EXPLOSION, x, y, 1.5)
    show.sounds.append(sounds.boom(2))
    shake(show.effects, 14)
    flash(show.effects, 0.35)
    freeze(show.effects, 6)
    slow_motion(show.effects, 0.5, 14)


def blast(show: Show, x: float, y: float, size: float) -> None:
    """Discs, a shake and a boom, which all grow with `size`."""
    if "discs" not in show.effects.off:
        burst(show, [emitters.discs(size)], x, y)
    shake(show.effects, 4 * size)
    show.sounds.append(sounds.boom(size))


def blow_up(show: Show, world: World, event: Event) -> None:
    x, y, words = event.x, -event.distance, f"+{event.points}"
    if event.detail == "bridge":
        left, right = banks_at(world.river.nodes, event.distance)
        x, words = (left + right) / 2, f"CHECKPOINT {words}"
        blast(show, x, y, 2)
        for pier in left + 25, right - 25:
            burst(show, emitters.EXPLOSION, pier, y, 1.2)
            span = [emitters.BILLOWS, emitters.DEBRIS]
            burst(show, span, (pier + x) / 2, y, 1.2)
        flash(show.effects, 0.15)
        freeze(show.effects, 4)
    elif event.detail in ("helicopter", "jet"):
        burst(show, [emitters.FLASH], x, y, 0.6)
        burst(show, [emitters.IMPACT], x, y)
        blast(show, x, y, 0.6)
    else:
        size = 1.6 if event.detail == "depot" else 1
        blast(show, x, y, size)
        scale = fire_scale(show.effects, 0.8 * size)
        burst(show, emitters.EXPLOSION, x, y, scale)
    caption(show, words, x, event.distance + 30)


def caption(show: Show, words: str, x: float, distance: float) -> None:
    show.captions.append(Caption(words, x, distance, show.ticks))
