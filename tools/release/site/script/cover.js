// The cover is what the page shows until the game does, and in its place if it cannot.

// The game's own catalogue is not here until the game is.
const wordings = {
  loading: { en: "Loading…", zh: "正在加载…" },
  starting: { en: "Starting…", zh: "正在启动…" },
  pack: { en: "Loading the pack…", zh: "正在加载关卡包…" },
  retry: { en: "Try again", zh: "重试" },
  unreachable: { en: "The game could not be loaded. Check the connection.", zh: "无法加载游戏，请检查网络。" },
  notServed: { en: "This page must be opened from a web server, not from a folder.", zh: "此页面需要通过网站打开，不能直接从文件夹打开。" },
  tooOld: { en: "The game needs a newer browser, with WebGL 2 turned on.", zh: "游戏需要较新的浏览器，并启用 WebGL 2。" },
  unreadable: {
    en: "The browser cannot read your progress just now. Try again, or restart the browser.",
    zh: "浏览器暂时无法读取你的进度。请重试，或重启浏览器。",
  },
  stopped: { en: "The game has stopped.", zh: "游戏已停止运行。" },
};

function coverLanguage() {
  const locale = new URLSearchParams(location.search).get("lang") || remembered("language") || navigator.language;
  return /^zh/i.test(locale) ? "zh" : "en";
}

function say(key) {
  element("status").textContent = wordings[key][coverLanguage()];
  element("progress").removeAttribute("value");
}

function fail(key, detail) {
  if (!element("retry").hidden) return; // the first cause is the real one
  say(key);
  element("detail").textContent = detail || "";
  element("retry").textContent = wordings.retry[coverLanguage()];
  element("retry").onclick = () => location.reload();
  element("progress").hidden = true;
  element("cover").hidden = element("retry").hidden = false;
}

page.failed = (detail) => fail("stopped", detail);

page.setLanguage = (language) => remember("language", (document.documentElement.lang = language));
