// The page is fixed, and updates touch only what changed, so focus and typing are left alone.
// All text goes in as text, never as markup.

import words from "/words.js";

const ANNOUNCEMENT_MS = 8000;
const lists = new Intl.ListFormat(document.documentElement.lang);
const drawn = new WeakMap();

export const $ = (id) => document.getElementById(id);

export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return value === 1 ? one : many;
    return Array.isArray(value) ? lists.format(value) : value;
  });
}

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function show(id, visible) {
  $(id).hidden = !visible;
}

/** An element with no text is hidden. */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
  show(id, text);
}

/** Rebuilds the children only when `data` differs from the last time. */
export function redraw(id, data, build) {
  const signature = JSON.stringify(data);
  if (drawn.get($(id)) === signature) return;
  drawn.set($(id), signature);
  $(id).replaceChildren(...build());
}

/** Sets a word as large as its longest part allows on one line. */
export function writeLarge(id, text) {
  write(id, text);
  $(id).style.setProperty("--letters", Math.max(...text.split(" ").map((part) => part.length), 1));
}

/** For screen readers. */
export function announce(text, { urgent = false } = {}) {
  const line = make("p", "", text);
  if (urgent) $("urgent").replaceChildren(line);
  else $("polite").append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/** A message for this phone alone, under the control that it is about. */
export function note(text, control) {
  write("note", text);
  if (!text) return;
  const group = control?.closest("[data-group]");
  (group?.offsetParent ? group : $("headline").parentElement).after($("note"));
  $("note").scrollIntoView({ block: "nearest" });
  announce(text);
}

/** Moves the focus only if the update took away the control that had it. */
export function keepingFocus(update) {
  const focused = document.activeElement;
  update();
  if (focused === document.body || focused.getClientRects().length) return;
  const successor = focused.id && $(focused.id);
  (successor?.offsetParent ? successor : $("headline")).focus();
}
