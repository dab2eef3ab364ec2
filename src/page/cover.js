// Draws a cover tab, which is a blank page of ours.

/* exported drawCover */
/**
 * @param {string} text its first line is the window's title
 * @param {string | null} picture a PNG in base64
 */
function drawCover(text, picture) {
  /**
   * @template {keyof HTMLElementTagNameMap} T
   * @param {T} tag
   * @param {string} style
   * @param {string} [textContent]
   */
  const part = (tag, style, textContent = '') => Object.assign(document.createElement(tag), { style, textContent });
  const [title, ...rest] = text.split('\n');
  const shown = document.images[0] ?? part('img', 'min-height: 0; max-width: 100%; border-radius: 6px; opacity: .85');
  if (picture) shown.src = `data:image/png;base64,${picture}`;
  document.title = title;
  document.body.style.cssText = `margin: 0; padding: 20px; height: 100vh; box-sizing: border-box; display: flex; gap: 8px;
    flex-direction: column; align-items: center; background: #1b2230; color: #e8ecf4; font: 16px system-ui, sans-serif`;
  document.body.replaceChildren(
    part('strong', 'font-size: 22px', title),
    part('div', 'color: #f2c46d', rest.join(' ')),
    part(
      'small',
      'color: #9aa6bd',
      'The test works in the next tab, where it cannot take your keyboard. This is its latest picture.',
    ),
    shown,
  );
}
