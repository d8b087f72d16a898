// The user's folder, in IndexedDB. The game holds a copy in memory, which every change is applied to.
//
// IndexedDB answers later, and a closing page has no later. So progress is first written to a
// journal in localStorage, which is at once, and moved from there. Earlier releases kept progress
// under the journal's very keys, so theirs is carried over in the same way.
const journalPrefix = "lianliankan/";
const removedMark = "\0";
const changedKey = "changed";

// stamps tells which version of each file the game's copy has.
const stamps = new Map();
// overflow holds what the journal had no room for.
const overflow = new Map();
let applyToGame, database, lastSeen, moveTimer, moveFailure, askedToPersist;
let turns = Promise.resolve();

const newStamp = () => Math.random().toString(36).slice(2);

function inTurn(work) {
  const result = turns.then(work);
  turns = result.catch(() => {});
  return result;
}

const answered = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open("lianliankan", 1);
  request.onupgradeneeded = () => ["files", "stamps"].forEach((name) => request.result.createObjectStore(name));
  return answered(request);
}

// transact gives work's result once all that it wrote is stored.
async function transact(mode, work) {
  const begin = () => database.transaction(["files", "stamps"], mode, { durability: "strict" });
  let transaction;
  try {
    transaction = begin();
  } catch (notOpen) {
    database = await openDatabase(); // Safari also closes it under a page that was left for a while
    transaction = begin();
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was given up"));
  });
  const working = work(transaction.objectStore("files"), transaction.objectStore("stamps")).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}

// write stores the changes that a function gives once no other tab can write.
async function write(changesNow) {
  const changes = await transact("readwrite", async (files, stored) => {
    await answered(stored.count(""));
    const changes = changesNow().map((change) => ({ ...change, stamp: newStamp() }));
    for (const { name, data, saved, removed, stamp } of changes) {
      if (removed) files.delete(name), stored.delete(name);
      else files.put({ data, saved }, name), stored.put(stamp, name);
    }
    return changes;
  });
  for (const { name, removed, stamp } of changes) removed ? stamps.delete(name) : stamps.set(name, stamp);
  if (changes.length) {
    const wasCurrent = !isStale();
    remember(changedKey, newStamp());
    if (wasCurrent) lastSeen = remembered(changedKey);
  }
  return changes;
}

const isStale = () => lastSeen !== remembered(changedKey);

// catchUp brings in what other tabs have stored.
async function catchUp() {
  const seen = remembered(changedKey);
  const changes = await transact("readonly", async (files, stored) => {
    const [names, latest] = await Promise.all([answered(stored.getAllKeys()), answered(stored.getAll())]);
    const present = new Set(names);
    const gone = [...stamps.keys()].filter((name) => !present.has(name)).map((name) => ({ name, removed: true }));
    const fresh = names.map((name, i) => ({ name, stamp: latest[i] })).filter(({ name, stamp }) => stamps.get(name) !== stamp);
    return gone.concat(await Promise.all(fresh.map(async (file) => ({ ...file, ...(await answered(files.get(file.name))) }))));
  });
  for (const { name, removed, stamp } of changes) removed ? stamps.delete(name) : stamps.set(name, stamp);
  applyToGame(changes);
  lastSeen = seen;
}

function journalNames() {
  let keys = [];
  try {
    keys = Object.keys(localStorage);
  } catch (forbidden) {
    // there is only the overflow
  }
  const names = keys.filter((key) => key.startsWith(journalPrefix)).map((key) => key.slice(journalPrefix.length));
  return [...new Set([...names, ...overflow.keys()])];
}

// journalled gives a file's text, removedMark, or null if the journal does not have it.
function journalled(name) {
  try {
    return overflow.get(name) ?? localStorage.getItem(journalPrefix + name);
  } catch (forbidden) {
    return null;
  }
}

function unjournal(name) {
  overflow.delete(name);
  try {
    localStorage.removeItem(journalPrefix + name);
  } catch (forbidden) {
    // then it was never there
  }
}

async function moveJournal() {
  if (!journalNames().length) return;
  const moved = await write(() =>
    journalNames()
      .map((name) => ({ name, text: journalled(name) }))
      .filter(({ text }) => text !== null)
      .map(({ name, text }) => ({ name, text, removed: text === removedMark, data: new TextEncoder().encode(text), saved: Date.now() })),
  );
  applyToGame(moved);
  for (const { name, text } of moved) if (journalled(name) === text) unjournal(name);
}

function moveJournalSoon(delay) {
  if (moveTimer && delay) return;
  moveTimer = setTimeout(() => {
    moveTimer = null;
    inTurn(moveJournal).then(() => (moveFailure = null), (error) => (moveFailure = error));
  }, delay);
}

// Firefox asks the user, so this waits until there is something to lose.
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

// journal gives why the text may not last, or "".
function journal(name, text) {
  if (name === "records.json") askToPersist();
  try {
    localStorage.setItem(journalPrefix + name, text);
    overflow.delete(name);
    moveJournalSoon(2000);
    return "";
  } catch (refused) {
    overflow.set(name, text);
    moveJournalSoon(0);
    return moveFailure ? String(moveFailure) : "";
  }
}

page.storage = {
  // open gives the game every file. Without IndexedDB, progress stays in the journal.
  async open(apply) {
    applyToGame = apply;
    const refresh = () => isStale() && inTurn(catchUp).catch(console.warn);
    for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, refresh);
    await inTurn(catchUp).catch((error) => {
      if (remembered(changedKey) === null) return console.warn((moveFailure = error));
      // Files have been stored here. To start without them would be to save over them later.
      fail("unreadable", error);
      return new Promise(() => {});
    });
    lastSeen ??= remembered(changedKey);
    moveJournalSoon(0);
  },
  keep(changes) {
    askToPersist();
    return inTurn(() => write(() => changes));
  },
  // current gives a promise if the game's copy is behind, and there is time to wait.
  current: () => (isStale() && !document.hidden ? inTurn(catchUp).catch(() => (lastSeen = remembered(changedKey))) : null),
  journalNames,
  removedMark,
  journalled,
  isRemoved: (name) => journalled(name) === removedMark,
  journal,
};
