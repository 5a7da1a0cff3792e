// The buttons that act on the game.

import { $, note, say, show } from "/dom.js";
import { post } from "/link.js";

const DOUBLE_TAP_MS = 400; // the second tap would land on whatever took the first button's place
const buttons = document.querySelectorAll("[data-intent]");
let moment;
let lastSent = -Infinity;

/** True if the host accepted it. If not, the reason is shown under `control`. */
export async function send(control, path, body) {
  if (performance.now() - lastSent < DOUBLE_TAP_MS) return false;
  lastSent = performance.now();
  note("");
  const answer = await post(path, body);
  const trouble = answer.ok ? answer.refusal : say("not_sent");
  if (trouble) note(trouble, control);
  return !trouble;
}

export function tap(control, intent, details) {
  return send(control, "tap", { intent, ...moment, ...details });
}

export function showMoves({ actions, stage, move, muted }) {
  moment = { stage, move };
  for (const button of buttons) button.hidden = !actions.includes(button.dataset.intent);
  show("moves", $("moves").querySelector(":not([hidden])"));
  show("challenge", actions.includes("yes"));
  show("muted", muted);
}

for (const button of buttons) {
  button.addEventListener("click", () => tap(button, button.dataset.intent));
}
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
