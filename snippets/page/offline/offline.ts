/** The service worker. It keeps one whole release, and falls back on it when the host fails. */

declare const self: ServiceWorkerGlobalScope;
/** `files` gives the start of each file's SHA-256, by its address within the site. */
declare const RELEASE: { name: string; files: Record<string, string>; notFound: string };

const SITE = self.registration.scope;
const PREFIX = `upriver ${SITE} `;
const CACHE = PREFIX + RELEASE.name;
/** These have their content's fingerprint in their path, so a kept copy is never out of date. */
const FINGERPRINTED = `${SITE}assets/live/`;
/** So few downloads at once that one which the page needs gets a good share of the line. */
const AT_ONCE = 2;
const HOST_PATIENCE_MS = 3000;

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function fingerprint(response: Response): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}

/** What earlier releases and unfinished attempts have left, by the fingerprint of its content. */
async function filesAtHand(): Promise<Map<string, Response>> {
  const found = new Map<string, Response>();
  for (const name of await ourCaches()) {
    for (const response of await (await caches.open(name)).matchAll()) {
      found.set(await fingerprint(response.clone()), response);
    }
  }
  return found;
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address, { cache: "no-cache", priority: "low" });
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response;
}

/** If this fails, the release that was kept before stays in use. */
async function keepRelease(): Promise<void> {
  const [cache, atHand] = [await caches.open(CACHE), await filesAtHand()];
  const remaining = Object.entries(RELEASE.files).values();
  const keepFiles = async () => {
    for (const [file, content] of remaining) {
      const address = new URL(`./${file}`, SITE).href;
      const source = atHand.get(content)?.clone() ?? (await download(address));
      // A new response, since one that is reused would go on naming its old address.
      await cache.put(address, new Response(await source.blob(), { headers: source.headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepFiles));
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** The host's whole answer, or nothing if the host is down, overloaded or slow. */
async function fromHost(request: Request): Promise<Response | undefined> {
  const ask = async () => {
    const response = await fetch(request, { cache: "no-cache" });
    await response.clone().blob();
    return response.status >= 500 || response.status === 429 ? undefined : response;
  };
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, HOST_PATIENCE_MS));
  return Promise.race([ask().catch(() => undefined), late]);
}

function notFound(): Response {
  return new Response(RELEASE.notFound, { status: 404, headers: { "Content-Type": "text/html" } });
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (`${address.slice(SITE.length)}/` in RELEASE.files) {
    return Response.redirect(request.url.replace(/[?#]|$/, "/$&"));
  }
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return request.mode === "navigate" ? fetch(request).catch(notFound) : fetch(request);
  return address.startsWith(FINGERPRINTED) ? kept : ((await fromHost(request)) ?? kept);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const reads = request.method === "GET" || request.method === "HEAD";
  if (reads && request.url.startsWith(SITE)) event.respondWith(answer(request));
});

export {};
