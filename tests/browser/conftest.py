import os
from collections import defaultdict
from contextlib import ExitStack
from itertools import chain

import pytest

from snippets.build.project import ROOT
from tests.bench.browsers import TEST_FLAGS, headless_chromium
from tests.bench.hosting import SubPathHandler, hosted
from tests.browser.profiles import Profile
from tests.browser.reader import Reader
from tests.browser.warm_reader import WarmReader

DESKTOP = {"viewport": {"width": 1440, "height": 900}, "service_workers": "block"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def pytest_itemcollected(item):
    """Which pytest calls only for the tests in this folder."""
    if not item.get_closest_marker("journey"):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    flags = [*TEST_FLAGS, "--process-per-site"]  # see profiles.py
    return browser_type_launch_args | {"executable_path": headless_chromium(), "args": flags}


class Unkept(SubPathHandler):
    """Its service worker is empty, so that no browser spends a test on copying the site."""

    def translate_path(self, path):
        return os.devnull if path.endswith("/offline.js") else super().translate_path(path)


@pytest.fixture(scope="session")
def site():
    assert (ROOT / "site/index.html").exists(), "Build the site first: make site"
    with hosted(ROOT / "site", Unkept) as address:
        yield address


@pytest.fixture(scope="session")
def resting(browser, site):
    """The warm readers that no test is using, by their kind of screen."""
    resting = defaultdict(list)
    yield resting
    for reader in chain(*resting.values()):
        reader.page.context.close()


@pytest.fixture
def motion(request):
    """Readers ask for less motion, since a game that starts by itself would slow each test."""
    return {} if request.node.get_closest_marker("moving") else {"reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def spare(browser, site):
    """The wiped profiles that no test is using, by their options."""
    spare = defaultdict(list)
    yield spare
    for profile in chain(*spare.values()):
        profile.context.close()


@pytest.fixture
def visit(request, browser, new_context, site, spare, motion):
    """Makes readers, each with a clean profile. None may meet an error or another host."""
    readers, usual_site, failures = [], site, request.session.testsfailed

    def take_back(profile, others):
        if request.session.testsfailed > failures:  # which may have left it in any state
            profile.context.close()
            return
        profile.wipe()
        others.append(profile)

    def visit(site=site, **options):
        if site == usual_site and options in ({}, PHONE):
            others = spare[repr(options := DESKTOP | motion | options)]
            profile = others.pop() if others else Profile(browser.new_context(**options), site)
            loans.callback(take_back, profile, others)
            context = profile.context
        else:
            context = new_context(**DESKTOP | motion | options)
        readers.append(reader := Reader(context.new_page(), site))
        loans.callback(reader.stop_listening)
        return reader

    with ExitStack() as loans:
        yield visit
        assert [fault for reader in readers for fault in reader.faults] == []


@pytest.fixture
def warm_reader(request, browser, site, resting, motion):
    """Lends readers whose Python is running already, each with a profile that holds no work."""
    failures = request.session.testsfailed

    def take_back(reader, others):
        if request.session.testsfailed > failures:  # which may have left it in any state
            reader.page.context.close()
            return
        faults = list(reader.faults)
        try:
            reader.forget()
        except BaseException:
            reader.page.context.close()
            raise
        others.append(reader)
        assert faults == []

    def warm_reader(**options):
        if others := resting[repr(options)]:
            reader = others.pop()
        else:
            profile = Profile(browser.new_context(**DESKTOP | options), site)
            reader = WarmReader(profile.context.new_page(), site)
        loans.callback(take_back, reader, others)
        reader.page.emulate_media(**motion)
        return reader

    with ExitStack() as loans:
        yield warm_reader


@pytest.fixture
def reader(request, visit, warm_reader):
    return (warm_reader if request.node.get_closest_marker("warm") else visit)()


@pytest.fixture
def phone(request, visit, warm_reader):
    return (warm_reader if request.node.get_closest_marker("warm") else visit)(**PHONE)
