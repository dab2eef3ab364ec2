// Tells a sign-in form by what it looks like: what it asks for, what its buttons say, and what else can be reached.

import { COLUMN_HEADERS, CONTROLS, DIALOGS, FIELDS, HEADINGS, PRESSABLES } from '../data/selectors.js';
import { SIGN_IN_FORM_WORDS } from '../data/sign-in-words.js';
import { barrierOver } from '../dom/layers.js';
import { perEdition, perLook } from '../dom/memo.js';
import { isShown } from '../dom/sight.js';
import { everywhere, holds, inside, nearest, upFrom } from '../dom/tree.js';
import { asLabel, HAS_WORDS, hasWholeWords } from '../dom/words.js';
import { choiceName } from '../model/choices.js';
import { isSecret } from '../model/secrets.js';
import { textOf } from '../model/text.js';
import { takesText } from '../widgets/native.js';
/** @import { SignInSign } from '../api/bridge.js' */

/** A user's name, a password, and a database or a company. */
const MOST_SIGN_IN_FIELDS = 3;
/** With more to type in than this, the page is at work. A code may have a box for each of eight digits. */
const MOST_FIELDS_IN_REACH = 8;
/** A sign-in page has its form, and a few links for help and for legal notices. */
const MOST_CONTROLS_WHEN_BARE = 14;
const MOST_CONTROLS_AT_A_GATE = 6;
/** On a larger page only a dialog can be a sign-in, and the rest is not worth measuring before every step. */
const MOST_FIELDS_MEASURED = 150;
const FORM_BUTTONS = 'button, [role=button], input[type=submit], input[type=button], input[type=image]';
/** From the weakest to the strongest. @type {SignInSign[]} */
const SIGN_IN_SIGNS = ['newPassword', 'gate', 'field', 'alone', 'reminder', 'offer'];

const textInputs = perEdition(() => everywhere('input').filter(takesText));

/** @param {Element} element */
const isInReach = (element) => isShown(element) && !barrierOver(element);

/** @type {(_: void) => Element[]} */
const fieldsInReach = perLook(() => {
  const all = textInputs();
  const measured = all.length > MOST_FIELDS_MEASURED ? all.filter((field) => field.closest(DIALOGS)) : all;
  return measured
    .values()
    .filter(isInReach)
    .take(MOST_FIELDS_IN_REACH + 1)
    .toArray();
});

/** @type {(_: void) => Element[]} */
const firstControls = perLook(() =>
  everywhere(CONTROLS)
    .values()
    .filter(isShown)
    .take(MOST_CONTROLS_WHEN_BARE + 1)
    .toArray(),
);

function hasNavigation() {
  return everywhere('nav, [role=navigation], [role=menubar]').some(isShown);
}

function isBarePage() {
  return firstControls().length <= MOST_CONTROLS_WHEN_BARE && !hasNavigation();
}

/** @param {Element} element */
function wordsOn(element) {
  return asLabel(textOf(element) || choiceName(element)).toLowerCase();
}

/** "Sign in to Acme" and "Member login" offer it. "Login history" and "Add login" do not. @param {string} text */
function offersSignIn(text) {
  const isOffer = (/** @type {string} */ words) =>
    hasWholeWords(text, words) && SIGN_IN_FORM_WORDS.afterOffer.test(text.slice(text.indexOf(words) + words.length));
  return text.length < 80 && oracle.signInWords.some(isOffer) && !SIGN_IN_FORM_WORDS.ownWork.test(text);
}

/** "Sign off" is as often an approval. @param {string} text */
const isSignOut = (text) => text !== 'sign off' && oracle.signOutWords.includes(text);

/** @param {Element} [form] whose own "Sign out", as on a lock screen, does not count */
function canSignOut(form) {
  const saysSo = (/** @type {Element} */ control) =>
    isSignOut(
      asLabel(control.textContent?.trim() || control.ariaLabel || control.getAttribute('title') || '').toLowerCase(),
    );
  return everywhere('a, button').some(
    (control) => saysSo(control) && isInReach(control) && !(form && holds(form, control)),
  );
}

/**
 * The field's form or dialog, or else the least that holds it with a button.
 * @param {Element} field
 */
export function formAround(field) {
  const isWorded = (/** @type {Element} */ button) =>
    isShown(button) && HAS_WORDS.test(textOf(button)) && !/^(show|hide)\b/i.test(textOf(button));
  return (
    nearest(field, DIALOGS) ??
    nearest(field, 'form') ??
    upFrom(field).find((at) => at === document.body || inside(at, FORM_BUTTONS).some(isWorded)) ??
    document.documentElement
  );
}

/** @param {Element} field */
function namesOfField(field) {
  return [asLabel(choiceName(field)), ...['name', 'autocomplete'].map((key) => field.getAttribute(key) ?? '')];
}

/** @param {Element} field */
const asksForUserName = (field) => namesOfField(field).some((name) => SIGN_IN_FORM_WORDS.userName.test(name));

/** @param {Element[]} fields */
function asksForCode(fields) {
  const isByDigit = fields.length > 3 && fields.every((field) => field.getAttribute('maxlength') === '1');
  return (
    isByDigit ||
    (fields.length === 1 && namesOfField(fields[0]).some((name) => SIGN_IN_FORM_WORDS.oneTimeCode.test(name)))
  );
}

/** Whether nothing but that form is there to be used. @param {Element} form */
function isInFront(form) {
  return isBarePage() || form.matches(DIALOGS) || firstControls().some((control) => barrierOver(control));
}

/**
 * What a form's buttons and titles say that it is for.
 * @param {Element} form
 */
function purposeOf(form) {
  const { goOn, ownWork } = SIGN_IN_FORM_WORDS;
  const said = (/** @type {Element[]} */ elements) =>
    elements
      .filter((element) => isInReach(element) && !nearest(element, COLUMN_HEADERS))
      .slice(0, 20)
      .map(wordsOn);
  const buttons = said(inside(form, FORM_BUTTONS));
  // Some forms are sent by a link.
  if ([...buttons, ...(buttons.length ? [] : said(inside(form, 'a')))].some(offersSignIn)) return 'signIn';
  const titles = said(isBarePage() ? everywhere(HEADINGS) : inside(form, HEADINGS));
  const goesOn = buttons.some((text) => goOn.test(text));
  if (!goesOn && buttons.some((text) => ownWork.test(text))) return 'ownWork';
  if (titles.some(offersSignIn)) return 'signIn';
  if (titles.some((text) => ownWork.test(text))) return 'ownWork';
  return goesOn ? 'goOn' : undefined;
}

/**
 * @param {Element} form
 * @returns {SignInSign | undefined}
 */
function signOfForm(form) {
  const fields = fieldsInReach().filter((field) => holds(form, field));
  const [passwords, isCode] = [fields.filter(isSecret), asksForCode(fields)];
  const hasUserName = fields.some(asksForUserName);
  if (fields.length > MOST_SIGN_IN_FIELDS && !isCode && !(passwords.length === 1 && purposeOf(form) === 'signIn'))
    return undefined;
  if (!(passwords.length || isCode || hasUserName || isInFront(form))) return undefined;
  const purpose = purposeOf(form);
  if (!(passwords.length || isCode || hasUserName || purpose === 'signIn') || canSignOut(form)) return undefined;
  const isNew = (/** @type {Element} */ field) => SIGN_IN_FORM_WORDS.newPassword.test(choiceName(field));
  if (!isCode && (passwords.some(isNew) || (passwords.length > 1 && purpose !== 'signIn')))
    return isInFront(form) ? 'newPassword' : undefined;
  if (purpose === 'signIn') return 'offer';
  if (purpose === 'ownWork') return undefined;
  const isAlone = fieldsInReach().length === fields.length && !hasNavigation() && !everywhere(DIALOGS).some(isShown);
  if (!passwords.length && !isCode)
    return fields.length === 1 && purpose === 'goOn' && isAlone && isBarePage() ? 'alone' : undefined;
  if (isInFront(form) && SIGN_IN_FORM_WORDS.reminder.test(textOf(form).slice(0, 1000))) return 'reminder';
  if (isAlone && (isCode ? isBarePage() : fields.length < MOST_SIGN_IN_FIELDS)) return 'alone';
  return passwords.length || isInFront(form) ? 'field' : undefined;
}

/** A page with nothing to do but press "Sign in". */
function isGate() {
  const controls = firstControls();
  return (
    controls.length <= MOST_CONTROLS_AT_A_GATE &&
    !hasNavigation() &&
    !controls.some((control) => control.matches(FIELDS)) &&
    controls.some((control) => offersSignIn(wordsOn(control)) && !nearest(control, 'header')) &&
    !canSignOut()
  );
}

/** @returns {SignInSign | null} the strongest that the document shows */
export function signInSign() {
  const fields = fieldsInReach().length > MOST_FIELDS_IN_REACH ? [] : fieldsInReach();
  const signs = [...new Set(fields.map(formAround))].map(signOfForm);
  if (everywhere(oracle.signInFields ?? '').some(isInReach))
    signs.push(fields.some((field) => purposeOf(formAround(field)) === 'signIn') ? 'offer' : 'field');
  if (!fieldsInReach().length && isGate()) signs.push('gate');
  return SIGN_IN_SIGNS.findLast((sign) => signs.includes(sign)) ?? null;
}

/** Whether the document is little but a shell for its frames. */
export function isShellOfFrames() {
  return !fieldsInReach().length && isBarePage();
}

/** Whether a page that shows no sign-in form could still be, or lead to, one. */
export function mightAskForSignIn() {
  if (canSignOut()) return false;
  const isSearch = (/** @type {Element} */ field) =>
    [...namesOfField(field), field.getAttribute('type') ?? ''].some((name) => SIGN_IN_FORM_WORDS.search.test(name));
  const fields = fieldsInReach().filter((field) => !isSearch(field));
  return (
    (fields.length > 0 && fields.length <= MOST_SIGN_IN_FIELDS && isInFront(formAround(fields[0]))) ||
    (isBarePage() && firstControls().length > 0) ||
    everywhere(PRESSABLES)
      .slice(0, 500)
      .some((control) => isInReach(control) && offersSignIn(wordsOn(control)))
  );
}

/**
 * Whether the field asks who the person is, in a form that may prove to be the first page of a sign-in.
 * @param {Element} field
 */
export function mightBeginSignIn(field) {
  const form = formAround(field);
  const asksWho = asksForUserName(field) || namesOfField(field).some((name) => SIGN_IN_FORM_WORDS.email.test(name));
  return asksWho && fieldsInReach().length <= MOST_SIGN_IN_FIELDS && isInFront(form) && purposeOf(form) !== 'ownWork';
}
