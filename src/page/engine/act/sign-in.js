// What marks a sign-in page.

import { DIALOGS, HEADINGS } from '../data/selectors.js';
import { perEdition } from '../dom/memo.js';
import { isShown } from '../dom/sight.js';
import { everywhere } from '../dom/tree.js';
import { hasWholeWords } from '../dom/words.js';
import { choiceName } from '../model/choices.js';
import { isSecret } from '../model/secrets.js';
import { textOf } from '../model/text.js';
import { takesText } from '../widgets/native.js';

const textInputs = perEdition(() => everywhere('input').filter(takesText));

export function signInSigns() {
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
