import pytest

from snippets.build.project import ROOT
from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted
from tests.browser.reader import Reader
from tests.browser.regular import Regular

DESKTOP = {"viewport": {"width": 1440, "height": 900}, "service_workers": "block"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": chromium(), "args": FLAGS}


@pytest.fixture(scope="session")
def site():
    assert (ROOT / "site/index.html").exists(), "Build the site first: make site"
    with hosted(ROOT / "site") as address:
        yield address


@pytest.fixture(scope="session")
def regulars(browser, site):
    """For each kind of screen, the reader whom the tests that are marked `warm` share."""
    regulars = {}
    yield regulars
    for regular in regulars.values():
        regular.page.context.close()


@pytest.fixture
def motion(request):
    """In a test that is marked `calm`, no edit sets a game playing, which would slow its replay."""
    return {"reduced_motion": "reduce"} if request.node.get_closest_marker("calm") else {}


@pytest.fixture
def visit(new_context, site, motion):
    """Makes readers, each with a clean profile. None may meet an error or another host."""
    readers = []

    def visit(site=site, **options):
        readers.append(Reader(new_context(**DESKTOP | motion | options).new_page(), site))
        return readers[-1]

    yield visit
    assert [fault for reader in readers for fault in reader.faults] == []


@pytest.fixture
def returning(browser, site, regulars, motion):
    """Gives the reader of a kind whose Python is running already, with no work stored."""
    lent = []

    def returning(**options):
        kind = repr(options)
        regular = regulars.pop(kind, None)
        regular = regular or Regular(browser.new_context(**DESKTOP | options).new_page(), site)
        regular.page.emulate_media(**motion)
        lent.append((kind, regular))
        return regular

    yield returning
    for kind, regular in lent:
        faults = list(regular.faults)
        try:
            regular.forget()
        except BaseException:
            regular.page.context.close()
            raise
        regulars[kind] = regular
        assert faults == []


@pytest.fixture
def reader(request, visit, returning):
    return (returning if request.node.get_closest_marker("warm") else visit)()


@pytest.fixture
def phone(request, visit, returning):
    return (returning if request.node.get_closest_marker("warm") else visit)(**PHONE)
