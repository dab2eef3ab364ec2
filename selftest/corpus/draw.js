// Draws what `copy.js` has copied, in a blank page.
'use strict';

/**
 * This runs in the page.
 * @param {{ copy: string, variant: 'plain' | 'wrappers' | 'classes' | 'zoom', zoom: number }} given
 * @returns {Node[]} the copied nodes, in the same order for every variant
 */
function draw({ copy, variant, zoom }) {
  const STATE =
    /disabled|readonly|selected|active|checked|chosen|open|closed|expanded|collapsed|hidden|focus|required|invalid|error|danger|warn|success|loading|busy/i;
  const OWNS_CHILDREN = 'html, table, thead, tbody, tfoot, tr, colgroup, select, optgroup, ul, ol, dl, svg, svg *';
  const { root, styles } = JSON.parse(copy);
  const [nodes, finishing, scrambled, rules] = [[], [], new Map(), new Set()];
  const sheet = new CSSStyleSheet();
  const displayOf = (copied) => /(?:^|;)display:([^;]*)/.exec(styles[copied.styles[0]])[1];

  /** @param {string} name */
  const scramble = (name) => {
    if (!scrambled.has(name)) scrambled.set(name, STATE.test(name) ? name : `x${scrambled.size}`);
    return scrambled.get(name);
  };
  // A wrapper has a box of its own only where that moves nothing.
  const wrap = (element, copied, parent) => {
    const wrapper = document.createElement('div');
    const isInFlow = /position:(static|relative)/.test(styles[copied.styles[0]]) && /float:none/.test(styles[copied.styles[0]]);
    const isBlock = /^(block|flex|grid|table)$/.test(displayOf(copied)) && displayOf(parent) === 'block';
    if (!isBlock || !isInFlow) wrapper.style.display = 'contents';
    wrapper.append(element);
    return wrapper;
  };
  const addChildren = (holder, children, parent) => {
    for (const copied of children) {
      const isChosen = variant === 'wrappers' && nodes.length % 3 === 0 && typeof copied !== 'string';
      const node = typeof copied === 'string' ? nodes[nodes.push(new Text(copied)) - 1] : build(copied);
      const isBound = () => holder.matches?.(OWNS_CHILDREN) || node.matches('legend, summary, [slot]');
      holder.append(isChosen && !isBound() ? wrap(node, copied, parent) : node);
    }
  };
  const build = (copied) => {
    const element = document.createElementNS(...copied.tag);
    nodes.push(element);
    for (const [name, value] of copied.attributes) {
      if (/^(style|src|srcset|srcdoc|autofocus)$/.test(name) || /[^\w:.-]/.test(name)) continue;
      const isScrambled = name === 'class' && variant === 'classes';
      element.setAttribute(name, isScrambled ? value.replace(/\S+/g, scramble) : name.startsWith('on') ? '' : value);
    }
    ['', '::before', '::after'].forEach((side, position) => {
      const style = copied.styles[position];
      if (style === null) return;
      element.setAttribute(`copied${position}`, style);
      rules.add(`[copied${position}="${style}"]${side}{${styles[style]}}`);
    });
    if (copied.shadow) {
      element.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
      addChildren(element.shadowRoot, copied.shadow, copied);
    }
    addChildren(element, copied.children, copied);
    finishing.push(() => {
      Object.assign(element, copied.state);
      if (copied.isModal) element.removeAttribute('open');
      if (copied.isModal) element.showModal();
      if (copied.isPopover) element.showPopover();
      if (copied.scroll.some(Boolean)) element.scrollTo(...copied.scroll);
    });
    return element;
  };

  document.documentElement.replaceWith(build(root));
  sheet.replaceSync([...rules, variant === 'zoom' ? `html{zoom:${zoom}}` : ''].join('\n'));
  document.adoptedStyleSheets = [sheet];
  finishing.forEach((finish) => finish());
  return nodes;
}

module.exports = { draw };
