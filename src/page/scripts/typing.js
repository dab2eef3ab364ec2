// What typing into a field needs of the page.

/** Where the held field was when typing began, in case it is redrawn. */
let heldPlace = new DOMRect();
/** The field that keys are being sent to. @type {Element | undefined} */
let typedField;
let guardsKeys = false;

/** Where a field's keys go: itself, its first segment, or the input inside it. */
function keyTarget() {
  if (!held) return undefined;
  const { element } = held;
  const inner = inside(element, `input, textarea, ${EDITABLE}`).find(
    (field) => takesText(field) && field.checkVisibility(),
  );
  const target =
    kindOf(element) === 'date' ? segmentsOf(element)[0] : takesText(element) ? element : (inner ?? element);
  return upFrom(target).find(
    (at) => at instanceof HTMLElement && (at.tabIndex >= 0 || at.hasAttribute('tabindex') || at.isContentEditable),
  );
}

/** Returns whether it took the focus. */
function focusHeld() {
  beginLook();
  const target = keyTarget();
  if (!(target instanceof HTMLElement)) return false;
  const before = focusedElement();
  heldPlace = boxOf(faceOf(target) ?? target);
  target.focus({ preventScroll: true });
  return focusedElement() === target || focusedElement() !== before;
}

/**
 * The field that has the keyboard, if that is the held one or one that stands in for it, such as a list's filter.
 * @returns {HTMLElement | undefined}
 */
function focusedForHeld() {
  const focused = focusedElement();
  if (!held || !(focused instanceof HTMLElement) || focused === document.body) return undefined;
  if (held.element.isConnected && faceOf(held.element)) heldPlace = boxOf(faceOf(held.element) ?? held.element);
  const [own, its] = [heldPlace, boxOf(focused)];
  const isInItsPlace = overlapAcross(own, its) > 0 && overlapDown(own, its) > 0 && focused.matches(FIELDS);
  const isFilter =
    kindOf(held.element) === 'list' &&
    (holds(widgetOf(held.element), focused) || popupsOfHeld().some((popup) => holds(floatingRoot(popup), focused)));
  return holds(held.element, focused) || isInItsPlace || isFilter ? focused : undefined;
}

/** Selects what the field holds, so that the next key replaces it. Null if the keys would go elsewhere. */
function readyToType() {
  beginLook();
  const field = focusedForHeld();
  if (!field || isReadOnly(field) || !(field.matches('[role=spinbutton]') || takesText(field))) return null;
  const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  typedField = field;
  if (isNative) field.select();
  else if (!field.matches('[role=spinbutton]')) getSelection()?.selectAllChildren(field);
  return { isEmpty: !(isNative ? field.value : field.textContent), isMultiline: !(field instanceof HTMLInputElement) };
}

/** What the focused field holds, or null if the keyboard has gone elsewhere. */
function typedText() {
  beginLook();
  const field = focusedForHeld();
  if (!field) return null;
  return (field instanceof HTMLInputElement ? field.value : fieldValue(field)).toWellFormed();
}

/** @param {number} position */
function focusSegment(position) {
  beginLook();
  const segments = held ? segmentsOf(held.element) : [];
  const segment = segments[position];
  if (segment instanceof HTMLElement) segment.focus({ preventScroll: true });
  return segments.length;
}

/**
 * The browser's own date and time fields take their parts in the order of the machine's locale, so no keys fit all.
 * Returns whether it is a value of the field's kind.
 * @param {string} value
 */
function setNativeValue(value) {
  const field = held?.element;
  if (!(field instanceof HTMLInputElement)) return false;
  if (value && !Object.assign(document.createElement('input'), { type: field.type, value }).value) return false;
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return true;
}

/** @param {KeyboardEvent} event */
function keepFocus(event) {
  if (event.key === 'Tab') event.preventDefault();
}

/**
 * The page hears the Tab, but the next field is not entered: that could open its list or start its validation.
 * Returns false where Tab would pick from an open list.
 */
function expectTab() {
  beginLook();
  const field = focusedForHeld();
  if (!field || optionsOfHeld().length || field.isContentEditable || field instanceof HTMLTextAreaElement) return false;
  addEventListener('keydown', keepFocus);
  return true;
}

function leaveField() {
  removeEventListener('keydown', keepFocus);
  beginLook();
  focusedForHeld()?.blur();
}

/** Whether the keyboard is in this document, and not in a frame inside it. */
function hasKeyboard() {
  return document.hasFocus() && !focusedElement()?.matches('iframe, frame');
}

/**
 * @param {HTMLInputElement} field
 * @param {string} name
 * @param {string} type
 * @param {string} base64
 */
function receiveFile(field, name, type, base64) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  field.files = transfer.files;
  for (const event of ['input', 'change']) field.dispatchEvent(new Event(event, { bubbles: true, composed: true }));
}

for (const type of ['keydown', 'keypress', 'beforeinput', 'keyup']) {
  onWindow(type, (/** @type {Event} */ event) => {
    if (!guardsKeys || !event.isTrusted || focusedElement() === typedField) return;
    beginLook();
    if (focusedForHeld()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

/** @param {boolean} on */
function guardKeys(on) {
  guardsKeys = on;
}

/** Lets the page finish with one key. Returns whether it answers keys late, and so needs this after each. */
async function afterKey() {
  const [longestTimer, began] = [50, performance.now()];
  const isLate = askHook('keyed', longestTimer);
  while (isLate && askHook('timers', longestTimer) && performance.now() - began < 4 * longestTimer) await nextChange(4);
  return isLate || focusedElement() !== typedField;
}

function canBeTypedIn() {
  beginLook();
  const target = keyTarget();
  return !!target && takesText(target);
}

function takeEditor() {
  beginLook();
  const editor = focusedForHeld();
  if (!held || !editor?.matches(FIELDS) || holds(held.element, editor) || !held.element.isConnected) return null;
  lastMatches = [{ element: editor }];
  return take(0);
}

function hasKeyboardInHeld() {
  beginLook();
  return !!focusedForHeld();
}
