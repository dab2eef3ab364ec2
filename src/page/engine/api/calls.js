// Every call that the program can make. `bridge.rs` declares them, and `tsc` holds this table to it.

import { aimAt } from '../act/aim.js';
import { acceptBusyMarks, busyAfterTurn, busyNow, idleMarks, passOverMarks } from '../act/busy.js';
import { canBeTypedIn, focusControl, hasKeyboard, isKeyboardIn } from '../act/focus.js';
import { aimThroughFrame, boxesThroughFrame, outlineThroughFrame, shownFrames } from '../act/frames.js';
import { approachNativeOption, findNativeOption, wakeNativeList, wasKeyRefused } from '../act/native-list.js';
import {
  completesOnLeaving,
  findOption,
  focusFilter,
  isListFilling,
  isListOpen,
  isSuggested,
  saysNothingMatches,
  scrollOptions,
} from '../act/options.js';
import { awaitGrowth, revealElement, scrollPane } from '../act/panes.js';
import { beginPick, endPick, tallyOf, wasWritten, watchWrites } from '../act/picking.js';
import { beginChoosing } from '../act/popups.js';
import { expectPress, pressVerdict } from '../act/press.js';
import { compareValue, readChoice, readControl, rowText } from '../act/reading.js';
import { scrollRows } from '../act/rows.js';
import { readSearchDialog } from '../act/search-dialog.js';
import { markedSecrets, sightSecrets } from '../act/secret-sighting.js';
import { outlineNow, reveal, revealText, rowName } from '../act/showing.js';
import { isShellOfFrames, mightAskForSignIn, signInSign } from '../act/sign-in.js';
import {
  afterKey,
  editorOver,
  expectTab,
  focusSegment,
  guardKeys,
  leaveField,
  readyToType,
  setNativeValue,
  typedText,
} from '../act/typing.js';
import { nextChange } from '../dom/changes.js';
import { readScreen } from '../act/kept-screen.js';
import { lookUpButtonOf } from '../model/arrows.js';
import { hidesLabel, passagesWith, sentencesLike, wholeText } from '../model/reading.js';
import { othersTicked, selectorOf } from '../model/row-selection.js';
import { usabilityOf } from '../model/usability.js';
import { byHandle, heldBy } from './handles.js';
import { take, traitsIfAny, traitsOf, withOptionHandle } from './taking.js';
import { captureUnless, isUnchanged, watch } from './watching.js';
/** @import { Calls } from './bridge.js' */

/** @type {Calls} */
export const calls = {
  areSelectors: (selector) => CSS.supports(`selector(:is(*, ${selector})) and selector(${selector})`),
  take,
  isAtRestAs: (known, longestTimer) => !busyNow(longestTimer) && isUnchanged(known, true),
  scrollRows,
  captureUnless,
  isUnchanged,
  watch,
  scrollPane,
  awaitGrowth,
  revealElement,
  hidesLabel,
  readScreen,
  shownFrames,
  aimThroughFrame,
  outlineThroughFrame,
  boxesThroughFrame,
  sightSecrets,
  markedSecrets,
  passagesWith,
  revealText,
  sentencesLike,
  wholeText,
  busyAfterTurn,
  acceptBusyMarks,
  idleMarks,
  passOverMarks,
  nextChange,
  signInSign,
  isShellOfFrames,
  mightAskForSignIn,
  hasKeyboard,
  afterKey,
  pressVerdict,

  aimAt: byHandle(aimAt),
  reveal: byHandle(reveal),
  outlineNow: byHandle(outlineNow),
  rowName: byHandle(rowName),
  expectPress: byHandle(expectPress),
  readControl: byHandle(readControl),
  compareValue: byHandle(compareValue),
  readChoice: byHandle(readChoice),
  selectorOf: (row) =>
    byHandle(({ element }) => {
      const found = element.isConnected ? selectorOf(element) : undefined;
      const part = found && traitsOf({ element: found.element, avoidsControls: !found.isBox }, row.step);
      return part ? { part, isOn: found.isSelected, othersOn: othersTicked(element) } : null;
    })(row),
  usability: byHandle(({ element }) => (element.isConnected ? usabilityOf(element) : null)),
  rowText: byHandle(rowText),
  focusControl: byHandle(focusControl),
  isKeyboardIn: byHandle(isKeyboardIn),
  canBeTypedIn: byHandle(canBeTypedIn),
  readyToType: byHandle(readyToType),
  typedText: byHandle(typedText),
  guardKeys: byHandle(guardKeys),
  focusSegment: byHandle(focusSegment),
  setNativeValue: byHandle(setNativeValue),
  expectTab: byHandle(expectTab),
  leaveField: byHandle(leaveField),
  editorOver: (cell) => traitsIfAny(byHandle(editorOver)(cell), cell.step),
  beginChoosing: byHandle(beginChoosing),
  focusFilter: byHandle(focusFilter),
  completesOnLeaving: byHandle(completesOnLeaving),
  wakeNativeList: byHandle(wakeNativeList),
  beginPick: byHandle((field, option) => beginPick(field, heldBy(option) ?? field)),
  wasKeyRefused: byHandle((list, option) => wasKeyRefused(list, heldBy(option) ?? list)),
  endPick: byHandle(endPick),
  watchWrites: byHandle(watchWrites),
  wasWritten: byHandle(wasWritten),
  tallyOf: byHandle(tallyOf),
  lookUpButton(field) {
    const element = byHandle((held) => lookUpButtonOf(held.element))(field);
    return traitsIfAny(element && { element }, field.step);
  },
  readSearchDialog(list, ...wanted) {
    const dialog = byHandle(readSearchDialog)(list, ...wanted);
    if (!dialog) return null;
    const [row, accept, field, search] = [dialog.row, dialog.accept, dialog.field, dialog.search].map((part) =>
      traitsIfAny(part, list.step),
    );
    return { ...dialog, row, accept, field, search };
  },
  isListOpen: byHandle(isListOpen),
  isListFilling: byHandle(isListFilling),
  saysNothingMatches: byHandle(saysNothingMatches),
  scrollOptions: byHandle(scrollOptions),
  isSuggested: byHandle(isSuggested),
  findOption: (field, ...wanted) => withOptionHandle(byHandle(findOption)(field, ...wanted), field),
  findNativeOption(field, ...wanted) {
    const offer = byHandle(findNativeOption)(field, ...wanted);
    return offer && withOptionHandle(offer, field);
  },
  approachNativeOption: byHandle((list, option) => approachNativeOption(list, heldBy(option) ?? list)),
};
