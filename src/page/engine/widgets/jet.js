// Oracle JET, which draws Fusion's Redwood pages.

/** @import { Adapter } from './families.js' */

/** @type {Adapter} */
export const jet = {
  marks: {
    disabled: '.oj-disabled',
    errors: '.oj-form-control-message-error',
    messages: '.oj-message-summary',
    options: '.oj-listbox-result-label, .oj-listbox-results li, .oj-combobox-results li',
  },
  isBusy(page) {
    const loader = page.requirejs;
    const context = page.oj?.Context ?? (loader?.defined('ojs/ojcontext') ? loader('ojs/ojcontext') : undefined);
    return context?.getPageContext().getBusyContext().isReady() === false;
  },
};
