// What a link to rules opens. The address stays while the sheet is open, so a reload brings it back.

import { replaceAddress } from "../core/back.js";
import { button } from "../core/controls.js";
import { complain } from "../core/notices.js";
import { remember } from "../core/prefs.js";
import { keepTrying } from "../core/retry.js";
import { openSheet } from "../core/screen.js";
import { rulesName, t } from "../core/words.js";
import { rulesInFull } from "../rules/card.js";
import { isSaved, namedApart, save } from "../rules/saved.js";
import { accepted, decode } from "../rules/sharing.js";
import { playNow, playWithFriends } from "./solo.js";

/** @param {string} encoded */
export async function openSharedRules(encoded) {
  const address = location.hash;
  const verdict = await keepTrying(async () => accepted({ rules: decode(encoded) }), complain);
  const mine = () => namedApart(verdict.brief, rulesName(verdict.label));
  const adopt = (/** @type {() => unknown} */ play) => () => {
    const rules = verdict.brief.name ? mine() : verdict.brief;
    if (rules.name && !isSaved(rules)) save(rules);
    remember({ rules });
    return play();
  };
  openSheet({
    name: "shared",
    title: () => rulesName(verdict.label),
    body: () => rulesInFull(verdict),
    footer: () => [
      isSaved(mine())
        ? button(t("rules.kept-as", { name: mine().name ?? "" }), () => {}, {
            look: "quiet whole",
            picture: "check",
            disabled: true,
          })
        : button(t("rules.just-keep"), () => save(mine()), {
            look: "quiet whole",
            picture: "save",
          }),
      button(t("play-friends"), adopt(playWithFriends)),
      button(t("play-now"), adopt(playNow), { look: "primary" }),
    ],
    onclose: () => location.hash === address && replaceAddress("#/"),
  });
}
