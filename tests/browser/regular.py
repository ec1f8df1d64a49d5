"""A reader who stays from one test to the next, since starting Python is most of a short test.

Mark a test `warm` to get one as its `reader` or `phone`. Such a test must not load a page afresh,
add a script or a route, or leave the theme or a preference changed.
"""

from tests.browser.reader import Reader

RESTING_PLACE = "manual/desktop/"  # short, and with no game

# The store holds its entries in memory too, and the site itself has no reason ever to drop one.
FORGET = """async store => {
    await store.save()
    for (const held of [store.entries, store.pages, store.unsaved]) held.clear()
    localStorage.clear()
    for (const {name} of await indexedDB.databases()) {
        const done = (request) => new Promise(resolve => { request.onsuccess = resolve })
        const database = (await done(indexedDB.open(name))).target.result
        await done(database.transaction("work", "readwrite").objectStore("work").clear())
        database.close()
    }
    return [...store.all(), ...await store.storage.load()]
}"""


class Regular(Reader):
    def __init__(self, page, site):
        super().__init__(page, site)
        self.size = page.viewport_size
        editor = super().open("").page.locator("live-snippet").first
        self.store = editor.evaluate_handle("editor => editor.work.store")
        self.go(RESTING_PLACE)

    def open(self, path):
        return self.go(path)

    def forget(self):
        """Become as a new reader is, but for Python."""
        page = self.page
        for key in "Space", "ArrowLeft", "ArrowRight":  # which a test may end by holding
            page.keyboard.up(key)
        page.mouse.move(0, 0)
        self.go(RESTING_PLACE)
        page.set_viewport_size(self.size)
        page.emulate_media(reduced_motion="null")
        assert self.store.evaluate(FORGET) == []
        self.faults.clear()
