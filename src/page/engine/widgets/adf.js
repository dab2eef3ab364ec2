// Oracle ADF Faces, which draws Fusion's classic pages. Only its state classes and the ends of its ids are stable.

/** @import { Adapter } from './families.js' */

/** @type {Adapter} */
export const adf = {
  marks: {
    disabled: '.p_AFDisabled',
    errors: '.AFErrorText, .af_messages_error, .p_AFError',
    // These carry confirmations too, so each one's severity is read.
    messages: '[id$=msgDlg], .AFNoteWindow',
    options: '.af_autoSuggest li, .af_autoSuggest tr',
    busy: '.AFBlockingGlassPane',
  },
  isBusy: (page) => page.AdfPage?.PAGE.isSynchronizedWithServer() === false,
};
