// Getting in, and staying connected.

import { $, announce, note, say, show } from "/dom.js";
import { follow, post, TOO_MANY, UNKNOWN } from "/link.js";
import { recall, remember } from "/memory.js";
import { isSpeaking, stayAwake } from "/phone.js";
import { isTable, showFrame, showJoin } from "/screen.js";

let scannedCode = location.pathname.match(/^\/(\d+)$/)?.[1];
let disconnect = null;
let wasIn = false;

function connect() {
  let catchingUp = true;
  disconnect?.();
  disconnect = follow(isTable ? "table" : "seat", {
    onFrame(frame) {
      show("offline", false);
      showFrame(frame, { catchingUp });
      if (catchingUp) stayAwake();
      catchingUp = false;
      scannedCode = null;
      wasIn = true;
    },
    onLost() {
      if ($("offline").hidden) announce(say("offline"));
      show("offline", true);
      catchingUp = true;
    },
    onUnknown() {
      disconnect = null;
      remember("token", null);
      show("offline", false);
      knock();
      if (wasIn) note(say("shut_out"));
    },
  });
}

function knock() {
  showJoin();
  if (scannedCode) join(scannedCode);
  scannedCode = null;
}

async function join(code) {
  const answer = await post("join", { code: code.replace(/\s/g, "") });
  $("code").setAttribute("aria-invalid", answer.status === UNKNOWN);
  if (answer.ok) {
    remember("token", answer.token);
    $("join").reset();
    note("");
    connect();
  } else {
    const reason = { [UNKNOWN]: "wrong_code", [TOO_MANY]: "too_many_codes" }[answer.status];
    note(say(reason ?? "not_sent"), $("join"));
  }
}

$("join").addEventListener("submit", (event) => {
  event.preventDefault();
  join($("code").value);
});

// A page that nobody can see or hear lets go, so the host knows that the phone is asleep.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) disconnect && connect();
  else if (!isSpeaking()) disconnect?.();
});

if (scannedCode) history.replaceState(null, "", "/");
if (recall("token")) connect();
else knock();
