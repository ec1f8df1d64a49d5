import pytest

from tests.support import constants, figure, last_state, played, source

FUEL, SPAWNING = "game/sim/fuel.py", "game/sim/spawning.py"
RANGES = "fuel.slowest_range", "fuel.cruising_range", "fuel.fastest_range"


def race(edits=None, switch="", **settings):
    """The worlds of the slow pilot, the fast one and the sipper, at the end."""
    return last_state(played("fuel.race.Race", edits, switch, **settings))


def survey(edits=None, switch="", **settings):
    trace = played("fuel.supply.Supply", edits, switch, **settings).trace
    return {name: values[-1] for name, values in trace.items()}


def test_full_throttle_burns_more_a_second_less_a_pixel_and_takes_less_from_a_depot():
    assert figure("fuel.each_second") == "29% more"
    assert figure("fuel.each_pixel") == "24% less"
    assert figure("fuel.each_depot") == "41% less"
    assert figure("fuel.tank_seconds") == "35"


def test_the_figure_for_a_pass_is_what_the_flown_jet_takes_on():
    fuel = played("fuel.tank.Tank").trace["fuel"]
    burnt = 140 * 0.048
    assert fuel[140] - fuel[0] + burnt == pytest.approx(int(figure("fuel.cruising_refill")), abs=1)


def test_range_grows_with_speed_only_because_of_the_rent():
    assert [figure(name) for name in RANGES] == ["3,835", "5,625", "7,411"]
    no_rent = {f"{FUEL}:burn_fuel": source(f"{FUEL}:burn_fuel").replace("0.7", "0")}
    assert len({figure(name, no_rent) for name in RANGES}) == 1


def test_the_figures_survive_a_jet_that_burns_nothing():
    assert figure("fuel.cruising_range", constants(FUEL, BURN=0)) == "endless"
    assert survey(constants(FUEL, BURN=0))["tanks run dry"] == 0


def test_the_recorded_flight_runs_dry_only_if_the_burn_is_raised():
    assert played("fuel.tank.Tank").marks == []
    assert played("fuel.tank.Tank", constants(FUEL, BURN=0.24)).marks[0][1] == "crash: empty tank"


def test_with_no_depots_the_slow_pilot_gets_about_half_as_far():
    slow, fast, sipper = race(depots=0)
    assert slow.jet.fuel == fast.jet.fuel == 0
    assert slow.scroll / fast.scroll == pytest.approx(0.5, abs=0.03)
    assert sipper.scroll == fast.scroll


def test_a_depot_that_fills_at_a_touch_makes_full_throttle_best_in_every_way():
    slow, fast, sipper = race(switch="fuel.race.FILLS_AT_A_TOUCH")
    assert fast.phase_ticks < sipper.phase_ticks < slow.phase_ticks
    assert fast.jet.fuel >= max(slow.jet.fuel, sipper.jet.fuel)


def test_a_depot_that_pours_trades_a_second_and_a_half_for_three_times_the_fuel():
    _, fast, sipper = race()
    assert fast.jet.fuel < 30
    assert (sipper.phase_ticks - fast.phase_ticks) / 60 == pytest.approx(1.5, abs=0.1)
    assert round(sipper.jet.fuel / fast.jet.fuel) == 3


def test_a_gush_spares_the_fast_pilot_from_braking_and_a_trickle_gets_only_the_sipper_home():
    _, fast, sipper = race(constants(FUEL, REFILL=4))
    assert fast.jet.fuel == pytest.approx(sipper.jet.fuel, abs=1)
    assert [world.scroll >= 2700 for world in race(constants(FUEL, REFILL=0.15))] == [0, 0, 1]


def test_dice_deal_as_many_depots_but_run_eight_tanks_dry():
    real, dice = survey(), survey(switch="fuel.supply.DICE")
    assert (real["tanks run dry"], dice["tanks run dry"]) == (0, 8)
    assert dice["depots a river"] == pytest.approx(real["depots a river"], abs=2)
    assert real["longest gap"] == 900
    assert dice["longest gap"] > 4000


def test_a_pilot_who_takes_every_depot_survives_the_dice():
    assert survey(switch="fuel.supply.DICE", takes="every depot")["tanks run dry"] == 0


def test_the_dealer_alone_keeps_gaps_to_about_1700():
    assert round(survey(constants(SPAWNING, LONGEST_DRY_STRETCH=3000))["longest gap"], -2) == 1700


def test_a_limit_of_450_is_kept_and_doubles_the_depots():
    crowded = survey(constants(SPAWNING, LONGEST_DRY_STRETCH=450))
    assert crowded["longest gap"] <= 450
    assert round(crowded["depots a river"] / survey()["depots a river"]) == 2
