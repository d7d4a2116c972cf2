"""Puts a position or an event on a real table as the server would, with no game to play first."""

_SEND = """async (updates) => {
  if (!window.staged) {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      window.staged = this;
      send.call(this, text);
    };
    dispatchEvent(new Event("pageshow"));  // The page answers with a ping, which shows its socket.
  }
  const answers = [];
  for (const update of updates) {
    const data = JSON.stringify({type: "update", ...update});
    staged.dispatchEvent(new MessageEvent("message", {data}));
    // At the instant pace, acting it out takes a few promises and no frame.
    for (let step = 0; step < 200; step += 1) await null;
    answers.push((QUESTION)());
  }
  return answers;
}"""


def stage_each(person, updates, question="() => null"):
    """Send each update, and after each ask the page `question`, a function."""
    return person.page.evaluate(_SEND.replace("QUESTION", question), updates)


def stage(person, *events, **parts):
    stage_each(person, [{"events": events, **parts}])


def played(player, cards, rank=None, kind="set", **more):
    cards = cards.split()
    shape = {"kind": kind, "rank": rank or cards[0][0], "size": len(cards), "wilds": 0}
    plain = {"as": None, "out_of_turn": False, "transparent": False}
    return {"type": "play", "player": player, "cards": cards, "shape": shape, **plain, **more}
