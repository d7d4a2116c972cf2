// Carries a player's seats to another device. The token rides in the fragment, which no server sees.

import { keepToken } from "../core/api.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { confirmFirst, openSheet } from "../core/screen.js";
import { linkRow, publicLink, qrCode } from "../core/share.js";
import { t } from "../core/words.js";

/** @param {string} code */
export async function offerSeat(code) {
  const link = await publicLink(`seat/${code}/${prefs.token}`);
  openSheet({
    name: "carry",
    title: () => t("carry"),
    body: () => [h("p", null, t("carry.help")), qrCode(link), linkRow(link)],
  });
}

/** @param {string} code @param {string} token */
export async function receiveSeat(code, token) {
  history.replaceState(null, "", "#/");
  if (!/^[\w-]+$/.test(token)) return;
  const replacesAnother = prefs.token && prefs.token !== token;
  if (
    replacesAnother &&
    !(await confirmFirst(t("carry.replace"), t("carry.replace.help"), t("continue")))
  )
    return;
  remember({ token });
  keepToken();
  location.replace(`#/t/${code}`);
}
