// What opens and closes a section, a panel, a tree's node or a row, and whether that is open.

import { CLASS_WORDS } from '../data/class-words.js';
import { CELLS, FIELDS, ROWS } from '../data/selectors.js';
import { markupWords, wordsOfName } from '../dom/markup-words.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isShown, onOneLine } from '../dom/sight.js';
import { holds, inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { asPageText, HAS_WORDS } from '../dom/words.js';
import { headerOver } from './columns.js';
import { isCountPhrase } from './counts.js';
import { phrasesIn } from './phrases.js';
import { rowAround, withFrozenHalves } from './rows.js';
import { textOf } from './text.js';
import { TALLEST_BAR } from './titles.js';

/** @typedef {{ opener: Element, isOpen: boolean }} Disclosure */

/** A menu and a list of values also say whether they are open. */
const DECLARING = `[aria-expanded]:not(${FIELDS}, [aria-haspopup]:not([aria-haspopup=false]))`;
const NODES = `[role=treeitem], ${ROWS}, ${CELLS}`;
/** An arrow is no larger than this. In pixels. */
const LARGEST_ARROW = 48;

/** @param {Element} control */
function namesOfOpener(control) {
  const names = ['aria-label', 'title', 'alt'].map((name) => control.getAttribute(name) ?? '');
  return [textOf(control), ...names].map(asPageText).filter((name) => HAS_WORDS.test(name));
}

/**
 * Many a menu's button says that it is closed, and not that it has a menu.
 * @param {Element} control
 */
function looksLikeMenuButton(control) {
  const words = [control, ...control.querySelectorAll('[class]')].map(markupWords).join('');
  const toggles = [...control.attributes].filter(({ name }) => name.endsWith('toggle')).map(({ value }) => value);
  return (
    /^([⋮⋯…☰≡⚙]|[.•·]{3})/u.test(textOf(control)) ||
    CLASS_WORDS.menuButton.test(words + wordsOfName(toggles.join(' '))) ||
    referredTo(control, 'aria-controls').some((opened) => opened.matches('[role=menu], [role=listbox], [role=dialog]'))
  );
}

/**
 * Whether a control in a table's row folds other rows away, as far as can be told.
 * @param {Element} control
 */
export function isOpenerOfRows(control) {
  const names = namesOfOpener(control).filter((name) => !/\bdetails?\b/.test(name));
  const isNamed = namesOfOpener(control).length > 0;
  return (
    control.matches(DECLARING) &&
    (isNamed
      ? names.some((name) => /\b(expand|collapse|toggle)\b(?! (menu|drop))/.test(name))
      : !looksLikeMenuButton(control))
  );
}

/**
 * By its markup, or by a name such as "Collapse" or "Expand Funding".
 * @param {Element} control
 * @param {string} title in lower case
 * @returns {Disclosure | undefined}
 */
function asOpener(control, title) {
  const names = namesOfOpener(control);
  const says = (/** @type {string[]} */ verbs) =>
    verbs.some((verb) =>
      names.some((name) =>
        ['', title, 'row', 'section', 'panel', 'details'].some(
          (rest) => name.replace(':', '') === `${verb} ${rest}`.trim(),
        ),
      ),
    );
  const [opens, closes] = [says(oracle.expand), says(oracle.collapse)];
  if (!control.matches(DECLARING)) return opens === closes ? undefined : { opener: control, isOpen: closes };
  const isOwn = (/** @type {string} */ name) =>
    name.includes(title) || /\b(expand|collapse|toggle|details?)\b/.test(name);
  const isMeant =
    (!names.length && !looksLikeMenuButton(control)) ||
    opens ||
    closes ||
    (names.some(isOwn) && !names.some((name) => /\b(all|menu|actions|options|help)\b/.test(name.replace(title, ''))));
  return isMeant ? { opener: control, isOpen: control.getAttribute('aria-expanded') === 'true' } : undefined;
}

/**
 * The one opener on the line of the words.
 * @param {Element[]} containers
 * @param {Element} words
 */
function openerAmong(containers, words) {
  const title = asPageText(textOf(words));
  const openers = containers
    .flatMap((container) => inside(container, `${DECLARING}, a, button, [role=button], img[alt], [title]`))
    .filter(
      (control) =>
        !control.matches(NODES) &&
        isShown(control) &&
        (onOneLine(boxOf(control), boxOf(words)) || containers[0].matches(ROWS)),
    )
    .flatMap((control) => asOpener(control, title) ?? []);
  const outer = openers.filter(
    ({ opener }) => !openers.some((other) => other.opener !== opener && holds(other.opener, opener)),
  );
  return outer.length === 1 ? outer[0] : undefined;
}

/**
 * A click on a node's words chooses it, and only its arrow opens it.
 * @param {Element[]} containers
 * @param {Element} words
 */
function arrowAmong(containers, words) {
  const line = boxOf(phrasesIn(words)[0]?.nodes[0] ?? words);
  const isArrow = (/** @type {Element} */ part) =>
    CLASS_WORDS.opener.test(markupWords(part.matches('[class]') ? part : (parentOf(part) ?? part))) &&
    Math.max(boxOf(part).width, boxOf(part).height) <= LARGEST_ARROW &&
    onOneLine(boxOf(part), line) &&
    !HAS_WORDS.test(textOf(part)) &&
    !part.matches('[aria-haspopup]') &&
    isShown(part);
  return containers.flatMap((container) => inside(container, '*')).find(isArrow);
}

/**
 * @param {Element} words a title, a node's name or a cell's text
 * @returns {Disclosure | undefined}
 */
export function disclosureOf(words) {
  const isHeadedBy = (/** @type {Element} */ around) => {
    const first = phrasesIn(around).find((phrase) => HAS_WORDS.test(phrase.text) && !isCountPhrase(phrase));
    return !first || holds(words, first.element) || holds(first.element, words);
  };
  const summary = nearest(words, 'summary');
  if (summary?.parentElement instanceof HTMLDetailsElement && !summary.matches('[aria-expanded]'))
    return { opener: summary, isOpen: summary.parentElement.open };

  const row = nearest(words, '[role=row], tr[aria-expanded]') ?? (headerOver(words) && rowAround(words));
  const halves = row ? withFrozenHalves(row) : [];
  const own = upFrom(words)
    .take(7)
    .find((at) => at.matches(`${DECLARING}, [role=treeitem]`));
  const declaring =
    own && isHeadedBy(own)
      ? own
      : [...halves, ...halves.flatMap((half) => inside(half, CELLS))].find((at) => at.matches(DECLARING));
  if (declaring?.matches(DECLARING)) {
    const isOpen = declaring.getAttribute('aria-expanded') === 'true';
    const isPanel = boxOf(declaring).height > TALLEST_BAR * 2;
    if (!declaring.matches(NODES) && !isPanel) return { opener: declaring, isOpen };
    const around = halves.length ? halves : [nearest(declaring, 'li') ?? declaring];
    const opener = openerAmong(around, words)?.opener ?? arrowAmong(around, words);
    return { opener: opener ?? words, isOpen };
  }
  if (row) return openerAmong(halves, words);
  for (const bar of upFrom(parentOf(words)).take(7)) {
    if (bar === document.body || !isHeadedBy(bar)) break;
    const found = openerAmong([bar], words);
    if (found || boxOf(bar).height > TALLEST_BAR) return found;
  }
  return undefined;
}
