// The link, the QR code and the short code.

import { h } from "../core/dom.js";
import { linkRow, qrCode } from "../core/share.js";
import { t } from "../core/words.js";
import { namePrompt } from "./naming.js";

/** @param {import("./session.js").Session} session */
export function invite(session) {
  const { info, state } = session;
  const { code, is_locked } = state.table;
  const link = `${info.invite_base ?? location.origin + location.pathname}#/t/${code}`;
  const [before, after] = t("invite.local").split("{command}");
  return h(
    "div.invite",
    null,
    qrCode(link),
    h(
      "div.caption",
      null,
      h("small", null, t("code")),
      h("strong.code", null, code),
      h("small", null, t(is_locked ? "invite.locked" : "invite.help")),
    ),
    linkRow(link),
    namePrompt(session),
    info.reach === "local" && h("p.note", null, before, h("code", null, "president --lan"), after),
  );
}
