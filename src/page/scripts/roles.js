// What kind of thing an element is, by its tag and its ARIA role.

/**
 * @typedef {'field' | 'list' | 'date' | 'checkbox' | 'radio button' | 'switch' | 'group' | 'file field' | 'slider'
 *   | 'value' | 'button' | 'link' | 'tab' | 'menu entry' | 'option' | 'text'} Kind
 */

/** @type {Record<string, Kind>} */
const KIND_OF_ROLE = Object.assign(Object.create(null), {
  textbox: 'field',
  searchbox: 'field',
  spinbutton: 'field',
  combobox: 'list',
  listbox: 'group',
  radiogroup: 'group',
  checkbox: 'checkbox',
  menuitemcheckbox: 'checkbox',
  radio: 'radio button',
  menuitemradio: 'radio button',
  switch: 'switch',
  slider: 'slider',
  progressbar: 'value',
  meter: 'value',
  button: 'button',
  link: 'link',
  tab: 'tab',
  menuitem: 'menu entry',
  treeitem: 'menu entry',
  option: 'option',
});
/** @type {Record<string, Kind>} */
const KIND_OF_INPUT = Object.assign(Object.create(null), {
  checkbox: 'checkbox',
  radio: 'radio button',
  file: 'file field',
  range: 'slider',
  hidden: 'text',
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  color: 'button',
});
/** @type {Record<string, Kind>} */
const KIND_OF_TAG = Object.assign(Object.create(null), {
  textarea: 'field',
  select: 'list',
  output: 'value',
  progress: 'value',
  meter: 'value',
  button: 'button',
  summary: 'button',
  a: 'link',
  area: 'link',
});

/** @param {string} roles */
const withRole = (roles) =>
  roles
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join(',');

const TOGGLES = `input[type=checkbox], input[type=radio], ${withRole('checkbox radio switch menuitemcheckbox menuitemradio')}`;
const EDITABLE = '[contenteditable]:not([contenteditable=false])';
const FIELDS = `input:not([type=hidden], [type=button], [type=submit], [type=reset], [type=image]), textarea, select, ${EDITABLE},
  ${withRole('textbox searchbox spinbutton combobox checkbox radio switch slider')}, [aria-haspopup=listbox]`;
const GROUPS = `fieldset, ${withRole('radiogroup group listbox')}`;
const READOUTS = `output, progress, meter, ${withRole('progressbar meter')}`;
const PRESSABLES = `a, area, button, summary, input[type=button], input[type=submit], input[type=reset], input[type=image],
  ${withRole('button link tab menuitem treeitem option')}, ${TOGGLES}`;
const CONTROLS = `${FIELDS}, ${PRESSABLES}`;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, legend, caption, figcaption, [role=heading]';
const DIALOGS = 'dialog, [role=dialog], [role=alertdialog]';

/** @type {(element: Element) => Kind} */
const kindOf = perLook((element) => {
  const byRole = KIND_OF_ROLE[element.getAttribute('role') ?? ''];
  if (element instanceof HTMLSelectElement) return 'list';
  if (element instanceof HTMLInputElement) {
    const byType = KIND_OF_INPUT[element.type];
    return byRole === 'switch' || byRole === 'list' ? byRole : (byType ?? (declaresList(element) ? 'list' : 'field'));
  }
  if (element.getAttribute('aria-haspopup') === 'listbox') return 'list';
  if (element.matches(GROUPS)) return segmentsOf(element).length ? 'date' : 'group';
  return byRole ?? KIND_OF_TAG[element.localName] ?? (element.matches(EDITABLE) ? 'field' : 'text');
});

/** @param {Element} element */
function isToggle(element) {
  return /^(checkbox|radio button|switch)$/.test(kindOf(element));
}

/**
 * Whether keys put text in it.
 * @param {Element} element
 * @returns {element is HTMLElement}
 */
function takesText(element) {
  if (element instanceof HTMLInputElement) return !(element.type in KIND_OF_INPUT);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

/**
 * A calendar is not a list.
 * @param {Element} field
 */
function declaresList(field) {
  const popup = field.getAttribute('aria-haspopup') ?? '';
  if (/list|both/.test(field.getAttribute('aria-autocomplete') ?? '')) return true;
  return popup !== 'dialog' && (/listbox|tree/.test(popup) || field.getAttribute('role') === 'combobox');
}

/**
 * The month, day and year of a date that is typed in parts.
 * @param {Element} group
 */
function segmentsOf(group) {
  const fields = [...group.querySelectorAll(FIELDS)].filter(
    (field) => field.getAttribute('aria-hidden') !== 'true' && isShown(field),
  );
  const isSegment = (/** @type {Element} */ field) => field.matches('[role=spinbutton]:not(input)');
  return fields.length > 1 && fields.every(isSegment) ? fields : [];
}

/** @param {Element} element */
function isDisabled(element) {
  if (element.matches(':disabled') || nearest(element, '[aria-disabled=true]')) return true;
  const isMarked = (/** @type {Element} */ at) =>
    matchesAny(at, oracle.disabled) ||
    (at.localName.includes('-') && at.matches('[disabled=""], [disabled=true], [disabled=disabled]')) ||
    at.classList.contains('disabled');
  return (
    !isReadOnly(element) &&
    upFrom(element)
      .take(3)
      .some((at) => isMarked(at) && saysOnly(at, element))
  );
}

/** @param {Element} element */
function isReadOnly(element) {
  return element.hasAttribute('readonly') || element.getAttribute('aria-readonly') === 'true';
}

/**
 * @param {Element} element
 * @param {string} selector which may be empty
 */
function matchesAny(element, selector) {
  return !!selector && element.matches(selector);
}

/**
 * Whether it answers a click as a thing of its own, whatever its markup says.
 * @type {(element: Element) => boolean}
 */
const isPressable = perLook((element) => {
  if (element.matches(PRESSABLES)) return true;
  const parent = parentOf(element);
  const pointsHere = styleOf(element).cursor === 'pointer' && (!parent || styleOf(parent).cursor !== 'pointer');
  return pointsHere && !(element instanceof HTMLLabelElement) && !element.matches(ROWS);
});

/** Reading each field's own `labels` is quadratic. @type {() => Map<Element, HTMLLabelElement[]>} */
const labelsByControl = perEdition(() => {
  const labels = new Map();
  for (const label of /** @type {HTMLLabelElement[]} */ (everywhere('label'))) {
    const control = label.control ?? referredTo(label, 'for')[0];
    if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
  }
  return labels;
});

/** @param {Element} control */
function labelsOf(control) {
  return labelsByControl().get(control) ?? [];
}

/**
 * What a person sees of a control and would point at. A styled box, file button or list hides its real input.
 * @type {(control: Element) => Element | null}
 */
const faceOf = perLook((control) => {
  if (isShown(control) && (boxOf(control).width > 4 || kindOf(control) !== 'list')) return control;
  const [kind, parent] = [kindOf(control), parentOf(control)];
  if (!parent || !control.matches(FIELDS)) return null;
  const isLaidOut = control.checkVisibility({ visibilityProperty: true });
  const wrapper = () => {
    const around = upFrom(parent)
      .take(3)
      .find((at) => isShown(at) && boxOf(at).width > 4);
    const isOnlyVeiled = isPainted(parent) || (kind === 'list' && parent.childElementCount === 1);
    return around && isLaidOut && isOnlyVeiled && isWrapperOf(around, control) ? around : null;
  };
  if (isToggle(control) || kind === 'file field') return labelsOf(control).find(isShown) ?? wrapper();
  const isEmptyValue = kind === 'field' && !takesText(control);
  return (kind === 'list' && !(control instanceof HTMLSelectElement && boxOf(control).width <= 1)) || isEmptyValue
    ? wrapper()
    : null;
});

/**
 * @param {Element} around
 * @param {Element} control
 */
function isWrapperOf(around, control) {
  const others = inside(around, FIELDS).filter((field) => !holds(field, control) && !holds(control, field));
  return boxOf(around).height < 120 && !others.some(isShown);
}

/**
 * The whole of a field as it is drawn: its box with the chips, icons and hints inside.
 * @type {(control: Element) => Element}
 */
const widgetOf = perLook((control) => {
  const face = faceOf(control) ?? control;
  let widget = face;
  for (const at of upFrom(parentOf(face)).take(6)) {
    const [inner, outer] = [boxOf(widget), boxOf(at)];
    const isFramed = [styleOf(widget).borderBottomWidth, styleOf(widget).borderLeftWidth].every(
      (width) => parseFloat(width) > 0,
    );
    const grows = outer.height > inner.height + 4 || outer.width > inner.width + 60;
    if ((isFramed && grows) || at === document.body || outer.height > inner.height + 90) break;
    if (inside(at, FIELDS).some((field) => !holds(field, control) && !holds(widget, field) && isShown(field))) break;
    widget = at;
  }
  return widget;
});
