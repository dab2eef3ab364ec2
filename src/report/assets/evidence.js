// Keeps the reader's place when the layout is switched. The switch itself needs no script.

/** The part that was at the top of the window, and how much of it had been read. */
let place = { part: /** @type {Element | undefined} */ (undefined), read: 0 };

function notePlace() {
  const parts = [...document.querySelectorAll('.masthead, .contents, .opening, .step')];
  const part = parts.find((each) => each.getBoundingClientRect().bottom > 0);
  const box = part?.getBoundingClientRect();
  place = { part: scrollY > 0 ? part : undefined, read: box?.height ? -box.top / box.height : 0 };
}

const layoutSwitch = document.querySelector('.switch');
// A label hears the click before its button is chosen, and the keys before the choice moves.
layoutSwitch?.addEventListener('click', ({ target }) => target instanceof HTMLLabelElement && notePlace());
layoutSwitch?.addEventListener('keydown', notePlace);
layoutSwitch?.addEventListener('change', () => {
  const box = place.part?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + place.read * box.height);
});
