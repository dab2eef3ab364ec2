// Whether a new message is a refusal. No one sign decides it: red is also the colour of an overdue date, and "must" is
// also a word of help. This reads no page, so `verdicts.test.js` can hold every kind of message against it.

/** @import { Severity } from './severity.js' */
/** @import { Wording } from './wording.js' */

/**
 * @typedef {object} MessageSigns
 * @property {'dialog' | 'toast' | 'field' | 'heading' | 'data' | 'page'} place `field` is beside one, and `data` is in a
 *   list or a record
 * @property {boolean} [isDeclared] the workspace or a widget family says that it is an error
 * @property {boolean} [isOfFamily] a widget family's own message, whose severity is to be believed
 * @property {boolean} [isAnnounced] it has the role of an alert
 * @property {boolean} [isMessage] its role or its markup calls it a message
 * @property {Severity} [severity] by its markup or its icon
 * @property {'error' | 'warning' | 'info'} [title]
 * @property {'red' | 'amber' | 'green'} [tone]
 * @property {boolean} [isBoxed] the tone is that of its background or border
 * @property {Wording} [wording]
 * @property {boolean} [isMixed] it also tells of a success
 * @property {boolean} [namesAct] it speaks of saving, deleting or the like
 * @property {boolean} [isSentence]
 * @property {boolean} [asks]
 * @property {'answer' | 'action'} [choice] what the buttons of its dialog offer
 * @property {boolean} [asksLeave] its question is whether to go on
 * @property {boolean} [hasSuccessWord] it says "successfully" or the like
 * @property {'answer' | 'action'} [ownChoice] what the buttons in a message that is no dialog offer
 * @property {boolean} [offersCommit] a button of its dialog says Save or the like
 * @property {boolean} [isList] a dialog with a table or a list in it
 * @property {boolean} [showsState] it is a heading or an item with a badge such as "Failed"
 * @property {boolean} [isLong] a dialog with more in it than a message
 *
 * @typedef {object} Occasion
 * @property {boolean} [isAlone] it came by itself, and not as part of a page, a panel or a form
 * @property {boolean} [isPress] the action was a click or a key, and not the filling of a field
 * @property {boolean} [isCommit] the control that was pressed says Save or the like
 * @property {boolean} [isSearch] it says Search or the like
 * @property {boolean} [mayBrowse] it may as well filter or turn a page, as Apply, Next and the Enter key do
 * @property {boolean} [isDisclosure] it is a tab, or unfolds something
 * @property {boolean} [isInOldRow] the message was put into a row that was there before
 * @property {boolean} [hasSucceeded] another new message says that the action succeeded
 * @property {boolean} [isFormBack] a form was sent, and is still there
 * @property {boolean} [wasSent] the action wrote to the server, or the server sent the browser on
 * @property {boolean} [hasFailed] a request of the action's ended badly
 * @property {boolean} [isBarePage] the page holds little else
 *
 * @typedef {'error' | 'unclear' | 'warning' | 'success' | undefined} MessageVerdict
 *   `unclear` and `warning` are both flagged, but a warning is never taken for an expected error.
 */

/** @param {MessageSigns} signs */
const refuses = ({ wording }) => wording === 'failure' || wording === 'denial';
/** @param {MessageSigns} signs */
const objects = (signs) => refuses(signs) || signs.wording === 'demand';
/** @param {MessageSigns} signs */
const complains = (signs) => objects(signs) || signs.wording === 'rule';

/**
 * @param {MessageSigns} signs
 * @param {Occasion} occasion
 * @returns {MessageVerdict}
 */
export function verdictOn(signs, occasion) {
  if (signs.isDeclared) return 'error';
  const verdict = verdictByKind(signs, occasion);
  const isSuspect = verdict
    ? verdict !== 'success'
    : refuses(signs) && occasion.isAlone && !signs.choice && signs.place !== 'data';
  return occasion.hasFailed && isSuspect ? 'error' : verdict;
}

/**
 * @param {MessageSigns} signs
 * @param {Occasion} occasion
 * @returns {MessageVerdict}
 */
function verdictByKind(signs, occasion) {
  const { place, severity, title, tone } = signs;
  if (place === 'dialog') return ofDialog(signs, occasion);
  if (place === 'heading') return ofHeading(signs, occasion);
  if (place === 'data') return ofRedData(signs, occasion);
  if (signs.showsState && !occasion.isCommit) return occasion.wasSent && occasion.isAlone ? 'unclear' : undefined;
  // What comes with a question, or with a dialog's form, tells what would happen.
  if (signs.choice && !occasion.isFormBack && !(severity === 'error' && objects(signs)) && signs.wording !== 'failure')
    return undefined;
  if (severity === 'success' || (tone === 'green' && signs.isBoxed)) return ofSuccess(signs);
  if (severity === 'error' || (title === 'error' && (signs.isMessage || place === 'toast')))
    return ofMarkedError(signs, occasion);
  if (severity === 'warning' || title === 'warning') return ofWarning(signs, occasion);
  if (severity === 'danger' || tone === 'red') return ofRed(signs, occasion);
  if (severity === 'info' || title === 'info')
    return refuses(signs) && signs.namesAct && isAnswer(occasion) ? 'unclear' : ofPlainSuccess(signs);
  if (tone === 'green') return ofSuccess(signs);
  return tone === 'amber' && signs.isBoxed ? ofWarning(signs, occasion) : ofPlain(signs, occasion);
}

/** @param {Occasion} occasion */
function isAnswer({ isAlone, isFormBack }) {
  return isAlone || isFormBack;
}

/** @param {Occasion} occasion */
function isSureCommit({ isCommit, isSearch, mayBrowse }) {
  return isCommit && !isSearch && !mayBrowse;
}

/** @type {(signs: MessageSigns) => MessageVerdict} */
const ofSuccess = (signs) => (signs.wording === 'failure' && signs.namesAct && !signs.isMixed ? 'unclear' : 'success');

/** @type {(signs: MessageSigns) => MessageVerdict} */
const ofPlainSuccess = (signs) =>
  signs.wording === 'success' && (signs.isMessage || signs.place === 'toast') ? 'success' : undefined;

/** @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict} */
function ofDialog(signs, occasion) {
  const { isCommit } = occasion;
  const { severity, title, tone, wording, choice } = signs;
  // A list of errors may be one that the tester asked to see.
  if (title === 'error' && signs.isList && !isCommit && severity !== 'error') return 'unclear';
  if (title === 'error' && !(choice === 'answer' && severity === 'warning')) return 'error';
  if (signs.isLong) return severity === 'error' && !choice ? 'error' : undefined;
  const looksBad = severity === 'error' || severity === 'danger' || tone === 'red';
  if (choice) {
    if (signs.asks || choice === 'answer') return looksBad && wording === 'failure' ? 'unclear' : undefined;
    if (wording === 'failure' && (looksBad || signs.namesAct)) return 'error';
    if (severity === 'error' && objects(signs)) return 'error';
    if (wording === 'denial' && signs.namesAct && isCommit && !signs.offersCommit && !signs.isMixed) return 'error';
    return refuses(signs) ? 'unclear' : undefined;
  }
  if (severity === 'success' || tone === 'green') return ofSuccess(signs);
  if (severity === 'error' || (looksBad && wording !== 'success' && signs.isSentence)) return 'error';
  const mildness = severity ?? title;
  if (signs.isOfFamily && mildness) return mildness === 'warning' ? 'warning' : undefined;
  if (objects(signs)) return signs.isMixed ? 'unclear' : 'error';
  if (wording === 'rule' && isCommit) return mildness === 'info' || signs.isMixed ? 'unclear' : 'error';
  if (mildness === 'warning') return wording === 'empty' && isSureCommit(occasion) ? 'error' : 'unclear';
  if (wording === 'success') return 'success';
  if (tone === 'amber') return 'unclear';
  return isCommit && signs.isSentence && !mildness && !signs.asks ? 'unclear' : undefined;
}

/**
 * A heading that says "Error" may also be a section's title, or a record's.
 * @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict}
 */
function ofHeading({ title }, occasion) {
  if (title !== 'error' && !occasion.isCommit && !occasion.hasFailed) return undefined;
  return isAnswer(occasion) || occasion.isBarePage || occasion.hasFailed ? 'error' : undefined;
}

/** @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict} */
function ofMarkedError(signs, occasion) {
  const { place, isMessage, wording, tone } = signs;
  if (place === 'field') {
    // A form may open with its hints in the place where its errors go.
    if (isAnswer(occasion)) return tone || complains(signs) || isMessage || signs.isSentence ? 'error' : 'unclear';
    return occasion.wasSent && (tone === 'red' || objects(signs)) ? 'error' : undefined;
  }
  if (signs.asks && !complains(signs) && !isAnswer(occasion)) return undefined;
  if (isMessage || place === 'toast') return 'error';
  if (!signs.isSentence && !(complains(signs) && wording !== 'failure'))
    return occasion.isAlone && (occasion.isCommit || signs.isBoxed) ? 'error' : undefined;
  if (isAnswer(occasion) || signs.isBoxed || occasion.isBarePage) return 'error';
  if (!occasion.wasSent) return objects(signs) && tone === 'red' ? 'unclear' : undefined;
  return objects(signs) || tone === 'red' ? 'error' : 'unclear';
}

/** @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict} */
function ofWarning(signs, occasion) {
  const isToAction = isAnswer(occasion) && occasion.isPress;
  if (!signs.isOfFamily && !signs.isMixed && !signs.asks) {
    if (signs.wording === 'failure' && signs.namesAct && (isAnswer(occasion) || occasion.wasSent)) return 'error';
    if (isToAction && ((signs.wording === 'denial' && signs.namesAct) || signs.wording === 'demand')) return 'error';
  }
  if (signs.wording === 'success' || signs.asks) return undefined;
  if (signs.wording === 'empty') return occasion.isAlone && isSureCommit(occasion) ? 'warning' : undefined;
  return (isToAction && signs.isSentence) || (refuses(signs) && (occasion.isAlone || occasion.wasSent))
    ? 'warning'
    : undefined;
}

/** @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict} */
function ofRed(signs, occasion) {
  const { place, wording, isMessage, isBoxed } = signs;
  const standsOut = isMessage || isBoxed || place === 'toast';
  const answersCommit = occasion.isCommit && isAnswer(occasion);
  const isLoneAnswer = occasion.isCommit && occasion.isAlone;
  if (signs.asks && !objects(signs)) {
    if (!answersCommit || signs.ownChoice === 'answer') return undefined;
    if (signs.asksLeave) return signs.ownChoice ? undefined : 'unclear';
  }
  if (wording === 'empty' && !(answersCommit && isSureCommit(occasion)))
    return occasion.isAlone && occasion.isPress && standsOut && !occasion.isSearch ? 'unclear' : undefined;
  // Some applications announce a deletion in red. "The customer is archived" announces no act.
  if (wording === 'success') {
    const isPlainlyDone = signs.namesAct || signs.hasSuccessWord || !signs.isSentence || occasion.hasSucceeded;
    if (!isPlainlyDone && isMessage && occasion.isFormBack) return 'error';
    return (isMessage && isAnswer(occasion)) || isLoneAnswer ? 'unclear' : undefined;
  }
  if (place !== 'toast' && !signs.isAnnounced) {
    if (occasion.hasSucceeded && !complains(signs)) return isAnswer(occasion) && standsOut ? 'unclear' : undefined;
    const isPanel = !occasion.isCommit && !isMessage && (signs.ownChoice === 'action' || occasion.isDisclosure);
    if (isPanel && wording !== 'failure')
      return occasion.isAlone && (occasion.wasSent || complains(signs)) ? 'unclear' : undefined;
  }
  if (place === 'field' && !isBoxed) {
    if (!isAnswer(occasion)) return undefined;
    if (complains(signs) || isMessage) return 'error';
    if (signs.isSentence && occasion.isCommit) return 'error';
    return signs.isSentence || isLoneAnswer ? 'unclear' : undefined;
  }
  if (!signs.isSentence && !isMessage && place !== 'toast')
    return isLoneAnswer ? (complains(signs) ? 'error' : 'unclear') : undefined;
  if (isAnswer(occasion)) return standsOut || complains(signs) ? 'error' : 'unclear';
  // A page that was only opened may say what cannot be done in it.
  const hasGoneWrong = occasion.wasSent || occasion.isBarePage || (isMessage && wording === 'failure');
  if (standsOut && objects(signs)) return hasGoneWrong ? 'error' : 'unclear';
  if (isMessage) return occasion.wasSent ? 'error' : 'unclear';
  if (objects(signs) && occasion.isBarePage) return 'error';
  if (occasion.isCommit && occasion.wasSent && refuses(signs) && signs.namesAct) return 'error';
  return occasion.isCommit && (isBoxed || objects(signs)) ? 'unclear' : undefined;
}

/**
 * Red data is no message, unless it alone changed when something was saved.
 * @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict}
 */
function ofRedData(signs, occasion) {
  if (!occasion.isAlone || !isSureCommit(occasion)) return undefined;
  if (!refuses(signs)) return occasion.hasSucceeded ? undefined : 'unclear';
  return signs.namesAct && signs.isSentence && occasion.isInOldRow && !occasion.hasSucceeded ? 'error' : 'unclear';
}

/** @type {(signs: MessageSigns, occasion: Occasion) => MessageVerdict} */
function ofPlain(signs, occasion) {
  const { wording, isAnnounced } = signs;
  const isMessage = signs.isMessage || signs.place === 'toast';
  if (wording === 'success') return ofPlainSuccess(signs);
  if (wording === 'empty') return isAnnounced && occasion.isAlone && isSureCommit(occasion) ? 'unclear' : undefined;
  if (signs.asks && wording !== 'failure') return undefined;
  if (isAnnounced ? isAnswer(occasion) || occasion.wasSent : isMessage && isAnswer(occasion)) {
    if (objects(signs)) return signs.isMixed ? 'unclear' : 'error';
    if (wording === 'rule' && isAnnounced) return signs.isMixed ? 'unclear' : 'error';
    return occasion.isCommit && signs.isSentence && (isAnnounced || signs.place === 'toast') ? 'unclear' : undefined;
  }
  if (isAnnounced && refuses(signs)) return wording === 'failure' ? 'error' : 'unclear';
  if (!signs.isSentence && !(signs.namesAct && occasion.isCommit)) return undefined;
  const isToAction = occasion.isPress && (isAnswer(occasion) || occasion.isBarePage);
  if (!isToAction || !complains(signs)) return undefined;
  const isPlain = signs.title === 'error' || (refuses(signs) && signs.namesAct && !signs.isMixed);
  if (isPlain && (occasion.isCommit || (wording === 'failure' && occasion.isAlone && occasion.wasSent))) return 'error';
  if (wording === 'demand' && occasion.isAlone && occasion.isCommit) return 'error';
  if (occasion.isCommit) return objects(signs) || occasion.isAlone ? 'unclear' : undefined;
  return refuses(signs) && occasion.isAlone ? 'unclear' : undefined;
}
