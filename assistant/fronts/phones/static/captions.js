// What the host has said: the latest lines, and a history that is read on this phone alone.

import { $, announce, make, redraw, say, show } from "/dom.js";
import { recall, remember } from "/memory.js";

const LATEST = 3;
const MOST_MISSED = 12;
let captions = [];
let place = null; // the number of the line that the history is at
let missedAfter = null;

export function showCaptions(frame, { catchingUp }) {
  const seen = captions.at(-1)?.number ?? recall("seen") ?? Infinity;
  const fresh = frame.captions.filter(({ number }) => number > seen);
  captions = frame.captions;
  if (captions.length && captions.at(-1).number !== seen) remember("seen", captions.at(-1).number);
  if (catchingUp && fresh.length) missedAfter ??= seen;
  if (!catchingUp && $("announce").checked) for (const { text } of fresh) announce(text);
  const latest = captions.slice(-LATEST);
  show("captions", latest.length);
  redraw("latest", latest, () => latest.map(({ text }) => make("li", "", text)));
}

function recite(lines, where) {
  const texts = lines.length ? lines.map(({ text }) => text) : [say("nothing_said")];
  const paragraphs = texts.map((text) => make("p", "", text));
  $("recalled").replaceChildren(...paragraphs, ...(where ? [make("p", "quiet", where)] : []));
  announce([...texts, where].join(" "), { urgent: true });
}

function step(by) {
  const from = captions.findIndex(({ number }) => number === place);
  const last = captions.length - 1;
  const to = from < 0 ? last : Math.min(Math.max(from + by, 0), last);
  place = captions[to]?.number;
  const where = place && say("history_place", { place: to + 1, count: captions.length });
  recite(place ? [captions[to]] : [], where);
}

$("earlier").addEventListener("click", () => step(-1));
$("later").addEventListener("click", () => step(1));
$("history").addEventListener("toggle", () => {
  place = null;
  $("recalled").replaceChildren();
});
$("what-missed").addEventListener("click", () => {
  const missed = captions.filter(({ number }) => number > (missedAfter ?? Infinity));
  recite(captions.slice(-Math.min(Math.max(missed.length, LATEST), MOST_MISSED)));
  missedAfter = place = null;
});
