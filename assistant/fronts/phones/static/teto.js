// TETO: the reader's word, and the teams.

import { $, announce, make, redraw, say, show, writeLarge } from "/dom.js";
import { isSpeaking, speak } from "/phone.js";

let told = "";

export function tetoHeading({ view, seat }) {
  const { active: name, phase } = view;
  if (phase === "over") return [say("draw")];
  if (!name) return [say("timer")];
  if (phase === "waiting") {
    return name === seat ? [say("you_read_next"), say("hint_ready")] : [say("reads_next", { name })];
  }
  if (name === seat) return [say("you_read")];
  const ours = view.teams.some(({ players }) => players.includes(name) && players.includes(seat));
  return [say("reads", { name }), seat && say(ours ? "hint_guess" : "hint_watch")];
}

export function showTeto({ view, seat }) {
  const { word, swapped } = view.private;
  show("secret", word);
  writeLarge("secret-word", word);
  writeLarge("swapped", swapped);
  show("say-word", word && isSpeaking());
  tell(word && say("word_announced", { word, swapped }));
  show("teams", view.teams.length);
  redraw("teams", [view.teams, view.active, seat], () =>
    view.teams.map((team, place) => teamCard(team, place + 1, view.active, seat)),
  );
}

function tell(secret) {
  if (secret === told) return;
  told = secret;
  if (secret) $("secret").scrollIntoView({ block: "nearest" });
  if (isSpeaking()) speak(secret);
  else announce(secret, { urgent: true });
}

function teamCard({ players, words_left: count }, number, reader, seat) {
  const side = players.includes(seat) ? "your_team" : "other_team";
  const names = players.map((name) => make("li", name === reader ? "reading" : "", name));
  return make(
    "li",
    "card team",
    make("h2", "label", seat ? say(side) : say("team", { number })),
    make("p", "", make("b", "", `${count}`), " ", say("words_left", { count })),
    make("ul", "tags", ...names),
  );
}

$("say-word").addEventListener("click", () => speak(told));
