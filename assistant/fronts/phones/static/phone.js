// This phone's own settings, its voice, and keeping its screen on.

import { $, make, say, show } from "/dom.js";
import { recall, remember } from "/memory.js";

const canSpeak = "speechSynthesis" in window;
let lock;

export const isSpeaking = () => canSpeak && $("speak").checked;

/** Cuts short whatever was being said. */
export function speak(text) {
  speechSynthesis.cancel();
  if (!text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  // A voice that is not the phone's own would need the internet.
  const own = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(utterance.lang));
  utterance.voice = own.find((voice) => voice.default) ?? own[0] ?? null;
  speechSynthesis.speak(utterance);
}

/** Browsers give a wake lock only to HTTPS pages and localhost, but many stay on for live video. */
export async function stayAwake() {
  try {
    if (navigator.wakeLock) {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    } else {
      lock ??= blankVideo();
      await lock.play();
    }
  } catch {
    // The screen may then sleep, and the seat survives that.
  }
}

function blankVideo() {
  const canvas = Object.assign(make("canvas"), { width: 2, height: 2 });
  const video = Object.assign(make("video", "awake"), { muted: true, playsInline: true });
  video.srcObject = canvas.captureStream();
  video.setAttribute("aria-hidden", "true");
  setInterval(() => canvas.getContext("2d").clearRect(0, 0, 2, 2), 1000);
  return document.body.appendChild(video);
}

show("speech-setting", canSpeak);
for (const id of ["speak", "announce"]) {
  $(id).checked = recall(id) === true;
  $(id).addEventListener("change", () => remember(id, $(id).checked));
}
// Something harmless first, to show where the sound comes out.
$("speak").addEventListener("change", () => speak(isSpeaking() ? say("speak_test") : ""));
document.addEventListener("click", stayAwake);
