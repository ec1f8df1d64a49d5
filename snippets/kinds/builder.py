"""What the build needs from a kind of game."""

from collections.abc import Mapping
from math import inf
from typing import Any

from snippets.core.instruments import Plot
from snippets.core.replay.adapter import BaseScene
from snippets.core.replay.playback import Playback


class Builder:
    """Each kind has a subclass, as BUILDER in its building.py."""

    precompiled: tuple[str, ...] = ()  # how the paths start of the modules that each play needs
    scripts: Mapping[str, str] = {}  # TypeScript that its Python runs, by its path in a library
    copied: Mapping[str, str] = {}  # files in node_modules, likewise
    fonts: Mapping[str, str] = {}  # the same, for those that the build cuts down

    def poster(self, playback: Playback) -> bytes:
        """Paints a scene's opening picture as a JPEG, to be shown until Python is ready."""
        raise NotImplementedError

    def plots(self, playback: Playback) -> list[Plot]:
        """Gives a scene's plots, for their titles."""
        playback.experiment.catch_up(playback.run.ticks, inf)
        return playback.comparison.main.plots()

    def media(self, scene: type[BaseScene[Any]]) -> dict[str, bytes]:
        """Makes the pictures and sounds that come with a scene, by name."""
        return {}

    def libraries(self) -> dict[str, dict[str, str | bytes]]:
        """Gives other people's modules that it imports, and their data, by piece and by path."""
        return {}
