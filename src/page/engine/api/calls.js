// Every call that the program can make. `bridge.rs` declares them, and `tsc` holds this table to it.

import { aimAt } from '../act/aim.js';
import { acceptBusyMarks, busyAfterTurn, busyNow, idleMarks, passOverMarks } from '../act/busy.js';
import { canBeTypedIn, focusControl, focusedFor, focusFilter, hasKeyboard, isKeyboardIn } from '../act/focus.js';
import { aimThroughFrame, boxesThroughFrame, outlineThroughFrame, shownFrames } from '../act/frames.js';
import * as nativeList from '../act/native-list.js';
import { awaitGrowth, revealElement, scrollPane, scrollRows } from '../act/panes.js';
import { beginPick, endPick, wasWritten, watchWrites } from '../act/picking.js';
import { beginChoosing, listParts, scrollOptions } from '../act/popups.js';
import { expectPress, pressVerdict } from '../act/press.js';
import { hiddenLabels, readControl } from '../act/reading.js';
import { sightSecrets } from '../act/secret-sighting.js';
import { hasSelectedLook } from '../act/selected-look.js';
import { outlineNow, reveal, revealText, rowName } from '../act/showing.js';
import * as typing from '../act/typing.js';
import { stampNow } from '../capture/capture.js';
import { nextChange } from '../dom/changes.js';
import { usabilityOf } from '../model/usability.js';
import { byHandle, handleFor, heldBy } from './handles.js';
import { take, traitsOf } from './taking.js';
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
  stampNow,
  watch,
  scrollPane,
  awaitGrowth,
  revealElement,
  hiddenLabels,
  hasSelectedLook,
  shownFrames,
  aimThroughFrame,
  outlineThroughFrame,
  boxesThroughFrame,
  sightSecrets,
  revealText,
  busyAfterTurn,
  acceptBusyMarks,
  idleMarks,
  passOverMarks,
  nextChange,
  hasKeyboard,
  afterKey: typing.afterKey,
  pressVerdict,

  aimAt: byHandle(aimAt),
  reveal: byHandle(reveal),
  outlineNow: byHandle(outlineNow),
  rowName: byHandle(rowName),
  expectPress: byHandle(expectPress),
  readControl: byHandle(readControl),
  usability: byHandle(({ element }) => (element.isConnected ? usabilityOf(element) : null)),
  focusControl: byHandle(focusControl),
  isKeyboardIn: byHandle(isKeyboardIn),
  canBeTypedIn: byHandle(canBeTypedIn),
  readyToType: byHandle(typing.readyToType),
  typedText: byHandle(typing.typedText),
  guardKeys: byHandle(typing.guardKeys),
  focusSegment: byHandle(typing.focusSegment),
  setNativeValue: byHandle(typing.setNativeValue),
  expectTab: byHandle(typing.expectTab),
  leaveField: byHandle(typing.leaveField),
  editorOver(cell) {
    const editor = byHandle(typing.editorOver)(cell);
    return editor && traitsOf(editor, cell.step);
  },
  beginChoosing: byHandle(beginChoosing),
  focusFilter: byHandle(focusFilter),
  wakeNativeList: byHandle(nativeList.wakeNativeList),
  beginPick: byHandle((field, option) => beginPick(field, heldBy(option) ?? field)),
  wasKeyRefused: byHandle((list, option) => nativeList.wasKeyRefused(list, heldBy(option) ?? list)),
  endPick: byHandle(endPick),
  watchWrites: byHandle(watchWrites),
  wasWritten: byHandle(wasWritten),
  scrollOptions: byHandle(scrollOptions),
  listParts: byHandle((held) => listParts(held, focusedFor(held))),
  nativeOptions: byHandle(nativeList.nativeOptions),
  takeNativeOption(list, id) {
    const element = byHandle(nativeList.nativeOption)(list, id);
    return element ? handleFor({ element }, list.step) : null;
  },
  approachNativeOption: byHandle((list, option) => nativeList.approachNativeOption(list, heldBy(option) ?? list)),
};
