// A round tried again from a review. It is measured against the first attempt, and counts for nothing.

import { call, openTable } from "../core/api.js";
import { button } from "../core/controls.js";
import { placeName, t } from "../core/words.js";

/** @param {Practice} practice @param {number} place */
export function comparison(practice, place) {
  const outcome = place < practice.place ? "better" : place > practice.place ? "worse" : "same";
  return t(`practice.${outcome}`, { place: placeName(place), first: placeName(practice.place) });
}

/** To the match's table, or to the past matches if one no longer sits there. @param {Practice} practice */
export async function leadBack({ code }) {
  const table = await call("GET", `tables/${code}`).catch((error) => {
    if (error.code !== "no-table") throw error;
  });
  location.hash = table?.is_member ? `#/t/${code}` : "#/history";
}

/** @param {Practice} practice @param {string} pace */
export function afterPractice(practice, pace) {
  const { match, round, player, moment } = practice;
  const again = () => openTable({ retry: { match, round, player, moment }, settings: { pace } });
  return [
    button(t("practice.again"), again),
    button(t("practice.back"), () => leadBack(practice), { look: "primary" }),
  ];
}
