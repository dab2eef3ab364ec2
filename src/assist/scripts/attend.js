// Turns the banner and the catching on and off in one document, as the engine says.

/** Which of the engine's states this document has. */
let attendedVersion = -1;
/** @type {number | undefined} */
let upkeep;

/**
 * @param {number} version
 * @param {Catching | null} what
 * @param {View | null} view for a window's top document
 */
function attend(version, what, view) {
  attendedVersion = version;
  if (!catching && what && held?.element.isConnected && what.want === 'choose') {
    // The engine may have left a list open, for want of an option.
    entered = { id: newId(), match: held, candidates: [], place: heldPlace, shownBefore };
  }
  catching = what ?? undefined;
  if (view) drawBanner(view);
  onPersonsEvent = (event) => {
    if (event instanceof KeyboardEvent && event.key === 'F8') {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type === 'keydown' && !event.repeat) tell({ type: 'pressed', button: 'first' });
    } else if (!handleBannerEvent(event)) catchEvent(event);
  };
  let [seen, ticks] = [changeCount, 0];
  upkeep ??= setInterval(() => {
    raiseBanner();
    ticks += 1;
    if (ticks % 4 || seen === changeCount) return;
    seen = changeCount;
    tell({ type: 'changed' });
  }, 250);
}

function stopAttending() {
  clearInterval(upkeep);
  banner?.host.remove();
  outline(undefined);
  attendedVersion = -1;
  upkeep = banner = catching = entered = lastClick = onPersonsEvent = undefined;
}
