// The files of this folder are joined into one script; site.go has their order. The game calls
// what they put in `page`.
const page = (window.lianliankan = {});
const element = (id) => document.getElementById(id);
const release = JSON.parse(element("release").textContent);

// whenStarted holds what is to be done once the game has its canvas, and has drawn on it.
const whenStarted = [];

// The page's own notes in localStorage, which a browser may forbid.
function remembered(key) {
  try {
    return localStorage.getItem(`lianliankan:${key}`);
  } catch (forbidden) {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`lianliankan:${key}`, value);
  } catch (refused) {
    console.warn(refused);
  }
}

// download gives one of {bytes}, {status} and {tooLarge}.
async function download(response, limit) {
  if (!response.ok) return { status: response.status };
  const size = Number(response.headers.get("Content-Length"));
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
