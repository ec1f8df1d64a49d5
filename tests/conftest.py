import gc
import json
from base64 import b64decode
from math import inf

import pytest
from hypothesis import HealthCheck, settings

from snippets.core.importing.compiling import remember_dataclasses
from snippets.core.replay import adapter
from snippets.core.worker.start import OBJECTS_BETWEEN_COLLECTIONS
from tests import painter

painter.install()
remember_dataclasses()  # as a page's worker does
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
adapter.LONGEST_FRAME_SECONDS = inf  # or how far a game gets would depend on the machine
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_runtest_logstart():
    """Sets aside what earlier tests have left alive, which each collection would otherwise walk."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def page_media(page):
    """Hands over the pictures and sounds of a page's games, as the page does."""
    from snippets.kinds.program.building import shelved
    from tests.support import tree_of

    setups = (json.loads(game.get("data-setup")) for game in tree_of(page).iter("live-game"))
    with shelved(
        {name: b64decode(text) for each in setups for name, text in each["media"].items()}
    ):
        yield
