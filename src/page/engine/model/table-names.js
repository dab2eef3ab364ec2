// Which tables a name means: by caption, summary or accessible name, and failing those by the heading above.

import { TABLE_WORDS } from '../data/table-words.js';
import { referredTo } from '../dom/references.js';
import { boxOf } from '../dom/sight.js';
import { holds, upFrom } from '../dom/tree.js';
import { asLabel, bestFit, fittest, wanting } from '../dom/words.js';
import { withoutClosingCount } from './counts.js';
import { spokenText } from './names.js';
import { isInSection, isInSubsection, sectionsTitled, titlesOver } from './sections.js';
import { hasHeaders, shownTables } from './tables.js';
import { isLarge, textOf } from './text.js';
/** @import { Table } from './tables.js' */

/** A heading this near above a table with a caption is that table's too. In pixels. */
const NEAREST_HEADING = 36;

/** @param {Table} table */
function captionOf({ head, body }) {
  const caption = head.querySelector(':scope > caption') ?? body.querySelector(':scope > caption');
  return caption ? textOf(caption) || caption.textContent : '';
}

/** @param {Table} table */
function ownNamesOf(table) {
  // A component bears the name, and draws the table inside itself.
  const wrappers = upFrom(table.root)
    .take(4)
    .filter((at) => at.localName.includes('-'));
  const names = [table.body, table.head, ...wrappers].flatMap((part) => [
    referredTo(part, 'aria-labelledby')
      .map((source) => spokenText(source, part, true))
      .join(' '),
    ...['aria-label', 'summary'].map((name) => part.getAttribute(name) ?? ''),
  ]);
  return [captionOf(table), ...names].map((name) => withoutClosingCount(asLabel(name))).filter(Boolean);
}

/**
 * What a step could call it.
 * @param {Table} table
 */
export function nameOfTable(table) {
  return ownNamesOf(table)[0] ?? titlesOver(table.head).next().value ?? '';
}

/**
 * @template T
 * @param {T[]} all
 * @param {(one: T) => boolean} isBetter
 */
export function preferring(all, isBetter) {
  return all.some(isBetter) ? all.filter(isBetter) : all;
}

/**
 * A table in a row of another is meant only if it is named.
 * @param {Table[]} tables
 */
function outermost(tables) {
  return tables.filter((table) => !tables.some((other) => other !== table && holds(other.body, table.head)));
}

/**
 * Whether "Nothing here" follows the heading, so that a table with a title of its own further down is another one.
 * @param {Element} heading
 * @param {Table} table
 */
function isSaidToBeEmpty(heading, table) {
  const next = heading.nextElementSibling;
  if (!next || holds(next, table.root) || isLarge(next) || !TABLE_WORDS.noRows.test(textOf(next))) return false;
  const title = next.nextElementSibling;
  return (
    !!title &&
    !!textOf(title) &&
    (title !== table.root || !!captionOf(table)) &&
    !textOf(title).startsWith(textOf(table.head))
  );
}

/**
 * With no name, all that there are.
 * @param {string | null | undefined} name
 * @returns {Table[]}
 */
export function tablesNamed(name) {
  const tables = shownTables();
  if (!name) return outermost(preferring(tables, hasHeaders));
  const named = fittest(tables, (table) => bestFit(ownNamesOf(table), wanting(name))).found;
  if (named.length) return named;
  const sections = sectionsTitled(name);
  const isUnder = (/** @type {Table} */ table) =>
    sections.some(
      (section) =>
        isInSection(section, table.head) &&
        !(section.heading && isSaidToBeEmpty(section.heading, table)) &&
        (!captionOf(table) ||
          !section.heading ||
          boxOf(table.root).top - boxOf(section.heading).bottom < NEAREST_HEADING),
    );
  return preferring(
    outermost(preferring(tables.filter(isUnder), hasHeaders)),
    (table) => !isInSubsection(table.head, name, sections),
  );
}

/** @param {Element} element */
export function tableNameAround(element) {
  const table = shownTables().findLast(({ root }) => holds(root, element));
  return (table && nameOfTable(table)) || null;
}
