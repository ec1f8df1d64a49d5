"""The kept site: when its host fails, and when a new release comes."""

import shutil
import subprocess
import sys
from threading import Event

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.bench.hosting import PREFIX, SubPathHandler, hosted

HANDLING = "chapters/handling/"
# The name of the one release that is kept, once it is whole and in charge.
KEPT = """async old => {
    for (;;) {
        const {active, installing} = await navigator.serviceWorker.ready
        const names = await caches.keys(), done = active.state === 'activated' && !installing
        if (done && names.length === 1 && names[0] !== old) return names[0]
        await new Promise(requestAnimationFrame)
    }
}"""


@pytest.fixture
def host():
    """A handler whose `fault` can be set. It notes each file that it sends."""
    over = Event()

    class Host(SubPathHandler):
        fault, sent = None, []

        def do_GET(self):
            if self.fault == "hangs":
                over.wait(120)
            elif self.fault == "busy":
                self.send_error(503)
            elif self.fault != "down":
                self.sent.append(self.path.removeprefix(PREFIX))
                super().do_GET()

    yield Host
    over.set()


def test_the_kept_page_shows_when_the_host_is_busy_hangs_or_is_down(visit, host):
    with hosted(ROOT / "site", host) as site:
        reader = visit(site, service_workers="allow").open(HANDLING)
        first = reader.digest()
        reader.page.evaluate(KEPT)
        assert not [path for path in host.sent if path.startswith("previews/")]
        for host.fault in "busy", "hangs":
            assert reader.reload().digest() == first
        host.fault = "down"
        reader.faults.clear()  # the host's own 503s
        reader.open("chapters/loop?from=here#why")
        expect(reader.page).to_have_url(site + "chapters/loop/?from=here#why")
        assert reader.digest() not in (None, first)


def built_with_more_friction(project, site):
    for part in "game", "snippets", "docs":
        shutil.copytree(ROOT / part, project / part, ignore=shutil.ignore_patterns("__pycache__"))
    for part in "node_modules", ".build", "LICENSE", "package-lock.json":
        (project / part).symlink_to(ROOT / part)
    # Only the pages that the test opens, since the rest take half a minute.
    (project / "mkdocs.yml").write_text(
        f"INHERIT: {ROOT / 'mkdocs.yml'}\nstrict: false\n"
        "nav: [index.md, chapters/loop.md, chapters/handling.md]\n"
        'exclude_docs: "*.md\\n!/index.md\\n!/chapters/loop.md\\n!/chapters/handling.md"\n'
    )
    (project / "docs/index.md").write_text("# Home\n")  # ours shows pages that are left out
    jet = project / "game/sim/jet.py"
    jet.write_text(jet.read_text("utf-8").replace("0.84", "0.92"), "utf-8")
    build = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", site]
    subprocess.run(build, cwd=project, check=True)


def test_a_new_release_replaces_the_kept_one_whole_and_only_what_changed_is_downloaded(
    visit, host, tmp_path
):
    old, site = ROOT / "site", shutil.copytree(ROOT / "site", tmp_path / "site")
    with hosted(site, host) as address:
        reader = visit(address, service_workers="allow").open(HANDLING)
        first_release, steer = reader.page.evaluate(KEPT), reader.snippet("steer")
        edited = reader.replace(steer, "0.84", "0.92").digest()
        reader.press("Reset", steer)

        built_with_more_friction(tmp_path / "project", site)
        host.sent.clear()
        assert reader.reload().digest() == edited
        expect(steer).to_have_attribute("data-state", "original")
        reader.page.evaluate(KEPT, first_release)
        host.fault = "down"
        assert reader.reload().digest() == edited
        reader.go("chapters/loop/")

    assert any(path.endswith("game.bin") for path in host.sent)
    large = ".wasm", ".zip", "startup.bin", "worker.js", ".png", ".jpg"
    again = [path for path in host.sent if path.endswith(large) and (old / path).exists()]
    assert again == []
