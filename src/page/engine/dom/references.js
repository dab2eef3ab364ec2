// Elements that another element names by their ids. The hook uses this too, so it imports nothing.

/**
 * The elements that an attribute names by their ids.
 * @param {Element} element
 * @param {string} attribute
 * @returns {Element[]}
 */
export function referredTo(element, attribute) {
  const ids = element.getAttribute(attribute)?.split(/\s+/);
  if (!ids) return [];
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  return ids.flatMap((id) => (id && (root.getElementById?.(id) ?? document.getElementById(id))) || []);
}
