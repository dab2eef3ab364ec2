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

/** The hues, in degrees, that carry a meaning. Blue and grey are as often the page's own colours. */
const HUES = /** @type {const} */ ([
  ['red', -22, 16],
  ['amber', 16, 62],
  ['green', 75, 170],
]);

/**
 * @param {string} colour
 * @param {number} leastSpread how far its channels must lie apart, of 255, for it not to be a grey
 */
export function toneOfColour(colour, leastSpread) {
  const [red, green, blue, alpha] = channelsOf(colour);
  if (alpha === 0 || Math.max(red, green, blue) - Math.min(red, green, blue) < leastSpread) return undefined;
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([, from, to]) => hue >= from && hue < to)?.[0];
}
