// The text that is shown, whole or in the phrases that a reader takes as one.

const UNREAD = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist', 'title', 'desc']);
const ICON_FONT = /material (icons|symbols)|icon|awesome/i;

/** @type {(element: Element) => string} */
const textOf = perLook((element) => tidy(shownText(element)));

/**
 * Whether it is too large to be a mere wrapper. Asking this first spares reading all of its text.
 * @param {Element} element
 */
function isLarge(element) {
  return !!element.getElementsByTagName('*').item(40);
}

/**
 * @param {Element} outer
 * @param {Element} inner
 */
function saysOnly(outer, inner) {
  return outer === inner || (!isLarge(outer) && textOf(outer) === textOf(inner));
}

/**
 * What a person typed is not the page's text, or a search for something would prove that it was found.
 * @param {Node} node
 * @param {(element: Element) => boolean} [passOver]
 * @returns {string}
 */
function shownText(node, passOver) {
  if (node instanceof Text) return !/\S/.test(node.data) || isLegible(node) ? node.data : '';
  if (!(node instanceof Element) || UNREAD.has(node.localName)) return '';
  const { display } = styleOf(node);
  if (display === 'none') return '';
  if (node.localName === 'br' || passOver?.(node)) return ' ';
  if (node instanceof HTMLSelectElement || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const isSaid = node instanceof HTMLSelectElement || kindOf(node) === 'button' || (node.readOnly && takesText(node));
    return isSaid && !isSecret(node) && isShown(node) ? ` ${nativeValue(node)} ` : ' ';
  }
  let text = '';
  for (const child of childrenOf(node)) text += shownText(child, passOver);
  return /^(inline|contents|ruby)$/.test(display) ? text : ` ${text} `;
}

/**
 * An icon font draws the word `delete` as a bin.
 * @param {Text} node
 */
function isLegible(node) {
  const parent = parentOf(node);
  return (
    !!parent &&
    isShown(node) &&
    !(/^\s*[a-z\d_]+\s*$/.test(node.data) && ICON_FONT.test(styleOf(parent).fontFamily.split(',')[0]))
  );
}

/** @param {HTMLSelectElement | HTMLInputElement | HTMLTextAreaElement} field */
function nativeValue(field) {
  return field instanceof HTMLSelectElement
    ? [...field.selectedOptions].map((option) => option.label).join(', ')
    : field.value;
}

/**
 * Ordinary fields say `new-password` too, to keep the browser's suggestions away.
 * @param {HTMLInputElement} field
 */
function isRevealedPassword(field) {
  if (!/new-password/.test(field.autocomplete)) return /password/.test(field.autocomplete);
  const names = [
    field.name,
    field.id,
    field.ariaLabel,
    field.placeholder,
    ...labelsOf(field).map((label) => label.textContent),
  ];
  return /pass(w|c|ph|\b)|pwd|secret|\bpin\b/i.test(names.join(' '));
}

/** @param {Element} field */
function isSecret(field) {
  const masked = field instanceof HTMLInputElement && (field.type === 'password' || isRevealedPassword(field));
  return masked || /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

/**
 * @typedef {object} Phrase
 * @property {Text[]} nodes
 * @property {string} text
 * @property {DOMRect} box
 * @property {Element} element the smallest that holds it
 */

/** @param {Element} element */
function breaksPhrase(element) {
  const isInline = /^(inline|contents|ruby)$/.test(styleOf(element).display);
  return !isInline || element.matches(`br, label, ${FIELDS}`) || isPressable(element);
}

/**
 * The phrases directly in a block. One ends at a control, a line break, a colon or a gap wider than a space.
 * @type {(block: Element) => Phrase[]}
 */
const ownPhrases = perLook((block) => {
  /** @type {Text[][]} */
  const runs = [[]];
  const visit = (/** @type {Node} */ node) => {
    const run = runs[runs.length - 1];
    if (node instanceof Text && !/\S/.test(node.data)) run.push(node);
    else if (node instanceof Text && isLegible(node)) {
      const last = run.findLast((earlier) => /\S/.test(earlier.data));
      if (last && (/[:：]\s*$/.test(last.data) || isGapBetween(last, node))) runs.push([node]);
      else run.push(node);
    } else if (node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== 'none') {
      if (!breaksPhrase(node)) [...childrenOf(node)].forEach(visit);
      else if (node.localName === 'br' || isShown(node)) runs.push([]);
    }
  };
  if (!block.matches('select, textarea')) [...childrenOf(block)].forEach(visit);
  return runs.flatMap((run) => {
    const [text, nodes] = [tidy(run.map((node) => node.data).join('')), run.filter((node) => /\S/.test(node.data))];
    if (!text) return [];
    return {
      nodes,
      text,
      box: boxAround(nodes.map(boxOf)),
      element: commonAncestor(nodes[0], nodes[nodes.length - 1]),
    };
  });
});

/**
 * @param {Text} one
 * @param {Text} next
 */
function isGapBetween(one, next) {
  const [before, after] = [boxOf(one), boxOf(next)];
  return onOneLine(before, after) && -overlapAcross(before, after) > Math.min(before.height, after.height) * 0.45;
}

/** @param {Text} node */
function phraseOf(node) {
  const block = upFrom(node).find(breaksPhrase);
  return block && ownPhrases(block).find((phrase) => phrase.nodes.includes(node));
}

/** @type {(container: Element) => Phrase[]} */
const phrasesIn = perLook((container) => {
  /** @type {Set<Phrase>} */
  const phrases = new Set();
  const visit = (/** @type {Node} */ node) => {
    const phrase = node instanceof Text && /\S/.test(node.data) && phraseOf(node);
    if (phrase) phrases.add(phrase);
    if (node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== 'none') {
      for (const child of childrenOf(node)) visit(child);
    }
  };
  visit(container);
  return [...phrases];
});

/** Every text node with words in it, and those words. No style is read, so it is quick. */
const allTextNodes = perEdition(() => {
  /** @type {{ node: Text, lower: string }[]} */
  const found = [];
  for (const root of allRoots()) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = /** @type {Text} */ (walker.currentNode);
      const lower = node.length < 4 * LONGEST_LABEL ? asLabel(node.data).toLowerCase() : '';
      if (lower) found.push({ node, lower });
    }
  }
  return found;
});

/**
 * The shown phrases that could be the wanted words, or a line of them.
 * @type {(wanted: Wanted) => Phrase[]}
 */
const phrasesLike = perLook((wanted) => {
  const couldBe = (/** @type {string} */ lower) =>
    wanted.lower.includes(lower) || (wanted.partial && lower.includes(wanted.lower));
  const nodes = allTextNodes().filter(({ lower }) => couldBe(lower));
  return [...new Set(nodes.flatMap(({ node }) => phraseOf(node) ?? []))];
});

/**
 * The phrase, or the small element of several lines that it begins, with how well it fits.
 * @param {Phrase} phrase
 * @param {Wanted} wanted
 */
function widenToFit(phrase, wanted) {
  const fit = fitOf(phrase.text, wanted);
  if (fit < FIT.none || !wanted.lower.startsWith(phrase.text.toLowerCase())) return { fit, phrase };
  for (const element of upFrom(phrase.element).take(3)) {
    if (
      (element.textContent?.length ?? 0) > 4 * LONGEST_LABEL ||
      element.querySelector(CONTROLS) ||
      element.matches(ROWS)
    )
      break;
    const text = textOf(element);
    if (fitOf(text, wanted) < FIT.partSameCase) {
      const nodes = phrasesIn(element).flatMap((line) => line.nodes);
      return { fit: fitOf(text, wanted), phrase: { nodes, text, box: boxAround(nodes.map(boxOf)), element } };
    }
  }
  return { fit, phrase };
}

/**
 * The lines of a card or an option. Phrases side by side are one line, unless they stand apart as columns do.
 * @param {Element} container
 */
function linesOf(container) {
  /** @type {Phrase[][]} */
  const lines = [];
  for (const phrase of phrasesIn(container)) {
    const last = lines.at(-1)?.at(-1);
    const isClose =
      last && onOneLine(last.box, phrase.box) && -overlapAcross(last.box, phrase.box) < phrase.box.height * 0.45;
    if (isClose && nearest(last.element, CELLS) === nearest(phrase.element, CELLS))
      lines[lines.length - 1].push(phrase);
    else lines.push([phrase]);
  }
  return lines.map((line) => {
    const touches = (/** @type {number} */ at) => at === 0 || overlapAcross(line[at - 1].box, line[at].box) > -1;
    const spaced = (/** @type {number} */ at) =>
      /\s$/.test(line[at - 1]?.nodes.at(-1)?.data ?? '') || /^\s/.test(line[at].nodes[0].data);
    return {
      phrases: line,
      text: line
        .map((phrase, at) => (touches(at) && !spaced(at) ? '' : ' ') + phrase.text)
        .join('')
        .trim(),
    };
  });
}
