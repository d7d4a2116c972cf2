// A President bot in JavaScript. Try it with:
//   president arena --bots "exec:node examples/bot.js,lowest,lowest,lowest"
// Each line of input is a view with its legal moves. Each line of output is a move.

function choose(view) {
  const plays = view.moves.filter((move) => move.type === "play");
  const held = (rank) => view.hand.filter((card) => card[0] === rank).length;
  // Moves come weakest first, and the pass last. Prefer a play that splits no set.
  const whole = plays.find((play) => play.cards.length >= held(play.shape.rank));
  return whole ?? view.moves[0];
}

import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(choose(JSON.parse(line))));
  }
});
