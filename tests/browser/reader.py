"""A reader in a browser: what the tests do to a page, and the state that they wait on."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

# Playwright's `insert_text` takes seconds over a whole file, and its clipboard is shared by all.
PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData("text/plain", text)
    const paste = new Event("paste", {bubbles: true, cancelable: true})
    editor.dispatchEvent(Object.assign(paste, {clipboardData}))
}"""
BRING_OUT = """buttons => {
    const shown = element => element?.checkVisibility()
    const within = (button, holder) => button.hidden ? null : button.closest(holder)
    const opener = buttons.map(each => within(each, '.menu-list')?.previousElementSibling)
    const pause = buttons.map(each => within(each, '.tick-tools')?.closest('.transport'))
        .map(transport => transport?.querySelector('[aria-label=Pause]'))
    ;[...opener, ...pause].find(shown)?.click()
}"""


class Reader:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.faults = []
        page.set_default_timeout(60_000)
        page.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.context.on("request", self.note_request)
        page.context.on("response", self.note_response)

    def stop_listening(self):
        self.page.context.remove_listener("request", self.note_request)
        self.page.context.remove_listener("response", self.note_response)

    def note_response(self, response):
        if response.status >= 400:
            self.faults.append(response.url)

    def note_request(self, request):
        if not request.url.startswith((self.site, "blob:", "data:")):
            self.faults.append(f"outside request: {request.url}")

    def open(self, path):
        self.page.goto(self.site + path)
        return self.settle()

    def go(self, path):
        """Follow the navigation's link to a page."""
        self.page.evaluate(
            """href => {
                if (location.href === href) return
                document.querySelector('article').id = 'left-behind'
                ;[...document.querySelectorAll('.md-nav a')].find(a => a.href === href).click()
            }""",
            self.site + path,
        )
        self.page.wait_for_function("() => !document.querySelector('#left-behind')")
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until Python has answered all that it has been asked."""
        self.page.wait_for_function(
            "() => !document.querySelector('live-game:not([data-settled=true][data-digest])')"
        )
        return self

    def game(self, index=0):
        return self.page.locator("live-game").nth(index)

    def press(self, name, within=None):
        self.find(name, within).click()

    def find(self, name, within=None):
        """Gives a button that is in sight, or else brings it out from a menu or with a pause."""
        within = within or self.game()
        seen = within.get_by_role("button", name=name, exact=True)
        described = within.locator("button.described", has_text=re.compile(f"^{re.escape(name)}"))
        anywhere = within.get_by_role("button", name=name, exact=True, include_hidden=True)
        expect(anywhere.or_(described).first).to_be_attached()
        if not seen.count():
            anywhere.or_(described).evaluate_all(BRING_OUT)
        return seen

    def digest(self, index=0):
        return self.settle().game(index).get_attribute("data-digest")

    def tick(self, index=0):
        return int(self.game(index).get_attribute("data-tick"))

    def wait_for_tick(self, tick, index=0):
        self.page.wait_for_function(
            "([i, tick]) => document.querySelectorAll('live-game')[i].dataset.tick >= tick",
            arg=[index, tick],
        )

    def seek(self, tick, index=0):
        self.game(index).get_by_role("slider", name="Tick", exact=True).fill(str(tick))
        expect(self.game(index)).to_have_attribute("data-tick", str(tick))
        self.settle()

    def wait_to_hear(self, words):
        """Until the game has told a screen reader this."""
        expect(self.game().locator(".unseen[role=status]", has_text=words)).to_have_count(1)

    def picture(self, index=0):
        return self.game(index).locator(".glass canvas").evaluate("canvas => canvas.toDataURL()")

    def snippet(self, name):
        """The editor whose reference holds this text."""
        return self.page.locator(f"live-snippet[data-reference*='{name}']").first

    def text(self, snippet):
        return snippet.evaluate("snippet => snippet.text")

    def write(self, snippet, text):
        """Select everything in an editor, and paste over it."""
        snippet.locator(".cm-content").focus()
        self.page.keyboard.press("ControlOrMeta+a")
        snippet.locator(".cm-content").evaluate(PASTE, text)

    def replace(self, snippet, old, new):
        text = self.text(snippet)
        assert old in text
        self.write(snippet, text.replace(old, new, 1))
        return self.settle()
