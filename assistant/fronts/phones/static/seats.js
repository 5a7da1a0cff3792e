// Choosing a seat, and handing it back.

import { $, make, note, redraw, say, show } from "/dom.js";
import { send } from "/moves.js";

let askedFor = null;

export function seatsHeading({ view }) {
  if (view.players.length) return [say("seats_title"), say("seats_hint")];
  return view.game === "lobby"
    ? [say("setting_up"), say("no_players")]
    : [say("brand"), say("no_seats")];
}

export function showSeats({ view, seat, taken, asking_for: name }) {
  if (name && !askedFor) note(say("asking", { name }));
  if (askedFor && !name && !seat) note(say("declined"));
  askedFor = name;
  show("not-listed", view.players.length && view.game !== "lobby");
  show("names", view.players.length);
  redraw("names", [view.players, taken], () =>
    view.players.map((player, place) => seatButton(player, place, taken.includes(player))),
  );
}

function seatButton(name, place, taken) {
  const button = make("button", "seat", name, " ", taken && make("small", "", say("taken")));
  button.id = `seat-${place}`;
  button.addEventListener("click", () => send($("names"), "claim", { name }));
  return make("li", "", button);
}

$("hand-back").addEventListener("click", () => send($("hand-back"), "hand-back"));
