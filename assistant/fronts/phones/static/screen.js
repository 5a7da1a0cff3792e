// From a frame to the page.

import { showCaptions } from "/captions.js";
import { $, announce, keepingFocus, note, say, show, write } from "/dom.js";
import { showMoves } from "/moves.js";
import { seatsHeading, showSeats } from "/seats.js";
import { showSlang, slangHeading } from "/slang.js";
import { showTeto, tetoHeading } from "/teto.js";
import { showWriting } from "/writing.js";

const SHORT_OF_TIME = 10;
const TV_SCALES = [1, 0.94, 0.86, 0.78, 0.7, 0.62, 0.55];
export const isTable = location.pathname === "/table";
let last;

export function showJoin() {
  keepingFocus(() => {
    showOnly("join", [say("join_title"), say("join_hint")]);
    for (const id of ["seat", "challenge", "muted"]) show(id, false);
  });
}

export function showFrame(frame, { catchingUp }) {
  keepingFocus(() => {
    if (frame.stage !== last?.stage || frame.seat !== last?.seat) note("");
    if (frame.seat || isTable) showOnly("game", gameHeading(frame));
    else showOnly("seats", seatsHeading(frame));
    document.body.dataset.game = frame.view.game;
    document.body.dataset.phase = frame.view.phase;
    write("seat", frame.seat ?? "");
    showSeats(frame);
    showMoves(frame);
    showDials(frame.view);
    showTeto(frame);
    showSlang(frame);
    showWriting(frame);
    showPoster(frame);
    showCaptions(frame, { catchingUp });
    if (frame.whisper && frame.whisper.number !== last?.whisper?.number) note(frame.whisper.text);
    if (frame.actions.includes("yes") && !last?.actions.includes("yes")) announce(say("challenged"));
  });
  if (isTable) fitToScreen();
  last = frame;
}

/** Nobody can scroll a TV, so long lists are set smaller. */
function fitToScreen() {
  const root = document.documentElement;
  for (const scale of TV_SCALES) {
    root.style.setProperty("--fit", scale);
    if (root.scrollHeight <= innerHeight) return;
  }
}

function showOnly(part, [headline, hint]) {
  for (const id of ["join", "seats", "game"]) show(id, id === part);
  write("headline", headline);
  write("hint", hint || "");
}

function gameHeading(frame) {
  const { game, phase, winners: names, players } = frame.view;
  if (game === "lobby") return [say("setting_up"), players.join(", ")];
  if (names.length) return [say("wins", { names, count: names.length })];
  if (phase === "paused") return [say("paused")];
  return game === "teto" ? tetoHeading(frame) : slangHeading(frame);
}

function showDials({ consonant, seconds_left: seconds, clock_running: running }) {
  show("dials", consonant || seconds !== null);
  show("consonant-dial", consonant);
  write("consonant", consonant);
  write("clock", `${seconds ?? ""}`);
  $("clock-dial").classList.toggle("short", running && seconds <= SHORT_OF_TIME);
}

function showPoster({ poster, view }) {
  show("poster", poster && ["setup", "waiting"].includes(view.phase) && !view.revealed);
  if (!poster) return;
  if ($("qr").getAttribute("src") !== poster.picture) $("qr").src = poster.picture;
  write("address", poster.address);
  write("poster-code", poster.code);
}

document.documentElement.classList.toggle("table", isTable);
if (isTable) {
  for (const id of ["ask-host", "speech-setting", "hand-back"]) show(id, false);
  addEventListener("resize", fitToScreen);
}
show("seat-link", isTable);
