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


def cabinet_named(name: str) -> Cabinet[Any, Any] | None:
    """Yours is imported last thing, so a slip in it stops no other."""
    if name != YOURS:
        return CABINETS.get(name)
    from game.cabinets import yours

    return getattr(yours, "YOURS", None)
