import pytest

from snippets.build.project import ROOT
from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted
from tests.browser.reader import Reader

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


@pytest.fixture
def visit(new_context, site):
    """Makes readers, each with a clean profile. None may meet an error or another host."""
    readers = []

    def visit(site=site, **options):
        readers.append(Reader(new_context(**DESKTOP | options).new_page(), site))
        return readers[-1]

    yield visit
    assert [fault for reader in readers for fault in reader.faults] == []


@pytest.fixture
def reader(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(**PHONE)


@pytest.fixture(scope="module")
def long_visit(browser, site):
    context = browser.new_context(**DESKTOP, reduced_motion="reduce")
    yield Reader(context.new_page(), site).open("")
    context.close()


@pytest.fixture
def tourist(long_visit):
    """One reader who goes from page to page by links, so that Python starts only once."""
    long_visit.faults.clear()
    long_visit.page.evaluate("localStorage.clear()")
    yield long_visit
    assert long_visit.faults == []
