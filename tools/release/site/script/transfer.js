// Files that come in by the picker or a drop, and go out as downloads; and the clipboard.

// read gives {files: [{name, data}]}, or {tooMany} or {tooLarge} before it has read any.
async function read(found, { mostFiles, mostBytes }) {
  if (found.length > mostFiles) return { tooMany: true };
  if (found.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) return { tooLarge: true };
  const files = [];
  for (const { name, file } of found) files.push({ name, data: new Uint8Array(await file.arrayBuffer()), saved: file.lastModified });
  return { files };
}

// gather adds a dropped file, or those in a dropped folder, and stops soon after there are too many.
async function gather(entry, folder, found, most) {
  const name = folder + entry.name;
  if (entry.isFile) return void found.push({ name, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
  const reader = entry.createReader();
  for (let batch; found.length <= most && (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) if (!inner.name.startsWith(".") && found.length <= most) await gather(inner, `${name}/`, found, most);
  }
}

page.pick = (accept, multiple, limits) =>
  new Promise((resolve) => {
    const picker = element("picker");
    picker.oncancel?.();
    Object.assign(picker, { value: "", accept, multiple });
    picker.oncancel = () => resolve({ files: [] });
    picker.onchange = () => resolve(read([...picker.files].map((file) => ({ name: file.name, file })), limits));
    picker.click();
  });

// onDrop hands take a promise of what read gives. Ebitengine would offer the dropped files' whole file system.
page.onDrop = (limits, take) => {
  addEventListener("dragover", (event) => event.preventDefault(), true);
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    // The items are gone once this handler returns.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    take((async () => {
      const found = [];
      for (const [entry, file] of items) {
        if (entry?.isDirectory) await gather(entry, "", found, limits.mostFiles);
        else if (file) found.push({ name: file.name, file });
      }
      return read(found, limits);
    })());
  }, true);
};

page.save = (name, bytes) => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
};

// pasted is the text of the last paste, and when that was. It stands for the clipboard for a moment.
let pasted = { text: "", at: -Infinity };

page.readClipboard = async () => (Date.now() - pasted.at < 2000 ? pasted.text : navigator.clipboard.readText());

page.writeClipboard = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
  } catch (noClipboard) {
    // A site without HTTPS, such as one on a classroom's network, has only the old way.
    const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!copied) throw noClipboard;
  }
};

page.share = navigator.share && ((title, url) => void navigator.share({ title, url }).catch(console.warn));
