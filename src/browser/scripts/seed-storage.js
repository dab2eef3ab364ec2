// Puts a saved sign-in's local storage into a new document.

/* exported seedStorage */
/** @param {{ origin: string, localStorage: { name: string, value: string }[] }[]} origins */
function seedStorage(origins) {
  for (const { name, value } of origins.find((each) => each.origin === origin)?.localStorage ?? []) {
    if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
  }
}
