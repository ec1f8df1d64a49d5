"""Plays scenes and reads pages without a browser."""

import json
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement
from zipfile import ZipFile

from markdown import Markdown

from snippets.build.blocks import LiveBlocks
from snippets.build.extension import LiveExtension
from snippets.build.page_builder import PageBuilder
from snippets.build.project import DOCS, shipped
from snippets.core.command import Refused
from snippets.core.importing.copies import Copies
from snippets.core.replay.playback import Playback
from snippets.core.worker.api import WorkerApi
from snippets.features.checks.check import check, judge_of
from snippets.kinds.cabinet.zips import project_files
from snippets.source import cut, splice
from snippets.variant import edits_of

FILES = shipped()
PAGES = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md"))
LIVE_PAGES = [page for page in PAGES if "\n@scene " in (DOCS / page).read_text("utf-8")]
EXERCISES = [
    line.removeprefix("/// exercise | ")
    for page in LIVE_PAGES
    for line in (DOCS / page).read_text("utf-8").splitlines()
    if line.startswith("/// exercise | ")
]


def copies_with(edits=None):
    copies = Copies(FILES)
    copies.edit(splice(FILES, edits or {})[0])
    return copies


def constants(path, **values):
    """The edits that set constants of a file: constants("game/sim/jet.py", FRICTION=0.92)."""
    return {f"{path}:{name}": f"{name} = {value!r}\n" for name, value in values.items()}


def suggested(variant):
    """The edits that a variant's changes make."""
    return edits_of(FILES, Copies(FILES).original.find(variant).changes)


def playback_of(scene, edits=None, switch=None, **settings):
    playback = Playback(copies_with(edits), scene)
    if switch is not None:
        playback.set_switch(switch, False)
    playback.adjust(settings, reruns=True)
    return playback


def played(scene, edits=None, switch="", **settings):
    """The scene's whole run, as a Timeline: see its `trace`, `marks` and `digest()`."""
    playback = playback_of(scene, edits, switch, **settings)
    playback.comparison.reach(playback.run.ticks)
    return playback.comparison.main


def last_state(timeline):
    return timeline.state_at(timeline.known)


class Conversation:
    """Talks to a worker's Python as the page does, in JSON."""

    def __init__(self, *scenes, files=FILES, figures=(), upcoming=()):
        self.api, self.drawing = WorkerApi(files), b""  # the latest that the first game was sent
        self.runs = {}  # the first game's, kept as the page keeps them
        self.turn(opening={"scenes": scenes, "figures": figures, "upcoming": upcoming})
        self.page = self.api.turns.page

    def turn(self, *commands, elapsed=None, held=(), events=(), opening=None):
        frames = (
            []
            if elapsed is None
            else [{"game": 0, "elapsed": elapsed, "devices": [held], "events": events}]
        )
        request = {"opening": opening, "pictures": frames, "calm": False, "muted": True}
        request["commands"] = [vars(c) | {"command": c.full_name()} for c in commands]
        answer = json.loads(self.api.answer(json.dumps(request)))
        if self.api.pictures and self.api.pictures[0] is not None:
            self.drawing = bytes(self.api.pictures[0])
        for news in answer.get("games", [])[:1]:
            self.keep_runs(news)
        return answer

    def keep_runs(self, news):
        runs, flown = news["runs"] or self.runs, news["flown"] or {"keys": "", "events": {}}
        if old := runs.get("memory"):
            new = {name: news["position"][name] for name in ("ticks", "settings")}
            new |= {"keys": old["keys"] + flown["keys"], "events": old["events"] | flown["events"]}
            self.runs = runs | {"memory": old | new}

    def ask(self, command):
        while not (results := self.turn(command)["results"]):
            pass
        [result] = results
        if result["refusal"]:
            raise Refused(result["refusal"])
        return result["reply"]

    def settle(self, *commands):
        """All that is said of the first game until nothing is left to do, in one dictionary."""
        heard = {"figures": {}}
        while "fault" not in (answer := self.turn(*commands, elapsed=0)):
            news, commands = answer["games"][0], commands[len(answer["results"]) :]
            heard["figures"] |= answer["figures"]
            heard |= news["position"] | (news["report"] or {}) | {"problems": answer["problems"]}
            heard |= self.runs
            if news["picture"]:
                heard |= news["picture"] | {"calls": self.drawing}
            if not (answer["busy"] or heard["stale"]):
                return heard
        return heard | answer

    def bookmark(self, *commands):
        """What the page keeps of the first game, after some commands."""
        self.settle(*commands)
        return {"position": self.turn()["games"][0]["position"]} | self.runs


def game_zip(files, edits):
    """The zip that Download game makes of Upriver."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for path, text in project_files("upriver", files, files | edits, "", "id").items():
            archive.writestr(f"my-upriver/{path}", text)
    return buffer.getvalue()


def checked(original, exercise, typed):
    """The outcome of Check."""
    return check(original, exercise, judge_of(original, exercise), typed, {})


def figure(name, edits=None):
    return copies_with(edits).edited.figure(name)()


def source(reference):
    return cut(FILES, reference)


def converted(markdown):
    live = LiveExtension()
    live.builder = PageBuilder(Copies(FILES), "", {})
    return Markdown(extensions=["pymdownx.superfences", live, LiveBlocks(live)]).convert(markdown)


@cache
def tree_of(page):
    """A page's live elements and sections, as an ElementTree."""
    outline = Outline()
    outline.feed(converted((DOCS / page).read_text("utf-8")))
    return outline.open[0]


class Outline(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("page")]

    def handle_starttag(self, tag, attrs):
        if tag.startswith("live-") or tag in ("section", "pre"):
            self.open.append(SubElement(self.open[-1], tag, dict(attrs)))

    def handle_endtag(self, tag):
        if tag == self.open[-1].tag:
            self.open.pop()

    def handle_data(self, data):
        self.open[-1].text = (self.open[-1].text or "") + data
