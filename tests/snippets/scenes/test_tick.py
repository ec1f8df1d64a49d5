import sys

from game.engine.canvas import Canvas
from game.engine.controls import Controls
from snippets.scenes.tick import press, source_map
from snippets.scenes.tick.press import Press
from tests.snippets.inside.support import Paused
from tests.support import FILES, constants, playback_of, played, suggested

SCENE = "tick.press.Press"

# For each box of the map, the start of a line of its file that runs only when it does its part.
TELLTALES = {
    "key": "held.add(name)",
    "every rule": "shoot(world, controls)",
    "enemy": "thing.x += thing.vx",
    "gun": "world.bullets.append(",
    "event": "world.events.append(",
    "sound": ("show.sounds.append(sounds.SHOT)", "show.sounds.append(sounds.boom("),
    "enemy pixels": "canvas.stamp(sprites.SHIP",
    "shot pixels": "distance = lerp(bullet.",
}


def boxes_that_ran(scene, state, controls):
    ran = set()

    def hear(frame, event, _):
        for title, box in source_map.BOXES.items():
            if frame.f_code.co_filename.endswith(f"game/{box.path}"):
                line = FILES[f"game/{box.path}"].splitlines()[frame.f_lineno - 1]
                if event == "line" and line.strip().startswith(TELLTALES[title]):
                    ran.add(title)
                return hear
        return None

    outer = sys.gettrace()
    sys.settrace(hear)
    try:
        scene.update(state, controls)
        scene.cabinet.draw(Canvas(), state.world, state.show, 1)
    finally:
        sys.settrace(outer)
    return ran


def test_the_map_lights_the_files_whose_lines_really_ran():
    scene = Press({})
    state = scene.begin(scene.seed, scene.start)
    for _ in range(36):
        scene.update(state, Controls())
    for tick in range(37, 62):
        ran = boxes_that_ran(scene, state, Controls(fire=tick == 40))
        assert {title for title, lit in press.at_work(state).items() if lit} == ran, tick
        assert (ran == set(source_map.BOXES)) == (tick == 40)


def test_only_the_first_shot_is_slowed():
    run = played(SCENE, suggested("tick.press.JAMMED"))
    paces = [run.scene.pace(run.state_at(tick)) for tick in range(30)]
    assert run.state_at(29).shots == 3
    assert paces.count(press.SLOW_PACE) == 1


def test_a_replay_lingers_on_the_shot_and_lights_the_map_in_turn():
    playback = playback_of(SCENE)
    playback.replay()
    blends = []
    while playback.playhead.tick <= 40:
        blend = playback.play_on(0.1, [])
        blends += [blend] * (playback.playhead.tick == 40)
    assert blends == sorted(blends)
    assert {int(blend * len(source_map.BOXES)) for blend in blends} == set(range(8))


def test_the_values_are_as_the_text_says():
    talk = Paused(SCENE, 39)

    def seen(path, line, *ticks):
        return [talk.seek(tick).beside(f"game/{path}.py").get(line) for tick in ticks]

    ready = 'ready = not (jet.timers["reload"] or jet.timers["laser"])'
    assert seen("sim/weapons", ready, 39, 40, 41) == ["True", "True", "False"]
    assert seen("sim/weapons", "if controls.fire and ready:", 39, 40) == ["False", "True"]
    taken = seen("engine/controls", "change = queue.pop(0)", 40, 41, 45)
    assert taken == ["'press'", None, "'release'"]
    assert seen("view/show", 'case "shot":', 40, 55) == ["True", "False"]
    assert seen("view/show", 'case "destroyed":', 55) == ["True"]


def test_pointing_at_the_bullet_on_tick_46_leads_to_draw_gunfire():
    world = played(SCENE).state_at(46).world
    [bullet] = world.bullets
    drew = Paused(SCENE, 46).drew(bullet.x, 640 - (bullet.distance - world.scroll))
    assert [function for function, _ in drew][:2] == ["draw_gunfire", "draw"]


def test_a_reload_of_two_fires_three_times():
    assert played(SCENE, constants("game/sim/weapons.py", RELOAD_TICKS=2)).state_at(60).shots == 3


def test_the_ship_sinks_on_tick_55_even_if_the_shot_is_unheard_or_unseen():
    silent = played(SCENE, suggested("tick.press.SILENT"))
    assert (silent.trace["sound"][40], played(SCENE).trace["sound"][40]) == ("none", "880 Hz")
    for run in silent, played(SCENE, suggested("tick.press.UNSEEN")):
        assert run.trace["score"][54:56] == [0, 30]
