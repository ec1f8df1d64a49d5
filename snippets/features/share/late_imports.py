"""Finds what a game may import later than its author has played, which a download must foresee."""

import sys
from importlib.util import find_spec

from snippets.core.command import Texts
from snippets.core.importing import lazy_stdlib
from snippets.core.importing.resolver import LOADS_BY_NAME, Resolver, imported_by


def unforeseeable(code: Texts) -> set[str]:
    """Names all of Python's library, if the code may work out what to import as it runs."""
    if not any(map(LOADS_BY_NAME.search, code.values())):
        return set()
    names = lazy_stdlib.finder.modules
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def unavailable(code: Texts, resolver: Resolver) -> list[str]:
    """Names the packages that it imports, and that are neither its own nor the page's."""
    names = {name for path in code for name in imported_by(path, code[path]) if "." not in name}
    names -= {"", *(path.partition("/")[0] for path in code)}  # from relative imports
    return sorted(name for name in names if not (resolver.path_of(name) or is_installed(name)))


def is_installed(name: str) -> bool:
    try:
        return name in lazy_stdlib.finder.modules or name in sys.modules or bool(find_spec(name))
    except ImportError:  # with which Pyodide says where to get it
        return False
