// Which words on a page are titles.

import { CLASS_WORDS } from '../data/class-words.js';
import { COLUMN_HEADERS, CONTROLS, FIELDS, HEADINGS, LIST_ITEMS, PRESSABLES, ROWS } from '../data/selectors.js';
import { channelsOf } from '../dom/colour.js';
import { barrierOver } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { boxOf, styleOf } from '../dom/sight.js';
import { holds, inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { bestFit, FIT, HAS_WORDS } from '../dom/words.js';
import { LARGEST_NEIGHBOURHOOD } from './captions.js';
import { headerOver } from './columns.js';
import { isCount, isCountPhrase, textWithoutCounts, withoutClosingCount } from './counts.js';
import { faceOf } from './faces.js';
import { allTextNodes, linesOf, phraseOf, phrasesIn, phrasesLike, widenToFit } from './phrases.js';
import { isLarge } from './text.js';
/** @import { Wanted } from '../dom/words.js' */
/** @import { Phrase } from './phrases.js' */

/** A title bar holds one line of words and buttons. In pixels. */
export const TALLEST_BAR = 72;

/**
 * The words that could be that title, with or without a count after them.
 * @param {Wanted} wanted
 */
export function titlesSaying(wanted) {
  const counted = allTextNodes().filter(
    ({ lower }) => lower.length > wanted.lower.length && lower.startsWith(wanted.lower),
  );
  return [...new Set([...phrasesLike(wanted), ...counted.flatMap(({ node }) => phraseOf(node) ?? [])])].flatMap(
    (like) => {
      const { fit: whole, phrase } = widenToFit(like, wanted);
      const uncounted = [phrase.text, isLarge(phrase.element) ? '' : textWithoutCounts(phrase.element)].map(
        withoutClosingCount,
      );
      const fit = Math.min(whole, bestFit(uncounted, wanted));
      return fit < FIT.none && isWholeTitle(phrase) && !barrierOver(phrase.element)
        ? [{ fit, element: phrase.element }]
        : [];
    },
  );
}

/** @param {Phrase} phrase */
function isWholeTitle(phrase) {
  const heading = nearest(phrase.element, HEADINGS);
  const line = heading && linesOf(heading).find(({ phrases }) => phrases.includes(phrase));
  return (
    !line ||
    line.phrases.every(
      (other) =>
        other === phrase || !HAS_WORDS.test(other.text) || isCountPhrase(other) || !!nearest(other.element, PRESSABLES),
    )
  );
}

/**
 * How much a text stands out, or 0 if it is no title.
 * @type {(element: Element) => number}
 */
export const prominenceOf = perLook((element) => {
  const { fontSize, fontWeight, textTransform } = styleOf(element);
  const size = parseFloat(fontSize) + (Number(fontWeight) >= 600 ? 0.5 : 0);
  if (nearest(element, `${HEADINGS}, summary`)) return size;
  if (nearest(element, `${COLUMN_HEADERS}, ${FIELDS}`) || isCount(element)) return 0;
  if (isInTitleBar(element)) return size;
  if (nearest(element, 'label')) return 0;
  const pressable = nearest(element, PRESSABLES);
  if (pressable) return pressable.matches('[aria-expanded]:not([aria-haspopup])') ? size : 0;
  const isLarge = parseFloat(fontSize) > parseFloat(styleOf(document.body ?? element).fontSize) * 1.1;
  const isMarked = upFrom(element)
    .take(2)
    .some((at) => CLASS_WORDS.title.test(markupWords(at)));
  return isLarge || isMarked || Number(fontWeight) >= 600 || textTransform === 'uppercase' ? size : 0;
});

/**
 * A band across the top of a panel, with one caption in it.
 * @param {Element} element
 */
function isInTitleBar(element) {
  const label = /** @type {HTMLLabelElement | undefined} */ (nearest(element, 'label'));
  if (label?.control || nearest(element, PRESSABLES) || headerOver(element)) return false;
  return upFrom(element)
    .take(3)
    .some((bar) => {
      const [panel, style] = [parentOf(bar), styleOf(bar)];
      const isFilled = channelsOf(style.backgroundColor)[3] > 0;
      if (!panel || boxOf(bar).height > TALLEST_BAR || !(isFilled || parseFloat(style.borderBottomWidth) > 0))
        return false;
      const isAcross = boxOf(bar).width > boxOf(panel).width * 0.8 && boxOf(panel).bottom > boxOf(bar).bottom + 8;
      const isMarked = CLASS_WORDS.title.test(markupWords(bar));
      const isWords = (/** @type {Phrase} */ phrase) =>
        HAS_WORDS.test(phrase.text) && !isCountPhrase(phrase) && !nearest(phrase.element, CONTROLS);
      const words = isAcross && !bar.matches(`${ROWS}, ${LIST_ITEMS}`) ? phrasesIn(bar).filter(isWords) : [];
      return words.length === 1 && holds(element, words[0].element) && (isMarked || !inside(bar, FIELDS).some(faceOf));
    });
}

/** @type {(container: Element) => Phrase[]} */
export const titlesIn = perLook((container) => {
  if (container.getElementsByTagName('*').length > LARGEST_NEIGHBOURHOOD)
    return inside(container, HEADINGS).flatMap((heading) => phrasesIn(heading).slice(0, 1));
  return phrasesIn(container).filter(
    (phrase, at) =>
      HAS_WORDS.test(phrase.text) &&
      phrase.text.length < 80 &&
      !isCountPhrase(phrase) &&
      (prominenceOf(phrase.element) > 0 || at === 0),
  );
});
