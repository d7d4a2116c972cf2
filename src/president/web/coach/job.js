// A sheet that shows a long job's progress, and then its answer.

import { follow, Refusal } from "../core/api.js";
import { button, working } from "../core/controls.js";
import { h } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { openSheet, redraw } from "../core/screen.js";
import { t } from "../core/words.js";

/** @param {{name: string, title: string, label: string, path: string, body: object, show: (answer: any) => Child}} job */
export function openJob({ name, title, label, path, body, show }) {
  const lifetime = new AbortController();
  let [progress, failure, answer] = [0, "", null];

  /** @param {number} share */
  function advance(share) {
    progress = share;
    redraw();
  }

  async function run() {
    failure = "";
    advance(0);
    try {
      answer = (await follow(path, body, advance, lifetime.signal))[name];
      announce(t("job.done"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failure = error.message;
    }
    redraw();
  }

  const content = () =>
    answer
      ? show(answer)
      : failure
        ? [h("p.note", { role: "alert" }, failure), button(t("retry"), run)]
        : working(label, progress);
  openSheet({ name, title: () => title, body: content, onclose: () => lifetime.abort() });
  void run();
}
