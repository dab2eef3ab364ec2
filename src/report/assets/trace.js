// Shows one step of one scenario at a time. All the text is already in the page.

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

const buttons = all(document, '#scenarios button');
const scenarios = all(document, '.scenario').map((section, place) => {
  const steps = all(section, '.step');
  const ticks = steps.map((step, index) => tickFor(step, () => show(place, index)));
  section.querySelector('.timeline')?.append(...ticks);
  buttons[place].addEventListener('click', () => show(place));
  const failed = steps.findIndex((step) => step.dataset.status === 'failed');
  return { section, steps, ticks, at: Math.max(failed, 0) };
});
let current = scenarios.findIndex(({ section }) => section.matches('.failed, .interrupted'));

/**
 * A step's stretch of the time line, as wide as the step was long.
 * @param {HTMLElement} step
 * @param {() => void} choose
 */
function tickFor(step, choose) {
  const tick = document.createElement('button');
  tick.className = step.dataset.status ?? '';
  tick.textContent = step.dataset.index ?? '';
  tick.title = step.querySelector('.sentence')?.textContent ?? '';
  tick.style.flex = `${step.dataset.ms} 0 0`;
  tick.addEventListener('click', choose);
  return tick;
}

/**
 * The picture before a step is the picture after the one before it, so the file holds each only once.
 * @param {HTMLElement} step
 * @param {HTMLElement | undefined} previous
 */
function borrowPicture(step, previous) {
  const [figure] = all(step, '.before:has(.absent)');
  const shot = previous?.querySelector('.after .shot')?.cloneNode(true);
  if (!figure || !(shot instanceof HTMLElement)) return;
  shot.querySelector('.mark')?.remove();
  if (figure.dataset.mark) {
    const mark = document.createElement('i');
    mark.className = 'mark';
    mark.style.inset = figure.dataset.mark;
    shot.firstElementChild?.append(mark);
  }
  figure.querySelector('.absent')?.replaceWith(shot);
}

/**
 * @param {HTMLElement[]} panes
 * @param {HTMLElement[]} choices
 * @param {number} chosen
 */
function reveal(panes, choices, chosen) {
  panes.forEach((pane, index) => {
    pane.hidden = index !== chosen;
    choices[index].ariaCurrent = String(index === chosen);
  });
  choices[chosen]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * @param {number} place
 * @param {number} [step] By default, where the scenario was left.
 */
function show(place, step) {
  const within = (/** @type {number} */ index, /** @type {unknown[]} */ list) =>
    Math.max(0, Math.min(index, list.length - 1));
  current = within(place, scenarios);
  const scenario = scenarios[current];
  const { steps, ticks } = scenario;
  scenario.at = within(step ?? scenario.at, steps);
  reveal(
    scenarios.map(({ section }) => section),
    buttons,
    current,
  );
  reveal(steps, ticks, scenario.at);
  if (steps.length) borrowPicture(steps[scenario.at], steps[scenario.at - 1]);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => show(current, scenarios[current].at - 1),
  ArrowRight: () => show(current, scenarios[current].at + 1),
  ArrowUp: () => show(current - 1),
  ArrowDown: () => show(current + 1),
  Home: () => show(current, 0),
  End: () => show(current, Infinity),
  Escape: () => all(document, '.shot:focus')[0]?.blur(),
};

if (scenarios.length) {
  show(current);
  addEventListener('keydown', (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
