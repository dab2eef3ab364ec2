// The local storage that a sign-in is carried in.

/* exported storedItems */
function storedItems() {
  return {
    origin,
    localStorage: Object.entries(localStorage).map(([name, value]) => ({ name, value: value.toWellFormed() })),
  };
}
