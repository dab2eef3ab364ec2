// The page can change between aiming and pressing. A press that would land elsewhere never reaches the page.

/** @type {{ match: Match, verdict: 'unseen' | 'hit' | 'missed' } | undefined} */
let expectedPress;

for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick']) {
  onWindow(type, (/** @type {MouseEvent} */ event) => {
    if (!expectedPress || !event.isTrusted) return;
    if (expectedPress.verdict === 'unseen' && type === 'pointerdown') {
      beginLook();
      const { match } = expectedPress;
      const lands =
        match.element.isConnected && reaches(hitAt(event.clientX, event.clientY), match) && !isDisabled(match.element);
      expectedPress.verdict = lands ? 'hit' : 'missed';
    }
    if (expectedPress.verdict !== 'missed') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

/** @param {Match | undefined} match */
function expectPress(match) {
  expectedPress = match && { match, verdict: 'unseen' };
}

/** A new document expected nothing: the press that led to it had landed. */
function pressVerdict() {
  const verdict = expectedPress?.verdict ?? 'hit';
  expectedPress = undefined;
  return verdict;
}
