// Reading fields, and what typing into one needs of the page.

/**
 * @param {Element} field
 * @returns {string}
 */
function valueOf(field) {
  if (isToggle(field)) return String(isChecked(field));
  if (field instanceof HTMLInputElement && field.type === 'file') return [...(field.files ?? [])].map((file) => file.name).join(', ');
  const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement || field instanceof HTMLSelectElement;
  const kind = kindOf(field);
  if (isNative && (kind !== 'list' || field instanceof HTMLSelectElement || field.value)) return nativeValue(field);
  if (kind === 'list') return shownChoices(field).join(', ');
  if (kind === 'group') return choicesIn(field).filter(isChecked).map(choiceName).join(', ');
  if (kind === 'date') return phrasesIn(field).filter((phrase) => !isOwnLabel(phrase, field)).map((phrase) => phrase.text).join('');
  if (takesText(field)) return field.innerText;
  return textOf(field) || (field.getAttribute('aria-valuetext') ?? field.getAttribute('aria-valuenow') ?? field.getAttribute('value') ?? '');
}

/**
 * @param {Phrase} phrase
 * @param {Element} field
 */
function isOwnLabel({ element, text }, field) {
  const labels = [...labelsOf(field), ...referredTo(field, 'aria-labelledby')].filter((label) => !holds(label, field) && !holds(field, label));
  const isHint = upFrom(element).take(2).some((at) => / placeholder /.test(markupWords(at)) || at.hasAttribute('data-placeholder') || /placeholder/.test(at.id));
  const repeatsLabel = labels.some((label) => asLabel(textOf(label)) === asLabel(text));
  return isHint || repeatsLabel || !!nearest(element, 'legend') || [...labels, ...referredTo(field, 'aria-describedby')].some((label) => holds(label, element));
}

/**
 * What a list shows as chosen, apart from what is typed: its text, or each of its chips.
 * @param {Element} field
 */
function shownChoices(field) {
  const typed = inside(field, 'input').filter(isShown).map(valueOf).filter(Boolean);
  const holder = field instanceof HTMLInputElement || !textOf(field) ? widgetOf(field) : field;
  const captions = captionsOf(field).map(asLabel);
  const isChoice = (/** @type {Phrase} */ phrase) => HAS_WORDS.test(phrase.text) && !isOwnLabel(phrase, field) && !captions.includes(asLabel(phrase.text)) && !isInOpenList(phrase.element, field);
  return [...phrasesIn(holder).filter(isChoice).map((phrase) => phrase.text), ...typed];
}

/**
 * @param {Element} element
 * @param {Element} field
 */
function isInOpenList(element, field) {
  const box = boxOf(framedBoxOf(field));
  return !!nearest(element, '[role=listbox], [role=option]') && overlapDown(box, boxOf(element)) <= 0;
}

/** @param {Element} toggle */
function isChecked(toggle) {
  if (toggle instanceof HTMLInputElement) return toggle.checked && !toggle.indeterminate;
  return ['aria-checked', 'aria-pressed', 'aria-selected'].some((name) => toggle.getAttribute(name) === 'true');
}

/** What the held control shows now. */
function readHeld() {
  beginLook();
  if (!held?.element.isConnected) return null;
  const { element, nodes, isAfterColon } = held;
  const phrase = nodes && (nodes.length ? (phraseOf(nodes[0])?.text ?? '') : '');
  const value = isAfterColon ? phrase?.slice(phrase.indexOf(': ') + 2) : phrase;
  return {
    value: (value ?? valueOf(element)).toWellFormed(),
    choices: kindOf(element) === 'list' && !(element instanceof HTMLSelectElement) ? shownChoices(element) : [],
    isChecked: isChecked(element),
    isMixed: element.getAttribute('aria-checked') === 'mixed' || (element instanceof HTMLInputElement && element.indeterminate),
  };
}

/** Where a field's keys go: itself, its first segment, or the input inside it. */
function keyTarget() {
  if (!held) return undefined;
  const { element } = held;
  const inner = inside(element, `input, textarea, ${EDITABLE}`).find((field) => takesText(field) && field.checkVisibility());
  const target = kindOf(element) === 'date' ? segmentsOf(element)[0] : takesText(element) ? element : (inner ?? element);
  return upFrom(target).find((at) => at instanceof HTMLElement && (at.tabIndex >= 0 || at.hasAttribute('tabindex') || at.isContentEditable));
}

/** Returns whether it took the focus. */
function focusHeld() {
  beginLook();
  const target = keyTarget();
  if (!(target instanceof HTMLElement)) return false;
  const before = focusedElement();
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
  const [own, its] = [boxOf(faceOf(held.element) ?? held.element), boxOf(focused)];
  const isInItsPlace = overlapAcross(own, its) > 0 && overlapDown(own, its) > 0 && focused.matches(FIELDS);
  const isFilter = kindOf(held.element) === 'list' && (holds(widgetOf(held.element), focused) || popupsOfHeld().some((popup) => holds(floatingRoot(popup), focused)));
  return holds(held.element, focused) || isInItsPlace || isFilter ? focused : undefined;
}

/** Selects what the field holds, so that the next key replaces it. Null if the keys would go elsewhere. */
function readyToType() {
  beginLook();
  const field = focusedForHeld();
  if (!field || isReadOnly(field) || !(takesText(field) || field.matches('[role=spinbutton]'))) return null;
  const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (isNative) field.select();
  else if (!field.matches('[role=spinbutton]')) getSelection()?.selectAllChildren(field);
  return { isEmpty: !(isNative ? field.value : field.textContent), isMultiline: !(field instanceof HTMLInputElement) };
}

/** What the focused field holds, or null if the keyboard has gone elsewhere. */
function typedText() {
  beginLook();
  const field = focusedForHeld();
  if (!field) return null;
  return (field instanceof HTMLInputElement ? field.value : valueOf(field)).toWellFormed();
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
