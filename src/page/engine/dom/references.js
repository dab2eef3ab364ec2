// Elements that another element names by their ids.

/**
 * The elements that an attribute names by their ids.
 * @param {Element} element
 * @param {string} attribute
 * @returns {Element[]}
 */
export function referredTo(element, attribute) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => (id && (root.getElementById?.(id) ?? document.getElementById(id))) || []);
}
