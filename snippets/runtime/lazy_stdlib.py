"""Fetches the bulk of the standard library the first time that an import needs it."""

from collections.abc import Callable
from importlib.machinery import ModuleSpec
from os.path import exists
from zipimport import zipimporter

REST = "/lib/rest.zip"


class RestOfTheLibrary:
    """An import finder for the modules that start-up's own library was built without."""

    def __init__(self, modules: set[str], fetch: Callable[[str], bool]) -> None:
        self.modules, self.fetch = modules, fetch

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        if not exists(REST) and not self.fetch(REST):  # noqa: PTH110  (pathlib is slow to import)
            raise ImportError(f"`{name}` has to be downloaded, and the download failed")
        package = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{REST}/{package}").find_spec(name)
