// What a field holds.

/**
 * @param {Element} field
 * @returns {string}
 */
function fieldValue(field) {
  if (isToggle(field)) return String(isChecked(field));
  if (field instanceof HTMLInputElement && field.type === 'file')
    return [...(field.files ?? [])].map((file) => file.name).join(', ');
  const isNative =
    field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement || field instanceof HTMLSelectElement;
  const kind = kindOf(field);
  if (isNative && (kind !== 'list' || field instanceof HTMLSelectElement || field.value)) return nativeValue(field);
  if (kind === 'list') return shownChoices(field).join(', ');
  if (kind === 'group') return choicesIn(field).filter(isChecked).map(choiceName).join(', ');
  if (kind === 'date')
    return phrasesIn(field)
      .filter((phrase) => !isOwnLabel(phrase, field))
      .map((phrase) => phrase.text)
      .join('');
  if (takesText(field)) return field.innerText;
  return (
    textOf(field) ||
    (field.getAttribute('aria-valuetext') ?? field.getAttribute('aria-valuenow') ?? field.getAttribute('value') ?? '')
  );
}

/**
 * @param {Phrase} phrase
 * @param {Element} field
 */
function isOwnLabel({ element, text }, field) {
  const labels = [...labelsOf(field), ...referredTo(field, 'aria-labelledby')].filter(
    (label) => !holds(label, field) && !holds(field, label),
  );
  const isHint = upFrom(element)
    .take(2)
    .some(
      (at) => / placeholder /.test(markupWords(at)) || at.hasAttribute('data-placeholder') || /placeholder/.test(at.id),
    );
  const repeatsLabel = labels.some((label) => asLabel(textOf(label)) === asLabel(text));
  return (
    isHint ||
    repeatsLabel ||
    !!nearest(element, 'legend') ||
    [...labels, ...referredTo(field, 'aria-describedby').filter((note) => !holds(field, note))].some((label) =>
      holds(label, element),
    )
  );
}

/**
 * What a list shows as chosen, apart from what is typed: its text, or each of its chips.
 * @param {Element} field
 */
function shownChoices(field) {
  const typed = inside(field, 'input').filter(isShown).map(fieldValue).filter(Boolean);
  const holder = field instanceof HTMLInputElement || !textOf(field) ? widgetOf(field) : field;
  const captions = captionsOf(field).map(asLabel);
  const isChoice = (/** @type {Phrase} */ phrase) =>
    HAS_WORDS.test(phrase.text) &&
    !isOwnLabel(phrase, field) &&
    !captions.includes(asLabel(phrase.text)) &&
    !isInOpenList(phrase.element, field);
  return [
    ...phrasesIn(holder)
      .filter(isChoice)
      .map((phrase) => phrase.text),
    ...typed,
  ];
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
    value: (value ?? fieldValue(element)).toWellFormed(),
    isChecked: isChecked(element),
    isMixed:
      element.getAttribute('aria-checked') === 'mixed' ||
      (element instanceof HTMLInputElement && element.indeterminate),
  };
}

/**
 * Whether the held control's value is that one, or has it. In a field, spaces inside the value count.
 * @param {string} expected
 * @param {boolean} mayContain
 */
function heldShows(expected, mayContain) {
  const value = readHeld()?.value;
  if (!held || value === undefined) return null;
  const asTyped = (/** @type {string} */ text) =>
    text
      .replace(INVISIBLE, '')
      .normalize('NFC')
      .replace(/\r/g, '')
      .replace(/[^\S\n]/g, ' ')
      .trim();
  const [shown, wanted] = [value, expected].map(held.element.matches('input, textarea') ? asTyped : tidy);
  return { value: shown, holds: mayContain ? shown.includes(wanted) : shown === wanted };
}

/**
 * How the held list shows that it has taken an option with these texts.
 * @param {string[]} texts
 */
function heldChoice(texts) {
  const value = readHeld()?.value;
  if (!held || value === undefined) return null;
  const { element } = held;
  const isIt = (/** @type {string} */ shown) =>
    texts.some((text) => fitOf(shown, wanting(text)) < FIT.none || tidy(shown) === tidy(text));
  const says = (/** @type {string} */ shown) => isIt(shown) || shown.split(/[,;] /).some(isIt);
  const typed = [element, ...inside(element, 'input')]
    .filter(takesText)
    .map((field) => (field instanceof HTMLInputElement ? field.value : field.innerText));
  const isChoices = /^(group|radio button)$/.test(kindOf(element));
  const drawn = isChoices
    ? choicesIn(element).filter(isChecked).map(choiceName)
    : element instanceof HTMLSelectElement || kindOf(element) === 'text'
      ? [value]
      : shownChoices(element).filter((choice) => !typed.includes(choice));
  return { value, isDrawn: drawn.some(says), isInField: typed.some(says) };
}
