// Signing in: what marks a sign-in page, and the local storage that a sign-in is carried in.

const textInputs = perEdition(() => everywhere('input').filter(takesText));

function signInSigns() {
  beginLook();
  const fields = textInputs().values().filter(isShown).take(4).toArray();
  const isSmall = fields.length > 0 && fields.length < 4;
  const saysSignIn = (/** @type {Element} */ element) =>
    oracle.signInWords.some((words) => hasWholeWords(textOf(element).toLowerCase(), words));
  const offersSignIn = () => everywhere(`button, [role=button], input[type=submit], ${HEADINGS}`).some(saysSignIn);
  return {
    // A long form is the application's own, unless it offers to sign in.
    hasField: everywhere(oracle.signInFields).some(isShown) && (fields.length < 4 || offersSignIn()),
    isShortForm:
      fields.length < 3 &&
      fields.filter(isSecret).length === 1 &&
      !fields.some(isForNewPassword) &&
      !everywhere(`nav, ${DIALOGS}`).some(isShown),
    saysSo: isSmall && offersSignIn(),
  };
}

/** @param {Element} field */
function isForNewPassword(field) {
  return /^new\b/i.test(choiceName(field));
}

function storedItems() {
  return {
    origin,
    localStorage: Object.entries(localStorage).map(([name, value]) => ({ name, value: value.toWellFormed() })),
  };
}

/** @param {{ origin: string, localStorage: { name: string, value: string }[] }[]} origins */
function seedStorage(origins) {
  for (const { name, value } of origins.find((each) => each.origin === origin)?.localStorage ?? []) {
    if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
  }
}
