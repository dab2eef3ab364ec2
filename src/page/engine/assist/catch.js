// Catches what a person does, and proves each label before the page has reacted.

import { tell } from './messages.js';
import {
  beginChoosing,
  beginLook,
  CELLS,
  choiceName,
  choicesIn,
  CONTROLS,
  faceOf,
  FIELDS,
  fieldValue,
  floatingRoot,
  focusedElement,
  focusedFor,
  framedBoxOf,
  GROUPS,
  headerOver,
  hitAt,
  hold,
  holds,
  isChecked,
  isSecret,
  isToggle,
  kindOf,
  matchesAny,
  nearest,
  newNotes,
  noteGroupClicked,
  optionsOf,
  popupsOf,
  PRESSABLES,
  referredTo,
  signInSigns,
  textsOfOption,
  tidy,
  typedText,
  wantFor,
} from './parts.js';
import { controlAt, pointedAt, wholeField } from './pointing.js';
import { candidatesFor } from './proof.js';
/** @import { Held } from '../act/held.js' */
/** @import { Want } from '../api/bridge.js' */
/** @import { Candidate, Catching } from './bridge.js' */
/** @import { Match } from '../find/find.js' */

/**
 * @typedef {object} Entered the field that the person is in
 * @property {string} id
 * @property {Held} match
 * @property {Candidate[]} candidates
 * @property {string} [typed]
 * @property {boolean} [isDone] what comes next in it is another action
 */

const NATIVE_DATES = 'input:is([type^=date], [type=time], [type=month], [type=week])';

/** @type {Catching | undefined} */
export let catching;
/** @type {Entered | undefined} */
let entered;
/** @type {{ id: string, element: Element, candidates: Candidate[] } | undefined} */
let lastClick;
let isTypingReal = false;
const documentMark = Math.random().toString(36).slice(2);
let actionCount = 0;

const newId = () => `${documentMark}-${(actionCount += 1)}`;

/**
 * A later report with the same id replaces the earlier.
 * @param {{ id: string, candidates: Candidate[] }} about
 * @param {{ did: string } & Record<string, unknown>} did
 */
function report({ id, candidates }, did) {
  tell({ type: 'did', id, candidates, did });
}

/**
 * @param {Match} match
 * @param {Want} want
 */
function prove(match, want) {
  return candidatesFor(match, want, catching?.hints ?? undefined);
}

/** @param {Match} match */
function wantOf({ element, nodes, isCell }) {
  const want = isCell ? 'fill' : nodes ? 'press' : wantFor(element);
  if (catching?.want === 'press' && want === 'toggle') return 'press';
  return want === 'read' ? 'press' : want;
}

/**
 * @param {Match} match
 * @param {string} [id]
 */
function enter(match, id = newId()) {
  const held = hold(match, newNotes());
  beginChoosing(held, '');
  return (entered = { id, match: held, candidates: prove(match, wantOf(match)) });
}

/** The entered field, ready to be the subject of a report. */
function enteredForMore() {
  if (entered?.isDone) Object.assign(entered, { id: newId(), isDone: false, typed: undefined });
  return entered;
}

function hasEnteredKeyboard() {
  return !!entered && !!focusedFor(entered.match);
}

function enteredOptions() {
  return entered && !isToggle(entered.match.element) ? optionsOf(entered.match) : [];
}

/**
 * @param {Match} option
 * @param {Match[]} options
 */
function reportOption(option, options) {
  const field = enteredForMore();
  if (!field) return;
  const [texts, others] = [textsOfOption(option), options.filter((other) => other !== option).flatMap(textsOfOption)];
  const own = [...texts.slice(1), texts[0]].filter((text) => !others.includes(text));
  const value = own.find((text) => text === field.typed) ?? own[0] ?? texts[0];
  report(field, { did: 'choose', value, typed: field.typed });
  field.isDone = true;
}

/** @param {PointerEvent} event */
function onPointerDown({ clientX: x, clientY: y }) {
  const hit = hitAt(x, y);
  if (!hit) return;
  const options = enteredOptions();
  const under = options.filter(
    ({ element, nodes }) => holds(element, hit) && (!nodes || nodes.some((node) => holds(hit, node))),
  );
  if (under.length) return reportOption(under[under.length - 1], options);
  if (entered && entered.match.element.isConnected && !entered.match.isCell) {
    const { match } = entered;
    const isOwnButton = kindOf(match.element) === 'list' || !nearest(hit, PRESSABLES);
    const isInList =
      popupsOf(match).some((popup) => holds(floatingRoot(match, popup), hit)) && !nearest(hit, PRESSABLES);
    if ((holds(framedBoxOf(match.element), hit) && isOwnButton) || isInList) return;
  }
  const match = controlAt(hit, { x, y });
  const cell = nearest(hit, CELLS);
  entered = undefined;
  if (match && /^(fill|choose)$/.test(wantOf(match))) return report(enter(match), { did: 'enter' });
  const id = match ? press(match) : newId();
  // The click may turn out to have opened the cell for editing.
  if (cell && headerOver(cell) && !match?.element.matches(CONTROLS)) enter({ element: cell, isCell: true }, id);
}

/** @param {Match} match */
function press(match) {
  const { element } = match;
  if (catching?.want === 'choose' && kindOf(element) === 'radio button') {
    const [id, group] = [newId(), nearest(element, GROUPS) ?? choicesIn(element)[0] ?? element];
    report({ id, candidates: prove({ element: group }, 'choose') }, { did: 'choose', value: choiceName(element) });
    return id;
  }
  lastClick = { id: newId(), element, candidates: prove(match, wantOf(match)) };
  const checked = kindOf(element) === 'radio button' || !isChecked(element);
  const isToggled = !match.nodes && wantOf(match) === 'toggle';
  report(
    lastClick,
    isToggled ? { did: 'check', checked } : { did: kindOf(element) === 'file field' ? 'enter' : 'click' },
  );
  const [own, next] = [lastClick.candidates[0], catching?.nextInPath];
  if (own && next) noteGroupClicked(match, own, next);
  return lastClick.id;
}

function onFocus() {
  const focused = focusedElement();
  if (!focused?.matches(FIELDS) || hasEnteredKeyboard()) return;
  const match = { element: wholeField(focused) };
  if (/^(fill|choose)$/.test(wantOf(match)) && match.element !== entered?.match.element) enter(match);
}

function onTyped() {
  onFocus();
  const [field, focused] = [hasEnteredKeyboard() && enteredForMore(), focusedElement()];
  if (!field || !focused) return;
  if (isSecret(focused) || matchesAny(focused, '[autocomplete=one-time-code]')) return report(field, { did: 'secret' });
  const isDate = kindOf(field.match.element) === 'date';
  field.typed = isDate ? fieldValue(field.match.element) : (typedText(field.match) ?? '');
  report(field, { did: 'fill', value: field.typed, isList: kindOf(field.match.element) === 'list' });
}

/** @param {Event} event */
function onChanged(event) {
  const [origin] = event.composedPath();
  const field = origin instanceof HTMLInputElement || origin instanceof HTMLSelectElement ? origin : focusedElement();
  if (field instanceof HTMLSelectElement) {
    report(entered?.match.element === field ? entered : enter({ element: field }), {
      did: 'choose',
      value: tidy(fieldValue(field)),
    });
  } else if (field instanceof HTMLInputElement && field.files?.length) {
    // A hidden field's chooser was opened by the last click.
    const about = lastClick && (lastClick.element === field || !faceOf(field)) ? lastClick : undefined;
    report(about ?? { id: newId(), candidates: prove({ element: field }, 'file') }, {
      did: 'upload',
      file: field.files[0].name,
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey({ key, ctrlKey, altKey, metaKey, shiftKey, repeat }) {
  const [focused, field] = [focusedElement(), hasEnteredKeyboard() ? entered : undefined];
  const options = field && /^(Enter|Escape)$/.test(key) ? enteredOptions() : [];
  if (field && options.length) {
    const active = focused && referredTo(focused, 'aria-activedescendant')[0];
    const option = options.find(({ element }) =>
      active ? holds(element, active) : element.matches('[aria-selected=true]'),
    );
    if (key === 'Escape' || option) return option && key === 'Enter' ? reportOption(option, options) : undefined;
  }
  if (key === 'Enter' && field?.typed !== undefined && !field.isDone && focused instanceof HTMLInputElement) {
    field.isDone = true;
    return report(field, {
      did: 'fill',
      value: field.typed,
      pressEnter: true,
      isList: kindOf(field.match.element) === 'list',
    });
  }
  const isOnControl = !!focused && focused !== document.body;
  const activates = focused?.matches(PRESSABLES) && (key === ' ' || (key === 'Enter' && !isToggle(focused)));
  if (focused && activates && !repeat) return void press({ element: focused });
  const isCommand =
    (ctrlKey || altKey || metaKey) &&
    key.length === 1 &&
    !(!altKey && /[acvxzyrtwlfn0=+-]/i.test(key)) &&
    !(ctrlKey && altKey);
  const moves = /^Arrow/.test(key) && isOnControl && !field && !focused.matches('a, button:not([aria-haspopup])');
  const enters = key === 'Enter' && isOnControl && (!field || focused instanceof HTMLInputElement);
  if (!(isCommand || moves || enters || /^(Escape|F[2-479]|F10)$/.test(key))) return;
  const chord = [ctrlKey && 'Control', altKey && 'Alt', metaKey && 'Meta', shiftKey && 'Shift', key]
    .filter(Boolean)
    .join('+');
  report({ id: newId(), candidates: field?.candidates ?? [] }, { did: 'key', key: chord });
}

/**
 * Other frames can only be asked in their own time, so they are asked as the pointer arrives.
 * @param {PointerEvent} event
 */
function onPointerOver({ clientX: x, clientY: y }) {
  const hit = catching?.hasFrames ? hitAt(x, y) : null;
  const match = hit && nearest(hit, CONTROLS) && controlAt(hit, { x, y });
  if (match) tell({ type: 'near', candidates: prove(match, wantOf(match)) });
}

/** @param {Event} event */
function onPointing(event) {
  if (!(event instanceof MouseEvent) || event.type === 'pointerover' || !catching) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const point = { x: event.clientX, y: event.clientY };
  // At the press's last event, so that none of it reaches the page once pointing has ended.
  const hit = event.type === 'click' ? hitAt(point.x, point.y) : null;
  const match = hit && (controlAt(hit, point) ?? { element: hit });
  if (!match || match.element.getElementsByTagName('*').length > 60) return;
  const { candidates, value, checked } = pointedAt(match, catching.want, catching.hints ?? undefined);
  report({ id: newId(), candidates }, { did: 'point', value, checked });
}

/** @param {Event} event */
export function catchEvent(event) {
  if (!catching) return;
  beginLook();
  if (catching.isPointing) return onPointing(event);
  const { type } = event;
  if (/^(pointerdown|keydown)$/.test(type) && isSignInForm()) return void (entered = undefined);
  if (event instanceof PointerEvent && type === 'pointerover') onPointerOver(event);
  if (event instanceof PointerEvent && type === 'pointerdown' && event.button === 0) onPointerDown(event);
  if (event instanceof KeyboardEvent && type === 'keydown') onKey(event);
  if (type === 'dblclick' && lastClick && !entered?.match.element.matches(FIELDS))
    report(lastClick, { did: 'click', double: true });
  if (type === 'focusin') onFocus();
  if (type === 'change') onChanged(event);
  // A script's `execCommand` makes an input event that looks real, but none before it.
  if (type === 'beforeinput') isTypingReal = true;
  const isTyped = type === 'input' && (isTypingReal || !!focusedElement()?.matches(NATIVE_DATES));
  const isTypedUnannounced = event instanceof KeyboardEvent && type === 'keyup' && mayHaveEdited(event);
  if ((isTyped || isTypedUnannounced) && !isSignInForm()) onTyped();
  if (type === 'input') isTypingReal = false;
}

/**
 * A mask, or a date in parts, takes the key and sets the value itself.
 * @param {KeyboardEvent} event
 */
function mayHaveEdited({ key, ctrlKey }) {
  if (!entered) return false;
  if (kindOf(entered.match.element) === 'date') return /^(\d|Backspace|Delete|Arrow(Up|Down))$/.test(key);
  const isEditingKey = /^(.|Backspace|Delete)$/u.test(key) && !ctrlKey;
  return (
    isEditingKey && !entered.isDone && hasEnteredKeyboard() && !!focusedElement()?.matches('input:not([readonly])')
  );
}

function isSignInForm() {
  const { hasField, isShortForm, saysSo } = signInSigns();
  return isShortForm || (hasField && saysSo);
}

/** Makes the application take what the person typed last. */
export function leaveEntered() {
  beginLook();
  if (entered?.typed !== undefined) focusedFor(entered.match)?.blur();
}

/**
 * @param {Catching | undefined} what
 * @param {Held | undefined} openList
 */
export function setCatching(what, openList) {
  if (!catching && what?.want === 'choose' && openList?.element.isConnected)
    entered = { id: newId(), match: openList, candidates: [] };
  catching = what;
}

export function stopCatching() {
  catching = entered = lastClick = undefined;
}
