"""One tab in each of three browsers, behind the few calls that Playwright and Selenium share."""

import os
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from tests.bench.browsers import TEST_FLAGS, firefox, headless_chromium, webkit

PATIENCE_SECONDS = 60
SIZE = {"width": 1440, "height": 900}
# To the middle, clear of the header. Scrolling for nothing may bring an instrument, and move it.
BRING_INTO_REACH = """element => {
    const {x, y, width, height} = element.getBoundingClientRect()
    const met = document.elementFromPoint(x + width / 2, y + height / 2)
    if (!element.contains(met)) element.scrollIntoView({block: 'center'})
}"""


class Tab:
    """A driver adds goto, reload, resize, run, click (by XPath), choose, hold, release and type."""

    def until(self, function, argument=None):
        """The first value of a JavaScript function that is true."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.run(function, argument)):
            shown = "() => [...document.querySelectorAll('[role=alert]')].map(a => a.textContent)"
            assert time.monotonic() < give_up, (function, argument, self.run(shown))
            time.sleep(0.05)
        return value

    def wait_for(self, selector, words=""):
        """The text of an element, once there is one and it holds these words."""
        found = """([selector, words]) => [...document.querySelectorAll(selector)]
            .map(element => element.textContent + ' ').find(text => text.includes(words))"""
        return self.until(found, [selector, words])

    def wait_for_digest(self, digest):
        self.wait_for(f"live-game[data-settled=true][data-digest='{digest}']")

    def press(self, label, within=""):
        named = f"normalize-space()='{label}' or text()='{label}' or @aria-label='{label}'"
        self.click(f"({within}//button[{named}])[1]")

    def chord(self, modifier, key):
        self.hold(modifier)
        self.hold(key)
        self.release(key)
        self.release(modifier)

    def add_line(self, line):
        """Type a line, unindented, at the end of the page's first editor."""
        self.wait_for("live-snippet .cm-content")
        self.run("() => document.querySelector('live-snippet .cm-content').focus()")
        self.chord("Control", "End")
        self.hold("Enter")
        self.release("Enter")
        self.chord("Shift", "Home")
        self.type(line)


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.page, self.goto, self.reload, self.run = page, page.goto, page.reload, page.evaluate
        keyboard, self.resize = page.keyboard, page.set_viewport_size
        self.hold, self.release, self.type = keyboard.down, keyboard.up, keyboard.type

    def click(self, path):
        self.page.locator(f"xpath={path}").click()

    def choose(self, file):
        self.page.locator("input[type=file]").first.set_input_files(file)


class SeleniumTab(Tab):
    def __init__(self, driver):
        self.driver, self.goto, self.reload = driver, driver.get, driver.refresh

    def resize(self, size):
        self.driver.set_window_size(**size)

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, path):
        element = self.driver.find_element("xpath", path)
        self.run(BRING_INTO_REACH, element)
        element.click()

    def choose(self, file):
        self.driver.find_element("css selector", "input[type=file]").send_keys(str(file))

    def hold(self, key):
        ActionChains(self.driver).key_down(self.code_of(key)).perform()

    def release(self, key):
        ActionChains(self.driver).key_up(self.code_of(key)).perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def code_of(self, key):
        return getattr(Keys, key.removeprefix("Arrow").upper())


@contextmanager
def chromium_tab(playwright, _folder, moving=False):
    with playwright.chromium.launch(
        executable_path=headless_chromium(), args=TEST_FLAGS
    ) as browser:
        clipboard = ["clipboard-read", "clipboard-write"]  # or the headless shell refuses a copy
        page = browser.new_page(viewport=SIZE, permissions=clipboard)
        page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
        yield PlaywrightTab(page)


@contextmanager
def firefox_tab(playwright, _folder, moving=False):
    preferences = {"ui.prefersReducedMotion": int(not moving)}
    preferences["javascript.options.wasm_optimizingjit"] = False  # as with TEST_FLAGS
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=firefox(), firefox_user_prefs=preferences
    ) as browser:
        yield PlaywrightTab(browser.new_page(viewport=SIZE))


@contextmanager
def webkit_tab(_playwright, folder, moving=False):
    """WebKitGTK, which has no headless mode, on a display of its own."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text(f"[Settings]\ngtk-enable-animations={moving:d}\n")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            private = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
            private |= {"DISPLAY": f":{display.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            private["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # which would emulate a GPU
            private["JSC_useOMGJIT"] = "0"  # as with TEST_FLAGS
            options = webdriver.WebKitGTKOptions()
            options.binary_location = webkit()
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(env=os.environ | private)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(**SIZE)
                yield SeleniumTab(driver)
        finally:
            display.terminate()


OPENERS = {"chromium": chromium_tab, "firefox": firefox_tab, "webkit": webkit_tab}
