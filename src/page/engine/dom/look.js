// The start of a look at the page.

import { changeObserver, noticeChanges, observedRoots } from './changes.js';
import { listenToWindow } from './events.js';
import { forgetAnswers } from './memo.js';
import { expectShadows } from './tree.js';

/** Each call from the program begins with this, and does it again after it has scrolled or awaited. */
export function beginLook() {
  forgetAnswers();
  // Observing starts with the first look, so that loading a page costs nothing.
  if (!observedRoots.has(document)) expectShadows();
  noticeChanges(changeObserver.takeRecords());
  listenToWindow();
}
