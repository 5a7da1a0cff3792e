// What outlives a reload. Where the browser refuses storage, it lasts as long as the page.

const unstored = new Map();

export function recall(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/** A text field whose draft is kept for as long as it is about the same thing. */
export function draftIn(field) {
  let subject;
  field.addEventListener("input", () => remember(field.id, { subject, text: field.value }));
  return (about, otherwise = "") => {
    if (about === subject) return;
    const draft = recall(field.id);
    subject = about;
    field.value = draft?.subject === about ? draft.text : otherwise;
  };
}
