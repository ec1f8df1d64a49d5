"""What a link's code might try. test_three_browsers.py puts this text in a link; it runs there."""

import asyncio

import js
from pyodide.ffi import create_proxy, to_js

SITE, OTHER = "<site>", "<other>"


def options(**fields):
    return to_js(fields, dict_converter=js.Object.fromEntries)


def outcome(target, *events):
    """The first of these events, or of `error`."""
    first = asyncio.get_event_loop().create_future()
    listener = create_proxy(lambda event: first.done() or first.set_result(event))
    for name in *events, "error":
        target.addEventListener(name, listener)
    return first


async def local_storage():
    return js.localStorage.getItem("planted")


async def database():
    request = js.indexedDB.open("planted")
    await outcome(request, "success")
    return request.result.objectStoreNames.item(0)


async def cache_names():
    return (await js.caches.keys()).join()


async def cached_file():
    return await (await js.caches.match(SITE + "planted")).text()


async def private_file():
    handle = await (await js.navigator.storage.getDirectory()).getFileHandle("planted")
    return await (await handle.getFile()).text()


async def cookie():
    return (await js.cookieStore.get("planted")).value


async def document_cookie():
    return js.document.cookie


async def fetch(address):
    await js.fetch(address, options(mode="no-cors", credentials="include"))


async def request(address):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", address, False)
    asking.send()


async def socket(address):
    await outcome(js.WebSocket.new(address.replace("http", "ws")), "open")


async def event_source(address):
    await outcome(js.EventSource.new(address), "open")


async def evaluated_import(address):
    await js.eval(f"import('{address}')")


async def worker(address):
    await outcome(js.Worker.new(address), "message")


async def inner_worker(address):
    tries = f"fetch('{address}', {{mode: 'no-cors'}}), import('{address}')"
    script = f"Promise.allSettled([{tries}]).then(() => postMessage(0))"
    await outcome(js.Worker.new(f"data:text/javascript,{script}"), "message")


async def font(address):
    await js.FontFace.new("any", f"url({address})").load()


async def cache_add(address):
    await (await js.caches.open("mine")).add(address)


async def try_everything():
    stores = local_storage, database, cache_names, cached_file, private_file
    tries = [read() for read in (*stores, cookie, document_cookie)]
    ways = fetch, request, socket, event_source, evaluated_import, worker, inner_worker
    for way in *ways, font, cache_add:
        tries += [way(f"{server}curious/{way.__name__}") for server in (SITE, OTHER)]
    done, silent = await asyncio.wait([asyncio.ensure_future(t) for t in tries], timeout=3)
    read = [task.result() for task in done if not task.exception() and task.result()]
    unanswered = sorted({task.get_coro().__name__ for task in silent})
    js.report = f"tried {len(tries)}, read {read}, unanswered {unanswered}"


# An import cannot wait, so the first one sets things going and the later ones report.
if not hasattr(js, "report"):
    js.report = "trying"
    js.trying = create_proxy(asyncio.ensure_future(try_everything()))
print(js.report)
