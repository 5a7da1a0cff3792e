// Slang Teasers: the word, the meanings, the pick and the scorecard.

import { $, make, note, redraw, say, show, write, writeLarge } from "/dom.js";
import { tap } from "/moves.js";

let pickIntent;
let picked;
let ballotFor;

export function slangHeading({ view, seat, actions }) {
  const { master, active, waiting_for: names } = view;
  const mine = seat && seat === master;
  const role = mine ? say("you_master") : say(master ? "master" : "host_master", { name: master });
  if (view.phase === "over") return [say("over")];
  if (view.game === "reader") {
    return [say({ waiting: "reader_waiting", writing: "writing", voting: "meanings" }[view.phase])];
  }
  if (view.phase === "waiting") return view.revealed ? [say("revealed"), role] : [role];
  if (view.phase === "voting") {
    if (!active) return [say("picks_in")];
    return [active === seat ? say("you_pick") : say("picks", { name: active })];
  }
  const all = mine ? "all_in_yours" : "all_in";
  const awaited = names.length ? say("waiting_for", { names }) : say(all);
  if (mine) return [role, awaited];
  if (view.private.written) return [say("handed_in_title"), awaited];
  return [say(actions.includes("write") ? "you_write" : "writing"), awaited];
}

export function showSlang({ view, seat, actions }) {
  show("word-card", view.word);
  writeLarge("word", view.word);
  const voting = view.phase === "voting" && view.players.includes(seat) && seat !== view.master;
  show("ballot", voting);
  show("pages", !voting && view.pages.length);
  redraw("pages", [view.pages, view.revealed, view.private.own_number], () =>
    view.pages.map((page, place) =>
      make("li", page.true ? "page true" : "page", ...pageParts(page, place + 1, view)),
    ),
  );
  showBallot(voting ? view.pages : [], view, seat, actions);
  show("scorecard", view.columns.length);
  redraw("columns", [view.columns, view.column_length, seat], () =>
    view.columns.map((column) => scoreColumn(column, view.column_length, seat)),
  );
}

function pageParts(page, number, view) {
  const author = page.authors.length ? say("by", { names: page.authors }) : say("by_house");
  const tags = [
    page.true && make("span", "truth", say("true_one")),
    view.revealed && !page.true && make("span", "", author),
    number === view.private.own_number && make("span", "", say("yours")),
    page.picked_by.length && make("span", "picked", say("picked_by", { names: page.picked_by })),
  ];
  return [
    make("b", "number", `${number}`),
    " ",
    make("span", "text", page.text),
    " ",
    make("span", "tags", ...tags.flatMap((tag) => (tag ? [tag, " "] : []))),
  ];
}

const chosen = () => Number($("choices").querySelector(":checked")?.value ?? 0);

// The radio buttons outlive the others' picks, so a choice can be made while waiting.
function showBallot(pages, view, seat, actions) {
  const subject = JSON.stringify([pages.map((page) => page.text), view.private.own_number]);
  if (subject !== ballotFor) {
    ballotFor = subject;
    $("choices").replaceChildren(...pages.map((_, place) => choice(place + 1, view)));
  }
  pages.forEach((page, place) =>
    redraw(`choice-${place + 1}`, page, () => pageParts(page, place + 1, view)),
  );
  pickIntent = ["pick", "change_pick"].find((intent) => actions.includes(intent));
  picked = pages.findIndex((page) => page.picked_by.includes(seat)) + 1;
  labelPick();
}

function choice(number, view) {
  const radio = Object.assign(make("input"), { type: "radio", name: "meaning", value: number });
  radio.disabled = number === view.private.own_number;
  const parts = Object.assign(make("span", "page"), { id: `choice-${number}` });
  return make("label", "choice", radio, parts);
}

function labelPick() {
  const key = pickIntent === "pick" ? "pick_number" : "change_to";
  const changed = pickIntent && chosen() && chosen() !== picked;
  const label = chosen() ? say(key, { number: chosen() }) : say("do_pick");
  write("pick", pickIntent === "pick" || changed ? label : "");
}

function scoreColumn({ name, initial, marks, away }, length, seat) {
  const spaces = Array.from({ length }, (_, place) =>
    make("span", marks[place] ? (marks[place] === initial ? "own" : "won") : "", marks[place]),
  );
  const drawing = make(
    "div",
    name === seat ? "column mine" : "column",
    make("b", "", initial),
    make("span", "name", away ? say("away") : name),
    make("div", "spaces", ...spaces),
  );
  drawing.setAttribute("aria-hidden", "true");
  const spoken = say("column", { name, count: marks.length, length, marks: marks.join(", ") });
  return make("li", "", make("span", "unseen", spoken), drawing);
}

$("choices").addEventListener("change", labelPick);
$("ballot").addEventListener("submit", (event) => {
  event.preventDefault();
  const number = chosen();
  if (!pickIntent) return;
  if (!number) note(say("choose_first"), $("pick"));
  else tap($("pick"), pickIntent, { number });
});
