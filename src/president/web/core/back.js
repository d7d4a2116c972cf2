// The browser's Back closes a sheet before it leaves a screen.
//
// Each open sheet has an entry in the history. A sheet closed in another way leaves its entry
// behind, to be used again or stepped over: going back at once would race the link that closed it.

/** How many sheets the history's present entry stands for. @returns {number} */
const depth = () => history.state?.sheets ?? 0;

let last = { address: location.hash, depth: depth() };

function noteEntry() {
  last = { address: location.hash, depth: depth() };
}

/** @param {number} sheets how many are open */
export function makeRoomInHistory(sheets) {
  if (!history.state) history.replaceState({ sheets: 0 }, "");
  while (depth() < sheets) history.pushState({ sheets: depth() + 1 }, "");
  noteEntry();
}

/** Changes the address, and stays on the screen. @param {string} fragment */
export function replaceAddress(fragment) {
  history.replaceState(history.state, "", fragment);
  noteEntry();
}

/** @param {() => boolean} closeSheet closes the foremost, and says whether there was one */
export function onBack(closeSheet) {
  addEventListener("popstate", () => {
    const from = last;
    noteEntry();
    // An entry with no state is a link just followed, not a step through the history.
    if (!history.state || from.address !== last.address) return;
    if (last.depth > from.depth) history.forward();
    else if (!closeSheet()) history.go(-last.depth - 1);
  });
}
