// Whether a style sheet says that a row can be selected.
import { elementOf } from '../capture/elements.js';

const SELECTED_CLASS = /\.[\w-]*selected[\w-]*/gi;

/**
 * Whether a style sheet has a look for this row when it is selected.
 * @param {number[]} parts of the row
 */
export function hasSelectedLook(parts) {
  const fits = (/** @type {CSSRule} */ rule) => {
    if (!(rule instanceof CSSStyleRule) || !/selected/i.test(rule.selectorText)) return false;
    return rule.selectorText.split(',').some((selector) => {
      const [last] = [...selector.matchAll(SELECTED_CLASS)].slice(-1);
      const before = last ? selector.slice(0, last.index) : '';
      const bare = /(^|[\s>+~])$/.test(before) ? `${before}*` : before;
      return !!last && CSS.supports(`selector(${bare})`) && parts.some((id) => elementOf(id)?.matches(bare));
    });
  };
  return [...document.styleSheets].some((sheet) => {
    try {
      return [...sheet.cssRules].some(fits);
    } catch {
      // Another site's style sheet cannot be read.
      return false;
    }
  });
}
