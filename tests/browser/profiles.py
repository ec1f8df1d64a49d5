"""A browser profile that is used again, since compiling Pyodide is nearly half of a start."""

from snippets.build.project import ROOT

# With --process-per-site, every tab of the profile gets the machine code that this one holds.
HOLD = "async address => { window.held = await WebAssembly.compileStreaming(fetch(address)) }"
IS_EMPTY = "async () => !localStorage.length && !(await indexedDB.databases()).length"


class Profile:
    def __init__(self, context, site):
        self.context, self.holder = context, context.new_page()
        [wasm] = (ROOT / "site").glob("assets/live/wasm-*/*.wasm")
        self.holder.goto(f"{site}third-party-notices.txt")
        self.holder.evaluate(HOLD, site + wasm.relative_to(ROOT / "site").as_posix())

    def wipe(self):
        """Closes the test's tabs, and forgets all that they have stored or been allowed."""
        for page in self.context.pages[1:]:
            page.close()
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.clear_permissions()
        everything = {"origin": self.holder.evaluate("origin"), "storageTypes": "all"}
        tools = self.context.new_cdp_session(self.holder)
        tools.send("Storage.clearDataForOrigin", everything)
        tools.detach()
        self.holder.evaluate("localStorage.clear()")
        assert self.holder.evaluate(IS_EMPTY)
