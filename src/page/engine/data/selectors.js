// The markup of each kind of control and container.

/** @param {string} roles */
export const withRole = (roles) =>
  roles
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join(',');

export const TOGGLES = `input[type=checkbox], input[type=radio], ${withRole('checkbox radio switch menuitemcheckbox menuitemradio')}`;

export const EDITABLE = '[contenteditable]:not([contenteditable=false])';

export const FIELDS = `input:not([type=hidden], [type=button], [type=submit], [type=reset], [type=image]), textarea, select, ${EDITABLE},
  ${withRole('textbox searchbox spinbutton combobox checkbox radio switch slider')}, [aria-haspopup=listbox]`;

export const GROUPS = `fieldset, ${withRole('radiogroup group listbox')}`;

export const READOUTS = `output, progress, meter, ${withRole('progressbar meter')}`;

export const PRESSABLES = `a, area, button, summary, input[type=button], input[type=submit], input[type=reset], input[type=image],
  ${withRole('button link tab menuitem treeitem option')}, ${TOGGLES}`;

export const CONTROLS = `${FIELDS}, ${PRESSABLES}`;

export const HEADINGS = 'h1, h2, h3, h4, h5, h6, legend, caption, figcaption, [role=heading]';

export const DIALOGS = 'dialog, [role=dialog], [role=alertdialog]';

export const SUBMENUS = withRole('menu group listbox tooltip');

export const ROWS = 'tr, [role=row]';

export const CELLS = `td, th, ${withRole('cell gridcell columnheader rowheader')}`;

export const LIST_ITEMS = `li, ${withRole('listitem option treeitem article')}`;

export const REGIONS = `section, fieldset, form, aside, nav, table, ${DIALOGS}, ${withRole('region group radiogroup tabpanel form navigation grid table toolbar')}`;

export const LABELLED = `${FIELDS}, ${TOGGLES}, ${GROUPS}, ${READOUTS}`;

export const OPTIONS = withRole('option treeitem menuitem menuitemradio menuitemcheckbox');
