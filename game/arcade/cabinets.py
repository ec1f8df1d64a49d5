"""Every cabinet, by the name that recordings and records use."""

from typing import Any

from game.cabinets.dodger.cabinet import DODGER
from game.cabinets.lander.cabinet import LANDER
from game.engine.cabinet import Cabinet
from game.upriver import UPRIVER

CABINETS: dict[str, Cabinet[Any, Any]] = {
    UPRIVER.name: UPRIVER,
    DODGER.name: DODGER,
    LANDER.name: LANDER,
}
YOURS = "yours"


def cabinet_named(name: str) -> Cabinet[Any, Any]:
    """Find a cabinet. Yours loads late, so its errors stop no other."""
    if name != YOURS:
        return CABINETS[name]
    from game.arcade.unfinished import so_far

    return so_far()
