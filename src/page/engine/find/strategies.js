// The ways in which a label can name something.

import { CLASS_WORDS } from '../data/class-words.js';
import { COLUMN_HEADERS, CONTROLS, FIELDS, GROUPS, LABELLED, PRESSABLES, REGIONS, TOGGLES } from '../data/selectors.js';
import { markupWords } from '../dom/markup-words.js';
import { boxOf, isShown, overlapAcross, overlapDown } from '../dom/sight.js';
import { everywhere, holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { bestFit, DROP_DOWN_MARK, FIT, fitOf, fittest, HAS_WORDS } from '../dom/words.js';
import { holdsChoices } from '../model/choices.js';
import { cellsUnder, headerNames, headerOver, isColumnHeader } from '../model/columns.js';
import { faceOf } from '../model/faces.js';
import { isPressable, isToggle, kindOf } from '../model/kinds.js';
import { mightBeLabelled, mightBeNamed, namesOf, RUNGS } from '../model/names.js';
import { allTextNodes, phraseOf, phrasesIn, phrasesLike, standsAlone, widenToFit } from '../model/phrases.js';
import { saysOnly, textOf } from '../model/text.js';
import { valueBeside } from '../model/values.js';
/** @import { Want } from '../api/bridge.js' */
/** @import { Wanted } from '../dom/words.js' */
/** @import { Search, Strategy } from './find.js' */
/** @import { Rung } from '../model/names.js' */
/** @import { Phrase } from '../model/phrases.js' */

/**
 * @param {string} selector
 * @param {(element: Element) => boolean} accepts
 * @param {Rung[]} [rungs]
 * @returns {Strategy[]}
 */
function byName(selector, accepts, rungs = RUNGS) {
  return rungs.map((rung) => ({
    rung,
    run({ wanted, admits }) {
      // Pairing by position is costly, and pointless unless the words are on the page.
      const isPointless =
        rung === 'adjacent' && !(everywhere(selector).some(couldHaveCaption) && phrasesLike(wanted).length);
      const { fit, found } = fittest(isPointless ? [] : everywhere(narrowed(selector, rung)), (element) => {
        if (rung === 'label' && !mightBeLabelled(element, wanted)) return FIT.none;
        if (rung === 'role' && !mightBeNamed(element, wanted)) return FIT.none;
        if (
          rung === 'adjacent' &&
          !(couldHaveCaption(element) && isInLineWithWords(element, wanted) && admits(element))
        )
          return FIT.none;
        const fit = bestFit(namesOf(element, rung), wanted);
        return fit < FIT.none && accepts(element) && faceOf(element) && admits(element) ? fit : FIT.none;
      });
      return { fit, found: found.map((element) => ({ element })) };
    },
  }));
}

/**
 * @param {string} selector
 * @param {Rung} rung
 */
function narrowed(selector, rung) {
  if (rung === 'role') return selector;
  if (rung === 'placeholder') return `:is([placeholder], [aria-placeholder]):is(${selector})`;
  return rung === 'title'
    ? `:is([title], [title] > *, :has(> [title])):is(${selector})`
    : `:is(${selector}):is(${LABELLED})`;
}

/** @param {Element} element */
function couldHaveCaption(element) {
  return element.matches(LABELLED);
}

/**
 * @param {Element} element
 * @param {Wanted} wanted
 */
function isInLineWithWords(element, wanted) {
  const box = boxOf(faceOf(element) ?? element);
  return phrasesLike(wanted).some((phrase) => {
    const header = nearest(phrase.element, COLUMN_HEADERS);
    return overlapDown(box, phrase.box) > 0 || overlapAcross(box, header ? boxOf(header) : phrase.box) > 0;
  });
}

/**
 * The shown phrases that say the label and no more.
 * @param {Search} search
 * @param {(phrase: Phrase) => boolean} [accepts]
 */
function fittingPhrases({ wanted }, accepts = () => true) {
  const widened = phrasesLike(wanted).map((like) => widenToFit(like, wanted));
  const { fit, found } = fittest(widened, ({ fit, phrase }) => (fit < FIT.none && accepts(phrase) ? fit : FIT.none));
  return { fit, phrases: found.map(({ phrase }) => phrase) };
}

/** @type {Strategy} */
const PLAIN_TEXT = {
  rung: 'role',
  run(search) {
    const isPlain = (/** @type {Phrase} */ phrase) =>
      search.admits(phrase.element) && standsAlone(phrase, search.wanted.partial);
    const { fit, phrases } = fittingPhrases(search, isPlain);
    const pressable = phrases.filter((phrase) => upFrom(phrase.element).some(isPressable));
    return { fit, found: (pressable.length ? pressable : phrases).map(({ element, nodes }) => ({ element, nodes })) };
  },
};

/** @type {Strategy} */
const ANY_TEXT = {
  rung: 'role',
  run(search) {
    const { fit, phrases } = fittingPhrases(search, (phrase) => search.admits(phrase.element));
    return { fit, found: phrases.map(({ element, nodes }) => ({ element, nodes })) };
  },
};

/**
 * Icons and pictures, which have a name but no role.
 * @param {Rung} rung
 * @param {string[]} attributes
 * @returns {Strategy}
 */
function byAttribute(rung, attributes) {
  return {
    rung,
    run({ wanted, admits }) {
      const marked = everywhere(
        `:is(${attributes.map((name) => `[${name}]`).join()}):not(${LABELLED}, ${REGIONS}, iframe, option, [role=tablist], [role=menu])`,
      );
      const { fit, found } = fittest(marked, (element) => {
        const fit = bestFit(
          attributes.map((name) => element.getAttribute(name) ?? ''),
          wanted,
        );
        return fit < FIT.none && isShown(element) && admits(element) && inside(element, CONTROLS).length < 2
          ? fit
          : FIT.none;
      });
      return { fit, found: found.map((element) => ({ element })) };
    },
  };
}

/**
 * @param {boolean} needsRow
 * @returns {Strategy}
 */
function byColumn(needsRow) {
  return {
    rung: 'adjacent',
    run({ wanted, admits, rows }) {
      const near =
        needsRow && !rows ? [] : phrasesLike(wanted).flatMap((phrase) => nearest(phrase.element, COLUMN_HEADERS) ?? []);
      const { fit, found } = fittest(new Set(near.filter(isColumnHeader)), (header) =>
        bestFit(headerNames(header), wanted),
      );
      const cells = found.flatMap((header) => cellsUnder(header, rows)).filter(admits);
      return { fit, found: cells.map((element) => ({ element, isCell: true })) };
    },
  };
}

/** @type {Strategy} */
const VALUE_BY_CAPTION = {
  rung: 'adjacent',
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
        ? [{ element: value }]
        : value
          ? [{ element: (value[0] && parentOf(value[0])) ?? caption.element, nodes: value }]
          : [];
    });
    return { fit, found };
  },
};

/** `Status: Open`, all in one piece of text. @type {Strategy} */
const VALUE_AFTER_COLON = {
  rung: 'adjacent',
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

/** Radio buttons that no markup groups under their question. @type {Strategy} */
const RADIOS_BY_CAPTION = {
  rung: 'adjacent',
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
const DROP_DOWN_BY_CAPTION = {
  rung: 'adjacent',
  run(search) {
    const dropsDown = (/** @type {Element} */ element) =>
      element.matches('[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog])') ||
      CLASS_WORDS.dropDown.test(markupWords(element)) ||
      DROP_DOWN_MARK.test(textOf(element));
    const { fit, found } = VALUE_BY_CAPTION.run(search);
    const openers = found.flatMap(({ element, nodes }) => {
      const parts = nodes ? [] : [element, ...inside(element, '*').slice(0, 12)].filter(isShown);
      const opener = parts.find((part) => isPressable(part) || part.matches('[tabindex]'));
      return opener && parts.some((part) => dropsDown(part) && (holds(opener, part) || holds(part, opener)))
        ? [{ element: opener }]
        : [];
    });
    return { fit, found: openers };
  },
};

/** @param {string} kinds */
const ofKinds = (kinds) => (/** @type {Element} */ element) => kinds.split(', ').includes(kindOf(element));
const isValueHolder = (/** @type {Element} */ element) => kindOf(element) !== 'text' && holdsChoices(element);

const PRESSING = [
  ...byName(`${PRESSABLES}, [aria-haspopup=listbox]`, () => true),
  ...byName(FIELDS, () => true),
  byColumn(true),
  PLAIN_TEXT,
  byAttribute('role', ['aria-label', 'alt']),
  byAttribute('title', ['title']),
];

/** What each action looks for, in order. The first strategy with a match decides. @type {Record<Want, Strategy[]>} */
export const STRATEGIES = {
  press: PRESSING,
  fill: [...byName(`${FIELDS}, ${GROUPS}`, ofKinds('field, list, date')), byColumn(true)],
  choose: [
    ...byName(
      `${FIELDS}, ${GROUPS}`,
      (element) => ofKinds('field, list, date, group')(element) && holdsChoices(element),
    ),
    byColumn(true),
    RADIOS_BY_CAPTION,
    DROP_DOWN_BY_CAPTION,
  ],
  toggle: [...byName(TOGGLES, isToggle), ...byName('[aria-pressed]', () => true)],
  read: [
    ...byName(LABELLED, isValueHolder),
    byColumn(true),
    RADIOS_BY_CAPTION,
    VALUE_BY_CAPTION,
    byColumn(false),
    VALUE_AFTER_COLON,
  ],
  file: [...byName('input[type=file]', () => true), ...PRESSING],
  key: [...byName(`${FIELDS}, ${GROUPS}`, ofKinds('field, list, date')), ...PRESSING],
  any: [...PRESSING, ANY_TEXT],
};
