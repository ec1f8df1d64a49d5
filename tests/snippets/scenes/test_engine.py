import pytest

from tests.support import figure, last_state, playback_of, played, suggested

STORY = ["strike", "snap_legs", "burst_tank", "smoulder", "give_verdict"]


def flown(scene, keys, switch="", **settings):
    playback = playback_of(scene, None, switch, **settings)
    playback.show_run({"seed": 2, "start": 0, "keys": keys}, 0)
    return playback.comparison.main


def log_at(timeline, tick):
    return [words.strip() for words, _ in timeline.state_at(tick).log]


def test_the_pilot_lands_while_the_other_two_cabinets_play_on():
    end = last_state(played("engine.trio.Trio"))
    assert end["Lander"].world.landings == 1
    assert end["Upriver"].world.scroll > 0 < end["Dodger"].world.distance


@pytest.mark.parametrize("shared", [False, True])
def test_your_controls_reach_the_other_cabinets_only_when_shared(shared):
    state = flown("engine.trio.Trio", "1 pause", shared=shared).state_at(1)
    paused = [name for name, sitting in state.items() if sitting.world.phase == "paused"]
    assert paused == (list(state) if shared else ["Lander"])


def test_stepping_twice_doubles_the_pace_of_all_three():
    state = played("engine.trio.Trio", suggested("engine.trio.TWICE")).state_at(20)
    assert [sitting.world.phase_ticks for sitting in state.values()] == [40, 40, 40]


@pytest.mark.parametrize(("switch", "burnt"), [("", 60), ("engine.trio.ONLY_ON_EVENTS", 1)])
def test_a_second_of_thrust_burns_for_one_tick_if_only_events_are_answered(switch, burnt):
    run = flown("engine.trio.Trio", "60 fire, 10", switch)
    assert run.state_at(0)["Lander"].world.fuel - run.state_at(70)["Lander"].world.fuel == burnt


def test_without_the_hook_the_player_starts_on_the_pilots_pad_with_its_points():
    real, faulty = (
        played("engine.hooks.Doors"),
        played("engine.hooks.Doors", switch="engine.hooks.NO_RESTART"),
    )
    assert real.trace["phase"][110:113] == ["title", "playing", "playing"]
    assert real.trace["score"][110] == faulty.trace["score"][112] > real.trace["score"][112] == 0
    assert faulty.state_at(112).world.craft.parked_ticks


def test_the_log_shows_each_hook_once_at_its_door():
    assert log_at(played("engine.hooks.Doors"), 600) == [
        *("TITLE → PLAYING", "out: restart", "PLAYING → PAUSED", "PAUSED → PLAYING"),
        *("PLAYING → DYING", "in: lose_craft", "DYING → PLAYING", "out: send_another"),
    ]


@pytest.mark.parametrize("phase", ["over", "title"])
def test_an_illegal_move_is_refused_and_runs_no_hook(phase):
    run = played("engine.hooks.Doors", ask=phase)
    assert log_at(run, 241)[-2:] == [f"PLAYING → {phase.upper()}", "refused"]
    assert (run.trace["phase"][241], run.trace["lives"][241]) == ("playing", 3)


def test_asking_to_die_in_mid_air_blows_the_craft_up_for_one_life():
    state = played("engine.hooks.Doors", ask="dying").state_at(280)
    assert (len(state.show.pieces), state.world.lives) == (4, 2)


@pytest.mark.parametrize(("switch", "order"), [("", STORY), ("engine.tasks.STACK", STORY[::-1])])
def test_a_queue_tells_the_story_and_a_stack_tells_it_backwards(switch, order):
    marks = played("engine.tasks.Stages", switch=switch).marks
    assert [name for _, name, _ in marks] == order
    assert str(marks[-1][0] - marks[0][0] + 1) == figure("engine.tasks.explosion_ticks")


def test_under_a_stack_the_verdict_and_the_smoke_come_while_the_craft_is_whole():
    show = played("engine.tasks.Stages", switch="engine.tasks.STACK").state_at(152).show
    assert show.notice and show.scorched and not show.pieces


def test_in_flight_there_is_a_task_for_each_dial_and_three_more():
    show = played("engine.tasks.Stages").state_at(30).show
    assert len(show.tasks.every_tick) == len(show.board) + 3


def test_without_tumble_the_pieces_stay_where_they_broke():
    def places(edits):
        return {
            (piece.x, piece.y)
            for piece in last_state(played("engine.tasks.Stages", edits)).show.pieces
        }

    assert (len(places(suggested("engine.tasks.NO_TUMBLE"))), len(places(None))) == (1, 4)


def test_the_crash_can_be_saved_and_then_the_flag_goes_up():
    state = flown("engine.tasks.Stages", "70, 24 fire, 20, 14 fire, 20, 12 fire, 140").state_at(270)
    assert state.world.landings == 1
    assert list(dict.fromkeys(state.done)) == ["settle", "hoist", "cheer", "tally"]
