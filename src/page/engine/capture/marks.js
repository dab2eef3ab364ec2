// What an element's tag, attributes and classes say about the part that it plays.

import { CLASS_MARKS } from '../data/class-words.js';
import { DIALOGS, EDITABLE, LIST_ITEMS, withRole } from '../data/selectors.js';
import { wordsOfNames } from '../dom/words.js';
import { perMarkup, perRevision, remembering } from '../dom/memo.js';
import { ASKS_FOR_STATE } from '../dom/tree.js';
import { MARKS } from '../widgets/marks.js';
/** @import { Marking } from '../api/bridge.js' */

/** @type {[Marking, string][]} */
const MARKS_BY_SELECTOR = [
  ['layout', 'table:is([role=presentation], [role=none], [role=menu])'],
  ['headsColumn', 'th[scope=col]'],
  ['busy', '[aria-busy=true]'],
  ['measured', '[aria-valuenow]'],
  ['selected', '[aria-selected=true], .selected'],
  ['open', '[aria-expanded=true], details[open] > summary:not([aria-expanded])'],
  ['closed', '[aria-expanded]:not([aria-expanded=true]), details:not([open]) > summary:not([aria-expanded])'],
  ['pager', '[aria-label*=pagina i], [aria-label*=pages i]'],
  ['dialog', DIALOGS],
  ['section', `section, fieldset, details`],
  ['landmark', `form, aside, ${withRole('region group radiogroup form')}`],
  ['navigation', `nav, ${withRole('navigation menubar')}`],
  ['menu', withRole('menu listbox')],
  ['subgroup', withRole('group')],
  ['tabs', withRole('tablist')],
  ['toolbar', withRole('toolbar')],
  ['item', LIST_ITEMS],
  ['treeItem', withRole('treeitem')],
  ['term', 'dt, th[scope=row], [role=rowheader], [role=term]'],
  ['legend', 'legend'],
  ['summary', 'summary'],
  ['footer', 'footer, [role=contentinfo]'],
  ['notice', withRole('alert status')],
  ['announced', `${withRole('alert alertdialog')}, [aria-live=assertive]`],
  ['live', '[role=status], [aria-live=polite]'],
  ['invalid', '[aria-invalid=true]'],
  ['checked', '[aria-checked=true], [aria-pressed=true], [aria-selected=true]'],
  ['unselected', '[aria-selected=false]'],
  ['selectable', '[aria-selected]'],
  ['takesSelection', '[aria-multiselectable]'],
  ['takesSeveral', '[aria-multiselectable=true]'],
  ['takesOneLetter', '[maxlength="1"]'],
  ['submits', '[type=submit]'],
  ['trail', '[aria-label*=breadcrumb i]'],
  ['commands', '[id$=menu i]'],
  ['feed', withRole('log feed')],
  ['article', 'article, [role=article]'],
  ['margin', 'header, aside, [role=banner]'],
  ['main', 'main'],
  ['form', 'form'],
  ['spans', '[colspan]:not([colspan="1"])'],
  ['linkAsButton', 'a[class*=btn], a[class*=button]'],
  ['animatedPicture', 'img[src*=".gif" i], img[src^="data:image/gif"]'],
  ['placeholder', '[data-placeholder], [id*=placeholder]'],
  ['tooltip', withRole('tooltip')],
  ['search', 'search, [role=search], [type=search]'],
  ['picture', 'img, svg, i, [role=img]'],
  ['editor', `textarea, ${EDITABLE}`],
  ['frame', 'iframe, frame'],
  ['popup', '[aria-haspopup]:not([aria-haspopup=false])'],
  ['opensDialog', '[aria-haspopup=dialog]'],
  ['pressed', '[aria-pressed]'],
  ['focusable', '[tabindex]'],
  ['answersClick', '[onclick], [tabindex]:not([tabindex="-1"]):empty'],
  ['leaves', 'a[href]:not([href^="#"], [href^="javascript:"])'],
  ['rightToLeft', '[dir=rtl]'],
  ['leftToRight', '[dir=ltr]'],
];

const marksOfClasses = remembering((names) => {
  const words = wordsOfNames(names);
  return CLASS_MARKS.filter(([, pattern]) => pattern.test(words)).map(([mark]) => /** @type {Marking} */ (mark));
});

/** With those of the widget families and the workspace, which a person may add to. */
const selectors = perRevision(() => {
  /** @type {[Marking, string][]} */
  const all = [
    ...MARKS_BY_SELECTOR,
    ['declaredError', MARKS.errors],
    ['declaredMessage', MARKS.messages],
    ['option', MARKS.options],
  ];
  if (oracle.signInFields) all.push(['signInField', oracle.signInFields]);
  const ofState = all.filter(([, selector]) => ASKS_FOR_STATE.test(selector));
  const ofMarkup = all.filter((mark) => !ofState.includes(mark));
  return { ofState, ofMarkup, any: ofMarkup.map(([, selector]) => selector).join() };
});

/** @type {(element: Element, among: [Marking, string][]) => Marking[]} */
const matching = (element, among) => among.filter(([, selector]) => element.matches(selector)).map(([mark]) => mark);

const lastingMarks = perMarkup((element) => {
  const toggled = element.getAttribute('data-toggle') ?? element.getAttribute('data-bs-toggle') ?? '';
  const tag = element.localName.includes('-') ? element.localName : '';
  const marks = marksOfClasses(`${element.getAttribute('class') ?? ''} ${tag} ${toggled}`);
  return element.matches(selectors().any) ? [...marks, ...matching(element, selectors().ofMarkup)] : marks;
});

/** @param {Element} element */
export function marksOfMarkup(element) {
  return [...lastingMarks(element), ...matching(element, selectors().ofState)];
}
