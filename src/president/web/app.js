// Starts the page, and shows the screen that the address names.

import { keepToken } from "./core/api.js";
import { h } from "./core/dom.js";
import { applyLook, prefs } from "./core/prefs.js";
import { showScreen } from "./core/screen.js";
import { complain } from "./core/notices.js";
import { setLanguage } from "./core/words.js";
import { home } from "./screens/home.js";

const RELOAD_MS = 3000;

/** @param {string[]} path @returns {Promise<import("./core/screen.js").Screen>} */
async function screenFor([place, first = "", second = ""]) {
  if (place === "t" || place === "tv")
    return (await import("./table/visit.js")).visit(first, place === "tv");
  if (place === "history") return (await import("./screens/history.js")).history();
  if (place === "rules")
    return home(async () => (await import("./screens/shared-rules.js")).openSharedRules(first));
  if (place === "seat")
    return home(async () => (await import("./screens/carry.js")).receiveSeat(first, second));
  return home();
}

/** A browser never asks again for a script that once failed, so all are fetched at the start. */
async function loadTheRest() {
  try {
    await Promise.all([
      import("./table/visit.js"),
      import("./rules/form.js"),
      import("./screens/carry.js"),
      import("./screens/history.js"),
      import("./screens/replay.js"),
      import("./screens/shared-rules.js"),
      import("./coach/luck.js"),
      import("./coach/review.js"),
    ]);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    reloadWhenReachable();
  }
}

function reloadWhenReachable() {
  const reload = () => location.reload();
  setTimeout(() => fetch("api/info").then(reload, reloadWhenReachable), RELOAD_MS);
}

async function route() {
  const address = location.hash;
  const screen = await screenFor(address.split("/").slice(1));
  if (address === location.hash) showScreen(screen);
}

addEventListener("unhandledrejection", (event) => {
  if (complain(event.reason)) event.preventDefault();
});
applyLook();
try {
  const kept = keepToken();
  await Promise.all([setLanguage(prefs.language), prefs.token || kept]);
  addEventListener("hashchange", route);
  await route();
  void loadTheRest();
} catch (error) {
  // With no catalogue there are no words but these.
  const retry = h(
    "button.button.primary",
    { onclick: () => location.reload() },
    "Try again · Réessayer · Riprova",
  );
  document
    .querySelector("main")
    ?.replaceChildren(h("div.page.notice-page", null, h("h1", null, "President"), retry));
  addEventListener("online", () => location.reload());
  throw error;
}
