// The options of the held field: those in its own list, or those that came when it was used.

const OPTIONS = withRole('option treeitem menuitem menuitemradio menuitemcheckbox');

/** What was there before the field was used. @type {Set<Node>} */
let shownBefore = new Set();
let valueBeforeChoosing = '';
/** The option to be picked. @type {Match | undefined} */
let heldOption;

/** @param {Element} group or one radio button of it */
function choicesIn(group) {
  if (group instanceof HTMLInputElement)
    return everywhere('input[type=radio]').filter(
      (radio) => radio.getAttribute('name') === group.name && radio.closest('form') === group.form && faceOf(radio),
    );
  if (kindOf(group) === 'radio button') {
    const around = upFrom(group)
      .take(4)
      .find((at) => inside(at, '[role=radio]').length > 1);
    return around ? inside(around, '[role=radio]').filter(faceOf) : [group];
  }
  const choices = inside(group, `${TOGGLES}, [role=option], [aria-pressed]`).filter(faceOf);
  const isOwn = (/** @type {Element} */ choice) => nearest(choice, 'fieldset, [role=radiogroup], [role=listbox]');
  // A section that holds several questions is not one of them.
  const questions = new Set(
    choices.map((choice) => (choice.matches('[type=radio]') ? choice.getAttribute('name') : isOwn(choice))),
  );
  return questions.size > 1 ? [] : choices;
}

/** @param {Element} choice */
function choiceName(choice) {
  return (
    RUNGS.values()
      .flatMap((rung) => namesOf(choice, rung))
      .map(tidy)
      .find(Boolean) ?? ''
  );
}

/**
 * The outermost part of the floating layer that an element is in.
 * @param {Element} element
 */
function floatingRoot(element) {
  const apart = upFrom(element)
    .filter((at) => !(held && holds(at, held.element)))
    .toArray();
  return (
    apart.findLast((at) => /fixed|absolute/.test(styleOf(at).position) && isShown(at) && !fillsViewport(at)) ?? element
  );
}

/** What floats just under the field, or just over it. */
function layersBesideHeld() {
  if (!held?.element.isConnected) return [];
  const { element } = held;
  const box = boxOf(framedBoxOf(faceOf(element) ?? element));
  const hits = [box.bottom + 16, box.bottom + 40, box.top - 16].map((y) =>
    hitAt(box.left + Math.min(box.width / 2, 40), y),
  );
  const floats = (/** @type {Element} */ layer) =>
    /fixed|absolute/.test(styleOf(layer).position) && !fillsViewport(layer) && !holds(layer, element);
  return [...new Set(hits.flatMap((hit) => (hit ? floatingRoot(hit) : [])))].filter(floats);
}

/** @param {string} value */
function beginChoosing(value) {
  beginLook();
  const texts = value ? phrasesLike(wanting(value, true)).flatMap((phrase) => phrase.nodes) : [];
  shownBefore = new Set([...everywhere(optionSelector()).filter(isShown), ...layersBesideHeld(), ...texts]);
  heldOption = undefined;
  valueBeforeChoosing = held ? fieldValue(held.element) : '';
}

function optionSelector() {
  return oracle.options ? `${OPTIONS}, ${oracle.options}` : OPTIONS;
}

/** The lists that the field names as its own, or else the layers that have appeared beside it. */
function popupsOfHeld() {
  if (!held) return [];
  const focused = focusedElement();
  const filter =
    focused &&
    !focused.matches('body') &&
    (holds(widgetOf(held.element), focused) ||
      sinceAction.added.has(focused) ||
      !held.element.checkVisibility({ visibilityProperty: true }))
      ? [focused]
      : [];
  const owners = [
    ...upFrom(held.element)
      .take(3)
      .filter((at) => at === held?.element || at.matches('[role=combobox]')),
    ...inside(held.element, FIELDS),
    ...filter,
  ];
  const named = owners.flatMap((owner) => [...referredTo(owner, 'aria-controls'), ...referredTo(owner, 'aria-owns')]);
  const own = [...new Set(named)].filter(
    (popup) => isShown(popup) && !popup.matches(FIELDS) && phrasesIn(popup).length,
  );
  return (own.length ? own : layersBesideHeld().filter((layer) => !shownBefore.has(layer))).filter(
    (popup) => !isCalendar(popup) && !isMessage(popup),
  );
}

/** @param {Element} popup */
function isCalendar(popup) {
  const days = new Set(
    phrasesIn(popup)
      .map((phrase) => phrase.text)
      .filter((text) => /^\d\d?$/.test(text)),
  );
  const lines = new Set(phrasesIn(popup).map((phrase) => Math.round(phrase.box.top / 8)));
  return days.size >= 28 && lines.size < 16;
}

/** @param {Element} popup */
function isMessage(popup) {
  const isHint = popup.matches('[role=tooltip], [role=alert]') || !!popup.querySelector('[role=tooltip], [role=alert]');
  return (
    !popup.querySelector(`${optionSelector()}, ${ROWS}, li`) &&
    (isHint || referredTo(held?.element ?? popup, 'aria-describedby').some((note) => holds(popup, note)))
  );
}

/** @returns {Match[]} */
function optionsOfHeld() {
  if (!held) return [];
  if (/^(group|radio button)$/.test(kindOf(held.element)))
    return choicesIn(held.element).map((element) => ({ element }));
  const popups = popupsOfHeld();
  const isEntry = (/** @type {Element} */ entry) =>
    isShown(entry) && !!textOf(entry) && !entry.querySelector('[role=columnheader]');
  const outermost = (/** @type {Element[]} */ entries) =>
    entries.filter(
      (entry) =>
        entry.matches('[role=treeitem]') ||
        !entries.some((other) => other !== entry && other.contains(entry) && !other.matches('[role=treeitem]')),
    );
  for (const selector of popups.length ? [optionSelector(), ROWS, 'li'] : []) {
    const entries = [...new Set(popups.flatMap((popup) => inside(popup, selector)))].filter(isEntry);
    const leaves =
      selector === optionSelector() && entries.length < 200
        ? outermost(entries)
        : entries.filter((entry) => !entry.querySelector(selector));
    if (leaves.length) return leaves.map((element) => ({ element }));
  }
  const widget = framedBoxOf(held.element);
  const appeared = everywhere(optionSelector()).filter(
    (option) =>
      !shownBefore.has(option) &&
      isEntry(option) &&
      !holds(widget, option) &&
      !barrierOver(option) &&
      isFloating(option),
  );
  if (appeared.length) return appeared.map((element) => ({ element }));
  return popups.flatMap(linesOf).map(({ phrases }) => ({
    element: commonAncestor(phrases[0].element, phrases[phrases.length - 1].element),
    nodes: phrases.flatMap((phrase) => phrase.nodes),
  }));
}

/**
 * Its whole text first, then each of its cells or lines.
 * @param {Match} option
 */
function textsOfOption({ element, nodes }) {
  if (isToggle(element) && !element.matches(OPTIONS)) return [choiceName(element)];
  const lines = linesOf(element).filter(({ phrases }) => !nodes || nodes.includes(phrases[0].nodes[0]));
  const own = lines.filter(
    ({ phrases }) => !element.matches('[role=treeitem]') || nearest(phrases[0].element, '[role=treeitem]') === element,
  );
  const texts = own.map((line) => line.text).filter((text) => HAS_WORDS.test(text));
  return texts.length > 1 ? [texts.join(' '), ...texts] : texts.length ? texts : [textOf(element)];
}

/**
 * @template T
 * @param {T[]} options
 * @param {(option: T) => string[]} textsOf
 * @param {string} value
 * @param {boolean} mayContain
 */
function bestOptions(options, textsOf, value, mayContain) {
  const wanted = wanting(value);
  const fitsBy = [
    (/** @type {string[]} */ texts) => bestFit(texts.slice(0, 2), wanted),
    (/** @type {string[]} */ texts) => bestFit(texts, wanted),
    (/** @type {string[]} */ texts) =>
      mayContain && asPageText(texts[0]).includes(asPageText(value)) && !isEcho(texts[0], value)
        ? FIT.partOtherCase
        : FIT.none,
  ];
  const texts = new Map(options.map((option) => [option, textsOf(option)]));
  if (!wanted.label) return options.filter((option) => !tidy(texts.get(option)?.[0] ?? ''));
  return (
    fitsBy
      .values()
      .map((fit) => fittest(options, (option) => fit(texts.get(option) ?? [])).found)
      .find((found) => found.length) ?? []
  );
}

/**
 * `No results for "Acme"` and `Create "Acme"` only repeat what was typed.
 * @param {string} text
 * @param {string} value
 */
function isEcho(text, value) {
  return ['"', "'"].some((quote) => asPageText(text).includes(quote + asPageText(value) + quote));
}

/**
 * Takes hold of the wanted option, if it is shown.
 * @param {string} value
 * @param {boolean} mayContain
 */
function findOption(value, mayContain) {
  beginLook();
  const options = optionsOfHeld();
  const found = bestOptions(options, textsOfOption, value, mayContain);
  heldOption = found[0] ?? (options.length ? undefined : newLineSaying(value));
  const element = heldOption?.element;
  const takesSeveral = !!element && (!!nearest(element, '[aria-multiselectable=true]') || isToggle(element));
  return {
    offered: options.slice(0, 40).map((option) => textsOfOption(option)[0]),
    matching: found.length,
    texts: heldOption ? textsOfOption(heldOption) : null,
    isChosen: !!element && takesSeveral && isChecked(element),
  };
}

/**
 * A list with no markup that pushes the page down instead of floating: words that were not there before, under the field.
 * @param {string} value
 * @returns {Match | undefined}
 */
function newLineSaying(value) {
  if (!held) return undefined;
  const [wanted, box] = [wanting(value), boxOf(framedBoxOf(held.element))];
  const isUnder = (/** @type {Phrase} */ phrase) =>
    overlapAcross(box, phrase.box) > 0 && phrase.box.top >= box.bottom - 2 && phrase.box.top < box.bottom + 400;
  const isNew = (/** @type {Phrase} */ phrase) =>
    !shownBefore.has(phrase.nodes[0]) && !nearest(phrase.element, `label, ${FIELDS}, ${CELLS}`);
  const phrase = phrasesLike(wanted).find(
    (each) => fitOf(each.text, wanted) < FIT.none && isNew(each) && isUnder(each) && standsAlone(each, false),
  );
  const isPickable = phrase && upFrom(phrase.element).some((at) => isPressable(at) || at.matches('li'));
  return isPickable ? { element: phrase.element, nodes: phrase.nodes } : undefined;
}

/** A list with no markup has no option to show, but may say so. */
function saysNothingMatches() {
  beginLook();
  const isRefusal = (/** @type {string} */ text) =>
    /^(no (match|result|option|item|record|suggestion)|nothing found|not found)/.test(text);
  const near = (/** @type {Text} */ node) => !!held && -overlapDown(boxOf(held.element), boxOf(node)) < 80;
  const floats = (/** @type {Text} */ node) =>
    upFrom(node)
      .take(3)
      .some((at) => /fixed|absolute/.test(styleOf(at).position) && !isLarge(at));
  return allTextNodes().some(({ node, lower }) => isRefusal(lower) && isShown(node) && near(node) && floats(node));
}

/** It has opened, and shows nothing yet. */
function isListFilling() {
  beginLook();
  const isExpanded = [held?.element, focusedForHeld()].some((field) => field?.getAttribute('aria-expanded') === 'true');
  return isExpanded && !optionsOfHeld().length && !popupsOfHeld().some((popup) => textOf(popup));
}

function isListOpen() {
  beginLook();
  return optionsOfHeld().length > 0;
}

/** @param {Element} element */
function listScroller(element) {
  const scrolls = (/** @type {Element} */ at) =>
    at.scrollHeight > at.clientHeight + 4 && at.clientHeight > 20 && styleOf(at).overflowY !== 'visible';
  return upFrom(element).find((at) => at !== document.body && at !== document.documentElement && scrolls(at));
}

/**
 * Returns whether it moved.
 * @param {Element} scroller
 * @param {boolean} toTop
 */
function turnPage(scroller, toTop) {
  const before = scroller.scrollTop;
  scroller.scrollTo({ top: toTop ? 0 : before + scroller.clientHeight * 0.8, behavior: 'instant' });
  return Math.abs(scroller.scrollTop - before) >= 1;
}

/**
 * Shows more of the list. Returns whether there was more.
 * @param {boolean} toTop
 */
async function scrollOptions(toTop) {
  beginLook();
  const last = optionsOfHeld().at(-1)?.element;
  const scroller = last && listScroller(parentOf(last) ?? last);
  if (!scroller || (held && scroller !== held.element && holds(scroller, held.element))) return false;
  // Where every row is drawn, only the end can bring more.
  const isAllDrawn =
    !toTop && boxOf(last).bottom - boxOf(scroller).top + scroller.scrollTop > scroller.scrollHeight - 60;
  const before = scroller.scrollTop;
  if (isAllDrawn) scroller.scrollTo({ top: scroller.scrollHeight, behavior: 'instant' });
  else turnPage(scroller, toTop);
  const moved = Math.abs(scroller.scrollTop - before) >= 1;
  if (moved) await nextDrawing();
  return moved;
}

/**
 * The options of the browser's own list, or of a field's `datalist`.
 * @param {string} value
 * @param {boolean} mayContain
 */
function findNativeOption(value, mayContain) {
  beginLook();
  const field = held?.element;
  const list = field instanceof HTMLSelectElement ? field : field instanceof HTMLInputElement ? field.list : null;
  if (!list) return null;
  const options = [...list.options].filter(
    (option) => !option.hidden && (list !== field || styleOf(option).display !== 'none'),
  );
  const textsOf = (/** @type {HTMLOptionElement} */ option) =>
    list === field ? [option.label] : [option.value, option.label];
  const found = bestOptions(options, textsOf, value, mayContain);
  const option = found.find((each) => !each.matches(':disabled'));
  heldOption = option && { element: option };
  return {
    offered: options
      .slice(0, 40)
      .map((each) => tidy(textsOf(each)[0]) + (each.matches(':disabled') ? ' (disabled)' : '')),
    matching: found.length,
    texts: option ? textsOf(option).map((text) => text.toWellFormed()) : null,
    isChosen: !!option?.selected,
  };
}

/**
 * The browser's own list opens outside the page, where no input can be sent. So it is put, unheard, on a neighbour of
 * the option, and one real arrow key then makes the one change that the page hears. Returns that key, if one is needed.
 */
function approachNativeOption() {
  const [list, option] = [held?.element, heldOption?.element];
  if (!(list instanceof HTMLSelectElement) || !(option instanceof HTMLOptionElement)) return null;
  list.focus({ preventScroll: true });
  const usable = [...list.options].filter(
    (each) => !each.matches(':disabled') && getComputedStyle(each).display !== 'none',
  );
  const at = usable.indexOf(option);
  const neighbour = usable[at - 1] ?? usable[at + 1];
  // On macOS an arrow key opens the list instead.
  if (neighbour && !list.multiple && focusedElement() === list && !navigator.userAgent.includes('Mac OS')) {
    neighbour.selected = true;
    return at > 0 ? 'ArrowDown' : 'ArrowUp';
  }
  option.selected = true;
  for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return null;
}

/**
 * Whether a label names one of the suggestions that typing has opened.
 * @param {Query} query
 */
function isSuggested(query) {
  beginLook();
  const options = optionsOfHeld();
  const isOption = (/** @type {Element} */ element) =>
    options.some((option) => holds(option.element, element) || holds(element, option.element));
  const found = findMatches(query)?.matches ?? [];
  return found.some(
    ({ element, nodes }) => isOption(element) || (!!nodes && element === newLineSaying(query.label)?.element),
  );
}
