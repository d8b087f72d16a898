// Keeps the address in step with the game, and has the browser's Back go up one screen.
// The history holds at most two entries of ours: the title, and above it whatever is open.

// The fragment holds a shared level, which comes back to the address whenever that is in hand.
const sharedFragment = location.hash;
let shownAddress = null;
// leaving is set while the game itself goes back to the title's entry.
let leaving = false;
let backPresses = 0;

page.gameInHand = () => history.state?.game ?? "";

page.takeBack = () => backPresses > 0 && backPresses-- > 0;

function linkTo({ Level, Seed, Language, Shared }) {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries({ level: Level, seed: Seed, lang: Language })) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  url.search = url.search.replaceAll("%2F", "/");
  url.hash = Shared ? sharedFragment : "";
  return url;
}

function writeAddress() {
  if (leaving || !shownAddress) return;
  const { Deep, Game, Language } = shownAddress;
  const state = { deep: Deep, game: Game };
  try {
    if (Deep && !history.state?.deep) {
      history.replaceState({ deep: false }, "", linkTo({ Language }));
      history.pushState(state, "", linkTo(shownAddress));
    } else if (!Deep && history.state?.deep) {
      leaving = true;
      history.back();
    } else {
      history.replaceState(state, "", linkTo(shownAddress));
    }
  } catch (refused) {
    console.warn(refused); // a sandboxed frame has no history, and Safari limits how often it changes
  }
}

page.showAddress = (json) => {
  shownAddress = JSON.parse(json);
  writeAddress();
};

addEventListener("popstate", (event) => {
  if (leaving) {
    leaving = false;
    writeAddress();
  } else if (event.state && !event.state.deep && shownAddress?.Deep) {
    backPresses++;
  } else if (event.state?.deep || location.hash) {
    location.reload(); // Forward, or a link that differs only in its fragment
  }
});
