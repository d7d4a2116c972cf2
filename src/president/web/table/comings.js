// Who came, left or took over, in words.

import { t } from "../core/words.js";

/** What the reader did themself needs no telling; these are done to them. */
const TOLD_OF_ONESELF = ["declined", "took", "host"];

/** @param {Notice} notice @param {TableState} state @returns {string} empty if there is nothing to tell */
export function noticeWords({ kind, member, name, other }, { you }) {
  const blanks = { who: name, other: other ?? "" };
  if (member === you.member)
    return TOLD_OF_ONESELF.includes(kind) ? t(`notice.${kind}.you`, blanks) : "";
  // Whoever handed the table over is told beside the button that takes it back.
  if (kind === "host" && you.can_reclaim) return "";
  const leavesHand = other && ["left", "removed", "watching"].includes(kind);
  return [t(`notice.${kind}`, blanks), leavesHand && t("notice.stand-in", blanks)]
    .filter(Boolean)
    .join(" ");
}
