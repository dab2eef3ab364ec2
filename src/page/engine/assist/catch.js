// Catches what a person does, and captures the page before it has reacted.

import { newId, tell } from './messages.js';
import { outline } from './outline.js';
import {
  beginChoosing,
  beginLook,
  CELLS,
  choicesIn,
  CONTROLS,
  visiblePartOf,
  FIELDS,
  fieldValue,
  floatingRoot,
  focusedElement,
  focusedFor,
  framedBoxOf,
  GROUPS,
  hitAt,
  hold,
  holds,
  isChecked,
  inside,
  isFloating,
  isSecret,
  isToggle,
  kindOf,
  listParts,
  MARKS,
  matchesAny,
  nearest,
  newNotes,
  popupsOf,
  PRESSABLES,
  referredTo,
  rememberCaptured,
  tidy,
  typedText,
} from '../api/parts.js';
import { controlAt, shownBy, wholeField } from './pointing.js';
import { rivalAt } from './rivals.js';
import { tellSighting } from './sightings.js';
import { notePersonsInput } from './spinners.js';
import { teachAt } from './teaching.js';
/** @import { Held } from '../act/held.js' */
/** @import { Point, Want } from '../api/bridge.js' */
/** @import { Catching } from './bridge.js' */
/** @import { Match } from '../act/held.js' */

/**
 * @typedef {{ id: string, sighting?: string, element?: Element }} Subject what an action was done to
 *
 * @typedef {object} Entered the field that the person is in
 * @property {string} id
 * @property {Held} match
 * @property {Element} element
 * @property {string} [sighting]
 * @property {string} [typed]
 * @property {boolean} [isDone] what comes next in it is another action
 */

/** A hand slips by a few pixels during a click. */
const SHORTEST_DRAG = 40;
/** @type {Record<string, Want>} */
const WANTS = { field: 'fill', date: 'fill', list: 'choose', group: 'choose', 'file field': 'file' };
const MOST_FIELDS_WATCHED = 10;
const NATIVE_DATES = 'input:is([type^=date], [type=time], [type=month], [type=week])';

/** @type {Catching | undefined} */
export let catching;
/** @type {Entered | undefined} */
let entered;
/** @type {{ id: string, element: Element, sighting: string } | undefined} */
let lastClick;
/** @type {Element | undefined} */
let pointedControl;
let isTypingReal = false;
/** Where the last press began, until it ends. @type {Point | undefined} */
let pressedAt;
/** The fields whose typing has been reported, which may yet turn out to be passwords. @type {Subject[]} */
let typedIn = [];

/**
 * A later report with the same id replaces the earlier.
 * @param {Subject} subject
 * @param {{ did: string } & Record<string, unknown>} did
 */
function report({ id, sighting, element }, did) {
  if (did.did === 'fill')
    typedIn = [...typedIn.filter((other) => other.id !== id).slice(-MOST_FIELDS_WATCHED), { id, sighting, element }];
  tell({ type: 'did', id, sighting, did });
}

/** A field may be typed in while its eye is open, and be masked afterwards. */
export function takeBackPasswords() {
  if (!typedIn.length) return;
  beginLook();
  const secrets = typedIn.filter(({ element }) => element && isSecret(element));
  typedIn = typedIn.filter((field) => !secrets.includes(field));
  for (const field of secrets) report(field, { did: 'secret' });
}

/**
 * What the step that does the same will look for.
 * @param {Match} match
 * @returns {Want}
 */
function wantOf({ element, nodes, isCell }) {
  if (isCell || nodes) return isCell ? 'fill' : 'press';
  if (isToggle(element)) return catching?.want === 'press' ? 'press' : 'toggle';
  return WANTS[kindOf(element)] ?? 'press';
}

/**
 * @param {Match} match
 * @param {string} [id]
 */
function enter(match, id = newId()) {
  const held = hold(match, newNotes());
  beginChoosing(held);
  entered = { id, match: held, element: match.element, sighting: tellSighting(match, wantOf(match)) };
  rememberCaptured();
  return entered;
}

/** The entered field, ready to be the subject of a report. */
function enteredForMore() {
  if (entered?.isDone) Object.assign(entered, { id: newId(), isDone: false, typed: undefined });
  return entered;
}

function hasEnteredKeyboard() {
  return !!entered && !!focusedFor(entered.match);
}

/**
 * Whether an option was pressed, and which, is for the program to say.
 * @param {Entered} field
 * @param {Match} pressed
 */
function reportPick(field, pressed) {
  const list = listParts(field.match, undefined);
  const did = { did: 'pick', field: field.sighting, list, typed: field.typed };
  tell({ type: 'did', id: field.id, sighting: tellSighting(pressed, 'press'), did });
  field.isDone = true;
}

/** @param {Element} hit */
function isInEnteredList(hit) {
  const field = entered?.match;
  if (!field || (isToggle(field.element) && kindOf(field.element) !== 'radio button')) return false;
  const isChoice = (/** @type {Element} */ choice) =>
    holds(visiblePartOf(choice) ?? choice, hit) || controlAt(hit, { x: 0, y: 0 })?.element === choice;
  if (/^(group|radio button)$/.test(kindOf(field.element))) return choicesIn(field.element).some(isChoice);
  const isFloatingOption = !!nearest(hit, MARKS.options) && isFloating(hit) && kindOf(field.element) === 'list';
  return isFloatingOption || popupsOf(field).some((popup) => holds(floatingRoot(field, popup), hit));
}

/** @param {PointerEvent} event */
function onPointerDown({ clientX: x, clientY: y }) {
  const hit = hitAt(x, y);
  if (!hit) return;
  if (entered && isInEnteredList(hit)) {
    const isFilter = hit.matches(FIELDS) && !isToggle(hit);
    return isFilter ? undefined : reportPick(entered, controlAt(hit, { x, y }) ?? { element: hit });
  }
  if (entered && entered.match.element.isConnected && !entered.match.isCell) {
    const { match } = entered;
    const isOwnButton = kindOf(match.element) === 'list' || !nearest(hit, PRESSABLES);
    if (holds(framedBoxOf(match.element), hit) && isOwnButton) return;
  }
  const match = controlAt(hit, { x, y });
  const cell = nearest(hit, CELLS);
  entered = undefined;
  if (match && /^(fill|choose)$/.test(wantOf(match))) return report(enter(match), { did: 'enter' });
  const id = match ? press(match) : newId();
  if (match) pressedAt = { x, y };
  else if (hit instanceof HTMLCanvasElement) report({ id }, { did: 'unsupported', what: 'a click in a drawing' });
  // The click may turn out to have opened the cell for editing.
  if (cell && nearest(cell, '[role=grid], [role=treegrid], table:has(th)') && !match?.element.matches(CONTROLS))
    enter({ element: cell, isCell: true }, id);
}

/** @param {Match} match */
function press(match) {
  const { element } = match;
  if (catching?.want === 'choose' && kindOf(element) === 'radio button') {
    const group = { element: nearest(element, GROUPS) ?? choicesIn(element)[0] ?? element };
    const field = { ...group, id: newId(), match: hold(group, newNotes()), sighting: tellSighting(group, 'choose') };
    reportPick(field, match);
    return field.id;
  }
  lastClick = { id: newId(), element, sighting: tellSighting(match, wantOf(match)) };
  const checked = kindOf(element) === 'radio button' || !isChecked(element);
  const isToggled = !match.nodes && wantOf(match) === 'toggle';
  report(
    lastClick,
    isToggled ? { did: 'check', checked } : { did: kindOf(element) === 'file field' ? 'enter' : 'click' },
  );
  rememberCaptured();
  return lastClick.id;
}

/** @param {MouseEvent} event */
function onRightClick({ clientX: x, clientY: y }) {
  const hit = hitAt(x, y);
  // In a field it is for pasting.
  if (!hit || nearest(hit, FIELDS)) return;
  const match = controlAt(hit, { x, y });
  report(
    { id: newId(), sighting: match && tellSighting(match, 'press') },
    { did: 'unsupported', what: 'a right click' },
  );
}

/** A press that ends far from where it began was no click. @param {MouseEvent} event */
function onPressEnded(event) {
  const [from, isNative] = [pressedAt, event.type === 'dragstart'];
  pressedAt = undefined;
  if (!from || !lastClick || (!isNative && Math.hypot(event.clientX - from.x, event.clientY - from.y) < SHORTEST_DRAG))
    return;
  const isStillOnIt =
    lastClick.element.matches(PRESSABLES) && holds(lastClick.element, hitAt(event.clientX, event.clientY));
  if (isNative || !isStillOnIt) report(lastClick, { did: 'unsupported', what: 'a drag' });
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
    const about = lastClick && (lastClick.element === field || !visiblePartOf(field)) ? lastClick : undefined;
    report(about ?? { id: newId(), sighting: tellSighting({ element: field }, 'file') }, {
      did: 'upload',
      file: field.files[0].name,
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey({ key, ctrlKey, altKey, metaKey, shiftKey, repeat }) {
  const [focused, field] = [focusedElement(), hasEnteredKeyboard() ? entered : undefined];
  const popups = field && /^(Enter|Escape)$/.test(key) && !isToggle(field.match.element) ? popupsOf(field.match) : [];
  if (field && popups.length) {
    const marked = popups.flatMap((popup) => inside(popup, '[aria-selected=true]'));
    const [element] = [...(focused ? referredTo(focused, 'aria-activedescendant') : []), ...marked];
    if (key === 'Escape' || element) return key === 'Enter' ? reportPick(field, { element }) : undefined;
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
  report({ id: newId(), sighting: field?.sighting, element: field?.element }, { did: 'key', key: chord });
}

/**
 * Other frames can only be asked in their own time, so they are asked as the pointer arrives.
 * @param {PointerEvent} event
 */
function onPointerOver({ clientX: x, clientY: y }) {
  const hit = catching?.hasFrames ? hitAt(x, y) : null;
  const control = nearest(hit, CONTROLS);
  if (control && control !== pointedControl) tell({ type: 'near' });
  pointedControl = control;
}

/** @param {Event} event */
function onPointing(event) {
  if (!(event instanceof MouseEvent) || event.type === 'pointerover' || !catching) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const point = { x: event.clientX, y: event.clientY };
  // At the press's last event, so that none of it reaches the page once pointing has ended.
  const hit = event.type === 'click' ? hitAt(point.x, point.y) : null;
  if (hit && catching.lesson) return teachAt(hit, point);
  const match = hit && (rivalAt(point) ?? controlAt(hit, point) ?? { element: hit });
  if (!match || match.element.getElementsByTagName('*').length > 60) return;
  outline(match.element);
  const value = shownBy(match);
  const sighting = value === undefined ? undefined : tellSighting(match, catching.want);
  report({ id: newId(), sighting }, { did: 'point', value: value ?? '' });
}

/** @param {Event} event */
export function catchEvent(event) {
  if (!catching) return;
  beginLook();
  if (catching.isPointing) return onPointing(event);
  const { type } = event;
  if (/^(pointerdown|keydown)$/.test(type)) notePersonsInput();

  if (event instanceof PointerEvent && type === 'pointerdown' && event.button === 2) onRightClick(event);
  if (event instanceof MouseEvent && /^(pointerup|dragstart)$/.test(type)) onPressEnded(event);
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
  if (isTyped || isTypedUnannounced) onTyped();
  if (type === 'input') isTypingReal = false;
}

/** A mask, or a date in parts, takes the key and sets the value itself. @param {KeyboardEvent} event */
function mayHaveEdited({ key, ctrlKey }) {
  if (!entered) return false;
  if (kindOf(entered.match.element) === 'date') return /^(\d|Backspace|Delete|Arrow(Up|Down))$/.test(key);
  const isEditingKey = /^(.|Backspace|Delete)$/u.test(key) && !ctrlKey;
  return (
    isEditingKey && !entered.isDone && hasEnteredKeyboard() && !!focusedElement()?.matches('input:not([readonly])')
  );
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
    entered = { id: newId(), match: openList, element: openList.element };
  catching = what;
}

export function stopCatching() {
  catching = entered = lastClick = pressedAt = undefined;
  typedIn = [];
}
