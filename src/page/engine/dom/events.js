// Listeners on the window, which hear each event before the page does.

/** @type {[string, (event: any) => void][]} */
const windowListeners = [];

/**
 * Ours are added before the page's, so they hear each event first.
 * @param {string} type
 * @param {(event: any) => void} listener
 */
export function onWindow(type, listener) {
  windowListeners.push([type, listener]);
  addEventListener(type, listener, true);
}

/** `document.open()` removes every listener, and a pop-up keeps its window when it gets its real document. */
export function listenToWindow() {
  for (const [type, listener] of windowListeners) addEventListener(type, listener, true);
}
