// Shows one step of one scenario at a time, drawn from that step's short record in the page.

const STATUSES = { passed: 'Passed', failed: 'Failed', skipped: 'Not run' };
const METHODS = {
  label: 'its label',
  role: 'its role and name',
  title: 'its title',
  placeholder: 'its placeholder',
  adjacent: 'the text beside it',
};
/** In the order of a record's `data-time`, where they follow the step's start and length. */
const PHASES = [
  ['find', 'Finding the control'],
  ['act', 'Acting'],
  ['settle', 'Waiting for the application'],
  ['picture', 'Taking the picture'],
  ['pause', 'Paused for a person'],
];

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * @param {Record<string, string>} table
 * @param {string} [key]
 */
const lookUp = (table, key = '') => table[key];
/** @param {HTMLElement} record */
const numberOf = (record) => record.id.slice(record.id.lastIndexOf('/') + 1);
/** @param {HTMLElement} record */
const lengthsOf = (record) => (record.dataset.time ?? '').split(' ').slice(1).map(Number);

/** @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  if (seconds === 0) return `${milliseconds} ms`;
  if (seconds < 60) return `${(Math.floor(milliseconds / 100) / 10).toFixed(1)} s`;
  return `${Math.floor(seconds / 60)} min ${String(seconds % 60).padStart(2, '0')} s`;
}

const [[timeline], [stage]] = [all(document, '.timeline'), all(document, '.stage')];
const buttons = all(document, '.scenarios button');
const scenarios = all(document, '.scenario').map((section, place) => {
  const records = all(section, '.steps > div');
  buttons[place].addEventListener('click', () => show(place));
  const failed = records.findIndex((record) => record.className === 'failed');
  return { section, records, at: Math.max(failed, 0) };
});
let current = -1;

/**
 * A step's stretch of the time line, as wide as the step was long.
 * @param {HTMLElement} record
 * @param {number} index
 */
function tickFor(record, index) {
  const tick = make('button', record.className, numberOf(record));
  const hasFailedRequest = !!record.querySelector('.request');
  tick.classList.toggle('troubled', hasFailedRequest || !!record.querySelector('.notice.interrupted'));
  tick.classList.toggle('grouped', 'group' in record.dataset);
  tick.classList.toggle('opens', 'opens' in record.dataset);
  tick.title = `${record.dataset.group?.concat(': ') ?? ''}${record.firstChild?.textContent}${hasFailedRequest ? ' (a request failed)' : ''}`;
  tick.style.flex = `${lengthsOf(record)[0] ?? 0} 0 0`;
  tick.addEventListener('click', () => show(current, index));
  return tick;
}

/**
 * Copies of the parts of a record that belong in one place.
 * @param {HTMLElement | undefined} record
 * @param {string} place
 */
function partsFor(record, place) {
  const parts = record ? all(record, `:scope > [data-for=${place}]`) : [];
  return parts.map((part) => /** @type {HTMLElement} */ (part.cloneNode(true)));
}

/**
 * Unless a step took its own, the picture before it is the one after the step before, so the file holds each once.
 * @param {HTMLElement} record
 * @param {HTMLElement | undefined} previous
 */
function pictureBefore(record, previous) {
  const [own] = partsFor(record, 'before');
  const isNext = previous && Number(numberOf(previous)) + 1 === Number(numberOf(record));
  const shot = isNext ? partsFor(previous, 'after')[0]?.querySelector('.shot') : undefined;
  if (own || !shot) return own ?? make('p', 'absent', 'There is no picture from before this step.');
  shot.querySelector('.mark')?.remove();
  if (record.dataset.mark) {
    const mark = make('i', 'mark');
    mark.style.inset = record.dataset.mark;
    shot.firstElementChild?.append(mark);
  }
  return shot;
}

/**
 * @param {HTMLElement[]} records
 * @param {number} at
 */
function howItWasFound(records, at) {
  const { by, frame, value, remark, written } = records[at].dataset;
  const page = records.findLast((record, index) => index <= at && 'page' in record.dataset)?.dataset.page;
  const facts = Object.entries({
    'Found by': lookUp(METHODS, by),
    Frame: frame,
    Value: value,
    Remark: remark,
    Page: page,
    'Written at': written,
  });
  const rows = facts.flatMap(([name, text]) =>
    text ? make('div', '', make('dt', '', name), make('dd', '', text)) : [],
  );
  return [make('dl', 'facts', ...rows), ...partsFor(records[at], 'found')];
}

/** @param {HTMLElement} record */
function whereTheTimeWent(record) {
  const [whole, ...lengths] = lengthsOf(record);
  const [meter, tally] = [make('div', 'meter'), make('ul', 'tally')];
  for (const [index, [kind, name]] of (lengths.length ? PHASES : [['act', 'The whole step']]).entries()) {
    const length = lengths[index] ?? whole;
    if (!length) continue;
    meter.appendChild(make('i', kind)).style.flex = String(length);
    tally.append(make('li', kind, `${name} `, make('b', '', duration(length))));
  }
  return [meter, tally];
}

/**
 * @param {HTMLElement[]} records
 * @param {number} at
 */
function drawStep(records, at) {
  const record = records[at];
  const { time, group, status = lookUp(STATUSES, record.className) } = record.dataset;
  const sentence = make('span', 'sentence text', record.firstChild?.textContent ?? '');
  const heading = make('h3', '', make('span', 'index', numberOf(record)), sentence, make('span', 'verdict', status));
  const notices = all(record, ':scope > :not(b, [data-for])').map((notice) => notice.cloneNode(true));
  stage.className = `stage ${record.className}`;
  stage.replaceChildren(...(group ? [make('p', 'kicker', group)] : []), heading, ...notices);
  if (!time) return;

  heading.append(make('small', '', `${time.split(' ')[0]} UTC · ${duration(lengthsOf(record)[0])}`));
  const after = partsFor(record, 'after')[0] ?? make('p', 'absent', 'No picture was taken.');
  const reported = partsFor(record, 'reported');
  if (!reported.length) reported.push(make('p', 'quiet', 'No console error or failed request during this step.'));
  /** @type {(caption: string, picture: Element) => HTMLElement} */
  const figure = (caption, picture) => make('figure', '', make('figcaption', '', caption), picture);
  /** @type {(title: string, parts: HTMLElement[]) => HTMLElement} */
  const panel = (title, parts) => make('section', '', make('h4', '', title), ...parts);
  stage.append(
    make('div', 'pictures', figure('Before', pictureBefore(record, records[at - 1])), figure('After', after)),
    make(
      'div',
      'panels',
      panel('How it was found', howItWasFound(records, at)),
      panel('Where the time went', whereTheTimeWent(record)),
      panel('What the page reported', reported),
    ),
  );
}

/**
 * @param {Element} choices
 * @param {number} chosen
 */
function choose(choices, chosen) {
  choices.querySelector('[aria-current]')?.removeAttribute('aria-current');
  choices.children[chosen]?.setAttribute('aria-current', 'true');
  choices.children[chosen]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * @param {number} place
 * @param {number} [step] By default, where the scenario was left.
 */
function show(place, step) {
  const within = (/** @type {number} */ index, /** @type {unknown[]} */ list) =>
    Math.max(0, Math.min(index, list.length - 1));
  const scenario = scenarios[within(place, scenarios)];
  const { section, records } = scenario;
  if (scenario !== scenarios[current]) {
    current = scenarios.indexOf(scenario);
    scenarios.forEach((each) => (each.section.hidden = each !== scenario));
    timeline.replaceChildren(...records.map(tickFor));
    choose(all(document, '.scenarios')[0], current);
  }
  scenario.at = within(step ?? scenario.at, records);
  choose(timeline, scenario.at);
  if (records.length) drawStep(records, scenario.at);
  else stage.replaceChildren();
  try {
    history.replaceState(null, '', `#${(records[scenario.at] ?? section).id}`);
  } catch {
    // A browser may refuse this in a sandbox, or while a key is held down. The step is shown all the same.
  }
}

/** Shows what the address names, as in `#order/3`, or else the first failure. */
function followAddress() {
  const [name] = location.hash.slice(1).split('/');
  const named = scenarios.findIndex(({ section }) => section.id === name);
  const step = scenarios[named]?.records.findIndex((record) => `#${record.id}` === location.hash) ?? -1;
  const failed = scenarios.findIndex(({ section }) => section.matches('.failed, .interrupted'));
  show(named < 0 ? failed : named, step < 0 ? undefined : step);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => show(current, scenarios[current].at - 1),
  ArrowRight: () => show(current, scenarios[current].at + 1),
  ArrowUp: () => show(current - 1),
  ArrowDown: () => show(current + 1),
  Home: () => show(current, 0),
  End: () => show(current, Infinity),
};

if (scenarios.length) {
  followAddress();
  addEventListener('hashchange', followAddress);
  addEventListener('keydown', (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
