// Fetches the game and what it asks for, starts it, and has the site kept for use offline.

// fetchPack gives what download does, {elsewhere}, or {} if the connection fails and no copy was kept.
page.fetchPack = async (address, limit) => {
  say("pack");
  const kept = await window.caches?.open("lianliankan-packs").catch(() => null);
  let url;
  try {
    url = new URL(address, location.href);
    if (url.origin !== location.origin) return { elsewhere: true };
    // The mode refuses a redirect to another site too. A pack may be replaced under its name.
    const answer = await download(await fetch(url, { mode: "same-origin", cache: "no-cache" }), limit);
    if (answer.bytes) kept?.put(url, new Response(answer.bytes)).catch(console.warn);
    return answer;
  } catch (error) {
    console.warn(error);
    const copy = url && (await kept?.match(url));
    return copy ? download(copy, limit) : {};
  }
};

page.hasTheme = (name) => Object.hasOwn(release.themes, name);

page.fetchTheme = async (name) => {
  const response = await fetch(release.themes[name]);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

page.started = () => {
  // Ebitengine adds a viewport of its own, which allows zooming.
  for (const meta of document.querySelectorAll("meta[name=viewport]:not(#viewport)")) meta.remove();
  document.head.append(element("viewport"));
  element("cover").hidden = true;
  for (const action of whenStarted) action(document.querySelector("canvas"));
  performance.mark("playable");
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
};

// unpacked shows the progress of the game's download, and lets the browser compile it as it arrives.
async function unpacked(response) {
  const reader = response.body.getReader();
  const head = [];
  for (let next; head.length < 1 && !(next = await reader.read()).done; ) {
    if (next.value.length) head.push(next.value);
  }
  // Some hosts declare the file's gzip, and then the browser has unpacked it already.
  const isPacked = head[0]?.[0] === 0x1f;
  let received = 0;
  let stream = new ReadableStream({
    async pull(controller) {
      const { done, value } = head.length ? { value: head.shift() } : await reader.read();
      if (done) {
        say("starting");
        return controller.close();
      }
      received += value.length;
      element("progress").value = received / (isPacked ? release.packedSize : release.size);
      controller.enqueue(value);
    },
  });
  if (isPacked) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  if (location.protocol === "file:") return fail("notServed");
  if (!window.WebAssembly || !window.DecompressionStream) return fail("tooOld");
  say("loading");
  const arriving = fetch(release.game);
  if (!document.createElement("canvas").getContext("webgl2")) return fail("tooOld");
  const response = await arriving;
  if (!response.ok) return fail("unreachable", `${release.game}: HTTP ${response.status}`);
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(unpacked(response), go.importObject);
  page.memoryBytes = () => instance.exports.mem.buffer.byteLength;
  go.run(instance).then(() => fail("stopped"), (error) => fail("stopped", error));
}

document.documentElement.lang = coverLanguage();
start().catch((error) => fail("unreachable", error));
