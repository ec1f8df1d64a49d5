import pytest

from tests.support import constants, figure, playback_of, played, suggested

EVENT, FLAG = "death.designs.AN_EVENT", "death.designs.A_FLAG"


def crash(switch="", ships="one ship", edits=None):
    return played("death.machine.Crash", edits, switch, ships=ships)


@pytest.mark.parametrize("switch", ["", EVENT, FLAG])
def test_one_ship_costs_one_life_on_tick_79_under_every_design(switch):
    lives = crash(switch).trace["lives"]
    assert (lives[78], lives[79], lives[-1]) == (3, 2, 2)


def test_an_event_shows_no_wreck_and_a_phase_shows_it_for_70_ticks():
    assert set(crash(EVENT).trace["ticks of wreck seen"]) == {0}
    assert crash().trace["ticks of wreck seen"][-1] == 70
    assert figure("death.machine.dying_seconds") == "1.17"


def test_the_seconds_spent_dying_follow_the_tick_rate():
    halved = constants("game/engine/clock.py", TICK_RATE=30)
    assert figure("death.machine.dying_seconds", halved) == "2.33"


def test_dying_for_one_tick_is_nearly_an_event():
    edits = constants("game/sim/step.py", DYING_TICKS=1)
    assert crash(edits=edits).trace["ticks of wreck seen"][-1] == 1


def test_under_a_flag_the_wreck_shoots_and_scores_and_under_a_phase_it_cannot():
    flagged, real = crash(FLAG), crash()
    assert flagged.state_at(118).game.world.bullets
    assert flagged.state_at(148).game.world.dead
    assert flagged.trace["score"][148] == 60
    assert not real.state_at(118).game.world.bullets
    assert real.trace["score"][-1] == 0


def test_two_kills_on_one_tick_cost_two_lives_under_a_flag_and_one_under_the_machine():
    for switch, left in (FLAG, 1), ("", 2):
        trace = crash(switch, "two ships").trace
        assert trace["calls to crash"][79:81] == [0, 2]
        assert trace["lives"][79:81] == [3, left]
        assert trace["lives"][-1] == left
    assert figure("death.machine.cost_of_two_ships") == "1 life"


def test_the_second_kill_is_logged_as_refused():
    requests = crash(ships="two ships").state_at(84).requests
    assert requests == [(80, ("playing", "dying", True)), (80, ("dying", "dying", False))]


def test_an_arrow_from_dying_to_itself_brings_the_double_charge_back():
    edits = suggested("death.designs.DIE_TWICE")
    assert crash(ships="two ships", edits=edits).trace["lives"][-1] == 1
    assert figure("death.machine.cost_of_two_ships", edits) == "2 lives"
    assert (figure("death.machine.transitions"), figure("death.machine.transitions", edits)) == (
        "7",
        "8",
    )


def test_with_no_arrow_into_dying_the_jet_asks_on_every_tick_and_never_dies():
    trace = crash(edits=suggested("death.designs.NEVER_DIE")).trace
    assert trace["calls to crash"][78:83] == [0, 1, 2, 3, 4]
    assert set(trace["lives"]) == {3}


def test_the_tour_visits_every_phase_and_cannot_pause_the_explosion():
    assert [(tick, words) for tick, words, _ in played("death.machine.Tour").marks] == [
        (40, "title to playing"),
        (80, "playing to paused"),
        (130, "paused to playing"),
        (169, "playing to dying"),
        (195, "dying to paused, refused"),
        (225, "dying to paused, refused"),
        (239, "dying to over"),
        (320, "over to title"),
    ]


def test_pausing_a_wreck_brings_it_back_to_life_and_it_ends_on_minus_one():
    trace = played("death.machine.Tour", suggested("death.designs.PAUSE_A_WRECK")).trace
    assert trace["phase"][224:227] == ["paused", "playing", "dying"]
    assert (trace["lives"][225], trace["lives"][-1]) == (0, -1)


def test_listening_in_leaves_the_game_as_it_was():
    line = playback_of("death.machine.Crash").comparison.main
    line.reach(100)
    module = line.copy.module
    assert module("game.sim.enemies").crash is module("game.sim.phases").crash
    assert module("game.sim.step").enter.__module__.endswith("game.engine.phases")
