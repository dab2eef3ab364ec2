// Finds controls that nothing ties to their name but the layout.

import { CLASS_WORDS } from '../data/class-words.js';
import { CONTROL_WORDS } from '../data/control-words.js';
import { CELLS, COLUMN_HEADERS, CONTROLS, FIELDS, HEADINGS, TABLES, TOGGLES } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isShown, overlapAcross, overlapDown, styleOf } from '../dom/sight.js';
import { everywhere, holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { asLabel, bestFit, DROP_DOWN_MARK, FIT, fitOf, fittest, HAS_WORDS, tidy, wanting } from '../dom/words.js';
import { isCross } from '../model/arrows.js';
import { FARTHEST_ABOVE, shownLabelsOf } from '../model/captions.js';
import { headerNames, headerOver, isColumnHeader } from '../model/columns.js';
import { textWithoutCounts, withoutClosingCount } from '../model/counts.js';
import { faceOf } from '../model/faces.js';
import { fieldsAfter } from '../model/far-captions.js';
import { isPressable, isToggle, kindOf, labelsOf } from '../model/kinds.js';
import { promptsOf } from '../model/names.js';
import { allTextNodes, phrasesIn, phrasesLike } from '../model/phrases.js';
import { isOfRow, rowsWith } from '../model/rows.js';
import { isLarge, saysOnly, textOf } from '../model/text.js';
import { takesText } from '../widgets/native.js';
import { VALUE_BY_CAPTION } from './by-caption.js';
import { fittingPhrases } from './by-name.js';
import { isWhereWeAre } from './opened.js';
import { GRADE, pressableAround, TALLEST_LINE } from './rivals.js';
/** @import { Query, Strategy } from './find.js' */
/** @import { Phrase } from '../model/phrases.js' */

/** Radio buttons that no markup groups under their question. @type {Strategy} */
export const RADIOS_BY_CAPTION = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run(search) {
    const { fit, phrases } = fittingPhrases(
      search,
      ({ element }) => search.admits(element) && !nearest(element, CONTROLS),
    );
    const found = phrases.flatMap(({ element, nodes }) => {
      const around = upFrom(element)
        .filter((at) => !saysOnly(at, element))
        .take(3)
        .find((at) => inside(at, FIELDS).some((field) => readingOrder(nodes[0], field) < 0));
      const next =
        around &&
        inside(around, FIELDS)
          .sort(readingOrder)
          .find((field) => readingOrder(nodes[0], field) < 0 && faceOf(field));
      if (!around || !next || kindOf(next) !== 'radio button') return [];
      const phrasesBetween = phrasesIn(around).filter(
        (other) => readingOrder(nodes[0], other.nodes[0]) < 0 && readingOrder(other.nodes[0], next) < 0,
      );
      return phrasesBetween.some((other) => HAS_WORDS.test(other.text) && !nearest(other.element, 'label'))
        ? []
        : [{ element: next, isForGroup: true }];
    });
    return { fit, found };
  },
};

/** A drop-down with no role. Something must say that it is one, or any button beside the caption would be pressed. @type {Strategy} */
export const DROP_DOWN_BY_CAPTION = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run(search) {
    const { fit, found } = VALUE_BY_CAPTION.run(search);
    const openers = found.flatMap(({ element, nodes }) => {
      const parts = nodes ? [] : [element, ...inside(element, '*').slice(0, 12)].filter(isShown);
      const opener = parts.find((part) => isPressable(part) || part.matches('[tabindex]'));
      const wrappers = upFrom(opener ?? null)
        .take(3)
        .filter((at) => !!opener && boxOf(at).width < boxOf(opener).width + 8 && textOf(at) === textOf(opener));
      return opener &&
        [...parts, ...wrappers].some((part) => dropsDown(part) && (holds(opener, part) || holds(part, opener)))
        ? [{ element: opener }]
        : [];
    });
    return { fit, found: openers };
  },
};

/** @param {Element} element */
function dropsDown(element) {
  return (
    element.matches('[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog])') ||
    CLASS_WORDS.dropDown.test(`${markupWords(element)} ${element.localName.replaceAll('-', ' ')} `) ||
    DROP_DOWN_MARK.test(textOf(element))
  );
}

/**
 * @param {(element: Element) => boolean} accepts
 * @returns {Strategy}
 */
export function byFarCaption(accepts) {
  return {
    rung: 'adjacent',
    run(search) {
      const { fit, phrases } = fittingPhrases(search, ({ element }) => !barrierOver(element));
      const found = phrases.flatMap((caption) =>
        fieldsAfter(caption).map((element, at) => ({ element, isFollower: at > 0 })),
      );
      return {
        fit,
        found: found.filter(({ element }) => element.matches(FIELDS) && accepts(element) && search.admits(element)),
      };
    },
  };
}

/** A filter box in a table's head, over or under its column's name. @type {Strategy} */
export const FILTER_BY_HEADER = {
  rung: 'adjacent',
  run(search) {
    const headerOf = (/** @type {Phrase} */ { element }) => nearest(element, COLUMN_HEADERS);
    const { fit, phrases } = fittingPhrases(search, (phrase) => !search.rows && !!headerOf(phrase));
    const found = phrases.flatMap((phrase) => {
      const header = headerOf(phrase) ?? phrase.element;
      const [box, head] = [
        boxOf(header),
        upFrom(nearest(header, TABLES) ?? header)
          .take(2)
          .toArray()
          .at(-1),
      ];
      const isInColumn = (/** @type {Element} */ field) => {
        const [cell, own] = [nearest(field, CELLS), boxOf(faceOf(field) ?? field)];
        const isInHead =
          !!cell && (own.bottom <= box.top + 2 || (cell.matches(COLUMN_HEADERS) && isColumnHeader(cell)));
        return isInHead && overlapAcross(own, box) > own.width / 2 && -overlapDown(own, box) < FARTHEST_ABOVE;
      };
      const isFilter = (/** @type {Element} */ field) =>
        !isToggle(field) && faceOf(field) && isInColumn(field) && !shownLabelsOf(field).length;
      return head && isColumnHeader(header) ? inside(head, FIELDS).filter(isFilter).filter(search.admits) : [];
    });
    return { fit, found: found.map((element) => ({ element })) };
  },
};

/** The checkbox that selects a row, named by any cell of that row. @type {Strategy} */
export const BOX_BY_ROW = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run({ query, wanted, admits }) {
    const selects = (/** @type {Element} */ box) => {
      const header = headerOver(box);
      const named = header ? tidy(headerNames(header)[0]) : '';
      return (
        faceOf(box) &&
        !shownLabelsOf(box).some((label) => HAS_WORDS.test(textOf(label))) &&
        (!HAS_WORDS.test(named) || CONTROL_WORDS.selectRow.test(named))
      );
    };
    // A status or an amount is no name for a row, unless it tells that row from several others.
    const namesRow = (/** @type {Element} */ row) => {
      const words = phrasesIn(row).filter(({ text }) => HAS_WORDS.test(text));
      const own = words.find(({ text }) => wanted.lower.startsWith(asLabel(text).toLowerCase()));
      return (
        own === words[0] ||
        !!nearest(own?.element ?? null, 'a, th, [role=rowheader]') ||
        (parentOf(row)?.childElementCount ?? 0) > 2
      );
    };
    const rows = phrasesLike(wanted).length ? rowsWith([query.label]).filter(namesRow) : [];
    const boxes = rows.map((row) =>
      inside(row, TOGGLES).filter((box) => selects(box) && isOfRow(box, row, query.label)),
    );
    return {
      fit: FIT.sameCase,
      found: boxes
        .flat()
        .filter(admits)
        .map((element) => ({ element })),
    };
  },
};

/** A list with no name but what it says. @type {Strategy} */
export const LIST_BY_PROMPT = {
  rung: 'placeholder',
  grade: GRADE.secondBest,
  run(search) {
    const lists = everywhere('select, [role=combobox], [aria-haspopup=listbox]').filter(
      (list) => !labelsOf(list).length || isShown(list),
    );
    const { fit, found } = fittest(lists, (list) => {
      const fit = bestFit(promptsOf(list), search.wanted);
      return fit < FIT.none && faceOf(list) && search.admits(list) ? fit : FIT.none;
    });
    if (found.length) return { fit, found: found.map((element) => ({ element })) };
    const openerOf = (/** @type {Phrase} */ { element }) => {
      const opener = nearest(element, FIELDS) ?? pressableAround(element);
      const parts = opener && !isLarge(opener) && saysOnly(opener, element) ? [opener, ...inside(opener, '*')] : [];
      return parts.some(dropsDown)
        ? (parts.find((part) => kindOf(part) === 'list' && faceOf(part)) ?? opener)
        : undefined;
    };
    const said = fittingPhrases(search, (phrase) => search.admits(phrase.element) && !!openerOf(phrase));
    return { fit: said.fit, found: said.phrases.map((phrase) => ({ element: openerOf(phrase) ?? phrase.element })) };
  },
};

/** A look-up that is filled shows its record and a cross, and has no box until that is pressed. @type {Strategy} */
export const LOOK_UP_BY_CAPTION = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run(search) {
    const { fit, found } = VALUE_BY_CAPTION.run(search);
    const crosses = found.flatMap(({ element, nodes }) => {
      const parts =
        nodes || isLarge(element) || boxOf(element).height > TALLEST_LINE || nearest(element, HEADINGS)
          ? []
          : inside(element, '*');
      const own = parts
        .filter(isCross)
        .filter((cross, _, all) => !all.some((other) => other !== cross && holds(other, cross)));
      // A "Delete" beside a plain value deletes a record. A look-up is drawn as a field.
      const isFramed = [element, ...parts].some(
        (part) =>
          !own.includes(part) &&
          holds(part, own[0] ?? null) &&
          parseFloat(styleOf(part).borderBottomWidth) > 0 &&
          parseFloat(styleOf(part).borderLeftWidth) > 0,
      );
      const isLabelled = !!nearest(found.find((each) => each.element === element)?.caption?.element ?? null, 'label');
      return own.length === 1 && (isFramed || isLabelled) && !parts.some((part) => part.matches(FIELDS) && faceOf(part))
        ? own
        : [];
    });
    return { fit, found: crosses.map((element) => ({ element, hidesField: true })) };
  },
};

/** A tab or a link whose name is followed by a count or a badge. @type {Strategy} */
export const CONTROL_WITH_COUNT = {
  rung: 'role',
  isLoose: true,
  gradeOf: ({ element }) => (isWhereWeAre(element) ? GRADE.secondBest : GRADE.control),
  run({ wanted, admits }) {
    const texts = allTextNodes().filter(({ lower }) => lower.startsWith(wanted.lower));
    const controls = new Set(texts.flatMap(({ node }) => upFrom(node).take(4).find(isPressable) ?? []));
    const { fit, found } = fittest(controls, (control) => {
      const text = isLarge(control) || !isShown(control) || !admits(control) ? '' : textWithoutCounts(control);
      const isTab = !!nearest(control, `[role=tab], [role=tablist], nav, [class*=tab i]:not(table, [class*=table i])`);
      return fitOf(isTab ? withoutClosingCount(text) : text, wanted);
    });
    return { fit, found: found.map((element) => ({ element })) };
  },
};

/** A rich text editor that is a whole frame, whose caption is in the document round it. @type {Strategy} */
export const WHOLE_FRAME = {
  rung: 'adjacent',
  run: ({ query }) => ({
    fit: FIT.sameCase,
    found: query.namesFrame && document.body?.isContentEditable ? [{ element: document.body }] : [],
  }),
};

/**
 * Whether the label is the title or the caption of a frame.
 * @param {Element} frame
 * @param {Query} query
 */
export function namesFrame(frame, query) {
  const search = { query, wanted: wanting(query.label), admits: () => true };
  const captions = /^(fill|read|key)$/.test(query.want) ? fittingPhrases(search).phrases : [];
  return (
    fitOf(frame.getAttribute('title') ?? '', search.wanted) < FIT.none ||
    captions.some((caption) => fieldsAfter(caption)[0] === frame)
  );
}

/** The only field on the open tab goes by the tab's name. @type {Strategy} */
export const FIELD_BY_TAB = {
  rung: 'adjacent',
  grade: GRADE.secondBest,
  run({ wanted, admits }) {
    const { fit, found } = fittest(everywhere('[role=tab]'), (tab) =>
      isShown(tab) ? fitOf(textOf(tab), wanted) : FIT.none,
    );
    const fields = found.flatMap((tab) => {
      const panel =
        referredTo(tab, 'aria-controls')[0] ?? document.getElementById(tab.getAttribute('href')?.slice(1) ?? '');
      const own = panel ? inside(panel, FIELDS).filter(faceOf) : [];
      return own.length === 1 && takesText(own[0]) && !shownLabelsOf(own[0]).length && admits(own[0]) ? own : [];
    });
    return { fit, found: fields.map((element) => ({ element })) };
  },
};

/** The button that stands for a hidden file field, under the field's label. @type {Strategy} */
export const CHOOSER_BY_CAPTION = {
  rung: 'adjacent',
  run(search) {
    const { fit, phrases } = fittingPhrases(
      search,
      ({ element }) => !!nearest(element, 'label') && !barrierOver(element),
    );
    const buttons = phrases.flatMap(({ element }) => {
      const item = upFrom(element)
        .take(4)
        .find((at) => inside(at, FIELDS).length > 0);
      const [field, ...others] = item && !isLarge(item) ? inside(item, FIELDS) : [];
      const shown =
        item && field?.matches('[type=file]') && !others.length
          ? inside(item, 'button, [role=button]').filter(isShown)
          : [];
      return shown.filter((button) => !holds(nearest(element, 'label') ?? element, button) && search.admits(button));
    });
    return { fit, found: buttons.map((element) => ({ element })) };
  },
};
