// Requests to the server, and the overlay that swallows clicks while one is under way.

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<any>} the answer; it never comes if the session has ended, because the page then leaves
 */
export async function ask(address, options) {
  const response = await fetch(address, options);
  if (response.status !== 401) return response.json();
  location.reload();
  return new Promise(() => {});
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function whileBusy(work) {
  const overlay = Object.assign(document.createElement('div'), {
    className: 'busy',
    popover: 'manual',
    role: 'progressbar',
    ariaLabel: 'Working',
    ariaBusy: 'true',
  });
  (document.querySelector('dialog[open]') ?? document.body).append(overlay);
  overlay.showPopover();
  try {
    return await work();
  } finally {
    overlay.remove();
  }
}
