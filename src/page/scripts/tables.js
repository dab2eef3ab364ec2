// Rows and columns. Columns go by position on the screen, because a header is often another table.

const ROWS = 'tr, [role=row]';
const CELLS = `td, th, ${withRole('cell gridcell columnheader rowheader')}`;
const COLUMN_HEADERS = 'th:not([scope=row]), thead td, [role=columnheader]';
const LIST_ITEMS = `li, ${withRole('listitem option treeitem article')}`;

/** @param {Element} cell */
function isColumnHeader(cell) {
  if (cell.matches('thead *, [scope=col], [role=columnheader]')) return true;
  // A `th` that starts a row of data heads that row.
  return ![...(cell.parentElement?.children ?? [])].some((other) => other.localName === 'td' && textOf(other));
}

/** @type {(container: Element) => Element[]} */
const headersIn = perLook((container) =>
  inside(container, COLUMN_HEADERS).filter((cell) => isColumnHeader(cell) && isShown(cell)),
);

/**
 * The header of the column that an element is in.
 * @param {Element} element
 * @returns {Element | undefined}
 */
function headerOver(element) {
  const cell = nearest(element, CELLS);
  if (!cell || (cell.matches(COLUMN_HEADERS) && isColumnHeader(cell))) return undefined;
  const box = boxOf(cell);
  let body = cell;
  for (const around of upFrom(cell)) {
    if (around.matches('table, [role=grid], [role=treegrid], [role=table]') || (around.matches(ROWS) && body === cell))
      body = around;
    const isTable = (/** @type {Element} */ header) =>
      holds(body, header) ? !isInOtherRow(header, cell) : headsSeparately(header, body, around);
    const isOver = (/** @type {Element} */ header) =>
      overlapAcross(box, boxOf(header)) > Math.min(box.width, boxOf(header).width) / 2;
    const headers = around === body || body !== cell ? headersIn(around) : [];
    const over = headers.filter((header) => readingOrder(header, cell) < 0 && isOver(header) && isTable(header));
    if (over.length) return over.findLast((header) => textOf(header)) ?? over.at(-1);
    if (around.matches(DIALOGS) || (headers.length && around !== body)) break;
  }
  return undefined;
}

/**
 * A table inside a layout table's earlier row heads nothing in a later one.
 * @param {Element} header
 * @param {Element} cell
 */
function isInOtherRow(header, cell) {
  const table = nearest(header, 'table');
  return !!table && !holds(table, cell) && !!table.querySelector('td');
}

/**
 * @param {Element} header
 * @param {Element} body
 * @param {Element} around
 */
function headsSeparately(header, body, around) {
  const table = nearest(header, 'table, [role=rowgroup], [role=row]');
  const hasOwnRows =
    table && !holds(table, body) && [...table.querySelectorAll('tbody td')].some((cell) => textOf(cell));
  const gap = boxOf(body).top - boxOf(table ?? header).bottom;
  return (
    !hasOwnRows &&
    (gap < 60 ||
      holds(nearest(header, 'table, [role=grid], [role=treegrid], [role=table]') ?? header, body) ||
      around === parentOf(body))
  );
}

/** @param {Element} header */
function headerNames(header) {
  return [
    shownText(header, (element) => element.matches(FIELDS)),
    header.getAttribute('aria-label') ?? '',
    header.getAttribute('abbr') ?? '',
  ];
}

/**
 * The cells of those rows, or of every row, under a header.
 * @param {Element} header
 * @param {Element[] | undefined} rows
 */
function cellsUnder(header, rows) {
  const around = upFrom(header).find((at) =>
    inside(at, CELLS).some((cell) => !cell.matches(COLUMN_HEADERS) && readingOrder(header, cell) < 0),
  );
  const cells = (rows ?? (around ? [around] : [])).flatMap((row) => inside(row, CELLS));
  const isInColumn = (/** @type {Element} */ cell) => overlapAcross(boxOf(cell), boxOf(header)) > boxOf(cell).width / 2;
  const under = cells.filter((cell) => isInColumn(cell) && isShown(cell) && headerOver(cell) === header);
  return under.filter((cell) => !under.includes(nearest(parentOf(cell), CELLS) ?? header));
}

/**
 * The rows that have each of these texts as a whole cell, or as a whole line of a list's item.
 * @param {string[]} texts
 */
function rowsWith(texts) {
  const [first, ...rest] = texts.map((text) => {
    const wanted = wanting(text);
    const lines = phrasesLike(wanted).map((phrase) => widenToFit(phrase, wanted));
    const whole = lines.filter(({ fit, phrase }) => fit < FIT.none && isWholeCell(phrase, wanted));
    const values = everywhere('input, textarea, select').filter(
      (field) => takesValue(field) && fitOf(fieldValue(field), wanted) < FIT.none && isShown(field),
    );
    const all = [
      ...whole.map(({ fit, phrase }) => ({ fit, element: phrase.element })),
      ...values.map((element) => ({ fit: fitOf(fieldValue(element), wanted), element })),
    ];
    const inRows = all.flatMap(({ fit, element }) => {
      const row = rowAround(element);
      return row && !barrierOver(element) ? [{ fit, row }] : [];
    });
    return [...new Set(fittest(inRows, ({ fit }) => fit).found.map(({ row }) => row))];
  });
  return first.filter((row) => rest.every((rows) => rows.includes(row))).flatMap(withFrozenHalves);
}

/** @param {Element} field */
function takesValue(field) {
  return !isSecret(field) && (field instanceof HTMLSelectElement || takesText(field));
}

/**
 * `Replaces <a>INV-100</a>` only mentions it.
 * @param {Phrase} phrase
 * @param {Wanted} wanted
 */
function isWholeCell(phrase, wanted) {
  const cell = nearest(phrase.element, `${CELLS}, ${LIST_ITEMS}`) ?? rowAround(phrase.element);
  if (!cell) return false;
  const isAction = (/** @type {Phrase} */ other) => !!nearest(other.element, 'button, [role=button]');
  const line = linesOf(cell).find(({ phrases }) => phrases.some((other) => other.nodes[0] === phrase.nodes[0]));
  const isOwn = (/** @type {Phrase} */ other) => phrase.nodes.includes(other.nodes[0]);
  const isAside = (/** @type {Phrase} */ other) =>
    isAction(other) || !HAS_WORDS.test(other.text) || (!cell.matches(CELLS) && !!nearest(other.element, 'a, label'));
  return fitOf(textOf(cell), wanted) < FIT.none || !!line?.phrases.every((other) => isOwn(other) || isAside(other));
}

/**
 * @param {Element} element
 * @returns {Element | undefined}
 */
function rowAround(element) {
  let row = nearest(element, `${ROWS}, ${LIST_ITEMS}`);
  // A row may hold its cells in a table of one row. A layout table's row holds much more.
  for (let outer; row && (outer = nearest(parentOf(row), ROWS)) && boxOf(outer).height < boxOf(row).height * 1.6 + 8;)
    row = outer;
  return row ?? upFrom(element).take(5).find(isRepeatedCard);
}

/**
 * A list made of plain blocks: siblings alike, one under another, each with a control.
 * @param {Element} element
 */
function isRepeatedCard(element) {
  const isAlike = (/** @type {Element | null} */ other) =>
    other?.localName === element.localName &&
    other.classList[0] === element.classList[0] &&
    !!other.querySelector(CONTROLS);
  return (
    !!element.querySelector(CONTROLS) &&
    (isAlike(element.previousElementSibling) || isAlike(element.nextElementSibling))
  );
}

/**
 * A grid with frozen columns draws each row in two parts, side by side.
 * @param {Element} row
 */
function withFrozenHalves(row) {
  const grid = nearest(row, '[role=grid], [role=treegrid]');
  const index = row.getAttribute('aria-rowindex');
  return grid && index ? inside(grid, ROWS).filter((other) => other.getAttribute('aria-rowindex') === index) : [row];
}

/**
 * A row inside the row, with words of its own, is another record: a child in a tree, or an order's line.
 * @param {Element} element
 * @param {Element} row
 * @param {string} label which is no record's name
 */
function isOfRow(element, row, label) {
  if (!holds(row, element)) return false;
  const namesRecord = (/** @type {Phrase} */ { text, element: words }) =>
    HAS_WORDS.test(text) &&
    !holds(element, words) &&
    !isCaptionLike(text) &&
    fitOf(text, wanting(label)) === FIT.none &&
    !nearest(words, `label, button, [role=button], ${FIELDS}`) &&
    !isActionLink(words);
  const isActionLink = (/** @type {Element} */ words) =>
    !!nearest(words, 'a') && commonAncestor(words, element) === parentOf(element);
  for (const at of upFrom(element)) {
    if (at === row) break;
    if (at.matches(`${ROWS}, ${LIST_ITEMS}`) && rowAround(at) !== row && phrasesIn(at).some(namesRecord)) return false;
  }
  return true;
}
