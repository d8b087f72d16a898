// Typing goes through an unseen textarea, which brings up the keyboard and the input method.
// The game edits the text; the textarea only ever holds what has not been handed over yet.
const keys = element("keys");
// A phone's Backspace may send no key, and shows only as the loss of this.
const filler = " ";
const keyNames = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const gameShortcuts = new Set(["a", "c", "e", "i", "m", "o", "q", "s", "x", "y", "z"]);

// typed waits for the game, in order: {key}, {text}, {ended} or {pressed}.
let typed = [];
let composing = null;
// fields are the places in which a click or tap starts typing, and caret is where typing goes on.
let fields = [];
let caret = null;

function clearKeys() {
  keys.value = filler;
  keys.setSelectionRange(filler.length, filler.length);
}

function takeKeyboard() {
  if (document.activeElement === keys) return;
  clearKeys();
  keys.focus({ preventScroll: true });
}

function handOver() {
  if (!keys.value) typed.push({ key: "backspace" });
  const text = keys.value.startsWith(filler) ? keys.value.slice(filler.length) : keys.value;
  if (text === "\n") typed.push({ key: "enter" });
  else if (text) typed.push({ text });
  clearKeys();
}

// letterOf gives a shortcut's letter as it is printed, or by its place on a keyboard that has no Latin.
const letterOf = (event) => (/^[a-z]$/i.test(event.key) ? event.key : /^Key/.test(event.code) ? event.code.slice(3) : event.key).toLowerCase();
const isCommand = (event) => event.metaKey || (event.ctrlKey && !event.altKey); // AltGr is Ctrl+Alt, and types
const isPaste = (event) => (isCommand(event) && letterOf(event) === "v") || (event.shiftKey && event.key === "Insert");

keys.addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229 || isPaste(event)) return;
  const isCharacter = [...event.key].length === 1;
  if (isCharacter ? !isCommand(event) || !gameShortcuts.has(letterOf(event)) : !/^(Arrow|Page|Home|End|Backspace|Delete|Enter|Escape|Tab|F1$|F3|F5|F11)/.test(event.key)) return;
  event.preventDefault();
  const name = keyNames[event.key] ?? (isCharacter ? letterOf(event) : event.key.toLowerCase());
  typed.push({ key: (isCommand(event) ? "ctrl+" : "") + (event.altKey ? "alt+" : "") + (event.shiftKey ? "shift+" : "") + name });
});
keys.addEventListener("compositionstart", () => (composing = ""));
keys.addEventListener("compositionupdate", (event) => (composing = event.data));
keys.addEventListener("compositionend", () => {
  composing = null;
  handOver();
});
keys.addEventListener("input", (event) => {
  if (composing === null && !event.isComposing) handOver();
});
keys.addEventListener("blur", () => {
  if (caret && document.hasFocus()) typed.push({ ended: true }); // not when the whole window is left
});

// A paste, however it is asked for, reaches the game once: as Ctrl+V, with its text waiting.
let noPaste;
function paste(text) {
  clearTimeout(noPaste);
  pasted = { text, at: Date.now() };
  typed.push({ key: "ctrl+v" });
}
addEventListener("keydown", (event) => {
  if (!isPaste(event)) return;
  event.stopPropagation();
  clearTimeout(noPaste);
  noPaste = setTimeout(paste, 200, ""); // with an empty clipboard there may be no event, and the editor pastes its own cells
}, true);
addEventListener("paste", (event) => {
  event.preventDefault();
  paste(event.clipboardData.getData("text/plain"));
});

// keepCaretInView slides the game up from under a phone's keyboard.
function keepCaretInView() {
  const roomForReason = 72;
  const view = window.visualViewport;
  let shift = 0;
  if (caret && view && view.height < innerHeight - 1) {
    const top = document.body.offsetTop + caret.top - view.offsetTop;
    const bottom = Math.min(document.body.offsetTop + caret.bottom + roomForReason, innerHeight);
    shift = Math.max(0, Math.min(bottom - view.offsetTop - view.height, top));
  }
  document.querySelector("canvas").style.transform = keys.style.transform = shift ? `translateY(${-Math.round(shift)}px)` : "";
}

const inCssPixels = (edges) => {
  const [left, top, right, bottom] = edges.map((edge) => edge / devicePixelRatio);
  return { left, top, right, bottom };
};

page.typing = {
  setFields: (places) => (fields = places.map(inCssPixels)),
  open(place) {
    caret = inCssPixels(place);
    Object.assign(keys.style, { left: `${caret.left}px`, top: `${caret.top}px`, height: `${caret.bottom - caret.top}px` });
    takeKeyboard();
    keepCaretInView();
  },
  close() {
    caret = null;
    if (document.activeElement === keys) document.querySelector("canvas").focus({ preventScroll: true });
    keepCaretInView();
  },
  // restart drops a composition that the game has taken as it stood.
  restart() {
    if (composing === null) return;
    composing = null;
    clearKeys();
  },
  take() {
    const events = typed;
    typed = [];
    return events.length || composing ? JSON.stringify({ events, composing: composing ?? "" }) : null;
  },
  isOpen: () => caret !== null || document.activeElement === keys,
};

whenStarted.push((canvas) => {
  // Ebitengine takes the focus at each press, which would put the keyboard away between two fields.
  const focusCanvas = canvas.focus.bind(canvas);
  canvas.focus = (options) => (caret && document.activeElement === keys ? undefined : focusCanvas(options));
  const isOnField = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return fields.some((f) => clientX - left >= f.left && clientX - left < f.right && clientY - top >= f.top && clientY - top < f.bottom);
  };
  // The game hears of a click a frame later. By then a quick key is lost, and a phone refuses the keyboard.
  let pressed;
  const release = (at) => {
    if (!pressed || !isOnField(at) || Math.hypot(at.clientX - pressed.clientX, at.clientY - pressed.clientY) > 10) return;
    if (at.identifier !== undefined && document.activeElement === keys && visualViewport.height >= innerHeight - 1) {
      const typing = caret; // the keyboard was put away, and only a new focus brings it back
      caret = null;
      keys.blur();
      caret = typing;
    }
    takeKeyboard();
  };
  canvas.addEventListener("mousedown", (event) => (pressed = event.button === 0 && event));
  for (const event of ["mousedown", "touchstart"]) canvas.addEventListener(event, () => caret && typed.push({ pressed: true }));
  canvas.addEventListener("mouseup", release);
  canvas.addEventListener("touchstart", (event) => (pressed = event.touches.length === 1 && event.touches[0]));
  canvas.addEventListener("touchend", (event) => release(event.changedTouches[0]));
  window.visualViewport?.addEventListener("resize", keepCaretInView);
  window.visualViewport?.addEventListener("scroll", keepCaretInView);
});
