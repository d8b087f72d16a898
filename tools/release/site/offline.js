// The service worker: it keeps one whole release, so that the site works offline.
// Every file but the page has its content's hash in its name, so a page names the files of its
// own release and no others.
"use strict";
const stamp = "{{.Stamp}}";
const files = {{.Files}};
const prefix = `lianliankan ${self.registration.scope} `;
const patience = 3000; // milliseconds for the site to answer, before the kept page stands in

async function keepRelease() {
  const page = await fetch("./", { cache: "no-cache" });
  const text = await page.text();
  if (!page.ok || !text.includes(stamp)) throw new Error("the site is between two releases");
  const cache = await caches.open(prefix + stamp);
  await Promise.all(files.map(async (file) => {
    const earlier = await caches.match(file);
    await (earlier ? cache.put(file, earlier) : cache.add(file));
  }));
  // Last, so that a cache with a page has all that the page needs.
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

// The release before stays, since a tab that still runs it may yet ask for a theme.
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + stamp);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answerPage(request) {
  const kept = await caches.match("./", { cacheName: prefix + stamp });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), slow]);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  if (request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(answerPage(request));
  } else if (name.startsWith("files/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
