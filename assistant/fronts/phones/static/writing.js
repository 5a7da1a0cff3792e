// Slang Teasers: writing a definition, and what the Slang Master alone sees.

import { $, announce, make, redraw, say, show, write } from "/dom.js";
import { draftIn } from "/memory.js";
import { tap } from "/moves.js";

const definition = $("definition");
const draftDefinition = draftIn(definition);
const ownWordDrafts = [$("own-text"), $("own-meaning")].map(draftIn);
let written = "";
let isMaster = false;

export function showWriting({ view, seat, actions }) {
  const { meaning, pages } = view.private;
  const subject = `${seat}: ${view.word}`;
  // A pause must not take the field from under somebody's thumbs.
  const paused = view.phase === "paused" && !$("write").hidden;
  isMaster = seat === view.master;
  show("write", actions.includes("write") || paused);
  if (seat) draftDefinition(subject, view.private.written);
  if (view.private.written !== written) {
    written = view.private.written;
    definition.value ||= written;
    if (written && actions.includes("write")) announce(say("handed_in", { text: written }));
  }
  write("write-label", say(isMaster ? "your_rewording" : "your_definition"));
  write("written", written && say("handed_in", { text: written }));
  labelForm();

  write("meaning", meaning);
  show("meaning-card", meaning);
  show("pile-card", pages.length && !view.pages.length);
  redraw("pile", pages, () => pages.map((page) => make("li", "", page.text)));
  show("own-word", actions.includes("own_word"));
  if (seat) for (const draft of ownWordDrafts) draft(subject);
}

function labelForm() {
  const again = written ? "hand_in_again" : "hand_in";
  write("hand-in", say(isMaster ? "use_rewording" : again));
  const unsent = !written || definition.value.trim() !== written;
  $("hand-in").classList.toggle("primary", unsent && !isMaster);
  write("room-left", say("room_left", { count: definition.maxLength - definition.value.length }));
}

function onSubmit(id, action) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action($(id));
  });
  $(id).querySelector("textarea").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) $(id).querySelector("button").click();
  });
}

definition.addEventListener("input", labelForm);
onSubmit("write", (form) => tap(form, "write", { text: definition.value }));
onSubmit("own-form", async (form) => {
  const details = { text: $("own-text").value, detail: $("own-meaning").value };
  if (await tap(form, "own_word", details)) $("own-word").open = false;
});
