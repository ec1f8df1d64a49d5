from snippets.exercise import Answer, Exercise
from snippets.variant import Body


def written(distance: str, row: str) -> Answer:
    return (
        Body("game/sim/space.py:distance_at", f"return {distance}"),
        Body("game/sim/space.py:screen_y_at", f"return {row}"),
    )


RIGHT_DISTANCE = "scroll + HEIGHT - screen_y"

EXERCISE = Exercise(
    editors=("game/sim/space.py:WIDTH..screen_y_at",),
    starter=written("screen_y  # as if the two were the same", "distance"),
    solution=(),
    also_right=written("HEIGHT - screen_y + scroll", "distance_at(0, scroll) - distance"),
    wrong={
        "upside down": written("scroll + screen_y", "distance - scroll"),
        "never moves": written("HEIGHT - screen_y", "HEIGHT - distance"),
        "backwards": written("HEIGHT - screen_y - scroll", "HEIGHT - distance - scroll"),
        "the same amount": written("scroll - screen_y", "scroll - distance"),
        "must undo": written(RIGHT_DISTANCE, "HEIGHT - distance - scroll"),
        "Keep the fraction": written(RIGHT_DISTANCE, "int(HEIGHT - distance + scroll)"),
        "past the edge": written(RIGHT_DISTANCE, "max(0, HEIGHT - distance + scroll)"),
    },
)

ZOOM = "snippets/exercises/bridge/zoom.py"
ROW = "HEIGHT - JET_LEAD - (distance - jet_distance(scroll)) * zoom"
DISTANCE = "jet_distance(scroll) + (HEIGHT - JET_LEAD - row) / zoom"


def zoomed(row: str, distance: str = DISTANCE) -> Answer:
    return (
        Body(f"{ZOOM}:zoomed_row", f"return {row}"),
        Body(f"{ZOOM}:zoomed_distance", f"return {distance}"),
    )


SECOND = Exercise(
    editors=(f"{ZOOM}:zoomed_row..zoomed_distance",),
    check="check_zoom",
    starter=(),
    solution=zoomed(ROW),
    also_right=zoomed(
        "552 + zoom * (screen_y_at(distance, scroll) - 552)",
        "distance_at(552 + (row - 552) / zoom, scroll)",
    ),
    wrong={
        "about the top": zoomed("screen_y_at(distance, scroll) * zoom"),
        "about the bottom": zoomed("HEIGHT - (distance - scroll) * zoom"),
        "only its distance from the jet": zoomed("screen_y_at(distance * zoom, scroll)"),
        "upside down": zoomed(ROW.replace("- (", "+ (")),
        "further from the jet": zoomed(ROW.replace("*", "/")),
        "in reverse order": zoomed(ROW, DISTANCE.replace("/", "*")),
        "Keep the fraction": zoomed(ROW, DISTANCE.replace("/", "//")),
    },
)
