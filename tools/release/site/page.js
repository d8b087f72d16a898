// Loads and starts the game. cmd/game/web and internal/ui call what is in window.lianliankan.
"use strict";
(() => {
  // The game's own catalogue is not here until the game is.
  const wordings = {
    loading: { en: "Loading…", zh: "正在加载…" },
    starting: { en: "Starting…", zh: "正在启动…" },
    pack: { en: "Loading the pack…", zh: "正在加载关卡包…" },
    retry: { en: "Try again", zh: "重试" },
    unreachable: { en: "The game could not be loaded. Check the connection.", zh: "无法加载游戏，请检查网络。" },
    notServed: { en: "This page must be opened from a web server, not from a folder.", zh: "此页面需要通过网站打开，不能直接从文件夹打开。" },
    tooOld: { en: "The game needs a newer browser, with WebGL 2 turned on.", zh: "游戏需要较新的浏览器，并启用 WebGL 2。" },
    stopped: { en: "The game has stopped.", zh: "游戏已停止运行。" },
  };
  const element = (id) => document.getElementById(id);

  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem("lianliankan/settings.json")).language;
    } catch (nothingStored) {
      return "";
    }
  }
  const locale = new URLSearchParams(location.search).get("lang") || chosenLanguage() || navigator.language;
  const language = /^zh/i.test(locale) ? "zh" : "en";

  function say(key) {
    element("status").textContent = wordings[key][language];
    element("progress").removeAttribute("value");
  }

  function fail(key, detail) {
    if (!element("retry").hidden) return; // the first cause is the real one
    say(key);
    element("detail").textContent = detail || "";
    element("progress").hidden = true;
    element("cover").hidden = element("retry").hidden = false;
  }

  // download shows its progress, and gives one of {bytes}, {status} and {tooLarge}.
  async function download(url, options, expectedSize, limit) {
    const response = await fetch(url, options);
    if (!response.ok) return { status: response.status };
    const size = expectedSize || Number(response.headers.get("Content-Length"));
    const reader = response.body.getReader();
    const chunks = [];
    for (let received = 0; Math.max(size, received) <= limit; ) {
      const { done, value } = await reader.read();
      if (done) return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
      chunks.push(value);
      received += value.length;
      if (size) element("progress").value = received / size;
    }
    reader.cancel();
    return { tooLarge: true };
  }

  // Some hosts declare the file's gzip, and then the browser has unpacked it already.
  function unpack(bytes) {
    let stream = new Blob([bytes]).stream();
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  }

  window.lianliankan = {
    // fetchPack gives what download does, {elsewhere}, or {} if the connection fails.
    async fetchPack(address, limit) {
      say("pack");
      try {
        const url = new URL(address, location.href);
        if (url.origin !== location.origin) return { elsewhere: true };
        // The mode refuses a redirect to another site too. A pack may be replaced under its name.
        return await download(url, { mode: "same-origin", cache: "no-cache" }, 0, limit);
      } catch (error) {
        console.warn(error);
        return {};
      }
    },
    started() {
      // Ebitengine adds a viewport of its own, which allows zooming.
      for (const meta of document.querySelectorAll("meta[name=viewport]:not(#viewport)")) meta.remove();
      document.head.append(element("viewport"));
      element("cover").hidden = true;
    },
    failed: (detail) => fail("stopped", detail),
    save(name, bytes) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
  };

  async function start() {
    if (location.protocol === "file:") return fail("notServed");
    if (!window.WebAssembly || !window.DecompressionStream || !hasWebGL()) return fail("tooOld");
    say("loading");
    const { game, size } = document.body.dataset;
    const { bytes, status } = await download(game, {}, Number(size), Infinity);
    if (!bytes) return fail("unreachable", `${game}: HTTP ${status}`);
    say("starting");
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(unpack(bytes), go.importObject);
    go.run(instance).then(() => fail("stopped"), (error) => fail("stopped", error));
  }

  function hasWebGL() {
    return document.createElement("canvas").getContext("webgl2") !== null;
  }

  document.documentElement.lang = language;
  element("retry").textContent = wordings.retry[language];
  element("retry").onclick = () => location.reload();
  // Safari zooms on a pinch whatever the viewport says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  start().catch((error) => fail("unreachable", error));
})();
