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

async function fetchBytes(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

page.fetchTheme = (name) => fetchBytes(release.themes[name]);
page.fetchScreenshot = (path) => fetchBytes(release.screenshots[path]);

page.started = () => {
  // Ebitengine adds a viewport of its own, which allows zooming.
  for (const meta of document.querySelectorAll("meta[name=viewport]:not(#viewport)")) meta.remove();
  document.head.append(element("viewport"));
  element("cover").hidden = true;
  for (const action of whenStarted) action(document.querySelector("canvas"));
  performance.mark("playable");
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
};

// blocksOf gives the game's packed blocks as they arrive, and shows the progress. ../../lzma has their format.
async function* blocksOf(response) {
  const reader = response.body.getReader();
  const bytes = new Uint8Array(release.size);
  const lengthAt = (place) => new DataView(bytes.buffer).getUint32(place, true);
  for (let received = 0, start = 0; start < bytes.length; ) {
    if (start + 8 <= received && start + 8 + lengthAt(start) <= received) {
      const end = start + 8 + lengthAt(start);
      yield { block: bytes.slice(start + 8, end), size: lengthAt(start + 4) };
      start = end;
      continue;
    }
    const { done, value } = await reader.read();
    if (done || received + value.length > bytes.length) throw new Error(`${release.game} is not whole`);
    bytes.set(value, received);
    received += value.length;
    element("progress").value = received / bytes.length;
  }
  say("starting");
}

function unpackInWorker(job) {
  const worker = new Worker(release.unpacker);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? release.unpacker));
    worker.postMessage(job, [job.block.buffer]);
  }).finally(() => worker.terminate());
}

// unpacked lets the browser compile the first blocks while the last download.
function unpacked(response) {
  const stream = new ReadableStream({
    async start(controller) {
      let inOrder = Promise.resolve();
      for await (const job of blocksOf(response)) {
        inOrder = Promise.all([unpackInWorker(job), inOrder]).then(([plain]) => controller.enqueue(plain));
      }
      await inOrder;
      controller.close();
    },
  });
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  if (location.protocol === "file:") return fail("notServed");
  if (!window.WebAssembly) return fail("tooOld");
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
