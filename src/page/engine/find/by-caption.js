// Finds values that are plain text, by the caption beside them.

import { CONTROL_WORDS } from '../data/control-words.js';
import { COLUMN_HEADERS, CONTROLS, FIELDS, HEADINGS, LABELLED } from '../data/selectors.js';
import { isShown } from '../dom/sight.js';
import { holds, inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { FIT, fitOf, fittest, HAS_WORDS } from '../dom/words.js';
import { shownLabelsOf } from '../model/captions.js';
import { headerOver, isColumnHeader } from '../model/columns.js';
import { allTextNodes, phraseOf } from '../model/phrases.js';
import { pictureOfTick } from '../model/states.js';
import { isLarge, textOf } from '../model/text.js';
import { valueBeside } from '../model/values.js';
import { byColumn, fittingPhrases } from './by-name.js';
import { GRADE, pressableAround, sharesLine } from './rivals.js';
/** @import { Graded, Match, Strategy } from './find.js' */
/** @import { Phrase } from '../model/phrases.js' */

/** @type {Strategy} */
export const VALUE_BY_CAPTION = {
  rung: 'adjacent',
  gradeOf: gradeOfValue,
  run(search) {
    const isCaption = (/** @type {Phrase} */ { element }) => {
      const [header, label] = [
        nearest(element, COLUMN_HEADERS),
        /** @type {HTMLLabelElement | undefined} */ (nearest(element, 'label')),
      ];
      const isHeader = (header && isColumnHeader(header)) || (!label && headerOver(element));
      return search.admits(element) && !isHeader && !nearest(element, CONTROLS);
    };
    const { fit, phrases } = fittingPhrases(search, isCaption);
    const found = phrases.flatMap((caption) => {
      const value = valueBeside(caption);
      return value instanceof Element
        ? [{ element: value, caption }]
        : value
          ? [{ element: (value[0] && parentOf(value[0])) ?? caption.element, nodes: value, caption }]
          : [];
    });
    return { fit, found };
  },
};

/** `Status: Open`, all in one piece of text. @type {Strategy} */
export const VALUE_AFTER_COLON = {
  rung: 'adjacent',
  gradeOf: ({ element }, first) =>
    nearest(element, `${CONTROLS}, ${HEADINGS}, label`) && first.way !== VALUE_AFTER_COLON ? GRADE.text : first.grade,
  run({ wanted, admits }) {
    const phrases = allTextNodes()
      .filter(({ lower }) => lower.startsWith(wanted.lower))
      .flatMap(({ node }) => phraseOf(node) ?? []);
    const { fit, found } = fittest(phrases, ({ text, element }) =>
      /: \S/.test(text) && admits(element) ? fitOf(text.split(': ')[0], wanted) : FIT.none,
    );
    return { fit, found: found.map(({ element, nodes }) => ({ element, nodes, isAfterColon: true })) };
  },
};

/**
 * Any words have something after them, so a value rivals a field only under words that look like a caption.
 * @param {Match} value
 * @param {Graded} first
 */
function gradeOfValue({ element, nodes, caption }, first) {
  if (first.way === VALUE_BY_CAPTION || first.way === VALUE_AFTER_COLON || !caption) return first.grade;
  const text = nodes ? nodes.map(({ data }) => data).join('') : isLarge(element) ? '' : textOf(element);
  const isOfFirst =
    first.element.matches(LABELLED) &&
    (sharesLine(first, { element: caption.element }) ||
      shownLabelsOf(first.element).some((label) => holds(label, caption.element)));
  const isTitle =
    !!nearest(caption.element, `${HEADINGS}, nav, [role=tablist], [role=menu]`) || !!pressableAround(caption.element);
  const isPlainValue =
    (HAS_WORDS.test(text) || /^\s*[-–—]+\s*$/.test(text) || !!nearest(caption.element, 'dt')) &&
    (!!nodes || !inside(element, FIELDS).length);
  return isPlainValue && !isOfFirst && !isTitle ? first.grade : GRADE.text;
}

/**
 * What was typed in a search field proves nothing of the results, so their column is its rival.
 * @param {Match} _cell
 * @param {Graded} first
 */
export function gradeOfColumn(_cell, { element, grade, isCell }) {
  if (isCell) return grade;
  const form = upFrom(element)
    .take(6)
    .find((at) => inside(at, 'button, [role=button], [type=submit]').some((button) => textOf(button)));
  const searches = (/** @type {Element} */ button) =>
    [CONTROL_WORDS.search, CONTROL_WORDS.apply].some((words) => words.test(textOf(button)));
  const isFilter =
    nearest(element, '[type=search], [role=search], search') ??
    (form && inside(form, 'button, [role=button], [type=submit]').find(searches));
  return element.matches(FIELDS) && isFilter ? grade : GRADE.text;
}

/** A checkbox that is only a picture. @type {Strategy} */
export const TICK_BY_CAPTION = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run(search) {
    const [cells, values] = [byColumn(true).run(search), VALUE_BY_CAPTION.run(search)];
    const { fit, found } = cells.found.length ? cells : values;
    const ticks = found.flatMap(({ element, nodes }) =>
      nodes ? [] : ([element, ...inside(element, '*').slice(0, 8)].filter(isShown).find(pictureOfTick) ?? []),
    );
    return { fit, found: ticks.map((element) => ({ element })) };
  },
};
