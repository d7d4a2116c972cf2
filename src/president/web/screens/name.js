// Asks a player what to call them.

import { serverInfo } from "../core/api.js";
import { textForm } from "../core/controls.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { foreground, openSheet } from "../core/screen.js";
import { t } from "../core/words.js";

/** @param {Info} info */
export function nameField(info) {
  return {
    "aria-label": t("your-name"),
    placeholder: t("your-name"),
    maxlength: info.limits.name,
    value: prefs.name,
    autocomplete: "nickname",
  };
}

/** @returns {Promise<boolean>} whether they gave one */
export async function askName() {
  const info = await serverInfo();
  return new Promise((resolve) => {
    const close = openSheet({
      name: "name",
      title: () => t("ask-name"),
      body: () =>
        textForm(
          nameField(info),
          h("button.button.primary", { type: "submit" }, t("continue")),
          (name) => {
            remember({ name });
            resolve(true);
            close();
          },
        ),
      onclose: () => resolve(false),
    });
    foreground().querySelector("input")?.focus();
  });
}
