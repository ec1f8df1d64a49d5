"""Slow work in the page: it is shown, it can be stopped, and nothing deep or long kills Python."""

from playwright.sync_api import expect

OPENING = "import pygame, sys\nscreen = pygame.display.set_mode((80, 60))\n"
SLOW = f"{OPENING}n = 0\nwhile n < 10**15:\n    n += 1\n"
SLOW_ON_A_KEY = f"""{OPENING}
for n in range(10**9):
    for event in pygame.event.get(pygame.KEYDOWN):
        print("pressed", event.unicode, *set("abcdefgh"))
        while event.unicode == "b" and n < 10**15:
            n += 1
    pygame.display.flip()
"""
ELIFS = "elif 0: pass\n" * 150  # which take much of the stack to compile
DEEP = f"""{OPENING}
class Loop:
    def __getattr__(self, name): return self.other
    def __repr__(self): return f"{{[Loop()]}}"
def dive(n): return n and 1 + dive(n - 1)
for attempt in lambda: Loop().x, lambda: repr(Loop()), lambda: dive(2000):
    try: attempt()
    except RecursionError: print("refused", end=" ")
print(dive(995), end=" ")
sys.setrecursionlimit(20_000)
print(dive(15_000), end=" ")
class Node:
    def __init__(self, after): self.after = after
for link in Node, lambda x: (x,), lambda x: [x], lambda x: {{0: x}}, lambda x: lambda: x:
    chain = None
    for _ in range(20_000): chain = link(chain)
try: dive(-1)
except RecursionError: print("freed")
dive(-1)
if 0: pass
{ELIFS}"""


def test_slow_work_is_shown_stopped_kept_stopped_and_mended(reader):
    editor = reader.open("build/1/").snippet("river.py")
    game, problem = reader.game(), editor.get_by_role("alert")
    reader.write(editor, SLOW)
    expect(game.locator(".working")).to_contain_text("river.py, line 4")
    reader.wait_to_hear("still working")
    reader.press("Stop")
    expect(problem).to_contain_text("Line 4. You stopped this")
    reader.reload()
    expect(problem).to_contain_text("Line 4. You stopped this")
    reader.press("Run again", editor)
    expect(game.get_by_role("button", name="Stop")).to_be_visible()

    reader.write(editor, DEEP)
    expect(game.locator(".printed")).to_contain_text("refused refused refused 995 15000 freed")
    expect(problem).to_contain_text("Line 7. A function keeps calling itself")
    expect(game.get_by_role("button", name="Stop")).to_be_hidden()
    reader.write(editor, SLOW.replace("+=", "-="))
    expect(problem).to_contain_text("Line 4. This loop went round and round without ending")

    reader.write(editor, SLOW_ON_A_KEY)
    reader.settle().press("Play")
    reader.wait_for_tick(5)
    reader.page.keyboard.press("a")
    expect(game.locator(".printed")).to_contain_text("pressed a")
    printed = game.locator(".printed").inner_text()
    reader.page.keyboard.press("b")
    reader.press("Stop")
    expect(problem).to_contain_text("You stopped this")
    reader.press("Run again", editor)
    expect(game.locator(".printed")).to_contain_text(printed)
