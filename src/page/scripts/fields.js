// What a field holds.

/** Choices that do not fit in their field are folded into a count. */
const COUNT_OF_CHOICES = /^(\+ ?\d+( ?(\.{3}|…|more))?|\d+ (more|items?|(\w+ )?selected))$/i;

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
  if (isNative && (kind !== 'list' || field instanceof HTMLSelectElement || (field.value && isShown(field))))
    return nativeValue(field);
  if (kind === 'list') return shownChoices(field).join(', ') || (isNative ? field.value : '');
  if (kind === 'group') return chosenIn(field);
  if (kind === 'date')
    return phrasesIn(field)
      .filter((phrase) => !isOwnLabel(phrase, field))
      .map((phrase) => phrase.text)
      .join('');
  if (takesText(field)) return field.innerText;
  return (
    textOf(field).replace(DROP_DOWN_MARK, '') ||
    (field.getAttribute('aria-valuetext') ?? field.getAttribute('aria-valuenow') ?? field.getAttribute('value') ?? '')
  );
}

/** @param {Element} group */
function chosenIn(group) {
  return choicesIn(group).filter(isChecked).map(choiceName).join(', ');
}

/**
 * @param {Phrase} phrase
 * @param {Element} field
 */
function isOwnLabel({ element, text }, field) {
  const labels = [...labelsOf(field), ...referredTo(field, 'aria-labelledby')].filter(
    (label) => !holds(label, field) && !holds(field, label),
  );
  // Some lists show their value where the placeholder was, and only its colour changes.
  const isInFullInk = field instanceof HTMLInputElement && styleOf(field).color === styleOf(element).color;
  const isHint = upFrom(element)
    .take(2)
    .some(
      (at) =>
        (/ placeholder /.test(markupWords(at)) && !isInFullInk) ||
        at.hasAttribute('data-placeholder') ||
        /placeholder/.test(at.id),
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
  // Some libraries cancel the input's own click, which leaves `checked` behind what they draw.
  if (toggle instanceof HTMLInputElement && !(declaresItsState.has(toggle) && toggle.hasAttribute('aria-checked')))
    return toggle.checked && !toggle.indeterminate;
  return ['aria-checked', 'aria-pressed', 'aria-selected'].some((name) => toggle.getAttribute(name) === 'true');
}

/**
 * Its first option only asks for a choice.
 * @param {HTMLSelectElement} list
 */
function showsPrompt({ value, selectedOptions: [option] }) {
  return (
    !!option && !value && (option.disabled || !!option.hidden || /^\W*(please )?(select|choose)\b/i.test(option.label))
  );
}

/** What the held control shows now. */
function readHeld() {
  beginLook();
  if (!held?.element.isConnected) return null;
  const { element, nodes, isAfterColon, isForGroup } = held;
  const phrase = nodes && (nodes.length ? (phraseOf(nodes[0])?.text ?? '') : '');
  const value = isAfterColon ? phrase?.slice(phrase.indexOf(': ') + 2) : phrase;
  return {
    value: (value ?? (isForGroup ? chosenIn(element) : fieldValue(element))).toWellFormed(),
    isChecked: isChecked(element),
    isPrompt: element instanceof HTMLSelectElement && showsPrompt(element),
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
  const isCounted = valueBeforeChoosing !== value && drawn.some((shown) => COUNT_OF_CHOICES.test(shown));
  return { value, isDrawn: drawn.some(says) || isCounted, isInField: typed.some(says) };
}
