// Computed colours as numbers.

/**
 * Red, green, blue and opacity of a computed colour in any notation.
 * @param {string} colour
 * @returns {number[]}
 */
export function channelsOf(colour) {
  if (colour.startsWith('rgb')) return [...(colour.match(/[\d.]+/g) ?? []).map(Number), 1].slice(0, 4);
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas) return [0, 0, 0, 0];
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}
