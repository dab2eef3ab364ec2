// Signing in: what marks a sign-in page, and the local storage that a sign-in is carried in.

function showsSignInField() {
  beginLook();
  return everywhere(oracle.signInFields).some(isShown);
}

function storedItems() {
  return { origin, localStorage: Object.entries(localStorage).map(([name, value]) => ({ name, value: value.toWellFormed() })) };
}

/** @param {{ origin: string, localStorage: { name: string, value: string }[] }[]} origins */
function seedStorage(origins) {
  for (const { name, value } of origins.find((each) => each.origin === origin)?.localStorage ?? []) {
    if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
  }
}
