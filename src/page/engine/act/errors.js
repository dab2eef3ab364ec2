// What the application has said since the action began. What was on the screen before is no answer to it.

import { FIELDS } from '../data/selectors.js';
import { lastAdditionAt, restyledAt, sinceAction } from '../dom/changes.js';
import { askHook } from '../dom/hook.js';
import { beginLook } from '../dom/look.js';
import { perLook } from '../dom/memo.js';
import { isPainted, isShown } from '../dom/sight.js';
import { everywhere, holds, upFrom } from '../dom/tree.js';
import { asLabel } from '../dom/words.js';
import { choiceName } from '../model/choices.js';
import { fieldValue } from '../model/fields.js';
import { invalidFieldAt } from '../model/invalid-fields.js';
import { hasRedEdge } from '../model/message-looks.js';
import { buttonsOfMessage, isBesideField, MOST_SIBLINGS, TYPED_FIELDS } from '../model/message-places.js';
import { messagesAround } from '../model/messages.js';
import { wholeText } from '../model/reading.js';
import { verdictOn } from '../model/verdicts.js';
import { asksLeave, asksQuestion, choiceAmong, isSentence, mentions, readWording } from '../model/wording.js';
import { lastAction } from './action.js';
import { isMessageComing, possibleMessageParts } from './message-parts.js';
import { cameWith, commits, hasButtonSaying, occasionOf, rememberLayout } from './occasion.js';
import { browsersRefusal, forgetValidity, wasEdited } from './validity.js';
/** @import { Circumstances, Findings } from '../api/bridge.js' */
/** @import { InvalidField } from '../model/invalid-fields.js' */
/** @import { PageMessage } from '../model/messages.js' */
/** @import { MessageVerdict } from '../model/verdicts.js' */

/**
 * @typedef {{ parts: Element[], messages: PageMessage[], fields: InvalidField[] }} MessageScene
 * @typedef {{ element: Element, text: string, verdict: MessageVerdict }} Judged
 */

/** A toast lasts longer than this, so looking this often sees each one. */
const TOAST_GLANCE = 700;
/** What is kept of the words of a page that the server sent with an error's status. */
const LONGEST_GIST = 300;

/** Absent until the first action in this document. @type {MessageScene | undefined} */
let sceneBefore;
let actionBeganAt = 0;
/** Error toasts that came and may have gone again since the action began. @type {Set<string>} */
const glimpsed = new Set();
/** @type {ReturnType<typeof setInterval> | undefined} */
let glancing;

/** @type {(_: void) => MessageScene} */
const messageScene = perLook(() => {
  const parts = possibleMessageParts();
  const painted = parts.filter(isPainted);
  const fields = parts.flatMap((part) => invalidFieldAt(part) ?? []);
  return { parts, messages: messagesAround(painted.filter((part) => !part.matches(FIELDS))), fields };
});

/**
 * The same for a banner on each page that shows it, though it counts down.
 * @param {PageMessage} message
 */
function bannerKey({ text, signs }) {
  return `${signs.severity ?? ''} ${signs.tone ?? ''} ${withoutNumbers(text).slice(0, 200)}`;
}

/** @param {string} text */
function withoutNumbers(text) {
  return text.replace(/\d+/g, '#');
}

/**
 * Takes what is shown now as the state before an action.
 * @returns {string[]} the messages that a later document may show again without their being news
 */
export function rememberMessages() {
  sceneBefore = messageScene();
  actionBeganAt = performance.now();
  rememberLayout(sceneBefore.parts);
  forgetValidity();
  glimpsed.clear();
  glancing ??= watchForToasts();
  const stands = (/** @type {PageMessage} */ { signs }) =>
    signs.place !== 'dialog' && signs.place !== 'data' && !(signs.place === 'field' && signs.severity === 'error');
  return sceneBefore.messages.filter(stands).map(bannerKey);
}

/** A toast may come and go while a step waits for something else. */
function watchForToasts() {
  let seenUpTo = lastAdditionAt;
  return setInterval(() => {
    const age = performance.now() - lastAdditionAt;
    if (seenUpTo === lastAdditionAt || !sceneBefore) return;
    // One that has just been added may still be fading in.
    if (age > TOAST_GLANCE) seenUpTo = lastAdditionAt;
    beginLook();
    const before = sceneBefore.messages;
    for (const { element, text, signs } of messageScene().messages) {
      const isError = signs.isDeclared || signs.severity === 'error' || (signs.tone === 'red' && signs.isBoxed);
      const isToast = signs.place === 'toast' && signs.isMessage && !isBesideField(element);
      const isOld = before.some((old) => old.element === element || old.text === text);
      if (isError && isToast && !isOld && readWording(text).wording === 'failure') glimpsed.add(text);
    }
  }, TOAST_GLANCE);
}

/**
 * The messages that were not there before, and the refusals that have been made again.
 * @param {PageMessage[]} messages
 * @param {Circumstances} circumstances
 */
function newsAmong(messages, { pressed, refusals, hasWritten }) {
  const unmatched = [...(sceneBefore?.messages ?? [])];
  const take = (/** @type {(old: PageMessage) => boolean} */ isSame) => {
    const at = unmatched.findIndex(isSame);
    return at < 0 ? undefined : unmatched.splice(at, 1)[0];
  };
  const isLike = (/** @type {PageMessage} */ one, /** @type {PageMessage} */ other) =>
    one.text === other.text &&
    (one.signs.severity === other.signs.severity || one.signs.severity !== 'error') &&
    (one.signs.tone === other.signs.tone || one.signs.tone !== 'red');
  const kept = messages.map((message) => take((old) => old.element === message.element && isLike(message, old)));
  return messages.filter((message, at) => {
    const { element, text, lines, signs } = message;
    const old = kept[at] ?? take((other) => isLike(message, other));
    const refusal = refusals.find((earlier) => earlier.text === text);
    if (!old && !sceneBefore) return pressed !== null || !refusal;
    if (!old) {
      // A list of errors gets shorter as the fields are put right, and a countdown changes its number.
      const isRemainder = (/** @type {PageMessage} */ other) =>
        other.text !== text &&
        (other.element === element || !other.element.isConnected) &&
        lines.every((line) => other.lines.map(withoutNumbers).includes(withoutNumbers(line)));
      const earlier = unmatched.find(isRemainder);
      return (
        !earlier || (pressed !== null && (refusals.some((one) => one.text === earlier.text) || signs.place === 'toast'))
      );
    }
    if (!refusal || pressed === null) return false;
    const isRedrawn = old.element !== element || sinceAction.rewritten.has(element);
    // A second Save that gets the same refusal has failed too. One that is only left standing is judged apart.
    if (refusal.pressed === pressed) return isRedrawn || (!hasWritten && signs.place === 'field');
    return isRedrawn && (signs.place === 'dialog' || !!signs.isAnnounced) && !!lastAction.pressed?.element.isConnected;
  });
}

/**
 * @param {PageMessage} message
 * @param {Element[]} parts
 * @param {Circumstances} circumstances
 * @param {boolean} hasSucceeded
 * @returns {Judged}
 */
function judgeMessage(message, parts, circumstances, hasSucceeded) {
  const { element, text, lines, signs, dialog } = message;
  const floats = signs.place === 'toast' || signs.place === 'dialog';
  const occasion = occasionOf(element, circumstances, {
    parts,
    isNewDocument: !sceneBefore,
    length: text.length,
    floats,
  });
  const isRefusal = circumstances.refusals.some((earlier) => earlier.text === text);
  const isBanner =
    (!occasion.isAlone || !sceneBefore) && !isRefusal && circumstances.standing.includes(bannerKey(message));
  if (isBanner || circumstances.typed.includes(text)) return { element, text, verdict: undefined };
  if (isRefusal && signs.place === 'field' && circumstances.pressed !== null)
    return { element, text, verdict: 'error' };
  const company = cameWith(element, parts);
  const choice = dialog && company && holds(company, dialog) ? choiceAmong(buttonsOfMessage(dialog)) : signs.choice;
  // In a dialog, a lone word is a caption or a state.
  const said = lines.filter((line) => signs.place !== 'dialog' || !/^[\w:]+$/.test(line)).join('\n');
  const words = {
    ...readWording(said, circumstances.typed),
    asks: asksQuestion(text),
    asksLeave: asksLeave(text),
    hasSuccessWord: mentions(text, 'plain success'),
  };
  const isLegend =
    /^\W*[*＊]|\(\*\)|\s\*\s/.test(text) &&
    /demand|rule/.test(words.wording ?? '') &&
    !occasion.isAlone &&
    signs.severity !== 'error';
  const verdict = isLegend
    ? undefined
    : verdictOn({ ...signs, ...words, choice, isSentence: isSentence(text) }, { ...occasion, hasSucceeded });
  return { element, text, verdict };
}

/**
 * A form may open with its empty required fields marked, so a mark alone is no answer.
 * @param {InvalidField} invalid
 * @param {Element[]} parts
 * @param {Circumstances} circumstances
 * @returns {Judged}
 */
function judgeField({ field, marked, name, note, isRed, isDeclared }, parts, circumstances) {
  const text = note || (name ? `"${name}" is marked as invalid.` : 'A field is marked as invalid.');
  const old = sceneBefore?.fields.find(
    (other) => other.field === field || (!other.field.isConnected && other.name === name),
  );
  const scene = { parts, isNewDocument: !sceneBefore, length: 0, floats: false };
  const { isCommit, isFormBack, wasSent } = occasionOf(marked, circumstances, scene);
  const isVisible = isRed || isDeclared || !!note;
  const wasThere = !!sceneBefore && !cameWith(marked, parts);
  /** @type {boolean | undefined} */
  let isError;
  if (old) {
    const isRefusedAgain = circumstances.refusals.some(
      (one) => one.text === text && one.pressed === circumstances.pressed,
    );
    const showsMore = (!!note && note !== old.note && !old.note.includes(note)) || (isCommit && isRed && !old.isRed);
    isError = showsMore || (isCommit && isRefusedAgain && !wasSent);
  } else if (wasEdited(field)) isError = true;
  else if (wasThere)
    isError = isCommit ? isVisible || !wasSent : isDeclared || !!note || (isRed && !!fieldValue(field));
  else isError = isVisible && (isFormBack || (isDeclared && !!fieldValue(field)));
  return { element: field, text, verdict: isError ? 'error' : undefined };
}

/**
 * The refusals that the same button got before, and that are still shown. A toast lingers whatever happens next.
 * @param {PageMessage[]} messages
 * @param {Circumstances} circumstances
 * @returns {Judged[]}
 */
function standingRefusals(messages, { pressed, refusals }) {
  if (pressed === null) return [];
  return messages
    .filter(({ text }) => refusals.some((refusal) => refusal.text === text && refusal.pressed === pressed))
    .map(({ element, text, signs }) => {
      const isSure = signs.place !== 'toast' && signs.place !== 'data' && hasButtonSaying(pressed);
      return { element, text, verdict: isSure ? 'error' : 'unclear' };
    });
}

/**
 * Fields that a commit painted red, with no mark that says why. Red may also be the colour of the focus.
 * @param {InvalidField[]} marked
 * @param {Circumstances} circumstances
 * @returns {Judged[]}
 */
function reddenedFields(marked, { pressed }) {
  if (!sceneBefore || !commits(pressed)) return [];
  const isRestyled = (/** @type {Element} */ at) =>
    sinceAction.markedInvalid.has(at) || (restyledAt.get(at) ?? 0) > actionBeganAt;
  return everywhere(TYPED_FIELDS)
    .slice(0, MOST_SIBLINGS)
    .filter((field) => upFrom(field).take(2).some(isRestyled) && !marked.some((one) => one.field === field))
    .filter((field) => isShown(field) && hasRedEdge(field))
    .map((field) => {
      const name = asLabel(choiceName(field));
      return { element: field, text: `${name ? `"${name}"` : 'A field'} has a red edge.`, verdict: 'unclear' };
    });
}

/**
 * @param {Judged[]} judged
 * @param {MessageVerdict} verdict
 */
function textsWith(judged, verdict) {
  const texts = [...new Set(judged.filter((one) => one.verdict === verdict).map((one) => one.text))];
  return texts.filter((text) => text && !texts.some((other) => other !== text && other.includes(text)));
}

/**
 * @param {Circumstances} circumstances
 * @returns {Findings}
 */
export function newMessages(circumstances) {
  const { parts, messages, fields } = messageScene();
  const news = newsAmong(messages, circumstances);
  const apart = news.map((message) => judgeMessage(message, parts, circumstances, false));
  const successes = apart.filter(({ verdict }) => verdict === 'success');
  const hasSucceeded = successes.length > 0;
  // Only a message that is worded as a success, not just coloured as one, changes how the others are judged.
  const judged = successes.some(({ text }) => readWording(text).wording === 'success')
    ? news.map((message) => judgeMessage(message, parts, circumstances, true))
    : apart;
  // A dialog that has opened is the action's answer so far.
  const isAnswered = hasSucceeded || news.some(({ signs }) => signs.place === 'dialog');
  const unanswered = isAnswered
    ? []
    : [
        ...standingRefusals(
          messages.filter((one) => !news.includes(one)),
          circumstances,
        ),
        ...reddenedFields(fields, circumstances),
      ];
  const marks = fields.map((field) => judgeField(field, parts, circumstances));
  // A form that is emptied for the next record marks its required fields again.
  const counted = marks.filter(({ element }) => !hasSucceeded || wasEdited(element) || fieldValue(element));
  const others = [...glimpsed, browsersRefusal()].filter(Boolean);
  const all = [
    ...judged,
    ...counted,
    ...unanswered,
    ...others.map((text) => ({ element: document.body, text, verdict: /** @type {const} */ ('error') })),
  ];
  const isQuestion = (/** @type {PageMessage} */ { signs, text }) =>
    signs.place === 'dialog' && !!signs.choice && (signs.choice === 'answer' || asksQuestion(text));
  return {
    errors: textsWith(all, 'error'),
    unclear: textsWith(all, 'unclear'),
    warnings: textsWith(all, 'warning'),
    gist:
      circumstances.hasFailed && !sceneBefore && !everywhere(TYPED_FIELDS).some(isShown)
        ? wholeText().slice(0, LONGEST_GIST)
        : '',
    hasSucceeded,
    asks: messages.some((message) => isQuestion(message) && judged.some(({ element }) => element === message.element)),
    mayAnswerLate: askHook('owed') || isMessageComing(),
  };
}
