"""Each play is a new one, what it saves is kept, and its replay is exact all the same."""

import gc
import sys
from base64 import b64decode

import pytest

from snippets.core.command import Refused
from snippets.core.protocol import Edit, Pause, Play, Prepare, Recall, Replay, Seek, TakeOver
from snippets.core.replay import runs
from snippets.core.replay.playback import NOT_KEPT, START_AGAIN
from snippets.features.share.links import fragments
from snippets.features.share.protocol import MakeLink, ReadLink
from tests.games import own_cabinet
from tests.support import Conversation

MAIN = "program/main.py"
OPENING = """\
import atexit, datetime, os, random, shutil, sys, time, pygame
screen, clock = pygame.display.set_mode((40, 30)), pygame.Clock()
"""
SCORER = """\
best = int(open("best.txt").read()) if os.path.exists("best.txt") else 0
pygame.display.set_caption(f"{best} {random.randrange(10**9)} {datetime.date.today()}")
for frame in range(10**9):
    if frame == 8:
        open("best.txt", "w").write(str(best + 1))
    screen.fill((best, frame % 256, 0))
    pygame.display.flip()
    clock.tick(60)
"""
NEW_YEAR = 1_893_456_000  # of 2030


class Browser:
    """Keeps a game's saves, as the page does."""

    def __init__(self, code, scene="kinds.program.playing.ProgramScene", **others):
        self.talk, self.saves, self.seed = Conversation(scene), {}, 0
        self.write(code, **others)

    def write(self, code, **others):
        self.typed = {MAIN: OPENING + code} | {f"program/{n}.txt": t for n, t in others.items()}
        return self.talk.settle(Edit(typed=self.typed, stopped={}))

    def turn(self, *commands, **named):
        [news] = self.talk.turn(*commands, **{"elapsed": 0.1} | named)["games"]
        self.saves = {path: file for path, file in (self.saves | news["saved"]).items() if file}
        return news

    def fly(self, how=Play, turns=3, recorded=True):
        self.seed += 1
        outset = {"seed": self.seed, "date": NEW_YEAR, "saves": self.saves, "recorded": recorded}
        self.turn(Prepare(game=0, **outset), how(game=0), elapsed=0)
        for _ in range(turns):
            self.turn()
        return self

    def pause(self):
        return self.talk.settle(Pause(game=0, pinned=True))

    def files(self):
        contents = {path: file["content"] for path, file in self.saves.items()}
        return {path: each and b64decode(each).decode() for path, each in contents.items()}


def caption(heard):
    return heard["values"]["caption"].split()


def test_each_play_has_its_own_dice_todays_date_and_what_the_last_one_saved():
    browser = Browser(SCORER)
    first, second = (caption(browser.fly().pause()) for _ in range(2))
    assert (first[0], second[0], second[2]) == ("0", "1", "2030-01-01")
    assert first[1] != second[1]
    assert browser.files() == {"best.txt": "2"}


def test_a_run_takes_its_outset_to_an_edit_a_second_run_another_worker_and_a_link():
    browser = Browser(SCORER)
    heard = browser.fly().fly().pause()
    assert browser.write(SCORER + "# edited")["run_digest"] == heard["run_digest"]
    playback = browser.talk.page.playbacks[0]
    follower = playback.experiment.kind.part("inspecting").REPLAYER(playback.comparison.main)
    assert follower.read(12, lambda roots: roots["best"]) == 1
    fragment = browser.talk.ask(MakeLink(game=0, edits=browser.typed, editors={}))
    other = Browser(SCORER).talk
    link = other.ask(ReadLink(fragment=fragment, editors={}, switches=[]))
    for memory in heard["memory"], link["memory"]:
        again = other.settle(Recall(game=0, memory=memory))
        assert (again["run_digest"], caption(again)) == (heard["run_digest"], caption(heard))


def test_a_links_saves_are_checked_and_reach_nothing_outside_the_run(tmp_path):
    talk = Browser(SCORER).talk
    link = fragments.unpacked(talk.ask(MakeLink(game=0, edits={}, editors={}))).contents

    def read(**changes):
        fragment = fragments.packed("share", link | changes)
        return talk.ask(ReadLink(fragment=fragment, editors={}, switches=[]))

    assert not read(saves={f"{tmp_path}/x": {"content": "", "over": ""}})["harmless"]
    assert not [*tmp_path.iterdir()]
    for damage in {"saves": {"x": {"content": 1, "over": ""}}}, {"saves": []}, {"date": 10**20}:
        with pytest.raises(Refused):
            read(**damage)


def test_no_replay_writes_to_what_is_kept():
    browser = Browser(SCORER)
    browser.fly().pause()
    browser.saves = {}
    edit = Edit(typed={MAIN: OPENING + SCORER.replace("+ 1", "+ 7")}, stopped={})
    for command in Replay(game=0), edit, Seek(game=0, tick=12):
        for commands in [command], [], [], []:
            browser.turn(*commands)
    assert browser.saves == {}


def test_a_take_over_is_kept_only_if_it_goes_on_from_the_files_that_are_kept():
    browser = Browser(SCORER)
    browser.fly(turns=1).pause()
    assert browser.fly(TakeOver).files() == {"best.txt": "1"}
    browser.fly().pause()
    browser.turn(Seek(game=0, tick=2))
    browser.write(SCORER.replace("+ 1", "- 1"))
    assert browser.fly(TakeOver).pause()["notice"] == NOT_KEPT
    assert browser.files() == {"best.txt": "2"}
    assert browser.fly().pause()["notice"] == ""


def test_a_take_over_is_kept_if_nothing_has_been_saved_since_its_run_began():
    browser = Browser(SCORER)
    browser.talk.settle(Seek(game=0, tick=20))  # of the demo run, which has saved by then
    assert browser.fly(TakeOver).files() == {"best.txt": "1"}


@pytest.mark.parametrize(
    "code",
    [
        "file = open('a', 'w'); file.write('1'); 1 / 0",
        "file = open('a', 'w'); file.write('1'); clock.tick(20); sys.exit()",
        "file = open('a', 'w'); file.write('1')\nwhile True: clock.tick(60)",
        "atexit.register(lambda: open('a', 'w').write('1'))",
    ],
)
def test_what_is_written_is_kept_however_the_play_ends(code):
    assert Browser(code).fly().files() == {"a": "1"}


def test_what_is_written_is_told_with_the_failure_even_if_no_picture_was_asked_for():
    browser = Browser("open('a', 'w').write('1'); 1 / 0", "kinds.program.playing.Alone")
    outset = Prepare(game=0, seed=1, date=0, saves={}, recorded=False)
    answer = browser.talk.turn(outset, Play(game=0))
    assert answer["problems"] and [*answer["games"][0]["saved"]] == ["a"]


def test_a_save_stands_in_for_the_projects_file_until_the_author_changes_that():
    browser = Browser(SCORER, best="10")
    assert [caption(browser.fly().pause())[0] for _ in range(2)] == ["10", "11"]
    assert caption(browser.write(SCORER, best="50"))[0] == "50"
    assert browser.fly().files() == {"best.txt": "51"}


def test_folders_moves_and_deletions_are_kept_too():
    code = """\
if os.path.exists("level.txt"):
    os.makedirs("slots/empty")
    os.replace("level.txt", "slots/one")
    open("brief", "w").close()
    clock.tick(20)
    os.remove("brief")
pygame.display.set_caption(f"{sorted(os.listdir())} {sorted(os.listdir('slots'))}")
"""
    browser = Browser(code, level="#")
    first, second = (caption(browser.fly().pause()) for _ in range(2))
    assert first == second
    assert browser.files() == {
        "level.txt": None,
        "slots/": "",
        "slots/empty/": "",
        "slots/one": "#",
    }


def played_alone(kind):
    if kind == "program":
        return Browser(SCORER + "    print(pygame.event.get())\n", "kinds.program.playing.Alone")
    browser = Browser("", "play.yours.Yours")
    browser.talk.settle(Edit(typed=own_cabinet(), stopped={}))
    return browser


@pytest.mark.parametrize("kind", ["program", "cabinet"])
def test_a_player_has_no_time_limit_and_keeps_nothing_of_the_run(kind, monkeypatch):
    monkeypatch.setattr(runs, "OPENING_TICKS", 30)
    browser = played_alone(kind).fly(recorded=False)
    playback = browser.talk.page.playbacks[0]
    monkeypatch.setattr(playback.experiment.adapter, "longest_flight", 10)

    def blocks_after(turns):
        for turn in range(turns):
            browser.turn(events=[f"move {turn % 40} 1"])
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(320)
    assert blocks_after(100) - before < 200
    main = playback.comparison.main
    assert playback.playhead.flying and playback.playhead.tick > 2400
    lists = [*vars(playback.run).values(), *vars(main).values(), *vars(main.adapter).values()]
    growing = (each for each in lists if hasattr(each, "append") and len(each) > 1)
    assert [*growing] == []


def test_a_player_can_start_its_opening_again_and_later_says_that_it_cannot(monkeypatch):
    monkeypatch.setattr(runs, "OPENING_TICKS", 30)
    browser = played_alone("program").fly(recorded=False)
    picture = browser.talk.drawing
    browser.talk.page.start_over()  # as when a module has had to be fetched
    assert browser.turn(elapsed=0)["position"]["tick"] == 18
    assert (browser.talk.drawing, browser.files()) == (picture, {"best.txt": "1"})
    for _ in range(3):
        browser.turn()
    browser.talk.page.start_over()
    position = browser.turn()["position"]
    assert (position["flying"], position["notice"]) == (False, START_AGAIN)
