// Copies a page with the styles that it has now, so that it looks the same without its class names. `page/corpus.rs` runs it.
/* global oracle, clockwork */
/* exported copyPage */
'use strict';

/** @returns {string} JSON, for `draw.js` */
function copyPage() {
  const DRAWN =
    /^(display|position|top|left|right|bottom|float|clear|z-index|(m(in|ax)-)?(width|height)|box-(sizing|shadow)|(margin|padding)-(top|left|right|bottom)|border-((top|left|right|bottom)-(width|style|color)|collapse|\w+-spacing)|outline-\w+|background-(color|image)|color|content|cursor|direction|opacity|visibility|pointer-events|overflow-(x|y|wrap)|clip(-path)?|transform(-origin)?|translate|font-(family|size|style|weight)|line-height|letter-spacing|text-(align|indent|overflow|transform|wrap-mode|decoration-line)|white-space-collapse|word-break|vertical-align|flex-\w+|order|(align|justify)-\w+|(row|column)-gap|column-count|grid-[\w-]+|table-layout|list-style-type|appearance|contain|mask-image|fill)$/;
  const properties = [...getComputedStyle(document.documentElement)].filter((name) => DRAWN.test(name));
  const styles = new Map();
  /** @param {Element} element @param {string} [side] @returns {number | undefined} */
  const styleOf = (element, side) => {
    const style = getComputedStyle(element, side);
    if (side && style.content === 'none') return undefined;
    const text = properties.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');
    if (!styles.has(text)) styles.set(text, styles.size);
    return styles.get(text);
  };
  /** @param {Node} parent @returns {unknown[]} */
  const childrenOf = (parent) =>
    [...parent.childNodes].flatMap((node) => {
      if (node instanceof Text) return [node.data];
      const isDrawn = node instanceof Element && !node.matches('head, script, style, link, template, noscript');
      return isDrawn && !clockwork.parts.ourElements.has(node) ? [copyOf(node)] : [];
    });
  /** @param {any} element */
  const copyOf = (element) => ({
    tag: [element.namespaceURI, element.localName],
    attributes: [...element.attributes].map(({ name, value }) => [name, value]),
    styles: [styleOf(element), styleOf(element, '::before'), styleOf(element, '::after')],
    state: element.matches('input:not([type=file]), textarea, option')
      ? { value: element.value, checked: element.checked, selected: element.selected }
      : undefined,
    scroll: [element.scrollLeft, element.scrollTop],
    isModal: element.matches('dialog:modal'),
    isPopover: element.matches(':popover-open'),
    shadow: element.shadowRoot ? childrenOf(element.shadowRoot) : undefined,
    children: childrenOf(element),
  });
  const root = copyOf(document.documentElement);
  return JSON.stringify({ oracle, size: [innerWidth, innerHeight], root, styles: [...styles.keys()] });
}
