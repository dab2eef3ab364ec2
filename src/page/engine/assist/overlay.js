// Boxes drawn over the page: the numbers of rivals, and the places of spinners. They take no click and move nothing.

import { drawn, liftBanner, ourLayer } from './banner.js';
import { beginLook } from '../api/parts.js';
/** @import { Point } from '../api/bridge.js' */

const OVERLAY_STYLE = `
  :host { all: initial !important; position: fixed !important; inset: 0 !important; pointer-events: none !important;
    display: block !important; overflow: hidden !important; }
  div { position: absolute; box-sizing: border-box; border: 2px solid #e8590c; border-radius: 5px; }
  .gone { border-style: dashed; background: #e8590c18; }
  b { position: absolute; left: -11px; top: -13px; min-width: 22px; padding: 0 6px; box-sizing: border-box; border-radius: 11px;
    font: 700 13px/22px system-ui, sans-serif; text-align: center; white-space: nowrap; color: #fff; background: #e8590c;
    box-shadow: 0 0 0 2px #fff; }
  .cramped b { left: 2px; top: 2px; }`;
/** How far a box's tag stands out from its corner. */
const TAG_OVERHANG = 16;

/** @typedef {{ tag: string, box: () => DOMRect | undefined, isGone?: boolean }} Marker */

/** @type {{ host: HTMLElement, root: ShadowRoot } | undefined} */
let overlay;
/** @type {Marker[]} */
let markers = [];

/** @param {Marker[]} wanted */
export function showMarkers(wanted) {
  markers = wanted;
  if (!markers.length) {
    overlay?.host.remove();
    overlay = undefined;
  } else if (!overlay) {
    overlay = ourLayer(OVERLAY_STYLE);
    document.documentElement.append(overlay.host);
    overlay.host.showPopover();
    liftBanner();
  }
  drawMarkers();
}

/** They follow the page as it scrolls. */
export function drawMarkers() {
  if (!overlay) return;
  beginLook();
  const boxes = markers.flatMap(({ tag, box, isGone }) => {
    const place = box();
    if (!place) return [];
    const marker = drawn('div', drawn('b', tag));
    marker.classList.toggle('gone', !!isGone);
    marker.classList.toggle('cramped', place.left < TAG_OVERHANG || place.top < TAG_OVERHANG);
    const [left, top, width, height] = [place.left - 3, place.top - 3, place.width + 6, place.height + 6].map(
      (length) => `${length}px`,
    );
    Object.assign(marker.style, { left, top, width, height });
    return marker;
  });
  overlay.root.replaceChildren(...boxes);
}

/**
 * The place among the markers of the smallest one at the point, or failing that of one whose tag is there.
 * @param {Point} point
 */
export function markerAt({ x, y }) {
  const placed = markers.flatMap(({ box }, at) => [box() ?? []].flat().map((place) => ({ place, at })));
  const areaOf = (/** @type {DOMRect} */ { width, height }) => width * height;
  const within = placed
    .filter(({ place }) => x >= place.left && x <= place.right && y >= place.top && y <= place.bottom)
    .sort((one, other) => areaOf(one.place) - areaOf(other.place));
  return (within[0] ?? placed.find(({ place }) => Math.hypot(x - place.left + 3, y - place.top + 5) < 13))?.at;
}
